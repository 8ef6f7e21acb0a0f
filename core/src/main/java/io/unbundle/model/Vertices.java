package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.EnumMap;
import java.util.Map;

/**
 * The vertices of a mesh, in Unity's left-handed coordinates, however they are stored. Threads may share it.
 *
 * <p>Each call decodes one attribute into a new array, vertex after vertex, which the caller owns. The array is empty
 * if the mesh lacks the attribute.
 */
public final class Vertices {
    private final int count;
    private final Map<VertexAttribute, VertexChannel> channels = new EnumMap<>(VertexAttribute.class);

    private Vertices(Asset owner, Value holder) {
        count = countOf(holder);
        if (count == 0) {
            return;
        }
        // One is held as it is stored and as it is asked for.
        owner.limits().bufferSize(2L * 4 * Float.BYTES * count, "two copies of an attribute of its vertices");
        new ListedVertices(holder, count, channels).addAll();
        if (isPacked(holder)) {
            new PackedVertices(holder, count, owner.limits(), channels).addAll();
        } else if (holder.has("m_VertexData")) {
            channels.putAll(VertexStreams.read(owner, holder, count));
        }
        if (!has(VertexAttribute.POSITION)) {
            throw new UnsupportedFormatException("its vertices have no positions");
        }
    }

    /**
     * Reads the vertices of any struct with an {@code m_VertexData} field, such as a sprite's {@code m_RD}. For a mesh,
     * use {@link Mesh#vertices}.
     */
    public static Vertices read(Asset owner, Value holder) {
        return owner.locating(() -> new Vertices(owner, holder));
    }

    static int countOf(Value holder) {
        int count;
        if (isPacked(holder)) {
            count = Integer.divideUnsigned(PackedBits.count(holder, "m_Vertices"), 3);
        } else if (holder.has("m_VertexData")) {
            count = holder.get("m_VertexData").get("m_VertexCount").asInt();
        } else {
            count = holder.get("m_Vertices").size();
        }
        if (count < 0) {
            throw new CorruptDataException("it claims " + Integer.toUnsignedString(count) + " vertices");
        }
        return count;
    }

    private static boolean isPacked(Value holder) {
        return PackedBits.count(holder, "m_Vertices") != 0;
    }

    /** Returns the number of vertices. */
    public int count() {
        return count;
    }

    /** Tells whether an attribute is stored. */
    public boolean has(VertexAttribute attribute) {
        return channels.containsKey(attribute);
    }

    /** Returns how many numbers of an attribute are stored for each vertex: up to 4, or 0 if it is absent. */
    public int dimension(VertexAttribute attribute) {
        VertexChannel channel = channels.get(attribute);
        return channel == null ? 0 : channel.dimension();
    }

    /**
     * Decodes an attribute, cut or padded to 1 to 4 numbers a vertex. Padding is 0, but 1 for alpha.
     *
     * @throws IllegalArgumentException if the dimension is not from 1 to 4
     */
    public float[] get(VertexAttribute attribute, int dimension) {
        if (dimension < 1 || dimension > 4) {
            throw new IllegalArgumentException("a dimension is from 1 to 4, not " + dimension);
        }
        VertexChannel channel = channels.get(attribute);
        if (channel == null) {
            return new float[0];
        }
        float[] stored = channel.decoder().get();
        int storedDimension = channel.dimension();
        if (storedDimension == dimension) {
            return stored;
        }
        float[] values = new float[count * dimension];
        for (int i = 0; i < dimension; i++) {
            float padding = attribute == VertexAttribute.COLOR && i == 3 ? 1 : 0;
            for (int vertex = 0; vertex < count; vertex++) {
                values[vertex * dimension + i] = i < storedDimension ? stored[vertex * storedDimension + i] : padding;
            }
        }
        return values;
    }

    /** Decodes the x, y and z of each position. */
    public float[] positions() {
        return get(VertexAttribute.POSITION, 3);
    }

    /** Decodes the normals' x, y and z. */
    public float[] normals() {
        return get(VertexAttribute.NORMAL, 3);
    }

    /** Decodes the tangents' x, y, z and w. */
    public float[] tangents() {
        return get(VertexAttribute.TANGENT, 4);
    }

    /** Decodes the colours as red, green, blue and alpha, where 1 is full. */
    public float[] colors() {
        return get(VertexAttribute.COLOR, 4);
    }

    /** Decodes u and v of one set of texture coordinates, which are numbered from 0 to 7. */
    public float[] uvs(int set) {
        return get(VertexAttribute.uv(set), 2);
    }

    /** Decodes four weights a vertex, which go with {@link #boneIndices}. */
    public float[] boneWeights() {
        if (has(VertexAttribute.BONE_WEIGHTS) || !has(VertexAttribute.BONE_INDICES)) {
            return get(VertexAttribute.BONE_WEIGHTS, 4);
        }
        // A mesh with one bone for each vertex stores no weights.
        float[] weights = new float[4 * count];
        for (int i = 0; i < weights.length; i += 4) {
            weights[i] = 1;
        }
        return weights;
    }

    /** Decodes four bones a vertex, as positions in {@link Mesh#bindPoses}. */
    public int[] boneIndices() {
        float[] stored = get(VertexAttribute.BONE_INDICES, 4);
        int[] indices = new int[stored.length];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (int) stored[i];
        }
        return indices;
    }
}
