package io.unbundle.export.mesh;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.Matrix;
import io.unbundle.internal.SlashPath;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Ties a mesh's bind poses to the nodes that are its joints. */
final class SkinWriter {
    /** Levels that are tried between a bone and the next above it. This keeps the work linear. */
    private static final int MOST_LEVELS_BETWEEN = 64;

    private SkinWriter() {}

    /** A joint that was added, with the matrix from the mesh's space to its own. */
    private record Resting(GltfNode node, Matrix bindPose) {}

    /** Gives a node a skin whose joints are all new, and stand under a parent where the bind poses put them. */
    static void attachAtRest(Glb glb, GltfNode node, List<float[]> bindPoses, GltfNode parent) {
        attach(glb, node, bindPoses, Collections.nCopies(bindPoses.size(), BoneFinder.Found.NOWHERE), parent);
    }

    /** Gives a node a skin. Bones that have no node get one at rest below the given parent, nested by their paths. */
    static void attach(Glb glb, GltfNode node, List<float[]> bindPoses, List<BoneFinder.Found> bones, GltfNode parent) {
        Integer[] joints = new Integer[bones.size()];
        float[] inverseBinds = new float[16 * bones.size()];
        Set<GltfNode> used = new HashSet<>();
        Map<String, Resting> byPath = new HashMap<>();
        for (int bone : parentsFirst(bones)) {
            Matrix bindPose = checked(Matrix.mirrored(bindPoses.get(bone)), bone);
            Optional<GltfNode> known = bones.get(bone).node();
            GltfNode joint;
            if (known.isEmpty()) {
                String path = bones.get(bone).path();
                Resting above = nearestAbove(path, byPath).orElse(new Resting(parent, Matrix.IDENTITY));
                joint = glb.addChild(above.node, path.isEmpty() ? "Bone " + bone : SlashPath.nameOf(path));
                Matrix relative = placeAtRest(joint, bindPose.times(above.bindPose.inverse()));
                bindPose = checked(relative.times(above.bindPose), bone);
                byPath.putIfAbsent(path, new Resting(joint, bindPose));
            } else {
                // Unity lets a bone appear twice and glTF does not, but a child moves just as it does.
                joint = used.add(known.get()) ? known.get() : glb.addChild(known.get(), "Bone " + bone);
            }
            joints[bone] = joint.index;
            bindPose.store(inverseBinds, 16 * bone);
        }
        JsonObject skin = new JsonObject()
                .put("joints", List.of(joints))
                .put("inverseBindMatrices", glb.accessors.matrices(inverseBinds));
        node.json.put("skin", glb.add("skins", skin));
    }

    private static List<Integer> parentsFirst(List<BoneFinder.Found> bones) {
        return IntStream.range(0, bones.size())
                .boxed()
                .sorted(Comparator.comparing(bone -> bones.get(bone).path()))
                .toList();
    }

    private static Optional<Resting> nearestAbove(String path, Map<String, Resting> byPath) {
        return IntStream.iterate(path.lastIndexOf('/'), end -> end > 0, end -> path.lastIndexOf('/', end - 1))
                .limit(MOST_LEVELS_BETWEEN)
                .mapToObj(end -> byPath.get(path.substring(0, end)))
                .filter(Objects::nonNull)
                .findFirst();
    }

    private static Matrix checked(Matrix bindPose, int bone) {
        if (!bindPose.isFinite()) {
            throw new CorruptDataException("the bind pose of bone " + bone + " is not made of finite numbers");
        }
        return bindPose;
    }

    /** Places a joint so that it leaves the mesh as it is, and returns the bind pose with which that holds. */
    private static Matrix placeAtRest(GltfNode joint, Matrix bindPose) {
        Matrix rest = bindPose.inverse();
        Optional<Pose> exact = Pose.of(rest);
        if (exact.isPresent()) {
            joint.place(exact.get());
            return bindPose;
        }
        Matrix simpler = rest.isFinite() ? rest.onlyTranslation() : Matrix.IDENTITY;
        Pose.of(simpler).ifPresent(joint::place);
        return simpler.inverse();
    }
}
