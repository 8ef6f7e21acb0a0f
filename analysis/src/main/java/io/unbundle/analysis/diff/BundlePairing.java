package io.unbundle.analysis.diff;

import io.unbundle.analysis.diff.PairTable.Ties;
import io.unbundle.analysis.facts.ObjectFacts;
import io.unbundle.analysis.internal.Digest;
import io.unbundle.io.SourcePath;
import io.unbundle.model.BundleNames;
import io.unbundle.model.MonoScript;
import io.unbundle.serialized.External;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Tells which bundle of the new build is which of the old: by name, and where names are hashes, by content. */
final class BundlePairing {
    private static final int SEVERAL = -1;
    /** A path that is loaded says more about a bundle than any number of things that came along. */
    private static final long PATH_WEIGHT = 1L << 32;

    final PairTable pairs;
    private final ComparedBuild before;
    private final ComparedBuild after;

    private record Likeness(int old, int fresh, long weight) {}

    private interface Key<T> {
        T of(ComparedBuild side, int bundle);
    }

    /** Pairs the bundles, and gives the files of both sides their places. */
    BundlePairing(ComparedBuild before, ComparedBuild after) {
        this.before = before;
        this.after = after;
        pairs = new PairTable(
                before.build.bundles().size(), after.build.bundles().size());
        matchNames(BundlePairing::pathOf);
        // A path repeats if a build has several folders, which are given in the same order for both.
        match((side, bundle) -> Digest.of(pathOf(side, bundle)), Ties.IN_ORDER);
        matchNames((side, bundle) -> SourcePath.of(pathOf(side, bundle)).inArchive());
        matchNames((side, bundle) -> side.firstFileOf(bundle) + "/" + BundleNames.lastingPart(nameOf(side, bundle)));
        matchNames(ComparedBuild::firstFileOf);
        match(BundlePairing::wholeContentOf, Ties.IN_ORDER);
        matchByLikeness();
        matchNames((side, bundle) -> BundleNames.lastingPart(pathOf(side, bundle)));
        if (areSingleFiles()) {
            pairs.add(0, 0);
        }
        before.place(after, pairs::newOf, old -> pairs.newOf(old) == PairTable.NONE ? ~old : pairs.newOf(old));
        after.place(before, pairs::oldOf, fresh -> fresh);
    }

    /** Tells whether a game must ask for a bundle by another name, and no hash explains it. */
    boolean isRenamed(int old, int fresh) {
        String oldName = nameOf(before, old);
        String newName = nameOf(after, fresh);
        return !oldName.equals(newName)
                && !BundleNames.mayChange(oldName)
                && !BundleNames.mayChange(newName)
                && !areSingleFiles();
    }

    private boolean areSingleFiles() {
        return before.build.bundles().size() == 1 && after.build.bundles().size() == 1;
    }

    static String pathOf(ComparedBuild side, int bundle) {
        return side.build.bundles().get(bundle).path();
    }

    private static String nameOf(ComparedBuild side, int bundle) {
        return External.baseName(side.build.bundles().get(bundle).source());
    }

    private void matchNames(Key<String> name) {
        match((side, bundle) -> Digest.of(name.of(side, bundle)), Ties.SKIP);
    }

    private void match(Key<Long> key, Ties ties) {
        pairs.matchRest(old -> key.of(before, old), fresh -> key.of(after, fresh), ties);
    }

    private static long wholeContentOf(ComparedBuild side, int bundle) {
        return traitsOf(side, bundle).keySet().stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    /** Pairs the bundles that share the most of what no other bundle of the old build has. */
    private void matchByLikeness() {
        Map<Long, Integer> holders = new HashMap<>();
        for (int old : pairs.unpairedOld()) {
            traitsOf(before, old).keySet().forEach(trait -> holders.merge(trait, old, (a, b) -> SEVERAL));
        }
        List<Likeness> candidates = new ArrayList<>();
        for (int fresh : pairs.unpairedNew()) {
            Map<Integer, Long> weights = new TreeMap<>();
            traitsOf(after, fresh)
                    .forEach((trait, weight) -> weights.merge(holders.getOrDefault(trait, SEVERAL), weight, Long::sum));
            weights.remove(SEVERAL);
            weights.forEach((old, weight) -> candidates.add(new Likeness(old, fresh, weight)));
        }
        candidates.sort(Comparator.comparingLong(Likeness::weight).reversed());
        candidates.forEach(candidate -> pairs.add(candidate.old, candidate.fresh));
    }

    /** Returns hashes of what a hash-named bundle holds, with their weights. Any other bundle is known by its name. */
    private static Map<Long, Long> traitsOf(ComparedBuild side, int bundle) {
        Map<Long, Long> traits = new HashMap<>();
        if (!BundleNames.mayChange(pathOf(side, bundle))) {
            return traits;
        }
        ObjectFacts graph = side.graph;
        side.objectsOf(bundle).forEach(object -> {
            for (long path : graph.paths(object)) {
                traits.put(path, PATH_WEIGHT);
            }
            if (!side.isTable(object) && side.isTop(object) && !MonoScript.TYPE.includes(graph.classId(object))) {
                traits.put(graph.fingerprint(object), 1L);
                if (!graph.name(object).isEmpty()) {
                    traits.put(Digest.mix(graph.classId(object), Digest.of(graph.name(object))), 1L);
                }
            }
        });
        return traits;
    }
}
