package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.io.Limits;
import io.unbundle.model.SubMesh.Topology;
import io.unbundle.typetree.Value;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Cuts a mesh's indices, plain or compressed, into its submeshes. */
final class IndexBuffer {
    private static final List<Topology> TOPOLOGIES = List.of(Topology.values());

    private final Value mesh;
    private final Limits limits;
    private final int vertexCount;
    private final int indexBytes;
    private final int size;
    private final IntUnaryOperator stored;

    private record Range(long first, long count) {}

    IndexBuffer(Mesh owner) {
        mesh = owner.value();
        limits = owner.asset().limits();
        vertexCount = owner.vertexCount();
        boolean wide = owner.hasWideIndices();
        indexBytes = wide ? 4 : 2;
        if (PackedBits.count(mesh, "m_Triangles") != 0) {
            PackedBits packed = new PackedBits(mesh.get("m_CompressedMesh"), "m_Triangles", limits).bounded();
            size = packed.count();
            stored = packed::get;
        } else {
            ByteBuffer bytes = ByteBuffer.wrap(mesh.get("m_IndexBuffer").asBytes())
                    .order(owner.asset().order());
            size = bytes.limit() / indexBytes;
            stored = wide ? i -> bytes.getInt(4 * i) : i -> bytes.getChar(2 * i);
        }
    }

    List<SubMesh> subMeshes() {
        Value entries = mesh.get("m_SubMeshes");
        List<Range> ranges = new ArrayList<>();
        long total = 0;
        for (int i = 0; i < entries.size(); i++) {
            ranges.add(range(entries.get(i), i));
            total += ranges.get(i).count;
        }
        // Submeshes may overlap, and a strip gives three corners for each index.
        limits.bufferSize(3L * Integer.BYTES * total, "the indices of its submeshes");
        List<SubMesh> subMeshes = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            long base = entries.get(i).find("baseVertex").map(Value::asLong).orElse(0L);
            subMeshes.add(new SubMesh(topology(entries.get(i)), indices(ranges.get(i), base)));
        }
        return List.copyOf(subMeshes);
    }

    private Range range(Value entry, int number) {
        long first = entry.get("firstByte").asLong() / indexBytes;
        long count = entry.get("indexCount").asLong();
        // From 6000.2 a submesh may hold several levels of detail, of which the first is the full shape.
        if (mesh.has("m_MeshLodInfo")
                && mesh.get("m_MeshLodInfo").get("m_NumLevels").asInt() > 1) {
            Value level = mesh.get("m_MeshLodInfo")
                    .get("m_SubMeshes")
                    .get(number)
                    .get("m_Levels")
                    .get(0);
            first += level.get("m_IndexStart").asLong();
            count = level.get("m_IndexCount").asLong();
        }
        if (count != 0 && (first < 0 || count < 0 || first > size - count)) {
            throw new CorruptDataException(
                    "its submesh " + number + " needs " + count + " indices at " + first + ", but there are " + size);
        }
        return new Range(first, count);
    }

    private int[] indices(Range range, long baseVertex) {
        int first = (int) range.first;
        int[] indices = new int[(int) range.count];
        for (int i = 0; i < indices.length; i++) {
            long index = baseVertex + Integer.toUnsignedLong(stored.applyAsInt(first + i));
            if (index < 0 || index >= vertexCount) {
                throw new CorruptDataException("its indices name vertex " + index + " of " + vertexCount);
            }
            indices[i] = (int) index;
        }
        return indices;
    }

    private static Topology topology(Value entry) {
        if (entry.has("isTriStrip")) {
            return entry.get("isTriStrip").asBoolean() ? Topology.TRIANGLE_STRIP : Topology.TRIANGLES;
        }
        int id = entry.get("topology").asInt();
        if (id < 0 || id >= TOPOLOGIES.size()) {
            throw new UnsupportedFormatException("mesh topology " + id + " is not known");
        }
        return TOPOLOGIES.get(id);
    }
}
