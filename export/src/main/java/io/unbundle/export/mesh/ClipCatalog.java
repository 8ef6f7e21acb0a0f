package io.unbundle.export.mesh;

import io.unbundle.Build;
import io.unbundle.internal.Lazy;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.Animator;
import io.unbundle.model.Avatar;
import io.unbundle.model.CurveBinding;
import io.unbundle.model.GameObject;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/**
 * The clips of a build by the paths that they animate, for prefabs to which the game assigns clips while it runs. A clip
 * fits where more than half of its paths exist, and a humanoid clip fits every humanoid. Threads may share it.
 */
public final class ClipCatalog {
    /** A catalog without clips, so that a prefab gets only those that its components refer to. */
    public static final ClipCatalog NONE = new ClipCatalog();

    /** The clips of one character have the same paths, which are kept once. */
    private final Map<Needs, List<Asset>> clips = new LinkedHashMap<>();

    private record Needs(boolean humanoid, List<Long> paths) {
        static Needs of(AnimationClip clip) {
            List<CurveBinding> bindings = clip.bindings();
            if (bindings.stream().anyMatch(CurveBinding::isHuman)) {
                return new Needs(true, List.of());
            }
            // Every prefab has the empty path, so that says nothing.
            Stream<Long> paths = bindings.stream().map(CurveBinding::pathCrc32).filter(path -> path != 0);
            return new Needs(false, paths.distinct().sorted().toList());
        }

        boolean areMetBy(LongPredicate hasPath, BooleanSupplier isHumanoid) {
            return humanoid
                    ? isHumanoid.getAsBoolean()
                    : 2 * paths.stream().filter(hasPath::test).count() > paths.size();
        }
    }

    private ClipCatalog() {}

    /** Reads all clips of a build. One that fails is added to its problems. */
    public static ClipCatalog of(Build build) {
        ClipCatalog catalog = new ClipCatalog();
        build.map(
                asset -> asset.is(AnimationClip.TYPE),
                asset -> Needs.of(asset.as(AnimationClip.TYPE)),
                (asset, needs) -> catalog.clips
                        .computeIfAbsent(needs, key -> new ArrayList<>())
                        .add(asset));
        return catalog;
    }

    /** Returns a catalog of one clip. */
    public static ClipCatalog of(AnimationClip clip) {
        ClipCatalog catalog = new ClipCatalog();
        catalog.clips.put(Needs.of(clip), List.of(clip.asset()));
        return catalog;
    }

    boolean isEmpty() {
        return clips.isEmpty();
    }

    List<Asset> clipsFor(Rig rig) {
        return clipsFor(path -> rig.find(path).isPresent(), () -> rig.humanoid().isPresent());
    }

    /** Returns the clips that fit a game object and what is below it, whether or not it has an Animator. */
    public List<Asset> clipsFor(GameObject root) {
        List<Animator> animators = root.components(Animator.TYPE);
        Lazy<Set<Long>> paths = new Lazy<>(() -> {
            Set<Long> all = new HashSet<>(root.descendantsByPathCrc32().keySet());
            animators.stream()
                    .filter(Animator::isOptimized)
                    .flatMap(animator -> animator.avatar().stream())
                    .forEach(avatar -> avatar.bones().forEach(bone -> all.add(bone.pathCrc32())));
            return all;
        });
        return clipsFor(
                path -> paths.get().contains(path),
                () -> animators.stream()
                        .anyMatch(animator ->
                                animator.avatar().flatMap(Avatar::humanoid).isPresent()));
    }

    private List<Asset> clipsFor(LongPredicate hasPath, BooleanSupplier isHumanoid) {
        return clips.entrySet().stream()
                .filter(entry -> entry.getKey().areMetBy(hasPath, isHumanoid))
                .flatMap(entry -> entry.getValue().stream())
                .toList();
    }

    /** Returns all its clips. */
    public List<Asset> clips() {
        return clips.values().stream().flatMap(List::stream).toList();
    }
}
