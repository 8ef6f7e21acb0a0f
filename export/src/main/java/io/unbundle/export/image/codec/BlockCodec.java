package io.unbundle.export.image.codec;

import io.unbundle.internal.InterruptCheck;

/** A format that stores an image as rows of equal blocks, each of which decodes alone. */
public abstract class BlockCodec implements PixelDecoder {
    private final int blockWidth;
    private final int blockHeight;
    private final int blockBytes;
    private final int pixelBytes;

    protected BlockCodec(int blockWidth, int blockHeight, int blockBytes) {
        this(blockWidth, blockHeight, blockBytes, 4);
    }

    protected BlockCodec(int blockWidth, int blockHeight, int blockBytes, int pixelBytes) {
        this.pixelBytes = pixelBytes;
        this.blockWidth = blockWidth;
        this.blockHeight = blockHeight;
        this.blockBytes = blockBytes;
    }

    /** Decodes blocks for one thread, so it may keep scratch arrays. */
    @FunctionalInterface
    protected interface BlockReader {
        /** Writes a whole block, whose rows start at {@code first} and lie {@code stride} bytes apart. */
        void read(byte[] data, int at, byte[] rgba, int first, int stride);
    }

    /** Returns a reader for one image. */
    protected abstract BlockReader newReader();

    @Override
    public final long storedSize(int width, int height) {
        return (width + blockWidth - 1L) / blockWidth * ((height + blockHeight - 1L) / blockHeight) * blockBytes;
    }

    @Override
    public final void decode(byte[] data, int offset, int width, int height, byte[] rgba) {
        BlockReader reader = newReader();
        byte[] edgeBlock = new byte[blockWidth * blockHeight * pixelBytes];
        int stride = width * pixelBytes;
        int at = offset;
        for (int y = 0; y < height; y += blockHeight) {
            InterruptCheck.check();
            int rows = Math.min(blockHeight, height - y);
            for (int x = 0; x < width; x += blockWidth, at += blockBytes) {
                int columns = Math.min(blockWidth, width - x);
                int first = y * stride + x * pixelBytes;
                if (rows == blockHeight && columns == blockWidth) {
                    reader.read(data, at, rgba, first, stride);
                } else {
                    reader.read(data, at, edgeBlock, 0, blockWidth * pixelBytes);
                    for (int row = 0; row < rows; row++) {
                        System.arraycopy(
                                edgeBlock,
                                row * blockWidth * pixelBytes,
                                rgba,
                                first + row * stride,
                                columns * pixelBytes);
                    }
                }
            }
        }
    }
}
