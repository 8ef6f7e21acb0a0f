package io.unbundle.model;

import io.unbundle.internal.Vector3;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import java.util.List;

/** The cells that the tilemaps below a game object share: rectangles, hexagons or diamonds. */
final class Grid extends Model {
    static final AssetType<Grid> TYPE = AssetType.of(Grid::new, ClassIds.GRID);

    // Unity's CellLayout. 0 is rectangles.
    private static final int HEXAGON = 1;
    private static final int ISOMETRIC = 2;
    private static final int ISOMETRIC_Z_AS_Y = 3;

    /** By Unity's CellSwizzle. */
    private static final List<String> SWIZZLES = List.of("xyz", "xzy", "yxz", "yzx", "zxy", "zyx");

    private final float[] size = vector(value().get("m_CellSize"), 3);
    private final float[] gap = vector(value().get("m_CellGap"), 3);
    private final int layout = integer("m_CellLayout", 0);
    private final String swizzle = SWIZZLES.get(Math.floorMod(integer("m_CellSwizzle", 0), SWIZZLES.size()));

    private Grid(Asset asset) {
        super(asset);
    }

    /** Returns where a point of a cell lies in a tilemap. The point is given in shares of the cell's sides. */
    Vector3 pointIn(int[] cell, float[] anchor) {
        double x = cell[0] + anchor[0];
        double y = cell[1] + anchor[1];
        double z = cell[2] * (size[2] + gap[2]) + anchor[2] * size[2];
        double[] point = switch (layout) {
            case HEXAGON -> new double[] {(x + (cell[1] & 1) / 2.0) * size[0], 0.75 * y * size[1], z};
            case ISOMETRIC, ISOMETRIC_Z_AS_Y ->
                new double[] {
                    (x - y) * (size[0] + gap[0]) / 2,
                    (x + y + (layout == ISOMETRIC ? 0 : z)) * (size[1] + gap[1]) / 2,
                    z
                };
            default -> new double[] {x * size[0] + cell[0] * gap[0], y * size[1] + cell[1] * gap[1], z};
        };
        return new Vector3(
                point[swizzle.charAt(0) - 'x'], point[swizzle.charAt(1) - 'x'], point[swizzle.charAt(2) - 'x']);
    }
}
