package io.unbundle.export.mesh;

import io.unbundle.export.output.AtomicFile;
import io.unbundle.model.Heightmap;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A heightmap as triangles, with X negated. They take 28 times its memory, so they are made a row at a time. */
final class TerrainGrid {
    private final Heightmap map;
    private final int side;
    private final int cells;

    /** Gives the numbers of one point or cell. */
    private interface Numbers {
        void put(int x, int z, ByteBuffer row);
    }

    TerrainGrid(Heightmap map) {
        this.map = map;
        side = map.resolution();
        cells = side - 1;
    }

    /** Returns a glTF primitive without a material. There must be a cell that is no hole. */
    JsonObject store(Glb glb) {
        int points = side * side;
        glb.reserve(3L * points);
        AccessorWriter accessors = glb.accessors;
        JsonObject attributes = new JsonObject()
                .put("POSITION", accessors.attribute(points, 3, rows(side, 3, this::position), corners()))
                .put("NORMAL", accessors.attribute(points, 3, rows(side, 3, this::normal)))
                .put("TEXCOORD_0", accessors.attribute(points, 2, rows(side, 2, this::uv)));
        return new JsonObject()
                .put("attributes", attributes)
                .put("indices", accessors.indices(6 * map.solidCells(), rows(cells, 6, this::triangles)));
    }

    private static AtomicFile.Content rows(int count, int numbersEach, Numbers numbers) {
        return out -> {
            ByteBuffer row = ByteBuffer.allocate(4 * numbersEach * count).order(ByteOrder.LITTLE_ENDIAN);
            for (int z = 0; z < count; z++) {
                row.clear();
                for (int x = 0; x < count; x++) {
                    numbers.put(x, z, row);
                }
                out.write(row.array(), 0, row.position());
            }
        };
    }

    private float[] corners() {
        float low = Float.POSITIVE_INFINITY;
        float high = Float.NEGATIVE_INFINITY;
        for (int z = 0; z < side; z++) {
            for (int x = 0; x < side; x++) {
                low = Math.min(low, map.height(x, z));
                high = Math.max(high, map.height(x, z));
            }
        }
        return new float[] {-cells * map.spacingX(), low, 0, 0, high, cells * map.spacingZ()};
    }

    private void position(int x, int z, ByteBuffer row) {
        row.putFloat(-x * map.spacingX()).putFloat(map.height(x, z)).putFloat(z * map.spacingZ());
    }

    private void normal(int x, int z, ByteBuffer row) {
        int left = Math.max(x - 1, 0);
        int right = Math.min(x + 1, cells);
        int near = Math.max(z - 1, 0);
        int far = Math.min(z + 1, cells);
        double alongX = ((double) map.height(right, z) - map.height(left, z)) / map.spacingX() / (right - left);
        double alongZ = ((double) map.height(x, far) - map.height(x, near)) / map.spacingZ() / (far - near);
        double length = Math.sqrt(alongX * alongX + 1 + alongZ * alongZ);
        row.putFloat((float) (alongX / length)).putFloat((float) (1 / length)).putFloat((float) (-alongZ / length));
    }

    private void uv(int x, int z, ByteBuffer row) {
        row.putFloat((float) x / cells).putFloat(1 - (float) z / cells);
    }

    private void triangles(int x, int z, ByteBuffer row) {
        if (!map.isHole(x, z)) {
            int first = z * side + x;
            int opposite = first + side + 1;
            row.putInt(first).putInt(first + 1).putInt(opposite);
            row.putInt(first).putInt(opposite).putInt(first + side);
        }
    }
}
