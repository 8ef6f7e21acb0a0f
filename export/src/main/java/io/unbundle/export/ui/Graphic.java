package io.unbundle.export.ui;

import io.unbundle.export.draw.Shape;
import java.util.List;

/** What an element draws. */
interface Graphic {
    /** Returns the size that it would like along an axis, or -1 if it has no wish. A height may depend on the width. */
    default double preferred(int axis, double width) {
        return -1;
    }

    /** Returns its shapes from back to front, once the element is laid out. */
    List<Shape> draw(Element element);
}
