package io.unbundle.export.image;

import io.unbundle.container.UnityFsWriter;
import io.unbundle.error.UsageException;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.internal.ByteArrays;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.util.Objects;

/** An upright picture in memory: 8-bit red, green, blue and alpha, not premultiplied, from the top row down. */
public final class Image {
    private final int width;
    private final int height;
    private final byte[] rgba;

    /**
     * Makes an image of some pixels, which are not copied.
     *
     * @throws IllegalArgumentException if a side is less than 1, or there are not four bytes for each pixel
     */
    public Image(int width, int height, byte[] rgba) {
        if (width < 1 || height < 1 || rgba.length != 4L * width * height) {
            throw new IllegalArgumentException(
                    rgba.length + " bytes are not an RGBA image of " + width + " by " + height);
        }
        this.width = width;
        this.height = height;
        this.rgba = rgba;
    }

    /** Returns the number of pixels in a row. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Returns four bytes a pixel, with no padding between rows. This is the image's own array, not a copy. */
    public byte[] rgba() {
        return rgba;
    }

    /** Returns one pixel as {@code 0xAARRGGBB}, counting from the top left. */
    public int argb(int x, int y) {
        int at = (Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)) * 4;
        return Integer.rotateRight(Integer.reverseBytes(ByteArrays.i32(rgba, at)), 8);
    }

    /** Returns it stretched to a size, which is itself if it has that size. Each channel is filtered on its own. */
    public Image scaled(int newWidth, int newHeight) {
        return newWidth == width && newHeight == height ? this : Scaling.scale(this, newWidth, newHeight);
    }

    /**
     * Returns it shrunk in proportion so that no side is longer than some pixels, which is itself if none is.
     * Transparent pixels lend no colour to their neighbours.
     *
     * @throws IllegalArgumentException if the side is less than 1
     */
    public Image thumbnail(int side) {
        if (side < 1) {
            throw new IllegalArgumentException("a thumbnail cannot have a side of " + side);
        }
        return Math.max(width, height) <= side ? this : Scaling.thumbnail(this, side);
    }

    /** Copies it into an image of {@code TYPE_INT_ARGB}. This is the one call that needs {@code java.desktop}. */
    @SuppressWarnings("exports") // Whoever calls it requires that module.
    public BufferedImage toBufferedImage() {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                row[x] = argb(x, y);
            }
            image.getRaster().setDataElements(0, y, width, 1, row);
        }
        return image;
    }

    /** Returns the bytes of a PNG file. */
    public byte[] toPng() {
        return AtomicFile.bytesOf(this::writePng);
    }

    /**
     * Returns its next mip level, in which each pixel is the mean of those that it covers.
     *
     * @param srgb whether the colours are averaged as light, without which fine detail darkens with distance
     */
    public Image halved(boolean srgb, UnityFsWriter.Threads threads) {
        return MipMaker.halve(this, srgb, threads);
    }

    /** Returns a copy with its rows in the opposite order, which is how a texture stores them. */
    public Image flipped() {
        byte[] flipped = new byte[rgba.length];
        for (int at = 0; at < rgba.length; at += 4 * width) {
            System.arraycopy(rgba, at, flipped, rgba.length - 4 * width - at, 4 * width);
        }
        return new Image(width, height, flipped);
    }

    /** Writes a PNG file to a stream, and leaves the stream open. */
    public void writePng(OutputStream out) throws IOException {
        PngWriter.write(StripImage.of(this), out);
    }

    /**
     * Writes a PNG file, which appears whole or not at all. It replaces only an unchanged picture that this call wrote,
     * unless {@link java.nio.file.StandardCopyOption#REPLACE_EXISTING} is given.
     *
     * @throws java.io.UncheckedIOException if the file cannot be written
     * @throws UsageException if another file is in the way
     */
    public void writePng(Path file, CopyOption... options) {
        PngWriter.SEAL.write(file, out -> PngWriter.writeAllButEnd(StripImage.of(this), out), options);
    }
}
