package io.unbundle.analysis.diff;

import io.unbundle.analysis.facts.BuildFacts.BundleFacts;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Compares what a bundle was and needed with what it is and needs, whether or not each build has what is needed. */
final class BundleComparison {
    private final ComparedBuild before;
    private final ComparedBuild after;
    private final BundlePairing pairing;
    /** Declarations come from catalogs too, so against a copy that lacks the catalog they prove nothing. */
    private final boolean withDeclared;

    /** A bundle that is needed. If it is missing, only one of its name and its serialized file's may be known. */
    private record Need(String name, String file) {}

    BundleComparison(ComparedBuild before, ComparedBuild after, BundlePairing pairing, boolean withDeclared) {
        this.before = before;
        this.after = after;
        this.pairing = pairing;
        this.withDeclared = withDeclared;
    }

    /** Returns the changes of the new build's bundles by their numbers, given those whose objects have changed. */
    Map<Integer, BundleChange> changes(IntPredicate isTouched) {
        Map<Integer, BundleChange> changes = new LinkedHashMap<>();
        IntStream.range(0, after.build.bundles().size())
                .forEach(fresh ->
                        changeOf(fresh, isTouched.test(fresh)).ifPresent(change -> changes.put(fresh, change)));
        return changes;
    }

    private Optional<BundleChange> changeOf(int fresh, boolean touched) {
        int old = pairing.pairs.oldOf(fresh);
        Optional<BundleFacts> was = old == PairTable.NONE
                ? Optional.empty()
                : Optional.of(before.build.bundles().get(old));
        Change change = was.isEmpty() ? Change.ADDED : pairing.isRenamed(old, fresh) ? Change.MOVED : Change.CHANGED;
        List<Need> needs = needsOf(after, fresh, needed -> need(after, needed));
        List<Need> needed = was.isEmpty() ? List.of() : needsOf(before, old, this::oldNeed);
        List<String> added = minus(needs, needed);
        List<String> removed = minus(needed, needs);
        if (change == Change.CHANGED && !touched && added.isEmpty() && removed.isEmpty()) {
            return Optional.empty();
        }
        BundleFacts bundle = after.build.bundles().get(fresh);
        return Optional.of(new BundleChange(
                change,
                bundle.source(),
                was.map(BundleFacts::source),
                was.map(BundleFacts::downloadSize).orElse(0L),
                bundle.downloadSize(),
                added,
                removed));
    }

    List<BundleChange> removed() {
        return IntStream.of(pairing.pairs.unpairedOld())
                .mapToObj(before.build.bundles()::get)
                .map(old -> new BundleChange(
                        Change.REMOVED,
                        old.source(),
                        Optional.of(old.source()),
                        old.downloadSize(),
                        0,
                        List.of(),
                        List.of()))
                .toList();
    }

    private Need oldNeed(int old) {
        int fresh = pairing.pairs.newOf(old);
        return fresh == PairTable.NONE ? need(before, old) : need(after, fresh);
    }

    private static Need need(ComparedBuild side, int bundle) {
        return new Need(
                BundlePairing.pathOf(side, bundle), side.firstFileOf(bundle).toLowerCase(Locale.ROOT));
    }

    private List<Need> needsOf(ComparedBuild side, int bundle, IntFunction<Need> present) {
        return side.build.needsOf(bundle).stream()
                .filter(need -> withDeclared || need.referenced())
                .map(need -> need.bundle() >= 0
                        ? present.apply(need.bundle())
                        : new Need(need.name(), need.file().toLowerCase(Locale.ROOT)))
                .toList();
    }

    private static List<String> minus(List<Need> needs, List<Need> others) {
        Set<String> known = new HashSet<>();
        others.forEach(other -> known.addAll(List.of(other.name, other.file)));
        known.remove("");
        return needs.stream()
                .filter(need -> !known.contains(need.name) && !known.contains(need.file))
                .map(Need::name)
                .sorted()
                .toList();
    }
}
