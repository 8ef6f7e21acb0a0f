package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.typetree.Value;
import java.nio.IntBuffer;

/** All the bones that move each vertex of a mesh, where {@link Vertices} has the four strongest. */
public final class BoneWeights {
    private static final int SET = 4;
    private static final int MOST_PER_VERTEX = 255;
    private static final int FULL = 0xFFFF;

    private final int perVertex;
    private final int[] indices;
    private final float[] weights;

    private BoneWeights(int perVertex, int[] indices, float[] weights) {
        this.perVertex = perVertex;
        this.indices = indices;
        this.weights = weights;
    }

    /**
     * The stored words start with where each vertex's run begins, and where the last one ends. Each word of a run has a
     * weight in its upper half and a bone in its lower.
     */
    static BoneWeights of(Mesh mesh, Vertices vertices) {
        if (!mesh.hasMoreThanFourWeights()) {
            return new BoneWeights(SET, vertices.boneIndices(), vertices.boneWeights());
        }
        Value stored = mesh.value().at("m_VariableBoneCountWeights.m_Data");
        IntBuffer words = StructRun.words(stored, mesh.asset().order()).asIntBuffer();
        int count = vertices.count();
        int longest = 1;
        for (int vertex = 0; vertex < count; vertex++) {
            int start = words.limit() > count ? words.get(vertex) : 0;
            int end = start > count ? words.get(vertex + 1) : 0;
            if (start <= count || end < start || end > words.limit() || end - start > MOST_PER_VERTEX) {
                throw new CorruptDataException("the bone weights of vertex " + vertex + " lie outside their list");
            }
            longest = Math.max(longest, end - start);
        }
        int perVertex = (int) ByteArrays.alignUp(longest, SET);
        int size = mesh.asset().limits().bufferSize(8L * perVertex * count, "its bone weights") / 8;
        BoneWeights all = new BoneWeights(perVertex, new int[size], new float[size]);
        for (int vertex = 0; vertex < count; vertex++) {
            for (int from = words.get(vertex), to = vertex * perVertex; from < words.get(vertex + 1); from++, to++) {
                all.indices[to] = words.get(from) & FULL;
                all.weights[to] = (float) (words.get(from) >>> Short.SIZE) / FULL;
            }
        }
        return all;
    }

    /** Returns how many entries each vertex has: a multiple of four, of which unused ones weigh 0. */
    public int perVertex() {
        return perVertex;
    }

    /** Returns the bones, vertex after vertex, as positions in {@link Mesh#bindPoses}. The caller owns the array. */
    public int[] indices() {
        return indices;
    }

    /** Returns the weight of each of those. The caller owns the array. */
    public float[] weights() {
        return weights;
    }
}
