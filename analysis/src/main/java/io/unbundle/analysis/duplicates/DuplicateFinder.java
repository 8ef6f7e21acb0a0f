package io.unbundle.analysis.duplicates;

import io.unbundle.Bundle;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.graph.Role;
import io.unbundle.analysis.internal.Digest;
import io.unbundle.model.AssetBundleManifest;
import io.unbundle.model.BundleNames;
import io.unbundle.model.ClassIds;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.model.MonoScript;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Groups objects by content, and decides which of them are copies that a player pays for. */
final class DuplicateFinder {
    private static final int WINDOWS = 5;
    private static final int WINDOWS_64 = 19;

    /** A ScriptableObject below this size is taken for a token, whose name is its meaning. */
    private static final int LEAST_DATA = 512;

    private final ObjectGraph graph;
    private final IntToLongFunction sizes;
    private final FontTextures fontTextures;
    private final Map<Bundle, String> places = new HashMap<>();

    private DuplicateFinder(ObjectGraph graph, IntToLongFunction sizes) {
        this.graph = graph;
        this.sizes = sizes;
        fontTextures = new FontTextures(graph);
    }

    static List<Duplicate> ofEveryObject(ObjectGraph graph) {
        return new DuplicateFinder(graph, graph::totalSize).find(object -> true);
    }

    static List<Duplicate> ofAssets(ObjectGraph graph) {
        long[] sizes = new long[graph.size()];
        for (int object = 0; object < sizes.length; object++) {
            sizes[graph.top(object)] += graph.totalSize(object);
        }
        return new DuplicateFinder(graph, object -> sizes[object])
                .find(object -> graph.role(object) == Role.GAME_OBJECT
                        ? graph.top(object) == object
                                && graph.build()
                                        .sceneOf(graph.asset(object).file())
                                        .isEmpty()
                        : graph.role(object) == Role.ASSET && isMovable(graph.asset(object)));
    }

    /** Settings have no name, and Unity decides by itself where scripts go. */
    private static boolean isMovable(Asset asset) {
        boolean named = ClassIds.startsWithName(asset.classId()) || asset.is(MonoBehaviour.TYPE);
        return named && !asset.is(MonoScript.TYPE) && !asset.is(AssetBundleManifest.TYPE);
    }

    private List<Duplicate> find(IntPredicate candidate) {
        int[] objects = IntStream.range(0, graph.size())
                .filter(graph::isRead)
                .filter(candidate)
                .toArray();
        long[] keys = Arrays.stream(objects).mapToLong(this::keyOf).toArray();
        // Most contents occur once, and these get no entry in the map.
        long[] sorted = keys.clone();
        Arrays.sort(sorted);
        long[] repeated = IntStream.range(1, sorted.length)
                .filter(i -> sorted[i] == sorted[i - 1])
                .mapToLong(i -> sorted[i])
                .toArray();
        Map<Long, List<Integer>> groups = new LinkedHashMap<>();
        for (int i = 0; i < objects.length; i++) {
            if (Arrays.binarySearch(repeated, keys[i]) >= 0) {
                groups.computeIfAbsent(keys[i], key -> new ArrayList<>(2)).add(objects[i]);
            }
        }
        return groups.values().stream()
                .flatMap(group -> duplicateOf(group).stream())
                .sorted(Comparator.comparingLong(Duplicate::wasted).reversed())
                .toList();
    }

    private long keyOf(int object) {
        Asset asset = graph.asset(object);
        boolean nameIsMeaning = asset.classId() == ClassIds.RENDER_TEXTURE
                || (asset.is(MonoBehaviour.TYPE) && asset.size() < LEAST_DATA);
        int platform = asset.file().platform();
        long content = nameIsMeaning ? graph.fingerprint(object) : graph.namelessFingerprint(object);
        return Digest.mix(
                Digest.mix(content, fontTextures.identityOf(object)), platform == WINDOWS ? WINDOWS_64 : platform);
    }

    private Optional<Duplicate> duplicateOf(List<Integer> group) {
        Map<String, Bundle> bundleByPlace = new LinkedHashMap<>();
        List<Integer> copies = new ArrayList<>();
        for (int object : group) {
            Bundle bundle = graph.bundle(object);
            String place = places.computeIfAbsent(bundle, DuplicateFinder::placeOf);
            if (bundleByPlace.computeIfAbsent(place, free -> bundle) == bundle) {
                copies.add(object);
            }
        }
        if (bundleByPlace.size() < 2) {
            return Optional.empty();
        }
        LongSummaryStatistics size =
                copies.stream().mapToLong(sizes::applyAsLong).summaryStatistics();
        return Optional.of(new Duplicate(
                graph.asset(copies.get(0)).type(),
                copies.stream().map(graph::name).distinct().toList(),
                graph.assets(copies.stream().mapToInt(Integer::intValue).toArray()),
                List.copyOf(bundleByPlace.values()),
                size.getMax(),
                size.getSum() - size.getMax()));
    }

    /** The variants and versions of a bundle share a serialized file's name, and their own but for a suffix or hash. */
    private static String placeOf(Bundle bundle) {
        String name = External.baseName(bundle.source());
        String stem = name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
        return bundle.files().get(0).name() + "/" + BundleNames.lastingPart(stem);
    }
}
