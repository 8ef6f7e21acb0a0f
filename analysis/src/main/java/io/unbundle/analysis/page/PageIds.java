package io.unbundle.analysis.page;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.error.UsageException;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How the page knows things: a bundle by its number, and an object as {@code BUNDLE.INDEX}. Neither needs another
 * bundle to have been read. Safe to share between threads.
 */
public final class PageIds {
    private final Build build;
    private final List<Bundle> bundles;
    private final Map<Bundle, Integer> numbers = new HashMap<>();
    private final Map<SerializedFile, Integer> starts = new ConcurrentHashMap<>();

    public PageIds(Build build) {
        this.build = build;
        bundles = build.bundles();
        bundles.forEach(bundle -> numbers.put(bundle, numbers.size()));
    }

    public int numberOf(Bundle bundle) {
        return Objects.requireNonNull(numbers.get(bundle));
    }

    int[] numbersOf(Collection<Bundle> some) {
        return some.stream().mapToInt(this::numberOf).toArray();
    }

    /** Returns an object's position among those of its bundle. */
    int indexOf(Asset asset) {
        return asset.position()
                + starts.computeIfAbsent(
                        asset.file(),
                        file -> build.bundleOf(file).files().stream()
                                .takeWhile(other -> !other.equals(file))
                                .mapToInt(other -> other.assets().size())
                                .sum());
    }

    public String of(Asset asset) {
        return numberOf(build.bundleOf(asset)) + "." + indexOf(asset);
    }

    /**
     * Returns the object at a place.
     *
     * @throws UsageException if there is none
     */
    public Asset find(String place) {
        String[] parts = place.split("\\.", -1);
        if (place.matches("\\d{1,9}\\.\\d{1,9}") && Integer.parseInt(parts[0]) < bundles.size()) {
            int index = Integer.parseInt(parts[1]);
            for (SerializedFile file : bundles.get(Integer.parseInt(parts[0])).files()) {
                if (index < file.assets().size()) {
                    return file.assets().get(index);
                }
                index -= file.assets().size();
            }
        }
        throw new UsageException("this build has no such object");
    }
}
