package io.unbundle.export.draw;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Painted triangles.
 *
 * @param colours one for each corner in turn, from the first again after the last
 */
public record Shape(Triangles triangles, Paint paint, List<Colour> colours) {
    public Shape(Triangles triangles, Paint paint, Colour colour) {
        this(triangles, paint, List.of(colour));
    }

    /** Fills a box with a colour. */
    public static Shape filling(Box box, Colour colour) {
        return new Shape(new Triangles().add(box, Box.UNIT), new Paint.Plain(), colour);
    }

    public Shape recoloured(UnaryOperator<Colour> change) {
        return new Shape(triangles, paint, colours.stream().map(change).toList());
    }

    public Shape moved(double right, double up) {
        Triangles moved = new Triangles();
        for (int i = 0; i < triangles.corners(); i++) {
            moved.add(triangles.x(i) + right, triangles.y(i) + up, triangles.u(i), triangles.v(i));
        }
        return new Shape(moved, paint, colours);
    }
}
