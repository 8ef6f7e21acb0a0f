package io.unbundle.analysis.duplicates;

import io.unbundle.analysis.duplicates.Fix.Remedy;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.export.project.UnityProject;
import io.unbundle.model.BuiltInObjects;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Sprite;
import io.unbundle.model.Texture2D;
import io.unbundle.serialized.Asset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Tells where copies came from. A build records that only for what was assigned to a bundle, so names decide the rest. */
record OriginGuesser(ReferenceGraph graph, Optional<UnityProject> project) {
    private static final Pattern ATLAS_PAGE = Pattern.compile("(?:sactx|SpriteAtlasTexture)-.*");
    private static final Pattern BAKED =
            Pattern.compile("ReflectionProbe-\\d+|Lightmap-\\d+_comp_\\w+|Combined Mesh \\(root: .*");
    private static final Set<String> OF_A_SCENE =
            Set.of("LightProbes", "LightingSettings", "NavMeshData", "OcclusionCullingData");

    /** Unity's sprites have names as common as Background, but at most 64 by 64 pixels, with mips. */
    private static final int LARGEST_BUILT_IN_SPRITE = 24_000;

    List<String> pathsOf(Duplicate duplicate) {
        Map<String, String> paths = new LinkedHashMap<>();
        for (Asset copy : duplicate.copies()) {
            String path = project.flatMap(known -> known.pathOf(copy)).orElseGet(copy::container);
            if (!path.isEmpty()) {
                paths.putIfAbsent(path.toLowerCase(Locale.ROOT), path);
            }
        }
        return List.copyOf(paths.values());
    }

    /** Chooses the remedy for some of a duplicate's copies, which are all in bundles or all in a player. */
    Remedy remedyFor(Duplicate duplicate, List<Asset> copies, boolean inPlayer) {
        Asset first = copies.get(0);
        List<Asset> assigned =
                copies.stream().filter(copy -> !copy.containers().isEmpty()).toList();
        if (first.classId() == ClassIds.SPRITE_ATLAS
                || ATLAS_PAGE.matcher(duplicate.name()).matches()) {
            return Remedy.ATLAS;
        }
        if (isGenerated(duplicate) && assigned.isEmpty()) {
            return Remedy.GENERATED;
        }
        if (duplicate.copies().stream().anyMatch(copy -> copy.file().isBuiltIn())
                || (hasBuiltInName(first) && pathsOf(duplicate).isEmpty())) {
            return Remedy.BUILT_IN;
        }
        // A player has each file once, and so has a bundle.
        boolean severalFiles = inPlayer
                || kindsOf(copies, graph.build()::bundleOf) < copies.size()
                || kindsOf(copies, graph::name) > 1
                || kindsOf(assigned, copy -> copy.container().toLowerCase(Locale.ROOT)) > 1
                || kindsOf(copies.stream().filter(Asset::hasLastingId).toList(), Asset::pathId) > 1;
        return severalFiles ? Remedy.MERGE : assigned.isEmpty() ? Remedy.SHARE : Remedy.REUSE;
    }

    private static long kindsOf(List<Asset> copies, Function<Asset, ?> property) {
        return copies.stream().map(property).distinct().count();
    }

    private static boolean isGenerated(Duplicate duplicate) {
        boolean isSkyReflection = duplicate.copies().get(0).classId() == ClassIds.CUBEMAP
                && duplicate.name().isEmpty();
        return isSkyReflection
                || OF_A_SCENE.contains(duplicate.type())
                || BAKED.matcher(duplicate.name()).matches();
    }

    private boolean hasBuiltInName(Asset copy) {
        if (copy.is(Sprite.TYPE)) {
            return graph.references(copy).stream()
                    .anyMatch(target -> target.is(Texture2D.TYPE) && hasBuiltInName(target));
        }
        return BuiltInObjects.has(copy.classId(), graph.name(copy))
                || (copy.is(Texture2D.TYPE)
                        && copy.size() + graph.streamSize(copy) <= LARGEST_BUILT_IN_SPRITE
                        && BuiltInObjects.has(ClassIds.SPRITE, graph.name(copy)));
    }
}
