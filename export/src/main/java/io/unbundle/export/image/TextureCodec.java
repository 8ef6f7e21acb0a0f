package io.unbundle.export.image;

import io.unbundle.container.UnityFsWriter.Threads;
import io.unbundle.error.UsageException;
import io.unbundle.export.image.codec.PixelFormat;
import io.unbundle.export.image.codec.encode.BlockEncoder;
import io.unbundle.internal.ByteArrays;
import io.unbundle.model.TextureFormat;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns pictures into the blocks of one texture format, and back. Rows keep their order, so a picture for a texture,
 * which stores its bottom row first, must be {@link Image#flipped}. Threads may share it.
 */
public final class TextureCodec {
    private static final int PIXELS_PER_TASK = 1 << 15;

    private final TextureFormat name;
    private final PixelFormat format;
    private final int blockBytes;
    private final @Nullable Supplier<BlockEncoder> encoders;

    private TextureCodec(TextureFormat name, PixelFormat format) {
        this.name = name;
        this.format = format;
        blockBytes = format.blockBytes();
        encoders = BlockEncoder.makerOf(format, name != TextureFormat.ETC_RGB4);
    }

    /** Finds the codec of a format. There is none for ATC, the 3DS's formats, or Crunch, which holds no blocks. */
    public static Optional<TextureCodec> of(TextureFormat format) {
        return PixelFormat.of(format)
                .filter(stored -> !format.isCrunched())
                .map(stored -> new TextureCodec(format, stored));
    }

    /** Tells whether it encodes too, which those of PVRTC, YUY2, BC6H and HDR ASTC do not. */
    public boolean canEncode() {
        return encoders != null;
    }

    /** Returns how many of red, green, blue and alpha the format stores. DXT1's one bit of alpha does not count. */
    public int channelCount() {
        return format.channelCount();
    }

    /** Tells whether alpha is among those channels. */
    public boolean hasAlpha() {
        return channelCount() == 4 || format == PixelFormat.A8;
    }

    /** Tells whether graphics APIs take the format only for a whole number of blocks, as Unity's importer does. */
    public boolean needsWholeBlocks() {
        return format.blockWidth() > 1 && format.family() != PixelFormat.Family.ASTC;
    }

    /** Tells whether a KTX2 file with some VkFormat and {@code KTXswizzle} holds blocks of the format. */
    public boolean isInKtx2(int vkFormat, String swizzle) {
        return (vkFormat(false) == vkFormat || vkFormat(true) == vkFormat)
                && (format == PixelFormat.A8) == swizzle.equals("000r")
                && (format.family() != PixelFormat.Family.PVRTC || (channelCount() == 3) == swizzle.equals("rgb1"));
    }

    /** Returns the format's number in Vulkan and KTX2, for sRGB or for linear colours. */
    public int vkFormat(boolean srgb) {
        return format.vkFormat(srgb);
    }

    /** Returns how many bytes the blocks of a picture take. */
    public long storedSize(int width, int height) {
        return format.decoder().storedSize(width, height);
    }

    /**
     * Decodes the blocks of one picture.
     *
     * @throws UsageException if they are not of {@link #storedSize}
     */
    public Image decode(byte[] blocks, int width, int height) {
        checkSize(blocks, width, height);
        Image image = new Image(width, height, new byte[Math.toIntExact(4L * width * height)]);
        format.decoder().decode(blocks, 0, width, height, image.rgba());
        return image;
    }

    /**
     * Encodes a picture, with the least squared error that a fast search finds. Blocks at the edges repeat the last
     * column and row.
     *
     * @throws IllegalStateException unless {@link #canEncode}
     */
    public byte[] encode(Image image, Threads threads) {
        BitSet all = new BitSet();
        all.set(0, image.width() * image.height());
        return encodeInto(new byte[Math.toIntExact(storedSize(image.width(), image.height()))], image, all, threads);
    }

    /**
     * Encodes only those blocks of a picture again that hold one of some pixels, and returns the same array.
     *
     * @param pixels their numbers, row by row
     * @throws UsageException if the blocks are not of {@link #storedSize}
     * @throws IllegalStateException unless {@link #canEncode}
     */
    public byte[] encodeInto(byte[] blocks, Image image, BitSet pixels, Threads threads) {
        Supplier<BlockEncoder> maker = encoders;
        if (maker == null) {
            throw new IllegalStateException("there is no encoder for " + name);
        }
        checkSize(blocks, image.width(), image.height());
        int rows = (image.height() + format.blockHeight() - 1) / format.blockHeight();
        int rowsPerTask = Math.max(1, PIXELS_PER_TASK / (image.width() * format.blockHeight()));
        threads.forEachIndex((rows + rowsPerTask - 1) / rowsPerTask, task -> {
            BlockEncoder encoder = maker.get();
            for (int row = task * rowsPerTask; row < Math.min(rows, (task + 1) * rowsPerTask); row++) {
                encodeRow(encoder, image, row, touchedIn(row, image, pixels), blocks);
            }
        });
        return blocks;
    }

    private void checkSize(byte[] blocks, int width, int height) {
        if (blocks.length != storedSize(width, height)) {
            throw new UsageException(blocks.length + " bytes are not " + name + " of " + width + " by " + height);
        }
    }

    /** Returns the columns of blocks, in one row of them, that hold one of some pixels. */
    private BitSet touchedIn(int row, Image image, BitSet pixels) {
        BitSet touched = new BitSet();
        for (int y = row * format.blockHeight(); y < Math.min(image.height(), (row + 1) * format.blockHeight()); y++) {
            BitSet line = pixels.get(y * image.width(), (y + 1) * image.width());
            for (int start = line.nextSetBit(0); start >= 0; ) {
                int end = line.nextClearBit(start);
                touched.set(start / format.blockWidth(), (end - 1) / format.blockWidth() + 1);
                start = line.nextSetBit(end);
            }
        }
        return touched;
    }

    private void encodeRow(BlockEncoder encoder, Image image, int row, BitSet touched, byte[] blocks) {
        int columns = (image.width() + format.blockWidth() - 1) / format.blockWidth();
        int[] pixels = new int[format.blockWidth() * format.blockHeight()];
        int[] before = pixels.clone();
        int last = -1;
        for (int column = touched.nextSetBit(0); column >= 0; column = touched.nextSetBit(column + 1)) {
            load(image, column * format.blockWidth(), row * format.blockHeight(), pixels);
            int at = (row * columns + column) * blockBytes;
            // Atlases and interfaces are full of runs of equal blocks.
            if (last >= 0 && Arrays.equals(pixels, before)) {
                System.arraycopy(blocks, last, blocks, at, blockBytes);
            } else {
                System.arraycopy(pixels, 0, before, 0, pixels.length);
                Arrays.fill(blocks, at, at + blockBytes, (byte) 0);
                encoder.encode(pixels, blocks, at);
            }
            last = at;
        }
    }

    private void load(Image image, int left, int top, int[] pixels) {
        for (int y = top, i = 0; i < pixels.length; y++) {
            int row = Math.min(y, image.height() - 1) * image.width();
            for (int x = left; x < left + format.blockWidth(); x++) {
                pixels[i++] = ByteArrays.i32(image.rgba(), 4 * (row + Math.min(x, image.width() - 1)));
            }
        }
    }
}
