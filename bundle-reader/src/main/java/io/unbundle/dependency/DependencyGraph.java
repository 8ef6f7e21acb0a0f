package io.unbundle.dependency;

import io.unbundle.Bundle;
import io.unbundle.Dependencies;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Answers from each bundle's direct dependencies. */
final class DependencyGraph implements Dependencies {
    private static final DependencyFinder.Edges NO_EDGES = new DependencyFinder.Edges(List.of(), List.of(), List.of());

    private final Map<Bundle, DependencyFinder.Edges> edges;
    private final Map<Bundle, List<Bundle>> dependents = new HashMap<>();

    DependencyGraph(Map<Bundle, DependencyFinder.Edges> edges) {
        this.edges = edges;
        for (Bundle bundle : edges.keySet()) {
            for (Bundle needed : of(bundle)) {
                dependents.computeIfAbsent(needed, key -> new ArrayList<>()).add(bundle);
            }
        }
    }

    @Override
    public List<Bundle> of(Bundle bundle) {
        Set<Bundle> needed = new LinkedHashSet<>(referencedBy(bundle));
        needed.addAll(declaredBy(bundle));
        return List.copyOf(needed);
    }

    @Override
    public List<Bundle> referencedBy(Bundle bundle) {
        return edges.getOrDefault(bundle, NO_EDGES).referenced();
    }

    @Override
    public List<Bundle> declaredBy(Bundle bundle) {
        return edges.getOrDefault(bundle, NO_EDGES).declared();
    }

    @Override
    public List<Missing> missing(Bundle bundle) {
        return edges.getOrDefault(bundle, NO_EDGES).missing();
    }

    @Override
    public List<Bundle> dependentsOf(Bundle bundle) {
        return List.copyOf(dependents.getOrDefault(bundle, List.of()));
    }

    @Override
    public List<Bundle> transitive(Bundle bundle) {
        return loadOrder(List.of(bundle)).stream()
                .filter(other -> other != bundle)
                .toList();
    }

    @Override
    public List<Bundle> loadOrder() {
        return loadOrder(edges.keySet());
    }

    @Override
    public List<Bundle> loadOrder(Collection<Bundle> wanted) {
        return StrongComponents.of(wanted, this::of).stream()
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public List<List<Bundle>> cycles() {
        return StrongComponents.of(edges.keySet(), this::of).stream()
                .filter(group -> group.size() > 1)
                .toList();
    }
}
