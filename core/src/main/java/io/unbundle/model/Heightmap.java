package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.BitSet;

/** A square grid of heights from the corner of a terrain, in Unity's coordinates. It takes two bytes a height. */
public final class Heightmap {
    /** The stored number for the terrain's full height. */
    private static final float FULL = 32_766;

    /** From this revision, of Unity 2018.3, neighbours in the array are neighbours along X. Before, along Z. */
    private static final int ROWS_ALONG_X_FROM = 3;

    private final int resolution;
    private final float spacingX;
    private final float spacingZ;
    private final float fullHeight;
    private final short[] heights;
    private final BitSet holes = new BitSet();

    Heightmap(Asset owner, Value stored, int step) {
        int side = resolutionOf(stored);
        if (side < 2) {
            throw new CorruptDataException("the terrain has no heights");
        }
        if (step < 1 || (side - 1) % step != 0) {
            throw new IllegalArgumentException("a step of " + step + " does not divide " + (side - 1) + " cells");
        }
        resolution = (side - 1) / step + 1;
        Value scale = stored.get("m_Scale");
        spacingX = step * scale.get(0).asFloat();
        fullHeight = scale.get(1).asFloat();
        spacingZ = step * scale.get(2).asFloat();
        if (!(spacingX > 0 && spacingZ > 0 && Float.isFinite((spacingX + spacingZ + Math.abs(fullHeight)) * side))) {
            throw new CorruptDataException("the size of the terrain is not made of positive, finite numbers");
        }
        owner.limits().bufferSize(owner.size() + 3L * resolution * resolution, "its decoded heights");
        heights = new short[resolution * resolution];
        Value numbers = stored.get("m_Heights");
        boolean rowsAlongX = stored.node().version() >= ROWS_ALONG_X_FROM;
        for (int row = 0; row < resolution; row++) {
            for (int column = 0; column < resolution; column++) {
                heights[rowsAlongX ? row * resolution + column : column * resolution + row] =
                        (short) numbers.get(step * (row * side + column)).asInt();
            }
        }
        stored.find("m_Holes")
                .or(() -> stored.find("m_SurfaceMask"))
                .filter(mask -> mask.size() > 0)
                .ifPresent(mask -> readHoles(mask.asSource(), side - 1, step));
    }

    static int resolutionOf(Value stored) {
        int count = stored.get("m_Heights").size();
        int side =
                stored.get(stored.has("m_Width") ? "m_Width" : "m_Resolution").asInt();
        if (count > 0 && (side < 2 || (long) side * side != count)) {
            throw new CorruptDataException("the terrain has " + count + " heights for a side of " + side);
        }
        return count == 0 ? 0 : side;
    }

    /** Each cell has a byte, which is 0 for a hole and 255 for ground. */
    private void readHoles(ByteSource mask, int cells, int step) {
        if (mask.size() != (long) cells * cells) {
            throw new CorruptDataException(
                    "the terrain has holes for " + mask.size() + " cells, but a side of " + cells);
        }
        for (int z = 0; z < resolution - 1; z++) {
            byte[] row = mask.from((long) (z * step + step / 2) * cells).head(cells);
            for (int x = 0; x < resolution - 1; x++) {
                if (Byte.toUnsignedInt(row[x * step + step / 2]) < 128) {
                    holes.set(z * resolution + x);
                }
            }
        }
    }

    /** Returns the number of heights along each side, which is one more than that of its cells. */
    public int resolution() {
        return resolution;
    }

    /** Returns the distance between neighbours along X. */
    public float spacingX() {
        return spacingX;
    }

    /** Returns the distance between neighbours along Z. */
    public float spacingZ() {
        return spacingZ;
    }

    /** Returns the height of a point of the grid above the terrain's position. */
    public float height(int x, int z) {
        return heights[z * resolution + x] / FULL * fullHeight;
    }

    /** Tells whether the cell from a point to the next along X and Z is cut out. */
    public boolean isHole(int x, int z) {
        return holes.get(z * resolution + x);
    }

    /** Returns the number of cells that are not cut out. */
    public int solidCells() {
        return (resolution - 1) * (resolution - 1) - holes.cardinality();
    }
}
