package io.unbundle.export.ui;

import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Triangles;
import io.unbundle.export.ui.Frame.Stroke;
import io.unbundle.internal.Matrix;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The boxes around what is drawn, as seen along the Z axis. */
final class Bounds {
    private Bounds() {}

    /** What a mask clips counts as its outermost mask does, so that a long list in a scroll view is no larger. */
    static Optional<Box> of(List<Stroke> strokes, List<Stroke> masks) {
        return strokes.stream()
                .map(stroke -> {
                    Stroke outermost = stroke;
                    while (outermost.mask() >= 0) {
                        outermost = masks.get(outermost.mask());
                    }
                    return outermost;
                })
                .flatMap(stroke ->
                        stroke.shapes().stream().flatMap(shape -> of(shape.triangles(), stroke.matrix()).stream()))
                .reduce(Box::with);
    }

    static Box of(Box box, Matrix matrix) {
        return of(new Triangles().add(box, Box.UNIT), matrix).orElseThrow();
    }

    private static Optional<Box> of(Triangles triangles, Matrix matrix) {
        return IntStream.range(0, triangles.corners())
                .mapToObj(corner -> {
                    float[] point = {triangles.x(corner), triangles.y(corner), 0};
                    matrix.apply(point, 3);
                    return new Box(point[0], point[1], point[0], point[1]);
                })
                .reduce(Box::with);
    }
}
