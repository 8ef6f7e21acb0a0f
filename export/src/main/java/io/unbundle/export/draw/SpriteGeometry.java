package io.unbundle.export.draw;

import io.unbundle.error.CorruptDataException;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.image.StoredSprite;
import io.unbundle.model.Sprite;
import io.unbundle.model.SpriteRenderer;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/** The ways in which a sprite covers an area. Their u and v are those of its image in the original size. */
public final class SpriteGeometry {
    private final Asset asset;
    private final StoredSprite stored;
    private final float[] size;
    private final float[] pivot;
    private final float[] border;
    private final float pixelsPerUnit;
    private final double[] outline;
    private final boolean isSharp;

    private SpriteGeometry(Sprite sprite, StoredSprite stored) {
        asset = sprite.asset();
        this.stored = stored;
        size = Arrays.copyOfRange(sprite.rect(), 2, 4);
        pivot = new float[] {sprite.pivot()[0] / size[0], sprite.pivot()[1] / size[1]};
        border = Arrays.copyOf(sprite.border(), 4);
        pixelsPerUnit = sprite.pixelsPerUnit();
        outline = stored.outline();
        isSharp = Texture.peek(stored.texture()).hasPointFilter();
        if (!(size[0] > 0 && size[1] > 0 && pixelsPerUnit > 0)) {
            throw new CorruptDataException("its size or its pixels per unit are not above 0").at(asset.location());
        }
    }

    /** Reads an object as a sprite. One with no area or no texture gives nothing. */
    static Optional<SpriteGeometry> of(Asset asset, Sprites sprites) {
        if (!asset.is(Sprite.TYPE)) {
            throw new CorruptDataException("it is drawn as a sprite, but is none").at(asset.location());
        }
        Sprite sprite = asset.as(Sprite.TYPE);
        return sprites.open(sprite).map(stored -> new SpriteGeometry(sprite, stored));
    }

    public Asset asset() {
        return asset;
    }

    public StoredSprite stored() {
        return stored;
    }

    /** Tells whether its pixels keep hard edges. */
    public boolean isSharp() {
        return isSharp;
    }

    public double pixelsPerUnit() {
        return pixelsPerUnit;
    }

    /** Returns its pixels along an axis. */
    public double size(int axis) {
        return size[axis];
    }

    /** Returns the pixels of both borders along an axis. */
    public double borders(int axis) {
        return border[axis] + border[axis + 2];
    }

    /** Returns the part of the image that Unity did not trim away. */
    public Box visiblePart() {
        return IntStream.range(0, outline.length / 2)
                .mapToObj(i -> new Box(outline[2 * i], outline[2 * i + 1], outline[2 * i], outline[2 * i + 1]))
                .reduce(Box::with)
                .orElse(Box.UNIT);
    }

    /** Returns its own mesh, in units around its pivot. */
    public Triangles mesh() {
        return mesh(Box.around(pivot[0], pivot[1], size[0] / pixelsPerUnit, size[1] / pixelsPerUnit));
    }

    /** Returns its own mesh, stretched so that the whole image would fill a box. */
    public Triangles mesh(Box place) {
        Triangles triangles = new Triangles();
        for (int i = 0; i + 1 < outline.length - outline.length % 6; i += 2) {
            triangles.add(place.x(outline[i]), place.y(outline[i + 1]), outline[i], outline[i + 1]);
        }
        return outline.length == 0 ? triangles.add(place, Box.UNIT) : triangles;
    }

    /** Returns what a renderer draws, before it is flipped. */
    public Triangles drawnBy(SpriteRenderer renderer) {
        Slicing.Middle middle = switch (renderer.drawMode()) {
            case SIMPLE, SLICED -> Slicing.STRETCHED;
            case TILED -> Slicing.TILED;
            case ADAPTIVE -> Slicing.inWholeTiles(renderer.stretchLimit());
        };
        float[] sides = renderer.size();
        return renderer.drawMode() == SpriteRenderer.DrawMode.SIMPLE
                ? mesh()
                : sliced(
                        Box.around(pivot[0], pivot[1], Math.abs(sides[0]), Math.abs(sides[1])),
                        pixelsPerUnit,
                        middle,
                        true);
    }

    /** Fills a box, with borders and tiles that have so many pixels to a unit. */
    public Triangles sliced(Box place, double density, Slicing.Middle middle, boolean fillsCentre) {
        return Slicing.cover(
                new Slicing.Axis(place.left(), place.right(), size[0], border[0], border[2], density),
                new Slicing.Axis(place.bottom(), place.top(), size[1], border[1], border[3], density),
                middle,
                fillsCentre);
    }
}
