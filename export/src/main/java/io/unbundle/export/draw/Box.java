package io.unbundle.export.draw;

/** A rectangle along the axes, with y upwards. Axis 0 is x, and axis 1 is y. */
public record Box(double left, double bottom, double right, double top) {
    /** All of a texture. */
    public static final Box UNIT = new Box(0, 0, 1, 1);

    /** Returns one of a size whose pivot, given in shares of its sides, is at the origin. */
    public static Box around(double pivotX, double pivotY, double width, double height) {
        return new Box(-pivotX * width, -pivotY * height, (1 - pivotX) * width, (1 - pivotY) * height);
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return top - bottom;
    }

    /** Returns the x that lies some share of the way from left to right. */
    public double x(double share) {
        return left + share * width();
    }

    /** Returns the y that lies some share of the way up. */
    public double y(double share) {
        return bottom + share * height();
    }

    /** Returns the part of it that another box gives in shares of its sides. */
    public Box part(Box shares) {
        return new Box(x(shares.left), y(shares.bottom), x(shares.right), y(shares.top));
    }

    public Box moved(double x, double y) {
        return new Box(left + x, bottom + y, right + x, top + y);
    }

    /** Scales it about the origin. */
    public Box scaled(double x, double y) {
        return new Box(left * x, bottom * y, right * x, top * y);
    }

    /** Moves each edge inwards. */
    public Box inset(double fromLeft, double fromBottom, double fromRight, double fromTop) {
        return new Box(left + fromLeft, bottom + fromBottom, right - fromRight, top - fromTop);
    }

    /** Returns the least box that holds both. */
    public Box with(Box other) {
        return new Box(
                Math.min(left, other.left),
                Math.min(bottom, other.bottom),
                Math.max(right, other.right),
                Math.max(top, other.top));
    }
}
