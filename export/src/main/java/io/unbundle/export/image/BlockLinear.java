package io.unbundle.export.image;

import io.unbundle.error.CorruptDataException;
import io.unbundle.export.image.codec.PixelFormat;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;

/**
 * The order in which the Switch's GPU keeps an image. A GOB is 64 bytes of 8 rows, and a tile is a column of GOBs.
 * Tiles lie row after row, and each mip is padded to whole ones. In a compressed format a row is one of blocks.
 *
 * @param tileGobs the height of a tile of mip 0
 */
record BlockLinear(Shape shape, PixelFormat format, int tileGobs) {
    private static final int GOB_WIDTH = 64;
    private static final int GOB_ROWS = 8;
    private static final int GOB_BYTES = GOB_WIDTH * GOB_ROWS;

    /** The bytes of a row that stay together. */
    private static final int RUN = 16;

    /** The GPU has no pixels of three bytes, so those get a fourth. */
    static PixelStorage storedAs(PixelStorage named) {
        PixelFormat format = switch (named.format()) {
            case R8G8B8 -> PixelFormat.R8G8B8A8;
            case B8G8R8 -> PixelFormat.B8G8R8A8;
            default -> named.format();
        };
        if (Integer.bitCount(format.blockBytes()) != 1 || format.family() == PixelFormat.Family.PVRTC) {
            throw PixelStorage.unsupported(format + " that is swizzled for the Nintendo Switch");
        }
        return new PixelStorage(format, named.crunched(), named.srgb());
    }

    /** Returns the blocks of one image in plain rows. */
    ByteSource untile(ByteSource all, int mip, int image, Limits limits) {
        long chain = offsetOf(shape.mips());
        long stride = ByteArrays.alignUp(chain, tileGobs * GOB_BYTES);
        // With another size, where anything but the first picture starts would be a guess.
        boolean isWhole = all.size() == stride * shape.images() || (all.size() == chain && shape.images() == 1);
        if (!isWhole && (mip > 0 || image > 0 || all.size() < offsetOf(1))) {
            throw new CorruptDataException("it has " + all.size()
                    + " bytes of pixels, but swizzled for the Nintendo Switch it takes " + stride * shape.images());
        }
        byte[] plain = new byte[limits.bufferSize((long) rowBytes(mip) * rows(mip), "the unswizzled image")];
        int rowBytes = rowBytes(mip);
        int tileRows = gobs(mip) * GOB_ROWS;
        int bandBytes = limits.bufferSize(ByteArrays.alignUp(rowBytes, GOB_WIDTH) * tileRows, "a row of tiles");
        long start = stride * image + offsetOf(mip);
        byte[] band = new byte[bandBytes];
        for (int y = 0; y < rows(mip); y++) {
            if (y % tileRows == 0) {
                all.read(start + (long) (y / tileRows) * bandBytes, band, 0, bandBytes);
            }
            int rowAt = y % tileRows / GOB_ROWS * GOB_BYTES + (y & 6) * 32 + (y & 1) * RUN;
            for (int x = 0; x < rowBytes; x += RUN) {
                int at = rowAt + x / GOB_WIDTH * tileRows * GOB_WIDTH + (x & 32) * 8 + (x & 16) * 2;
                System.arraycopy(band, at, plain, y * rowBytes + x, Math.min(RUN, rowBytes - x));
            }
        }
        return ByteSource.of(plain);
    }

    private long offsetOf(int mip) {
        long offset = 0;
        for (int larger = 0; larger < mip; larger++) {
            offset += ByteArrays.alignUp(rowBytes(larger), GOB_WIDTH)
                    * ByteArrays.alignUp(rows(larger), gobs(larger) * GOB_ROWS);
        }
        return offset;
    }

    /** A smaller mip has tiles that are no higher than it needs. */
    private int gobs(int mip) {
        int gobs = tileGobs;
        while (mip > 0 && gobs > 1 && rows(mip) <= gobs / 2 * GOB_ROWS) {
            gobs /= 2;
        }
        return gobs;
    }

    private int rowBytes(int mip) {
        return (int) format.decoder().storedSize(shape.width(mip), 1);
    }

    private int rows(int mip) {
        return (shape.height(mip) - 1) / format.blockHeight() + 1;
    }
}
