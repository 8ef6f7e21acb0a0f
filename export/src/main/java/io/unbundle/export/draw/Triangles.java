package io.unbundle.export.draw;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Triangles in a plane, as a list of corners. Each has x and y, and u and v from the lower left of a picture. */
public final class Triangles {
    private static final int STRIDE = 4;

    /** The corners of a box's two triangles, as shares of its sides. */
    private static final int[][] QUAD = {{0, 0}, {0, 1}, {1, 1}, {1, 1}, {1, 0}, {0, 0}};

    private float[] numbers = new float[QUAD.length * STRIDE];
    private int corners;

    /** Adds a corner. */
    public Triangles add(double x, double y, double u, double v) {
        if (STRIDE * corners == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * numbers.length);
        }
        int at = STRIDE * corners++;
        numbers[at] = (float) x;
        numbers[at + 1] = (float) y;
        numbers[at + 2] = (float) u;
        numbers[at + 3] = (float) v;
        return this;
    }

    /** Adds a rectangle that shows a part of the picture. */
    public Triangles add(Box place, Box part) {
        return addLeaning(place, part, 0, 0);
    }

    /** Adds such a rectangle, and moves its points to the right by a share of their height above a line. */
    public Triangles addLeaning(Box place, Box part, double slant, double baseline) {
        for (int[] corner : QUAD) {
            double y = place.y(corner[1]);
            add(place.x(corner[0]) + slant * (y - baseline), y, part.x(corner[0]), part.y(corner[1]));
        }
        return this;
    }

    /** Takes what belongs to the lower left, upper left, upper right and lower right, and returns it for each corner. */
    public static <T> List<T> forQuad(List<T> clockwise) {
        return Arrays.stream(QUAD)
                .map(corner -> clockwise.get(corner[0] == 0 ? corner[1] : 3 - corner[1]))
                .toList();
    }

    public int corners() {
        return corners;
    }

    public float x(int corner) {
        return numbers[STRIDE * corner];
    }

    public float y(int corner) {
        return numbers[STRIDE * corner + 1];
    }

    public float u(int corner) {
        return numbers[STRIDE * corner + 2];
    }

    public float v(int corner) {
        return numbers[STRIDE * corner + 3];
    }

    /** Tells whether the picture must repeat, since a corner lies well beyond it. */
    public boolean repeats() {
        return IntStream.range(0, corners).anyMatch(corner -> Math.max(u(corner), v(corner)) > 1.05f);
    }

    /** Returns x, y, u and v of each corner. */
    public float[] toArray() {
        return Arrays.copyOf(numbers, STRIDE * corners);
    }
}
