package io.unbundle.export.mesh;

import io.unbundle.model.SubMesh;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** A submesh as separate points, lines or triangles, which every program reads. */
final class GltfPrimitive {
    /** The indices for each shape: 1, 2 or 3. */
    final int corners;

    final int[] indices;

    GltfPrimitive(int corners, int[] indices) {
        this.corners = corners;
        this.indices = indices;
    }

    /** Converts a submesh whose vertices have X negated. */
    static GltfPrimitive mirrored(SubMesh subMesh) {
        return switch (subMesh.topology()) {
            case TRIANGLES, TRIANGLE_STRIP, QUADS -> new GltfPrimitive(3, turnOver(subMesh.triangles()));
            case LINES -> {
                int[] ends = subMesh.indices();
                yield new GltfPrimitive(2, Arrays.copyOf(ends, ends.length & ~1));
            }
            case LINE_STRIP -> {
                int[] path = subMesh.indices();
                int[] ends = new int[2 * Math.max(0, path.length - 1)];
                Arrays.setAll(ends, i -> path[(i + 1) / 2]);
                yield new GltfPrimitive(2, ends);
            }
            case POINTS -> new GltfPrimitive(1, subMesh.indices());
        };
    }

    /** Returns the same shapes over other vertex numbers. */
    GltfPrimitive renumbered(IntUnaryOperator number, boolean turnedOver) {
        int[] renumbered = Arrays.stream(indices).map(number).toArray();
        return new GltfPrimitive(corners, turnedOver && corners == 3 ? turnOver(renumbered) : renumbered);
    }

    /** Returns each of some indices once, in rising order. A stream would box each number. */
    static int[] rising(int[] indices) {
        int[] sorted = indices.clone();
        Arrays.sort(sorted);
        int size = 0;
        for (int index : sorted) {
            if (size == 0 || index != sorted[size - 1]) {
                sorted[size++] = index;
            }
        }
        return Arrays.copyOf(sorted, size);
    }

    private static int[] turnOver(int[] triangles) {
        for (int i = 0; i < triangles.length; i += 3) {
            int second = triangles[i + 1];
            triangles[i + 1] = triangles[i + 2];
            triangles[i + 2] = second;
        }
        return triangles;
    }
}
