package io.unbundle.analysis.duplicates;

import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.references.Reasons;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.references.Root;
import io.unbundle.error.UsageException;
import io.unbundle.export.project.UnityProject;
import io.unbundle.serialized.Asset;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Lists the contents that a build stores in several bundles, under any name. It is immutable.
 *
 * <p>Bundles that no player has together do not count as several: those for different platforms, the variants of one
 * bundle, and its versions. The textures of different dynamic fonts are no copies of each other. Objects that could not
 * be read are left out.
 */
public final class Duplicates {
    private final ReferenceGraph graph;
    private final Reasons reasons;
    private final OriginGuesser origins;
    private final List<Duplicate> duplicates;

    private Duplicates(ReferenceGraph graph, Reasons reasons, List<Duplicate> duplicates) {
        this(graph, reasons, new OriginGuesser(graph, Optional.empty()), duplicates);
    }

    private Duplicates(ReferenceGraph graph, Reasons reasons, OriginGuesser origins, List<Duplicate> duplicates) {
        this.origins = origins;
        this.graph = graph;
        this.reasons = reasons;
        this.duplicates = duplicates;
    }

    /**
     * Finds the duplicates that could be moved to a shared bundle: assets, and prefabs as wholes. Scripts, settings,
     * tables and the game objects of scenes are left out. Of the objects it reads only some fields of fonts and their
     * textures.
     */
    public static Duplicates of(ReferenceGraph graph) {
        Reasons reasons = Reasons.of(graph);
        return new Duplicates(graph, reasons, DuplicateFinder.ofAssets(ObjectGraph.of(graph)));
    }

    /** Finds duplicates among all objects, and counts each object by itself and not as part of a prefab. */
    public static Duplicates ofEveryObject(ReferenceGraph graph) {
        return new Duplicates(graph, Reasons.of(graph), DuplicateFinder.ofEveryObject(ObjectGraph.of(graph)));
    }

    /** Returns only the duplicates of which any copy passes a filter. */
    public Duplicates filter(Predicate<Asset> copy) {
        List<Duplicate> kept = duplicates.stream()
                .filter(duplicate -> duplicate.copies().stream().anyMatch(copy))
                .toList();
        return new Duplicates(graph, reasons, origins, kept);
    }

    /** Returns the same duplicates, with the paths that the build lacks looked up in its project by class and name. */
    public Duplicates in(UnityProject project) {
        return new Duplicates(graph, reasons, new OriginGuesser(graph, Optional.of(project)), duplicates);
    }

    /** Returns the duplicates, most wasteful first. */
    public List<Duplicate> list() {
        return duplicates;
    }

    /** Returns the wasted bytes of all duplicates, before compression. */
    public long wasted() {
        return duplicates.stream().mapToLong(Duplicate::wasted).sum();
    }

    /** Tells whether the whole build could be read. If not, there may be more duplicates. */
    public boolean isComplete() {
        return graph.isComplete();
    }

    /** Returns the loadable assets and scenes for whose sake the copies are stored. */
    public List<Root> pulledInBy(Duplicate duplicate) {
        return duplicate.copies().stream()
                .flatMap(copy -> reasons.nearestRoots(copy).stream())
                .distinct()
                .toList();
    }

    /** Returns the files that the copies were built from, as far as the build or the project knows them. */
    public List<String> pathsOf(Duplicate duplicate) {
        return origins.pathsOf(duplicate);
    }

    /**
     * Proposes what Unity allows for removing the copies, with the greatest saving first.
     *
     * @param leastBundles how many bundles must hold a content for it to be in the plan; 2 or more
     * @throws IllegalArgumentException if that number is less than 2
     */
    public List<Fix> plan(int leastBundles) {
        if (leastBundles < 2) {
            throw new UsageException("a shared bundle needs at least 2 bundles that use it, not " + leastBundles);
        }
        return Planner.plan(
                graph,
                origins,
                duplicates.stream()
                        .filter(duplicate -> duplicate.bundles().size() >= leastBundles)
                        .toList());
    }
}
