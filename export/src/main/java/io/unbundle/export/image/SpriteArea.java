package io.unbundle.export.image;

import io.unbundle.serialized.Asset;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * How the pixels of a sprite's cropped image, numbered in rows from the top left, lie in its texture and its mesh.
 *
 * @param texture the texture that holds its colours
 * @param alphaTexture the one that holds its alpha, if that is split off
 * @param inTexture where it lies from the texture's bottom left, as the packer turned it
 * @param inWhole where it lies from the top left of the image of the original size
 * @param wholeWidth the width of that image
 * @param wholeHeight the height of that image
 * @param texel gives a pixel's number in the texture, in rows from the bottom left, or -1 beyond the edge
 * @param covered the pixels that its mesh draws
 * @param masked whether only those are its own
 * @param mesh where its pixels lie in the units of the mesh
 * @param alternatives the other areas that it could have
 */
public record SpriteArea(
        Asset texture,
        Optional<Asset> alphaTexture,
        Box inTexture,
        Box inWhole,
        int wholeWidth,
        int wholeHeight,
        IntUnaryOperator texel,
        BitSet covered,
        boolean masked,
        Grid mesh,
        Alternatives alternatives) {

    /**
     * A rectangle of whole pixels.
     *
     * @param x its first column
     * @param y its first row
     * @param width the number of its columns
     * @param height the number of its rows
     */
    public record Box(int x, int y, int width, int height) {
        /** Tells whether two rectangles share a pixel. */
        public boolean intersects(Box other) {
            return x < other.x + other.width
                    && other.x < x + width
                    && y < other.y + other.height
                    && other.y < y + height;
        }
    }

    /**
     * Where the image lies in the units of its mesh.
     *
     * @param owner the object that holds the mesh
     * @param left the image's left edge
     * @param bottom its lower edge
     * @param step the side of a pixel
     */
    public record Grid(Asset owner, double left, double bottom, double step) {}

    /** The areas that an edit could give the same sprite. */
    public interface Alternatives {
        /** Returns its area once the texture is scaled to another size. */
        SpriteArea inTextureOf(int width, int height);

        /** Returns its area with the margin that Unity trimmed, if there is one and it lies in the texture. */
        Optional<SpriteArea> untrimmed();
    }

    /** Returns the width of the cropped image. */
    public int width() {
        return inWhole.width;
    }

    /** Returns the height of the cropped image. */
    public int height() {
        return inWhole.height;
    }

    /** Returns the numbers of all its pixels. */
    public BitSet all() {
        BitSet pixels = new BitSet();
        pixels.set(0, width() * height());
        return pixels;
    }

    /** Returns the numbers that some of its pixels have in the texture. */
    public BitSet texelsOf(BitSet pixels) {
        BitSet texels = new BitSet();
        pixels.stream().map(texel).filter(number -> number >= 0).forEach(texels::set);
        return texels;
    }

    /** Returns those of its pixels that are among some of the texture's. */
    public BitSet pixelsOf(BitSet texels) {
        BitSet pixels = new BitSet();
        for (int pixel = 0; pixel < width() * height(); pixel++) {
            int number = texel.applyAsInt(pixel);
            if (number >= 0 && texels.get(number)) {
                pixels.set(pixel);
            }
        }
        return pixels;
    }
}
