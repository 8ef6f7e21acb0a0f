package io.unbundle.export.ui;

import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.Paint;
import io.unbundle.export.draw.Shape;
import io.unbundle.export.draw.Slicing;
import io.unbundle.export.draw.SpriteGeometry;
import io.unbundle.export.draw.Triangles;
import java.util.List;

/** An Image that has a sprite. */
final class SpriteImage implements Graphic {
    // Unity's Image.Type. 0 is simple.
    private static final int SLICED = 1;
    private static final int TILED = 2;
    private static final int FILLED = 3;

    private final Script image;
    private final SpriteGeometry sprite;
    private final int type;

    /** The sprite's pixels to a unit of the canvas. */
    private final double density;

    private double amount;

    SpriteImage(Script image, SpriteGeometry sprite, Scaling scaling) {
        this.image = image;
        this.sprite = sprite;
        type = image.integer("m_Type");
        density = sprite.pixelsPerUnit() / scaling.referencePixelsPerUnit();
        amount = image.number("m_FillAmount");
    }

    /** Changes how much of it is filled, and tells whether it is of the type that minds. */
    boolean fillTo(double share) {
        amount = share;
        return type == FILLED;
    }

    @Override
    public double preferred(int axis, double width) {
        return (type == SLICED || type == TILED ? sprite.borders(axis) : sprite.size(axis)) / density;
    }

    @Override
    public List<Shape> draw(Element element) {
        Triangles triangles = trianglesIn(element);
        Paint paint = new Paint.Picture(sprite.asset(), sprite.isSharp(), triangles.repeats(), false);
        return List.of(new Shape(triangles, paint, image.colour("m_Color")));
    }

    private Triangles trianglesIn(Element element) {
        if (type == SLICED || type == TILED) {
            double own = density * Math.max(0.01, image.number("m_PixelsPerUnitMultiplier", 1));
            return sprite.sliced(
                    element.box(), own, type == TILED ? Slicing.TILED : Slicing.STRETCHED, image.flag("m_FillCenter"));
        }
        Box box = image.flag("m_PreserveAspect") ? inOwnProportions(element) : element.box();
        if (type == FILLED && amount < 1) {
            return new Fill(
                            image.integer("m_FillMethod"),
                            image.integer("m_FillOrigin"),
                            image.flag("m_FillClockwise"),
                            amount)
                    .of(box.part(sprite.visiblePart()), sprite.visiblePart());
        }
        return image.flag("m_UseSpriteMesh") ? sprite.mesh(box) : new Triangles().add(box, Box.UNIT);
    }

    private Box inOwnProportions(Element element) {
        double zoom = Math.min(element.size[0] / sprite.size(0), element.size[1] / sprite.size(1));
        return Box.around(element.pivot[0], element.pivot[1], zoom * sprite.size(0), zoom * sprite.size(1));
    }
}
