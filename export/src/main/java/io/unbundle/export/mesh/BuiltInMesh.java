package io.unbundle.export.mesh;

import io.unbundle.internal.Vector3;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Stands in for the primitives of {@code unity default resources}, which no bundle holds. Each has the size, the
 * orientation and the texture layout of Unity's, but the round ones are cut into other triangles.
 */
final class BuiltInMesh {
    private static final Map<Long, Supplier<Surface>> BY_PATH_ID = Map.of(
            10202L, () -> new BuiltInMesh().cube().named("Cube"),
            10205L, () -> new BuiltInMesh().oldCapsule().named("polySurface2"),
            10206L, () -> new BuiltInMesh().cylinder().named("Cylinder"),
            10207L, () -> new BuiltInMesh().sphere().named("Sphere"),
            10208L, () -> new BuiltInMesh().capsule().named("Capsule"),
            10209L, () -> new BuiltInMesh().plane().named("Plane"),
            10210L, () -> new BuiltInMesh().quad().named("Quad"));

    private static final int SECTORS = 24;
    private static final int RINGS = 16;
    private static final int CYLINDER_SECTORS = 20;

    private final List<Vertex> vertices = new ArrayList<>();
    private final IntStream.Builder triangles = IntStream.builder();

    /** In Unity's coordinates. */
    private record Vertex(Vector3 position, Vector3 normal, Vector3 tangent, double u, double v) {
        float[] tangentWithSign() {
            return new float[] {(float) tangent.x(), (float) tangent.y(), (float) tangent.z(), -1};
        }

        Vertex doubled() {
            return new Vertex(position.times(2), normal, tangent, u, v);
        }
    }

    /** Gives the vertex of a grid at a column and a row, which run as U and V do when seen from the front. */
    private interface Grid {
        Vertex at(int column, int row);
    }

    private BuiltInMesh() {}

    /** Returns what makes the primitive that a reference names, if the build lacks it. It is the same each time. */
    static Optional<Supplier<Surface>> standIn(Asset owner, Reference mesh) {
        return owner.file()
                .external(mesh.fileId())
                .filter(file -> file.isBuiltIn() && owner.resolve(mesh).isEmpty())
                .map(file -> BY_PATH_ID.get(mesh.pathId()));
    }

    private BuiltInMesh plane() {
        return square(10, 0, xyz(-10, 0, 0), xyz(0, 0, -10));
    }

    private BuiltInMesh quad() {
        return square(1, 0, xyz(1, 0, 0), xyz(0, 1, 0));
    }

    private BuiltInMesh cube() {
        Vector3 left = xyz(-1, 0, 0);
        Vector3 up = xyz(0, 1, 0);
        Vector3 forward = xyz(0, 0, 1);
        Vector3 back = xyz(0, 0, -1);
        for (Vector3 v : List.of(up, back, xyz(0, -1, 0), forward)) {
            square(1, 0.5, left, v);
        }
        return square(1, 0.5, back, up).square(1, 0.5, forward, up);
    }

    /** Adds a square with sides {@code u} and {@code v}, lifted from the origin along its normal. */
    private BuiltInMesh square(int cells, double lift, Vector3 u, Vector3 v) {
        Vector3 normal = v.cross(u);
        return grid(cells, cells, (column, row) -> {
            double s = (double) column / cells - 0.5;
            double t = (double) row / cells - 0.5;
            Vector3 position = u.times(s).plus(v.times(t)).plus(normal.times(lift));
            return new Vertex(position, normal, u, s + 0.5, t + 0.5);
        });
    }

    private BuiltInMesh sphere() {
        return grid(SECTORS, RINGS, (column, row) -> {
            double u = (double) column / SECTORS;
            double v = (double) row / RINGS;
            return onBall(u + 0.5, Math.PI * (v - 0.5), 0, u, v);
        });
    }

    /** A sphere whose halves are pulled apart, so that its equator is there twice. */
    private BuiltInMesh capsule() {
        return grid(SECTORS, RINGS + 1, (column, row) -> {
            boolean isUpper = row > RINGS / 2;
            double latitude = Math.PI * ((isUpper ? row - 1.0 : row) / RINGS - 0.5);
            double centre = isUpper ? 0.5 : -0.5;
            double u = (double) column / SECTORS;
            return onBall(u, latitude, centre, u, (1 + centre + StrictMath.sin(latitude) / 2) / 2);
        });
    }

