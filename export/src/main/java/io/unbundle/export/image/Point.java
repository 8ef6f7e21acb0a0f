package io.unbundle.export.image;

import io.unbundle.error.CorruptDataException;

/** A place in pixels, with y upwards as Unity has it. */
record Point(double x, double y) {
    Point {
        if (!Double.isFinite(x + y)) {
            throw new CorruptDataException("it has a point at " + x + ", " + y);
        }
    }

    static Point of(float[] xy) {
        if (xy.length != 2) {
            throw new CorruptDataException("it has a point of " + xy.length + " numbers");
        }
        return new Point(xy[0], xy[1]);
    }
}
