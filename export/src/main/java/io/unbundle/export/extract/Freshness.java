package io.unbundle.export.extract;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.export.output.Checksum;
import io.unbundle.footprint.BundleFootprint;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;

/**
 * Tells which bundles are still as their memos have them, with all that they reach. That goes by bytes and never by
 * times, and only the bundles that are asked about are read. Safe to share between threads.
 */
final class Freshness {
    private final Build build;
    private final Map<String, BundleMemo> memos;
    private final SourceSums sums;
    private final Map<Bundle, Boolean> verdicts = new ConcurrentHashMap<>();

    Freshness(Build build, Map<String, BundleMemo> memos, SourceSums sums) {
        this.sums = sums;
        this.build = build;
        this.memos = memos;
    }

    boolean isFresh(Bundle bundle) {
        Boolean known = verdicts.get(bundle);
        return known != null ? known : judge(bundle);
    }

    /** Bundles may reach each other in a circle, so all that are reached get their verdicts together. */
    private boolean judge(Bundle start) {
        Map<Bundle, List<Bundle>> users = new HashMap<>(Map.of(start, new ArrayList<>()));
        Deque<Bundle> unchecked = new ArrayDeque<>(List.of(start));
        Deque<Bundle> changed = new ArrayDeque<>();
        while (!unchecked.isEmpty()) {
            Bundle bundle = unchecked.pop();
            Boolean known = verdicts.get(bundle);
            Optional<List<Bundle>> reached = known == null
                    ? reachedIfUnchanged(bundle)
                    : Optional.of(List.<Bundle>of()).filter(none -> known);
            reached.ifPresentOrElse(
                    others -> others.forEach(other -> users.computeIfAbsent(other, first -> {
                                unchecked.push(other);
                                return new ArrayList<>();
                            })
                            .add(bundle)),
                    () -> changed.push(bundle));
        }
        Set<Bundle> stale = new HashSet<>(changed);
        while (!changed.isEmpty()) {
            users.getOrDefault(changed.pop(), List.of()).stream()
                    .filter(stale::add)
                    .forEach(changed::push);
        }
        users.keySet().forEach(bundle -> verdicts.put(bundle, !stale.contains(bundle)));
        return !stale.contains(start);
    }

    private Optional<List<Bundle>> reachedIfUnchanged(Bundle bundle) {
        BundleMemo memo = memos.get(bundle.source());
        if (memo == null) {
            return Optional.empty();
        }
        return Optional.of(BundleFootprint.of(build, bundle, memo.questions()))
                .filter(footprint -> sumOf(footprint, this::sinceOf) == memo.sum())
                .map(BundleFootprint::reached);
    }

    /** Returns the run that first saw a bundle as its memo has it, or 0 if it has none. */
    int sinceOf(Bundle bundle) {
        BundleMemo memo = memos.get(bundle.source());
        return memo == null ? 0 : memo.since();
    }

    long sumOf(BundleFootprint footprint, ToIntFunction<Bundle> since) {
        Checksum sum = new Checksum();
        footprint.answers().forEach(sum::add);
        footprint.bytes().forEach(bytes -> sum.add(sums.of(bytes)));
        sum.add(sumOf(footprint.reached(), since));
        return sum.value();
    }

    /** The sum changes whenever one of the bundles gets a new memo, also in a run that did not come by its users. */
    static long sumOf(List<Bundle> bundles, ToIntFunction<Bundle> since) {
        Checksum sum = new Checksum();
        bundles.forEach(bundle -> sum.add(bundle.source() + "\n" + since.applyAsInt(bundle)));
        return sum.value();
    }
}
