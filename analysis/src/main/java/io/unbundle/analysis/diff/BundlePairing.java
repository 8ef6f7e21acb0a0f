package io.unbundle.analysis.diff;

import io.unbundle.Bundle;
import io.unbundle.analysis.diff.PairTable.Ties;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.graph.Role;
import io.unbundle.analysis.internal.Digest;
import io.unbundle.io.SourcePath;
import io.unbundle.model.BundleNames;
import io.unbundle.model.MonoScript;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;

/** Tells which bundle of the new build is which of the old: by name, and where names are hashes, by content. */
final class BundlePairing {
    private static final int SEVERAL = -1;

    /** A path that is loaded says more about a bundle than any number of things that came along. */
    private static final long PATH_WEIGHT = 1L << 32;

    private final ObjectGraph before;
    private final ObjectGraph after;
    private final List<Bundle> olds;
    private final List<Bundle> news;
    private final PairTable pairs;
    private final Map<Bundle, Bundle> partners = new HashMap<>();

    private record Likeness(int old, int fresh, long weight) {}

    BundlePairing(ObjectGraph before, ObjectGraph after) {
        this.before = before;
        this.after = after;
        olds = before.build().bundles();
        news = after.build().bundles();
        pairs = new PairTable(olds.size(), news.size());
        matchNames(Bundle::relativePath);
        // A path repeats if a build has several folders, which are given in the same order for both.
        match((graph, bundle) -> Digest.of(bundle.relativePath()), Ties.IN_ORDER);
        matchNames(bundle -> SourcePath.of(bundle.relativePath()).inArchive());
        matchNames(bundle -> firstFileOf(bundle) + "/" + BundleNames.lastingPart(External.baseName(bundle.source())));
        matchNames(BundlePairing::firstFileOf);
        match(BundlePairing::wholeContentOf, Ties.IN_ORDER);
        matchByLikeness();
        matchNames(bundle -> BundleNames.lastingPart(bundle.relativePath()));
        if (areSingleFiles()) {
            pairs.add(0, 0);
        }
        for (int old = 0; old < olds.size(); old++) {
            if (pairs.newOf(old) != PairTable.NONE) {
                partners.put(olds.get(old), news.get(pairs.newOf(old)));
                partners.put(news.get(pairs.newOf(old)), olds.get(old));
            }
        }
    }

    /** Returns what a bundle of either build is in the other. */
    Optional<Bundle> partnerOf(Bundle bundle) {
        return Optional.ofNullable(partners.get(bundle));
    }

    /** Tells whether a game must ask for a bundle by another name, and no hash explains it. */
    boolean isRenamed(Bundle old, Bundle fresh) {
        String oldName = External.baseName(old.source());
        String newName = External.baseName(fresh.source());
        return !oldName.equals(newName)
                && !BundleNames.mayChange(oldName)
                && !BundleNames.mayChange(newName)
                && !areSingleFiles();
    }

    private boolean areSingleFiles() {
        return olds.size() == 1 && news.size() == 1;
    }

    static String firstFileOf(Bundle bundle) {
        return bundle.files().isEmpty() ? "" : bundle.files().get(0).name();
    }

    private void matchNames(Function<Bundle, String> name) {
        match((graph, bundle) -> Digest.of(name.apply(bundle)), Ties.SKIP);
    }

    private void match(ToLongBiFunction<ObjectGraph, Bundle> key, Ties ties) {
        pairs.matchRest(
                old -> key.applyAsLong(before, olds.get(old)), fresh -> key.applyAsLong(after, news.get(fresh)), ties);
    }

    private static long wholeContentOf(ObjectGraph graph, Bundle bundle) {
        return traitsOf(graph, bundle).keySet().stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    /** Pairs the bundles that share the most of what no other bundle of the old build has. */
    private void matchByLikeness() {
        Map<Long, Integer> holders = new HashMap<>();
        for (int old : pairs.unpairedOld()) {
            traitsOf(before, olds.get(old)).keySet().forEach(trait -> holders.merge(trait, old, (a, b) -> SEVERAL));
        }
        List<Likeness> candidates = new ArrayList<>();
        for (int fresh : pairs.unpairedNew()) {
            Map<Integer, Long> weights = new TreeMap<>();
            traitsOf(after, news.get(fresh))
                    .forEach((trait, weight) -> weights.merge(holders.getOrDefault(trait, SEVERAL), weight, Long::sum));
            weights.remove(SEVERAL);
            weights.forEach((old, weight) -> candidates.add(new Likeness(old, fresh, weight)));
        }
        candidates.sort(Comparator.comparingLong(Likeness::weight).reversed());
        candidates.forEach(candidate -> pairs.add(candidate.old, candidate.fresh));
    }

    /** Returns hashes of what a hash-named bundle holds, with their weights. Any other bundle is known by its name. */
    private static Map<Long, Long> traitsOf(ObjectGraph graph, Bundle bundle) {
        Map<Long, Long> traits = new HashMap<>();
        if (!BundleNames.mayChange(bundle.relativePath())) {
            return traits;
        }
        graph.objectsOf(bundle).forEach(object -> {
            Asset asset = graph.asset(object);
            asset.containers().forEach(path -> traits.put(Digest.of(path), PATH_WEIGHT));
            if (graph.role(object) != Role.TABLE && graph.top(object) == object && !asset.is(MonoScript.TYPE)) {
                traits.put(graph.fingerprint(object), 1L);
                if (!graph.name(object).isEmpty()) {
                    traits.put(Digest.mix(asset.classId(), Digest.of(graph.name(object))), 1L);
                }
            }
        });
        return traits;
    }
}
