package io.unbundle.export.mesh;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.model.BoneWeights;

/** Stores which bones move each vertex, and by how much, in as many sets of four as the mesh needs. */
final class WeightWriter {
    private static final int MOST_JOINTS = 1 << 16;

    private WeightWriter() {}

    /** Returns the attributes of a primitive that name the sets. */
    static JsonObject store(BoneWeights all, int boneCount, AccessorWriter accessors) {
        if (boneCount > MOST_JOINTS) {
            throw new UnsupportedFormatException("it has " + boneCount + " bones, and glTF holds " + MOST_JOINTS);
        }
        int[] joints = all.indices();
        float[] weights = FloatArrays.finite(all.weights());
        int stride = all.perVertex();
        for (int first = 0; first < joints.length; first += stride) {
            tidy(joints, weights, first, first + stride, boneCount);
        }
        JsonObject attributes = new JsonObject();
        int[] jointSet = stride == 4 ? joints : new int[joints.length / stride * 4];
        float[] weightSet = stride == 4 ? weights : new float[jointSet.length];
        for (int set = 0; set < stride / 4; set++) {
            for (int from = 4 * set, to = 0; stride > 4 && to < jointSet.length; from += stride, to += 4) {
                System.arraycopy(joints, from, jointSet, to, 4);
                System.arraycopy(weights, from, weightSet, to, 4);
            }
            attributes.put("JOINTS_" + set, accessors.joints(jointSet));
            attributes.put("WEIGHTS_" + set, accessors.attribute(weightSet, 4));
        }
        return attributes;
    }

    /** glTF wants each joint once, joint 0 in unused slots, and weights that add up to 1. */
    private static void tidy(int[] joints, float[] weights, int first, int end, int boneCount) {
        double total = 0;
        for (int i = first; i < end; i++) {
            total += Math.max(0, weights[i]);
        }
        for (int i = first; i < end; i++) {
            weights[i] = weights[i] > 0 ? (float) (weights[i] / total) : 0;
            if (weights[i] > 0 && (joints[i] < 0 || joints[i] >= boneCount)) {
                throw new CorruptDataException("a vertex follows bone " + joints[i] + " of " + boneCount);
            }
            for (int earlier = first; earlier < i && weights[i] > 0; earlier++) {
                if (joints[earlier] == joints[i] && weights[earlier] > 0) {
                    weights[earlier] += weights[i];
                    weights[i] = 0;
                }
            }
            if (weights[i] == 0) {
                joints[i] = 0;
            }
        }
        if (total == 0) {
            weights[first] = 1;
        }
    }
}
