package io.unbundle.model;

import io.unbundle.internal.Vector3;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import java.util.Arrays;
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
        double[] steps = new double[3];
        Arrays.setAll(steps, axis -> cell[axis] + anchor[axis] * filledShare(axis));
        double[] point = spread(steps[0] + (layout == HEXAGON ? (cell[1] & 1) / 2.0 : 0), steps[1], steps[2]);
        for (int axis = 0; axis < 3; axis++) {
            // Rows of hexagons reach into each other by a quarter.
            point[axis] *= size[axis] * (layout == HEXAGON && axis == 1 ? 0.75 : 1) + gap[axis];
        }
        return new Vector3(
                point[swizzle.charAt(0) - 'x'], point[swizzle.charAt(1) - 'x'], point[swizzle.charAt(2) - 'x']);
    }

    /** Returns how much of the step from one cell to the next is no gap. */
    private double filledShare(int axis) {
        return size[axis] + gap[axis] == 0 ? 1 : size[axis] / (size[axis] + gap[axis]);
    }

    /** Turns steps along the grid's axes into cell sides along the tilemap's. */
    private double[] spread(double x, double y, double z) {
        return switch (layout) {
            case ISOMETRIC -> new double[] {(x - y) / 2, (x + y) / 2, z};
            case ISOMETRIC_Z_AS_Y -> new double[] {(x - y) / 2, (x + y + z * size[2]) / 2, z};
            default -> new double[] {x, y, z};
        };
    }
}
