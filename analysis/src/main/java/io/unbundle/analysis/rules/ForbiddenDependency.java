package io.unbundle.analysis.rules;

import io.unbundle.Bundle;
import io.unbundle.Dependencies;
import io.unbundle.Glob;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Bundles that match one pattern must not need those that match another. */
record ForbiddenDependency(Glob from, Glob to) {
    /** Reports each direct dependency that is forbidden, or that leads to one that is. */
    void find(Inspection inspection) {
        Dependencies dependencies = inspection.build.dependencies();
        Set<Bundle> sources = matching(from, inspection);
        Map<Bundle, Bundle> leadsTo = nearestTargets(dependencies, sources, matching(to, inspection));
        for (Bundle source : sources) {
            for (Bundle needed : dependencies.of(source)) {
                Bundle target = leadsTo.get(needed);
                if (target != null && target != source && inspection.bundles.contains(source)) {
                    boolean direct = target == needed;
                    inspection.add(
                            Rule.FORBIDDEN_DEPENDENCY,
                            FindingKeys.of(source) + " -> " + (direct ? "" : FindingKeys.of(needed) + " -> ")
                                    + FindingKeys.of(target),
                            source.source(),
                            "it needs " + target.relativePath() + (direct ? "" : " through " + needed.relativePath())
                                    + ", and " + from + " must not need " + to);
                }
            }
        }
    }

    /** Walks back from all targets at once. It stops at a source, which is reported itself. */
    private static Map<Bundle, Bundle> nearestTargets(
            Dependencies dependencies, Set<Bundle> sources, Set<Bundle> targets) {
        Map<Bundle, Bundle> leadsTo = new HashMap<>();
        targets.forEach(target -> leadsTo.put(target, target));
        Deque<Bundle> open = new ArrayDeque<>(targets);
        while (!open.isEmpty()) {
            Bundle next = open.removeFirst();
            for (Bundle dependent : dependencies.dependentsOf(next)) {
                if (!sources.contains(dependent) && leadsTo.putIfAbsent(dependent, leadsTo.get(next)) == null) {
                    open.add(dependent);
                }
            }
        }
        return leadsTo;
    }

    private static Set<Bundle> matching(Glob glob, Inspection inspection) {
        Set<Bundle> matching = new LinkedHashSet<>(inspection.build.bundles());
        matching.removeIf(bundle -> !FindingKeys.matches(glob, bundle));
        inspection.requireAny(matching, "no bundle matches " + glob);
        return matching;
    }
}
