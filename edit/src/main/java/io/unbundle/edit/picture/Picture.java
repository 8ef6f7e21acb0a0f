package io.unbundle.edit.picture;

import io.unbundle.error.UsageException;
import io.unbundle.export.image.Image;
import io.unbundle.export.image.Textures;
import io.unbundle.internal.Attempt;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.serialized.Asset;
import java.util.BitSet;
import java.util.Optional;

/** Pixels as a texture stores them: RGBA32, from the bottom row up. */
@SuppressWarnings("ArrayRecordComponent") // It is painted on, and never compared.
record Picture(int width, int height, byte[] pixels) {
    private static final int LONGEST_SIDE = 16_384;

    Picture(Image stored) {
        this(stored.width(), stored.height(), stored.rgba());
    }

    static Picture of(Image upright) {
        return new Picture(upright.flipped());
    }

    /** Returns the same pixels, which as an image are upside down. */
    Image stored() {
        return new Image(width, height, pixels);
    }

    static void checkSize(int width, int height, Limits limits) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
            throw new UsageException(
                    "the picture is " + width + " by " + height + ", and a texture's side is at most " + LONGEST_SIDE);
        }
        limits.check(Limit.TEXTURE_PIXELS, (long) width * height, "the number of the picture's pixels");
    }

    /** Decodes a texture, unless it is empty or cannot be read: such a one may be replaced all the same. */
    static Optional<Picture> of(Asset texture) {
        return Attempt.orElse(() -> Textures.image(texture).map(Picture::of), Optional.empty());
    }

    PictureSize size() {
        return new PictureSize(width, height);
    }

    /** Returns a pixel by its number in rows from the top left. Red is the lowest byte. */
    int fromTop(int pixel) {
        return ByteArrays.i32(pixels, 4 * ((height - 1 - pixel / width) * width + pixel % width));
    }

    Picture scaled(PictureSize size) {
        return new Picture(stored().scaled(size.width(), size.height()));
    }

    /** Takes the alpha of another picture, of any size. */
    void takeAlphaOf(Picture other) {
        byte[] alpha = other.scaled(size()).pixels;
        for (int at = 3; at < pixels.length; at += 4) {
            pixels[at] = alpha[at];
        }
    }

    boolean isOpaque() {
        int alpha = -1;
        for (int at = 3; alpha == -1 && at < pixels.length; at += 4) {
            alpha = pixels[at];
        }
        return alpha == -1;
    }

    /** Moves X into alpha and drops Z. Shaders multiply red and alpha, so red becomes 1. */
    void packNormals() {
        for (int at = 0; at < pixels.length; at += 4) {
            pixels[at + 3] = pixels[at];
            pixels[at + 2] = pixels[at + 1];
            pixels[at] = -1;
        }
    }

    /** Returns the numbers of the pixels that differ from others of the same size. */
    BitSet differencesFrom(byte[] other) {
        long[] words = new long[(width * height + Long.SIZE - 1) / Long.SIZE];
        for (int pixel = 0; pixel < width * height; pixel++) {
            words[pixel / Long.SIZE] |=
                    (ByteArrays.i32(pixels, 4 * pixel) == ByteArrays.i32(other, 4 * pixel) ? 0L : 1L) << pixel;
        }
        return BitSet.valueOf(words);
    }

    /** Takes some pixels from another picture of the same size. */
    Picture overlay(Picture top, BitSet numbers) {
        numbers.stream().forEach(pixel -> ByteArrays.putI32(pixels, 4 * pixel, ByteArrays.i32(top.pixels, 4 * pixel)));
        return this;
    }
}
