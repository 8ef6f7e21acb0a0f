package io.unbundle.export.image;

import io.unbundle.io.Limits;
import java.util.function.IntFunction;

/**
 * A picture that is decoded a few rows at a time, so that it need never be in memory whole.
 *
 * @param rowsEach the rows in each strip but the last
 * @param bottomUp whether the first row of the first strip is the picture's lowest, as in most Unity textures
 * @param decoder gives the pixels of a strip by its number, which are 8-bit RGBA for all but {@link ExrWriter}
 */
record StripImage(int width, int height, int rowsEach, boolean bottomUp, IntFunction<byte[]> decoder) {
    /** Small enough for the processor's cache, and for the collector to treat as an ordinary object. */
    private static final int STRIP_PIXELS = 64 << 10;

    /** Returns a good number of rows for a strip, in whole blocks. */
    static int rowsFor(int width, int height, int blockHeight) {
        return Math.min(height, Math.max(1, STRIP_PIXELS / width / blockHeight) * blockHeight);
    }

    static StripImage of(Image image) {
        return new StripImage(image.width(), image.height(), image.height(), false, index -> image.rgba());
    }

    int count() {
        return (height - 1) / rowsEach + 1;
    }

    StripImage withDecoder(IntFunction<byte[]> other) {
        return new StripImage(width, height, rowsEach, bottomUp, other);
    }

    Image toImage(Limits limits) {
        byte[] rgba = new byte[limits.bufferSize(4L * width * height, "the decoded image")];
        Cursor rows = cursor();
        for (int y = 0; y < height; y++) {
            int at = rows.seekFromTop(y);
            System.arraycopy(rows.strip(), at, rgba, y * width * 4, width * 4);
        }
        return new Image(width, height, rgba);
    }

    Cursor cursor() {
        return new Cursor();
    }

    /** Finds rows for one thread, and keeps the strip that it found last. */
    final class Cursor {
        private byte[] strip = {};
        private int stripIndex = -1;

        /** Moves to the strip that holds a row, and returns where the row starts in it. */
        int seekFromTop(int y) {
            int row = bottomUp ? height - 1 - y : y;
            if (row / rowsEach != stripIndex) {
                strip = decoder.apply(row / rowsEach);
                stripIndex = row / rowsEach;
            }
            return row % rowsEach * width * 4;
        }

        byte[] strip() {
            return strip;
        }
    }
}
