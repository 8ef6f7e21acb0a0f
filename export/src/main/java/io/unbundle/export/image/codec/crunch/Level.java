package io.unbundle.export.image.codec.crunch;

import io.unbundle.internal.ByteArrays;

/** The blocks of one mip level, while they are unpacked. Crunch pads each face to an even number of them both ways. */
final class Level {
    private final int columns;
    private final int rows;
    private final int blockBytes;
    private final byte[] blocks;

    Level(int columns, int rows, int blockBytes, byte[] blocks) {
        this.columns = columns;
        this.rows = rows;
        this.blockBytes = blockBytes;
        this.blocks = blocks;
    }

    int paddedColumns() {
        return (columns + 1) & ~1;
    }

    /** Stores a block, unless it is padding. The alpha half is ignored by formats that have none. */
    void put(int face, int x, int y, long alpha, long color) {
        if (x < columns && y < rows) {
            int at = ((face * rows + y) * columns + x) * blockBytes;
            if (blockBytes > Long.BYTES) {
                ByteArrays.putI64(blocks, at, alpha);
                at += Long.BYTES;
            }
            ByteArrays.putI64(blocks, at, color);
        }
    }
}
