package io.unbundle.export.mesh;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.Matrix;
import io.unbundle.model.Mesh;
import io.unbundle.model.VertexAttribute;
import io.unbundle.model.Vertices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A decoded mesh in right-handed coordinates, with finite numbers and unit directions. Absent arrays are empty. */
final class Surface {
    private static final int X = 0;
    private static final int Y = 1;

    final String name;
    final int vertexCount;
    final float[] positions;
    final float[] normals;
    final float[] tangents;
    final float[] colours;

    /** Each set up to the last that exists, with two or four numbers a vertex and Unity's origin. */
    final List<float[]> uvs = new ArrayList<>();

    /** One for each submesh, also if it is empty. */
    final List<GltfPrimitive> primitives;

    private final @Nullable Source source;

    /** Where the skin and the blend shapes are, which only some outputs need. */
    record Source(Mesh mesh, Vertices vertices) {}

    private Surface(Mesh mesh, Vertices vertices, List<GltfPrimitive> primitives) {
        name = mesh.name();
        source = new Source(mesh, vertices);
        vertexCount = vertices.count();
        this.primitives = primitives;
        positions = FloatArrays.mirrored(vertices.positions(), 3);
        normals = FloatArrays.mirrored(vertices.normals(), 3);
        tangents = FloatArrays.mirrored(vertices.tangents(), 4);
        colours = FloatArrays.finite(vertices.colors());
        for (int set = 0; set < VertexAttribute.UV_SETS; set++) {
            VertexAttribute uv = VertexAttribute.uv(set);
            uvs.add(FloatArrays.finite(vertices.get(uv, vertices.dimension(uv) > 2 ? 4 : 2)));
        }
        while (!uvs.isEmpty() && uvs.get(uvs.size() - 1).length == 0) {
            uvs.remove(uvs.size() - 1);
        }
        finish(true);
    }

    /** Takes vertices in Unity's coordinates, and triangles that are turned over already. */
    Surface(String name, float[] positions, float[] normals, float[] tangents, float[] uvSet, GltfPrimitive triangles) {
        this.name = name;
        source = null;
        vertexCount = positions.length / 3;
        primitives = List.of(triangles);
        this.positions = FloatArrays.mirrored(positions, 3);
        this.normals = FloatArrays.mirrored(normals, 3);
        this.tangents = FloatArrays.mirrored(tangents, 4);
        colours = new float[0];
        uvs.add(uvSet);
        finish(true);
    }

    private Surface(Surface whole, String name, List<GltfPrimitive> parts, Matrix move) {
        int[] used = usedVertices(parts);
        boolean mirrors = move.determinant() < 0;
        this.name = name;
        source = null;
        vertexCount = used.length;
        primitives = parts.stream()
                .map(part -> part.renumbered(index -> Arrays.binarySearch(used, index), mirrors))
                .toList();
        positions = FloatArrays.pick(whole.positions, 3, used);
        normals = FloatArrays.pick(whole.normals, 3, used);
        tangents = FloatArrays.pick(whole.tangents, 4, used);
        colours = FloatArrays.pick(whole.colours, 4, used);
        whole.uvs.forEach(set -> uvs.add(FloatArrays.pick(set, whole.dimensionOf(set), used)));
        move.apply(positions, 3);
        move.forNormals().apply(normals, 3);
        move.withoutTranslation().apply(tangents, 4);
        finish(mirrors);
    }

    static Surface of(Mesh mesh) {
        Vertices vertices = mesh.vertices();
        List<GltfPrimitive> primitives =
                mesh.subMeshes().stream().map(GltfPrimitive::mirrored).toList();
        long attributes =
                Arrays.stream(VertexAttribute.values()).filter(vertices::has).count();
        // One more, for the attribute that is being converted.
        long numbers = (attributes + 1) * 4 * vertices.count()
                + primitives.stream()
                        .mapToLong(primitive -> primitive.indices.length)
                        .sum();
        mesh.asset().limits().bufferSize(mesh.asset().size() + numbers * Float.BYTES, "its decoded vertices");
        return new Surface(mesh, vertices, primitives);
    }

    /** Takes one renderer's submeshes out of a static batch, with only their vertices, and moves them. */
    Surface part(String partName, int[] subMeshes, Matrix move) {
        if (GltfPrimitive.rising(subMeshes).length < subMeshes.length) {
            throw new CorruptDataException("it draws a submesh of its static batch twice");
        }
        List<GltfPrimitive> parts = new ArrayList<>();
        for (int subMesh : subMeshes) {
            if (subMesh < 0 || subMesh >= primitives.size()) {
                throw new CorruptDataException(
                        "it draws submesh " + subMesh + " of a static batch that has " + primitives.size());
            }
            parts.add(primitives.get(subMesh));
        }
        return new Surface(this, partName, parts, move);
    }

    /** Returns the mesh that this is the whole of. A part of a static batch has none. */
    Optional<Source> source() {
        return Optional.ofNullable(source);
    }

    int dimensionOf(float[] uvSet) {
        return uvSet.length == 4 * vertexCount ? 4 : 2;
    }

    private void finish(boolean mirrored) {
        if (!FloatArrays.areFinite(positions)) {
            throw new CorruptDataException("the position of a vertex is not a finite number");
        }
        FloatArrays.normalized(normals, 3, Y);
        FloatArrays.normalized(tangents, 4, X);
        // The bitangent is a cross product, which a mirror reverses.
        for (int w = 3; w < tangents.length; w += 4) {
            tangents[w] = (tangents[w] < 0) == mirrored ? 1 : -1;
        }
    }

    private static int[] usedVertices(List<GltfPrimitive> parts) {
        return GltfPrimitive.rising(
                parts.stream().flatMapToInt(part -> Arrays.stream(part.indices)).toArray());
    }
}
