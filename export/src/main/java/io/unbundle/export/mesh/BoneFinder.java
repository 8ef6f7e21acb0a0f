package io.unbundle.export.mesh;

import io.unbundle.model.BonePaths;
import io.unbundle.model.GameObject;
import io.unbundle.model.Renderer;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Finds the bones of skinned renderers, also those that a game assigns while it runs. */
final class BoneFinder {

    private final Glb glb;
    private final Map<GameObject, GltfNode> nodes;
    private final Map<Asset, GltfNode> nodesByTransform = new HashMap<>();
    private final AnimationWriter animations;
    private final Supplier<BonePaths> elsewhere;
    private final Map<GameObject, Map<Long, GltfNode>> byOrigin = new HashMap<>();

    /**
     * What is known of one bone.
     *
     * @param node empty if it is not in the hierarchy
     * @param path where it is instead, such as {@code Hips/Spine}; empty if that is not known
     */
    record Found(Optional<GltfNode> node, String path) {
        static final Found NOWHERE = new Found(Optional.empty(), "");

        static Found of(Optional<GltfNode> node, Supplier<Optional<String>> path) {
            return new Found(node, node.isPresent() ? "" : path.get().orElse(""));
        }
    }

    /** Takes the nodes of all game objects. */
    BoneFinder(Glb glb, Map<GameObject, GltfNode> nodes, AnimationWriter animations, Supplier<BonePaths> elsewhere) {
        this.glb = glb;
        this.nodes = nodes;
        this.animations = animations;
        this.elsewhere = elsewhere;
        nodes.forEach((member, node) -> nodesByTransform.put(member.transform().asset(), node));
    }

    /** Looks for each bone by the renderer's reference, and then by the CRC-32 of its path. */
    List<Found> of(GameObject member, GltfNode node, Renderer renderer, List<Long> paths, int count) {
        List<Found> bones = new ArrayList<>();
        for (int bone = 0; bone < count; bone++) {
            Optional<Asset> transform = renderer.bone(bone);
            Optional<GltfNode> joint = transform.map(nodesByTransform::get);
            if (joint.isEmpty() && bone < paths.size()) {
                joint = animations.rebuiltBone(node, paths.get(bone));
            }
            bones.add(Found.of(joint, () -> transform.map(GameObject::pathOf)));
        }
        // Every game object has the empty path, whose CRC-32 is 0, so that says nothing.
        List<Integer> lost = IntStream.range(0, Math.min(count, paths.size()))
                .filter(bone -> bones.get(bone).equals(Found.NOWHERE) && paths.get(bone) != 0)
                .boxed()
                .toList();
        Map<Long, GltfNode> near = around(member, lost.stream().map(paths::get).toList());
        for (int bone : lost) {
            long path = paths.get(bone);
            Optional<GltfNode> joint = Optional.ofNullable(near.get(path));
            bones.set(bone, Found.of(joint, () -> elsewhere.get().find(path)));
        }
        return bones;
    }

    /** Paths start at the root of the imported model, which is the nearest ancestor that has any of them. */
    private Map<Long, GltfNode> around(GameObject member, List<Long> paths) {
        for (Optional<GameObject> origin = Optional.of(member);
                !paths.isEmpty() && origin.filter(nodes::containsKey).isPresent();
                origin = origin.get().parent()) {
            Map<Long, GltfNode> below = byOrigin.computeIfAbsent(origin.get(), this::index);
            if (paths.stream().anyMatch(below::containsKey)) {
                return below;
            }
        }
        return Map.of();
    }

    private Map<Long, GltfNode> index(GameObject origin) {
        Map<Long, GltfNode> below = new HashMap<>();
        origin.descendantsByPathCrc32()
                .forEach((path, member) -> below.put(path, Objects.requireNonNull(nodes.get(member))));
        glb.countPairs(below.size());
        return below;
    }
}
