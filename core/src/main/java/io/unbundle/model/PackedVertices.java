package io.unbundle.model;

import io.unbundle.io.Limits;
import io.unbundle.typetree.Value;
import java.util.Map;

/** Finds the attributes in {@code m_CompressedMesh}, which the importer's Mesh Compression setting fills. */
record PackedVertices(Value mesh, int count, Limits limits, Map<VertexAttribute, VertexChannel> channels) {
    private static final int WHOLE_WEIGHT = 31;
    private static final int UV_EXISTS = 4;

    void addAll() {
        addFloats(VertexAttribute.POSITION, vector("m_Vertices").bounded(), 0, 3);
        if (has("m_UV")) {
            addUvs(vector("m_UV"));
        }
        if (has("m_Normals")) {
            addDirections(VertexAttribute.NORMAL, vector("m_Normals"), vector("m_NormalSigns"), 3);
        }
        if (has("m_Tangents")) {
            addDirections(VertexAttribute.TANGENT, vector("m_Tangents"), vector("m_TangentSigns"), 4);
        }
        if (has("m_FloatColors")) {
            addFloats(VertexAttribute.COLOR, vector("m_FloatColors"), 0, 4);
        }
        if (has("m_Colors")) {
            channels.put(
                    VertexAttribute.COLOR,
                    ListedVertices.colours(count, vector("m_Colors").needing(count)::get));
        }
        if (has("m_Weights")) {
            addSkin(vector("m_Weights"), vector("m_BoneIndices"));
        }
    }

    private void addFloats(VertexAttribute attribute, PackedBits vector, int skipped, int dimension) {
        vector.needing((long) count * (skipped + dimension));
        channels.put(attribute, new VertexChannel(dimension, () -> vector.floats(count * skipped, count * dimension)));
    }

    /** The sets follow one another. Four bits for each say whether it is there, and its dimension. */
    private void addUvs(PackedBits uvs) {
        int info =
                mesh.get("m_CompressedMesh").find("m_UVInfo").map(Value::asInt).orElse(0);
        if (info == 0) {
            // Before Unity 5 there are one or two sets of pairs.
            info = uvs.count() >= 4L * count ? 0x55 : 0x05;
        }
        int skipped = 0;
        for (int set = 0; set < VertexAttribute.UV_SETS; set++, info >>>= 4) {
            if ((info & UV_EXISTS) != 0) {
                int dimension = 1 + (info & 3);
                addFloats(VertexAttribute.uv(set), uvs, skipped, dimension);
                skipped += dimension;
            }
        }
    }

    /** A unit vector is stored as x and y, with a sign for z and, in a tangent, one for w. */
    private void addDirections(VertexAttribute attribute, PackedBits planar, PackedBits signs, int dimension) {
        planar.needing(2L * count);
        signs.needing((dimension - 2L) * count);
        channels.put(attribute, new VertexChannel(dimension, () -> {
            float[] xy = planar.floats(0, 2 * count);
            float[] values = new float[dimension * count];
            for (int vertex = 0, sign = 0, at = 0; vertex < count; vertex++) {
                float x = xy[2 * vertex];
                float y = xy[2 * vertex + 1];
                float square = x * x + y * y;
                // Rounding can put x and y outside the unit circle.
                float length = square > 1 ? (float) Math.sqrt(square) : 1;
                float z = square > 1 ? 0 : (float) Math.sqrt(1 - square);
                values[at++] = x / length;
                values[at++] = y / length;
                values[at++] = signs.get(sign++) == 0 ? -z : z;
                if (dimension == 4) {
                    values[at++] = signs.get(sign++) == 0 ? -1 : 1;
                }
            }
            return values;
        }));
    }

    /** A vertex has weights until they add up to a whole. A fourth is not stored: it is what remains. */
    private void addSkin(PackedBits packedWeights, PackedBits packedBones) {
        float[] weights = new float[4 * count];
        float[] bones = new float[4 * count];
        int nextWeight = 0;
        int nextBone = 0;
        for (int vertex = 0; vertex < count; vertex++) {
            int remaining = WHOLE_WEIGHT;
            for (int slot = 0; slot < 4 && remaining > 0; slot++) {
                int weight = slot == 3
                        ? remaining
                        : packedWeights.needing(nextWeight + 1L).get(nextWeight++);
                weights[4 * vertex + slot] = weight / (float) WHOLE_WEIGHT;
                bones[4 * vertex + slot] = packedBones.needing(nextBone + 1L).get(nextBone++);
                remaining -= weight;
            }
        }
        channels.put(VertexAttribute.BONE_WEIGHTS, new VertexChannel(4, weights::clone));
        channels.put(VertexAttribute.BONE_INDICES, new VertexChannel(4, bones::clone));
    }

    private boolean has(String name) {
        return PackedBits.count(mesh, name) != 0;
    }

    private PackedBits vector(String name) {
        return new PackedBits(mesh.get("m_CompressedMesh"), name, limits);
    }
}
