package io.unbundle.edit.picture;

import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;
import io.unbundle.export.image.SpriteArea;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** Compares a sprite with a new picture of it, and finds what that changes in its texture and its outline. */
final class SpritePicture {
    private final SpriteArea area;
    private final int[] colours;
    private final BitSet changed = new BitSet();

    /** Changed pixels that can be seen, and that the mesh would not draw. */
    private final BitSet clipped = new BitSet();

    /** The first such pixel in the margin, by its number in the picture. */
    private int inMargin = -1;

    /**
     * @param picture of the area's size, or of the size with its margin
     * @param old the sprite as it was built, with or without the margin as the picture is
     */
    SpritePicture(SpriteArea area, Picture picture, Picture old) {
        this.area = area;
        colours = new int[area.width() * area.height()];
        boolean isCropped = picture.size().equals(new PictureSize(area.width(), area.height()));
        // Scaling changes every pixel, and blurs the edges a little way over the outline.
        boolean isScaled = !old.size().equals(picture.size());
        BitSet gained = isScaled ? NewArt.between(old, picture, 3).gained() : new BitSet();
        for (int y = 0, at = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++, at++) {
                int colour = picture.fromTop(at);
                boolean isNew = isScaled
                        ? gained.get((picture.height() - 1 - y) * picture.width() + x)
                        : colour != old.fromTop(at) && (isVisible(colour) || isVisible(old.fromTop(at)));
                int column = isCropped ? x : x - area.inWhole().x();
                int row = isCropped ? y : y - area.inWhole().y();
                if (column >= 0 && column < area.width() && row >= 0 && row < area.height()) {
                    take(row * area.width() + column, colour, isNew, isScaled);
                } else if (isNew && inMargin < 0) {
                    inMargin = at;
                }
            }
        }
    }

    private void take(int pixel, int colour, boolean isNew, boolean isScaled) {
        colours[pixel] = colour;
        boolean isDrawn = area.covered().get(pixel);
        if ((isNew || (isScaled && (isDrawn || !area.masked()))) && area.texel().applyAsInt(pixel) >= 0) {
            changed.set(pixel);
            clipped.set(pixel, isNew && isVisible(colour) && !isDrawn);
        }
    }

    private static boolean isVisible(int colour) {
        return colour >>> 24 != 0;
    }

    SpriteArea area() {
        return area;
    }

    boolean isUnchanged() {
        return changed.isEmpty() && inMargin < 0;
    }

    /** Returns the column and row of a new pixel in the margin that Unity trimmed. */
    Optional<String> pixelInMargin() {
        return inMargin < 0
                ? Optional.empty()
                : Optional.of(inMargin % area.wholeWidth() + ", " + inMargin / area.wholeWidth());
    }

    /**
     * Returns the pixels that a wider mesh must draw, unless the old one will do. The patches then fill them all.
     *
     * @param neighbours finds the pixels of the area that other sprites draw
     */
    Optional<BitSet> widen(Supplier<BitSet> neighbours, boolean force) {
        BitSet foreign = clipped.isEmpty() ? new BitSet() : neighbours.get();
        if (clipped.intersects(foreign) && !force) {
            throw new UsageException(
                    "the picture reaches beyond the sprite's outline into other sprites of"
                            + " its atlas, and would be cut off there",
                    Remedy.FORCE);
        }
        clipped.andNot(foreign);
        changed.andNot(foreign);
        if (clipped.isEmpty()) {
            return Optional.empty();
        }
        BitSet drawn = foreign.isEmpty() ? area.all() : (BitSet) area.covered().clone();
        drawn.or(clipped);
        if (area.masked()) {
            BitSet gained = (BitSet) drawn.clone();
            gained.andNot(area.covered());
            gained.stream().filter(pixel -> area.texel().applyAsInt(pixel) >= 0).forEach(changed::set);
        }
        return Optional.of(drawn);
    }

    /** Returns the changed pixels, each in the form that a texture takes. */
    TextureCanvas.Patch patch(IntUnaryOperator form) {
        return new TextureCanvas.Patch(
                IntBuffer.wrap(changed.stream().map(area.texel()).toArray()),
                IntBuffer.wrap(changed.stream()
                        .map(pixel -> form.applyAsInt(colours[pixel]))
                        .toArray()));
    }
}
