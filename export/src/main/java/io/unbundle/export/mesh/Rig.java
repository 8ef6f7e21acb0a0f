package io.unbundle.export.mesh;

import io.unbundle.internal.Lazy;
import io.unbundle.model.Animator;
import io.unbundle.model.Avatar;
import io.unbundle.model.Bone;
import io.unbundle.model.GameObject;
import io.unbundle.model.Humanoid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The nodes that clips can move from one game object, by the hashes of their paths. */
final class Rig {

    final GltfNode root;
    final List<Animator> animators;
    private final Map<Long, GltfNode> rebuilt = new HashMap<>();
    private final Map<String, GltfNode> exposable = new HashMap<>();
    private final Lazy<Map<Long, GltfNode>> byPath;
    private final Lazy<Map<String, GltfNode>> byName = new Lazy<>(this::indexNames);
    private final Lazy<Optional<Humanoid>> humanoid;

    /** Takes a map of nodes that must be complete before a path is looked up. */
    Rig(
            Glb glb,
            GameObject owner,
            List<Animator> animators,
            GltfNode root,
            Function<GameObject, GltfNode> nodes,
            Function<Avatar, Optional<Humanoid>> humanoids) {
        this.root = root;
        this.animators = animators;
        byPath = new Lazy<>(() -> {
            Map<Long, GltfNode> found = new LinkedHashMap<>(rebuilt);
            owner.descendantsByPathCrc32().forEach((path, member) -> found.putIfAbsent(path, nodes.apply(member)));
            glb.countPairs(found.size());
            return found;
        });
        humanoid = new Lazy<>(() -> animators.stream()
                .flatMap(animator -> animator.avatar().flatMap(humanoids).stream())
                .findFirst());
    }

    /** Puts back the bones that Optimize Game Objects removed. */
    void rebuild(Glb glb, Avatar avatar) {
        List<GltfNode> nodes = new ArrayList<>();
        for (Bone bone : avatar.bones()) {
            GltfNode node = root;
            if (bone.parent() >= 0) {
                node = glb.addChild(nodes.get(bone.parent()), bone.name());
                node.place(Pose.of(bone, avatar.asset()));
                exposable.putIfAbsent(bone.name(), node);
            }
            nodes.add(node);
            rebuilt.putIfAbsent(bone.pathCrc32(), node);
        }
    }

    /** Finds the rebuilt bone that a child of the root stands for. Unity keeps such children flat, under the bone's name. */
    Optional<GltfNode> claimBone(GameObject child) {
        return Optional.ofNullable(exposable.remove(child.name()));
    }

    Optional<GltfNode> rebuiltBone(long pathCrc32) {
        return Optional.ofNullable(rebuilt.get(pathCrc32));
    }

    Optional<GltfNode> find(long pathCrc32) {
        return Optional.ofNullable(byPath.get().get(pathCrc32));
    }

    /** Unity finds a humanoid's bones by name, so the skeleton may stand deeper than in the model that it came from. */
    Optional<GltfNode> find(Bone bone) {
        return find(bone.pathCrc32()).or(() -> Optional.ofNullable(byName.get().get(bone.name())));
    }

    /** Returns the poses of the nodes between one and the root, from that one up. */
    List<Pose> posesAbove(GltfNode node) {
        List<Pose> poses = new ArrayList<>();
        for (GltfNode above = node.equals(root) ? null : node.parent;
                above != null && !above.equals(root);
                above = above.parent) {
            poses.add(above.pose);
        }
        return poses;
    }

    Optional<Humanoid> humanoid() {
        return humanoid.get();
    }

    private Map<String, GltfNode> indexNames() {
        Map<String, GltfNode> found = new HashMap<>();
        byPath.get().values().forEach(node -> found.putIfAbsent(node.name, node));
        return found;
    }
}
