package io.unbundle.export.mesh;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Map;

/** Stores tracks in a glTF file. Many have the same times, and bones that stand still the same values in every clip. */
final class SamplerWriter {
    private final AccessorWriter accessors;
    private final Map<FloatBuffer, Integer> times = new HashMap<>();
    private final Map<Values, Integer> values = new HashMap<>();

    /** The accessors of one track. */
    record Sampler(int input, int output) {}

    private record Values(FloatBuffer numbers, int dimension) {}

    SamplerWriter(AccessorWriter accessors) {
        this.accessors = accessors;
    }

    /** Stores a track as vectors of a dimension. The weights of morph targets count as single numbers. */
    Sampler store(Track track, int dimension) {
        track.release();
        return new Sampler(
                times.computeIfAbsent(FloatBuffer.wrap(track.times()), key -> accessors.times(key.array())),
                values.computeIfAbsent(
                        new Values(FloatBuffer.wrap(track.values()), dimension),
                        key -> accessors.keys(key.numbers.array(), dimension)));
    }
}
