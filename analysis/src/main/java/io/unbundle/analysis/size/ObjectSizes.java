package io.unbundle.analysis.size;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.DiskFile;
import io.unbundle.FileKind;
import io.unbundle.analysis.internal.StoredBytes;
import io.unbundle.internal.Shares;
import io.unbundle.model.MemoryEstimate;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.StreamRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Each object's size, its part of its bundle's download and its memory, and the bytes that belong to no object. */
final class ObjectSizes {
    private final Build build;
    private final Map<SerializedFile, Figures> figures = new HashMap<>();
    private final List<DiskFile> diskFiles;
    private final Set<Bundle> divided = new HashSet<>();

    /** Each is by an object's position in its file. */
    private static final class Figures {
        final long[] sizes;
        final long[] downloads;
        final long[] memories;

        Figures(int count) {
            sizes = new long[count];
            downloads = new long[count];
            memories = new long[count];
        }
    }

    /** The bundles that were measured while they were decoded for other work. */
    private static final class Ahead {
        final Map<Bundle, Map<SerializedFile, Figures>> figures = new ConcurrentHashMap<>();
    }

    static void measureAhead(Build build, Bundle bundle) {
        build.shared(Ahead.class, Ahead::new).figures.put(bundle, measure(build, bundle));
    }

    ObjectSizes(Build build) {
        this.build = build;
        diskFiles = build.diskFiles();
        Map<Bundle, Map<SerializedFile, Figures>> ahead = build.shared(Ahead.class, Ahead::new).figures;
        Function<Bundle, Map<SerializedFile, Figures>> figuresOf =
                bundle -> Objects.requireNonNullElseGet(ahead.remove(bundle), () -> measure(build, bundle));
        build.mapBundles(figuresOf, (bundle, measured) -> {
            figures.putAll(measured);
            if (measured.values().stream().anyMatch(file -> file.sizes.length > 0)) {
                divided.add(bundle);
            }
        });
    }

    /** Returns a group of one object. It has no bytes if its bundle was refused. */
    Sizes.Group groupOf(String key, Asset asset) {
        Figures file = figures.get(asset.file());
        int at = asset.position();
        return file == null
                ? new Sizes.Group(key, 1, 0, 0, 0)
                : new Sizes.Group(key, 1, file.sizes[at], file.downloads[at], file.memories[at]);
    }

    /** Returns the objects of each serialized file as a group. */
    Stream<Sizes.Group> ofEachFile() {
        return figures.values().stream()
                .map(file -> new Sizes.Group(
                        "", file.sizes.length, sum(file.sizes), sum(file.downloads), sum(file.memories)));
    }

    private static long sum(long[] amounts) {
        return Arrays.stream(amounts).sum();
    }

    /** Returns a group for each file and bundle that holds no object that could be read, by its source or its kind. */
    List<Sizes.Group> withoutObjects(boolean bySource) {
        List<Sizes.Group> groups = new ArrayList<>();
        for (DiskFile file : diskFiles) {
            for (DiskFile.Part part : file.parts()) {
                long size = part.kind() == FileKind.ARCHIVE_HEADERS
                        ? part.downloadSize()
                        : part.data().size();
                groups.add(new Sizes.Group(
                        bySource ? part.source() : keyOf(part.kind()), 0, size, part.downloadSize(), 0));
            }
        }
        for (Bundle bundle : build.bundles()) {
            if (!divided.contains(bundle)) {
                String key = bySource ? bundle.source() : keyOf(FileKind.OTHER_FILES);
                groups.add(new Sizes.Group(key, 0, bundle.data().size(), bundle.downloadSize(), 0));
            }
        }
        return groups;
    }

    private static String keyOf(FileKind kind) {
        return "(" + kind + ")";
    }

    private static Map<SerializedFile, Figures> measure(Build build, Bundle bundle) {
        StoredBytes stored = new StoredBytes(bundle);
        Map<SerializedFile, Figures> measured = new HashMap<>();
        List<long[]> weights = new ArrayList<>();
        for (SerializedFile file : bundle.files()) {
            Figures own = new Figures(file.assets().size());
            for (Asset asset : file.assets()) {
                StreamRange stream = build.attempt(asset, asset::streamRange).orElse(StreamRange.NONE);
                own.sizes[asset.position()] = asset.size() + stream.size();
                own.downloads[asset.position()] = stored.of(asset, stream);
                own.memories[asset.position()] = build.attempt(asset, () -> MemoryEstimate.of(asset))
                        .map(MemoryEstimate::total)
                        .orElse(asset.size());
            }
            measured.put(file, own);
            weights.add(own.downloads);
        }
        Shares.divide(bundle.downloadSize(), weights);
        return measured;
    }
}