    /** That of Unity 4 and before is twice as large, and its ends share the texture as a sphere's halves do. */
    private BuiltInMesh oldCapsule() {
        int half = RINGS / 2;
        for (int side : new int[] {-1, 1}) {
            grid(CYLINDER_SECTORS, half, (column, row) -> {
                double u = (double) column / CYLINDER_SECTORS;
                double v = (double) row / RINGS + (side + 1) / 4.0;
                return onBall(u + 0.55, Math.PI * (v - 0.5), side / 2.0, u, v).doubled();
            });
        }
        return grid(CYLINDER_SECTORS, 1, (column, row) -> {
            double u = (double) column / CYLINDER_SECTORS;
            return onBall(u + 0.55, 0, row - 0.5, u, (0.5 + row) / Math.PI).doubled();
        });
    }

    private BuiltInMesh cylinder() {
        int half = CYLINDER_SECTORS / 2;
        for (int side : new int[] {-1, 1}) {
            // The texture goes round twice.
            grid(half, 1, (column, row) -> {
                double u = (double) column / half;
                return onBall(u / 2 + (side + 1) / 4.0, 0, 2 * row - 1, u, row);
            });
            grid(CYLINDER_SECTORS, 1, (column, row) -> {
                boolean isRim = (side < 0) == (row == 1);
                Vector3 point =
                        isRim ? onBall((double) column / CYLINDER_SECTORS, 0, side, 0, 0).position : xyz(0, side, 0);
                return new Vertex(point, xyz(0, side, 0), xyz(-side, 0, 0), 0.5 - side * point.x(), 0.5 - point.z());
            });
        }
        return this;
    }

    /** Takes turns from +X towards +Z, on a ball of diameter 1 whose centre is at a height. */
    private static Vertex onBall(double turns, double latitude, double centre, double u, double v) {
        double cos = StrictMath.cos(2 * Math.PI * (turns % 1));
        double sin = StrictMath.sin(2 * Math.PI * (turns % 1));
        double radius = Math.abs(latitude) == Math.PI / 2 ? 0 : StrictMath.cos(latitude);
        Vector3 normal = xyz(cos * radius, StrictMath.sin(latitude), sin * radius);
        return new Vertex(
                xyz(normal.x() / 2, centre + normal.y() / 2, normal.z() / 2), normal, xyz(-sin, 0, cos), u, v);
    }

    private BuiltInMesh grid(int columns, int rows, Grid grid) {
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                int corner = vertices.size();
                vertices.add(grid.at(column, row));
                if (row > 0 && column > 0) {
                    int below = corner - columns - 1;
                    triangle(corner, corner - 1, below);
                    triangle(below - 1, below, corner - 1);
                }
            }
        }
        return this;
    }

    /** Takes corners in glTF's order, and drops those that meet at a pole. */
    private void triangle(int... corners) {
        Vector3 first = vertices.get(corners[0]).position;
        Vector3 second = vertices.get(corners[1]).position;
        if (first.x() != second.x() || first.z() != second.z()) {
            Arrays.stream(corners).forEach(triangles);
        }
    }

    private Surface named(String name) {
        return new Surface(
                name,
                floats(3, vertex -> vertex.position.toFloats()),
                floats(3, vertex -> vertex.normal.toFloats()),
                floats(4, Vertex::tangentWithSign),
                floats(2, vertex -> new float[] {(float) vertex.u, (float) vertex.v}),
                new GltfPrimitive(3, triangles.build().toArray()));
    }

    private float[] floats(int dimension, Function<Vertex, float[]> attribute) {
        FloatBuffer all = FloatBuffer.allocate(dimension * vertices.size());
        vertices.forEach(vertex -> all.put(attribute.apply(vertex)));
        return all.array();
    }

    private static Vector3 xyz(double x, double y, double z) {
        return new Vector3(x, y, z);
    }
}
