package io.unbundle.export.extract;

import io.unbundle.error.UnbundleException;
import io.unbundle.export.output.Checksum;
import io.unbundle.internal.ByteArrays;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Sums up all that a file is made from, to tell whether it need be made again. Safe to share between threads. */
final class InputSums {
    /** Raise this when a converter starts to give other bytes, so that the next run replaces the older files. */
    static final int CONVERTER_REVISION = 4;

    /** Objects that others are made from, as an atlas's texture is for each of its sprites. */
    private final Map<Asset, Long> shared = new ConcurrentHashMap<>();

    long of(Asset asset, PlannedFile.Recipe recipe) {
        return of(CONVERTER_REVISION, recipe, sumsOf(asset, recipe));
    }

    /**
     * Returns the sum for a file that is made again to compare, which is 0 unless its bytes cannot tell an import that
     * its object is the same: JSON also describes other objects, as far as they were opened.
     */
    static long ofRemade(Asset asset, AssetFile file) {
        return file.extension().equals("json") ? ofObject(asset) : 0;
    }

    /** Tells whether this or an earlier release gave a file that sum. */
    boolean wasEver(long inputs, Asset asset, AssetFile file) {
        return PlannedFile.of(file)
                .recipe()
                .map(recipe -> {
                    List<Long> sources = sumsOf(asset, recipe);
                    return IntStream.rangeClosed(1, CONVERTER_REVISION)
                            .anyMatch(revision -> of(revision, recipe, sources) == inputs);
                })
                .orElseGet(() -> ofRemade(asset, file) == inputs);
    }

    private static long of(int revision, PlannedFile.Recipe recipe, List<Long> sources) {
        Checksum sum = new Checksum();
        sum.add(revision);
        sum.add(recipe.settings());
        sources.forEach(sum::add);
        return sum.value();
    }

    private List<Long> sumsOf(Asset asset, PlannedFile.Recipe recipe) {
        List<Long> sums = new ArrayList<>();
        for (Asset source : recipe.sources().get()) {
            Long known = shared.get(source);
            long value = known != null ? known : ofObject(source);
            if (!source.equals(asset)) {
                shared.put(source, value);
            }
            sums.add(value);
        }
        return sums;
    }

    private static long ofObject(Asset asset) {
        Checksum sum = new Checksum();
        sum.add(asset.file().unityVersion());
        sum.add(asset.file().platform());
        sum.add(asset.serializedType().hash());
        try {
            ByteArrays.feed(asset.bytes(), sum);
            ByteArrays.feed(asset.stream(), sum);
        } catch (UnbundleException e) {
            // Whether the damage matters is for the converter to say. Once it is mended, the sum differs.
            sum.add(e.reason());
        }
        return sum.value();
    }
}
