package io.unbundle.export.mesh;

import io.unbundle.error.CorruptDataException;
import io.unbundle.model.Curve;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The keys of one glTF channel, joined by straight lines. Those serve every importer, and any curve comes close with
 * enough of them: steps, weights, Euler angles, and components whose keys lie at different times.
 */
final class Track {
    /** How far a quaternion's numbers may stray between keys, which is about a tenth of a degree. */
    private static final float ROTATION_TOLERANCE = 1e-3f;

    /** The share of its whole range by which any other value may stray. */
    private static final float RANGE_TOLERANCE = 1e-3f;

    /** The share of its size that is mere rounding. */
    private static final float NOISE = 1e-6f;

    /** Where a line is compared with the curve. Uneven, so that whole turns and symmetric waves cannot hide. */
    private static final float[] PROBES = {0.29f, 0.53f, 0.79f};

    private static final float SHORTEST_SECONDS = 1f / 240;
    private static final int MOST_SPLITS = 16;

    /** A step becomes a ramp of about this many seconds. */
    private static final float STEP_SECONDS = 1e-4f;

    /** A key as objects, beyond its numbers. */
    private static final int KEY_BYTES = 48;

    /** Gives a channel's value in glTF's terms at a time of the clip, in an array that the caller owns. */
    interface Signal {
        float[] at(float time);
    }

    private final Glb glb;
    private final boolean rotation;
    private final float start;
    private final List<float[]> values = new ArrayList<>();
    private float[] times = new float[2];
    private long counted;

    /** Starts an empty track, whose time 0 is a clip's start. */
    Track(Glb glb, boolean rotation, float start) {
        this.glb = glb;
        this.rotation = rotation;
        this.start = start;
    }

    /** Fills it up to a clip's end from a signal that follows some curves: at their keys, and between where needed. */
    Track follow(Signal signal, List<Curve> curves, float stop) {
        float[] corners = cornersOf(curves, stop);
        List<float[]> known = new ArrayList<>();
        for (float corner : corners) {
            known.add(counted(signal.at(corner)));
        }
        float tolerance = rotation ? ROTATION_TOLERANCE : toleranceOf(known);
        append(corners[0], known.get(0));
        for (int i = 1; i < corners.length; i++) {
            reach(signal, corners[i - 1], known.get(i - 1), corners[i], known.get(i), tolerance, MOST_SPLITS);
        }
        return this;
    }

    private float[] cornersOf(List<Curve> curves, float stop) {
        float[] corners =
                new float[2 + 2 * curves.stream().mapToInt(Curve::size).sum()];
        corners[0] = start;
        corners[1] = stop;
        int count = 2;
        for (Curve curve : curves) {
            for (int key = 0; key < curve.size(); key++) {
                float time = curve.time(key);
                if (time > start && time <= stop) {
                    corners[count++] = time;
                    if (key > 0 && curve.holds(key - 1) && curve.value(key - 1) != curve.value(key)) {
                        corners[count++] = Math.max(start, Math.nextDown(time - STEP_SECONDS));
                    }
                }
            }
        }
        Arrays.sort(corners, 0, count);
        int distinct = 1;
        for (int i = 1; i < count; i++) {
            if (corners[i] > corners[distinct - 1]) {
                corners[distinct++] = corners[i];
            }
        }
        return Arrays.copyOf(corners, distinct);
    }

    private static float toleranceOf(List<float[]> values) {
        float tolerance = NOISE;
        float[] first = values.get(0);
        for (float[] value : values) {
            for (int i = 0; i < value.length; i++) {
                float share = Math.max(RANGE_TOLERANCE * Math.abs(value[i] - first[i]), NOISE * Math.abs(value[i]));
                tolerance = Math.max(tolerance, share);
            }
        }
        return tolerance;
    }

    /** Adds the key at the end of a span, after as many within it as the tolerance asks for. */
    private void reach(Signal signal, float from, float[] first, float to, float[] last, float tolerance, int splits) {
        float span = to - from;
        boolean strays = false;
        for (int i = 0; i < PROBES.length && !strays && splits > 0 && span > 2 * SHORTEST_SECONDS; i++) {
            strays = distance(between(first, last, PROBES[i]), signal.at(from + span * PROBES[i])) > tolerance;
        }
        if (strays) {
            float middle = from + span / 2;
            float[] value = counted(signal.at(middle));
            reach(signal, from, first, middle, value, tolerance, splits - 1);
            reach(signal, middle, value, to, last, tolerance, splits - 1);
        } else {
            append(to, last);
        }
    }

    /** Interpolates as a glTF player does: rotations along the shorter arc, at an even pace. */
    private float[] between(float[] first, float[] last, float share) {
        double early = 1 - share;
        double late = share;
        if (rotation) {
            double cosine = dot(first, last);
            double angle = StrictMath.acos(Math.min(1, Math.abs(cosine)));
            if (angle > ROTATION_TOLERANCE) {
                double sine = StrictMath.sin(angle);
                early = StrictMath.sin(early * angle) / sine;
                late = StrictMath.sin(late * angle) / sine;
            }
            late = Math.copySign(late, cosine);
        }
        float[] mixed = new float[first.length];
        for (int i = 0; i < mixed.length; i++) {
            mixed[i] = (float) (early * first[i] + late * last[i]);
        }
        return mixed;
    }

    private float distance(float[] first, float[] second) {
        float sign = rotation && dot(first, second) < 0 ? -1 : 1;
        float largest = 0;
        for (int i = 0; i < first.length; i++) {
            largest = Math.max(largest, Math.abs(first[i] - sign * second[i]));
        }
        return largest;
    }

    private static double dot(float[] first, float[] second) {
        return (double) first[0] * second[0] + first[1] * second[1] + first[2] * second[2] + first[3] * second[3];
    }

    /** Adds a key after all others. */
    void add(float time, float[] value) {
        append(time, counted(value));
    }

    private float[] counted(float[] value) {
        if (!FloatArrays.areFinite(value)) {
            throw new CorruptDataException("its curves give a value that is no finite number");
        }
        glb.reserve(bytesOf(value.length));
        counted++;
        return value;
    }

    /** Returns the memory that a key takes until its track is stored. */
    static long bytesOf(int dimension) {
        return KEY_BYTES + (long) Float.BYTES * dimension;
    }

    /** Stops counting its keys as objects. Their numbers stay counted, as {@link SamplerWriter} keeps them. */
    void release() {
        glb.reserve(-KEY_BYTES * counted);
    }

    private void append(float clipTime, float[] value) {
        float time = clipTime - start;
        int count = values.size();
        // A quaternion and its negative are the same rotation, but importers that mix numbers need the nearer one.
        if (rotation && count > 0 && dot(values.get(count - 1), value) < 0) {
            FloatArrays.mirrored(value, 1);
        }
        boolean level =
                count > 1 && Arrays.equals(value, values.get(count - 1)) && Arrays.equals(value, values.get(count - 2));
        if (level || (count > 0 && time <= times[count - 1])) {
            values.remove(--count);
        }
        if (count == times.length) {
            times = Arrays.copyOf(times, 2 * count);
        }
        times[count] = time;
        values.add(value);
    }

    float[] times() {
        return Arrays.copyOf(times, values.size());
    }

    /** Returns the numbers of all keys, one after another. */
    float[] values() {
        int dimension = values.get(0).length;
        float[] all = new float[dimension * values.size()];
        for (int key = 0; key < values.size(); key++) {
            System.arraycopy(values.get(key), 0, all, dimension * key, dimension);
        }
        return all;
    }
}
