package io.unbundle.export.image;

import io.unbundle.error.CorruptDataException;

/** An area in pixels from its lower left corner. Its edges need not fall between pixels. */
record Rectangle(double x, double y, double width, double height) {
    /** Far beyond the largest texture. It keeps sums within an int, and a row within a few megabytes. */
    private static final double LARGEST = 1 << 20;

    Rectangle {
        if (!(Math.abs(x) + Math.abs(y) + width + height < LARGEST && width >= 0 && height >= 0)) {
            throw new CorruptDataException("it has a rectangle of " + width + " by " + height + " at " + x + ", " + y);
        }
    }

    static Rectangle of(float[] rect) {
        if (rect.length != 4) {
            throw new CorruptDataException("its rectangle is none");
        }
        return new Rectangle(rect[0], rect[1], rect[2], rect[3]);
    }

    Rectangle scaled(double factor) {
        return new Rectangle(x * factor, y * factor, width * factor, height * factor);
    }

    double right() {
        return x + width;
    }

    double top() {
        return y + height;
    }
}
