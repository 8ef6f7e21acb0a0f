package io.unbundle.analysis.rules;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Glob;
import io.unbundle.analysis.facts.BuildFacts;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.references.Reasons;
import io.unbundle.analysis.references.Root;
import io.unbundle.serialized.Asset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The part of a build that a budget, a {@link TextureRule} or an {@link ImportRule} is for. Immutable. */
public final class Scope {

    /** This scope holds the whole build. */
    public static final Scope ALL = new Scope(Kind.BUILD, "*");

    private enum Kind {
        BUILD,
        BUNDLES,
        FOLDER
    }

    private final Kind kind;
    private final Glob glob;

    private Scope(Kind kind, String glob) {
        this.kind = kind;
        this.glob = Glob.of(glob.strip().replace('\\', '/').replaceFirst("/$", ""));
    }

    /** Returns the scope of the bundles that match a glob, as {@link Rules#forbidDependency} matches them. */
    public static Scope bundles(String glob) {
        return new Scope(Kind.BUNDLES, glob);
    }

    /**
     * Returns the scope of the assets and scenes whose path, or a folder above it, matches a glob, and of what they
     * pull in.
     */
    public static Scope folder(String glob) {
        return new Scope(Kind.FOLDER, glob);
    }

    boolean isFolder() {
        return kind == Kind.FOLDER;
    }

    List<Bundle> bundlesIn(Build build) {
        return build.bundles().stream()
                .filter(bundle -> kind == Kind.BUILD || FindingKeys.matches(glob, bundle))
                .toList();
    }

    /** Returns the download bytes of the whole build, or of each bundle or root in it. */
    List<Long> downloadsIn(BuildFacts build) {
        return switch (kind) {
            case BUILD -> List.of(build.downloadSize());
            case BUNDLES ->
                build.bundles().stream()
                        .filter(bundle -> FindingKeys.matches(glob, bundle.path(), bundle::name))
                        .map(BuildFacts.BundleFacts::downloadSize)
                        .toList();
            case FOLDER ->
                build.roots().entrySet().stream()
                        .filter(root -> holds(root.getKey()))
                        .map(Map.Entry::getValue)
                        .toList();
        };
    }

    boolean holds(Root root) {
        return isFolder() ? holds(root.label()) : kind == Kind.BUILD || FindingKeys.matches(glob, root.bundle());
    }

    Predicate<Asset> objectsIn(Inspection inspection) {
        if (!isFolder()) {
            Set<Bundle> bundles = Set.copyOf(inspection.requireAny(bundlesIn(inspection.build), this));
            return asset -> bundles.contains(inspection.build.bundleOf(asset));
        }
        ObjectGraph graph = ObjectGraph.of(inspection.graph());
        Reasons reasons = Reasons.of(inspection.graph());
        List<Asset> starts = graph.assets(IntStream.range(0, graph.size())
                .filter(object -> graph.top(object) == object)
                .filter(object -> reasons.ownRoots(graph.asset(object)).stream().anyMatch(this::holds))
                .toArray());
        return inspection.pulledInBy(inspection.requireAny(starts, this));
    }

    private boolean holds(String path) {
        for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
            if (glob.test(path.substring(0, end))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Scope && toString().equals(other.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Returns the key of its findings. */
    @Override
    public String toString() {
        return switch (kind) {
            case BUILD -> Inspection.BUILD;
            case BUNDLES -> "bundles " + glob;
            case FOLDER -> "folder " + glob;
        };
    }
}
