package io.unbundle.export.ui;

import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Triangles;

/**
 * The part of a filled Image that shows.
 *
 * @param method Unity's number: horizontal, vertical, or round by a quarter, half or whole turn
 * @param origin the side or corner that it starts from, which each method numbers in its own way
 */
record Fill(int method, int origin, boolean isClockwise, double amount) {
    private static final int VERTICAL = 1;
    private static final int QUARTER = 2;
    private static final int HALF = 3;

    private static final double EIGHTH = Math.PI / 4;
    private static final double[][] CORNERS = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    private static final double[][] SIDES = {{0.5, 0}, {0, 0.5}, {0.5, 1}, {1, 0.5}};
    private static final double[] MIDDLE = {0.5, 0.5};

    Triangles of(Box place, Box part) {
        if (amount <= 0) {
            return new Triangles();
        } else if (method > VERTICAL) {
            return round(place, part);
        }
        double from = origin == 0 ? 0 : 1 - amount;
        Box shown = method == VERTICAL ? new Box(0, from, 1, from + amount) : new Box(from, 0, from + amount, 1);
        return new Triangles().add(place.part(shown), part.part(shown));
    }

    /** Angles are those of a square, which is stretched so that it reaches from the centre to the far edges. */
    private Triangles round(Box place, Box part) {
        int turn = origin & 3;
        double[] centre = method == QUARTER ? CORNERS[turn] : method == HALF ? SIDES[turn] : MIDDLE;
        int eighths = method == QUARTER ? 2 : method == HALF ? 4 : 8;
        int first = (eighths == 8 ? 2 * turn - 2 : -2 * turn) + (isClockwise ? eighths : 0);
        int direction = isClockwise ? -1 : 1;
        Triangles fan = new Triangles();
        for (int step = 0; step < amount * eighths; step++) {
            fan.add(place.x(centre[0]), place.y(centre[1]), part.x(centre[0]), part.y(centre[1]));
            for (double swept : new double[] {step, Math.min(step + 1, amount * eighths)}) {
                double angle = (first + direction * swept) * EIGHTH;
                double toEdge = 1 / Math.max(Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)));
                double x = centre[0] + Math.cos(angle) * toEdge * Math.max(centre[0], 1 - centre[0]);
                double y = centre[1] + Math.sin(angle) * toEdge * Math.max(centre[1], 1 - centre[1]);
                fan.add(place.x(x), place.y(y), part.x(x), part.y(y));
            }
        }
        return fan;
    }
}
