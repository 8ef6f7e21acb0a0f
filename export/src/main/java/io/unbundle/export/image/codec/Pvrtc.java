package io.unbundle.export.image.codec;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;

/**
 * PVRTC1, as the Khronos Data Format Specification defines it. Two small images are enlarged, wrapping at the edges,
 * and each pixel blends the two by a weight of its own. So no block decodes alone.
 *
 * <p>Colours are held in a long, with 16 bits for each channel, so that one multiplication weighs all four.
 */
public final class Pvrtc implements PixelDecoder {
    private static final int BLOCK_HEIGHT = 4;
    private static final long LOW_BYTES = 0x00FF_00FF_00FF_00FFL;
    private static final long ALPHA_LANE = 0xFFFFL << 48;

    // Weights are eighths. These marks lie above them.
    private static final int TRANSPARENT = 0x10;
    private static final int FROM_ROW = 0x20;
    private static final int FROM_COLUMN = 0x40;

    private static final byte[] WEIGHTS = {0, 3, 5, 8};
    private static final byte[] PUNCH_THROUGH_WEIGHTS = {0, 4, 4 | TRANSPARENT, 8};

    private final int blockWidth;
    private final int forcedAlpha;

    /** Takes a block width of 4 for four bits a pixel, and of 8 for two. */
    Pvrtc(int blockWidth, boolean hasAlpha) {
        this.blockWidth = blockWidth;
        forcedAlpha = hasAlpha ? 0 : Rgba.OPAQUE;
    }

    @Override
    public long storedSize(int width, int height) {
        return 8L * blocks(width, blockWidth) * blocks(height, BLOCK_HEIGHT);
    }

    /** The smallest mips still take two blocks each way. */
    private static int blocks(int pixels, int blockSize) {
        return Math.max(2, (pixels - 1) / blockSize + 1);
    }

    @Override
    public void decode(byte[] data, int offset, int width, int height, byte[] rgba) {
        decodeRows(data, offset, width, height, 0, rgba);
    }

    /** Fills an array with rows from a multiple of four on. The data is that of the whole image. */
    public void decodeRows(byte[] data, int offset, int width, int height, int firstRow, byte[] rgba) {
        if (Integer.bitCount(width) != 1 || Integer.bitCount(height) != 1) {
            throw new CorruptDataException(
                    "a PVRTC image is " + width + " by " + height + ", but its sides must be powers of two");
        }
        int rows = rgba.length / 4 / width;
        Planes planes = new Planes(blocks(width, blockWidth), blocks(rows, BLOCK_HEIGHT) + 2);
        planes.unpack(data, offset, firstRow / BLOCK_HEIGHT - 1, blocks(height, BLOCK_HEIGHT));
        byte[] row = new byte[planes.width * 4];
        for (int y = 0; y < rows; y++) {
            planes.blendRow(BLOCK_HEIGHT + y, row);
            System.arraycopy(row, 0, rgba, y * width * 4, width * 4);
        }
    }

    /** The two small images and the weights for some rows of blocks, with one more row on either side. */
    private final class Planes {
        private final int across;
        private final int down;
        private final int width;
        private final long[] coloursA;
        private final long[] coloursB;
        private final byte[] weights;

        Planes(int across, int down) {
            this.across = across;
            this.down = down;
            width = across * blockWidth;
            coloursA = new long[across * down];
            coloursB = new long[across * down];
            weights = new byte[width * down * BLOCK_HEIGHT];
        }

        void unpack(byte[] data, int offset, int firstBlockRow, int blockRows) {
            // Blocks lie in Morton order within squares, which follow each other along the longer side.
            int side = Math.min(across, blockRows);
            for (int y = 0; y < down; y++) {
                int blockRow = (firstBlockRow + y) & (blockRows - 1);
                for (int x = 0; x < across; x++) {
                    int square = ((x | blockRow) & -side) * side;
                    int at = offset + 8 * (square | spread(x & (side - 1)) << 1 | spread(blockRow & (side - 1)));
                    int colours = ByteArrays.i32(data, at + 4);
                    coloursA[y * across + x] = colour(colours & 0xFFFE, 1);
                    coloursB[y * across + x] = colour(colours >>> 16, 0);
                    int first = y * BLOCK_HEIGHT * width + x * blockWidth;
                    unpackWeights(ByteArrays.i32(data, at), (colours & 1) != 0, first);
                }
            }
        }

        private void unpackWeights(int bits, boolean modeFlag, int first) {
            if (blockWidth == 4) {
                byte[] table = modeFlag ? PUNCH_THROUGH_WEIGHTS : WEIGHTS;
                for (int i = 0; i < 16; i++) {
                    weights[first + (i >> 2) * width + (i & 3)] = table[bits >>> (2 * i) & 3];
                }
            } else if (modeFlag) {
                unpackCheckerboard(bits, first);
            } else {
                for (int i = 0; i < 32; i++) {
                    weights[first + (i >> 3) * width + (i & 7)] = (byte) ((bits >>> i & 1) * 8);
                }
            }
        }

        /** Every other pixel has a weight. Bits 0 and 20 may be taken to say which neighbours the others average. */
        private void unpackCheckerboard(int stored, int first) {
            int bits = (stored & ~1) | (stored >> 1 & 1);
            int between = FROM_ROW | FROM_COLUMN;
            if ((stored & 1) != 0) {
                between = (stored & 1 << 20) == 0 ? FROM_ROW : FROM_COLUMN;
                bits = (bits & ~(1 << 20)) | (bits >> 1 & 1 << 20);
            }
            for (int i = 0; i < 16; i++) {
                int y = i >> 2;
                int pair = first + y * width + (i & 3) * 2;
                weights[pair + (y & 1)] = WEIGHTS[bits >>> (2 * i) & 3];
                weights[pair + (~y & 1)] = (byte) between;
            }
        }

        void blendRow(int y, byte[] row) {
            // A block's colours lie at its centre.
            int shifted = y - BLOCK_HEIGHT / 2;
            int upper = (shifted >> 2) * across;
            int lower = upper + across;
            int lowerShare = shifted & 3;
            // Scaled so that the shares of a pixel's four blocks add up to 32 for both block widths.
            int step = 8 / blockWidth;
            long leftA = coloursA[upper] * (4 - lowerShare) + coloursA[lower] * lowerShare;
            long leftB = coloursB[upper] * (4 - lowerShare) + coloursB[lower] * lowerShare;
            for (int block = 0; block < across; block++) {
                int next = (block + 1) & (across - 1);
                long rightA = coloursA[upper + next] * (4 - lowerShare) + coloursA[lower + next] * lowerShare;
                long rightB = coloursB[upper + next] * (4 - lowerShare) + coloursB[lower + next] * lowerShare;
                long sumA = leftA * 8;
                long sumB = leftB * 8;
                long stepA = (rightA - leftA) * step;
                long stepB = (rightB - leftB) * step;
                for (int i = 0; i < blockWidth; i++, sumA += stepA, sumB += stepB) {
                    int x = (block * blockWidth + blockWidth / 2 + i) & (width - 1);
                    ByteArrays.putI32(
                            row, x * 4, blend(toBytes(sumA), toBytes(sumB), weight(x, y * width)) | forcedAlpha);
                }
                leftA = rightA;
                leftB = rightB;
            }
        }

        private int weight(int x, int rowStart) {
            int weight = weights[rowStart + x];
            if (weight < FROM_ROW) {
                return weight;
            }
            int beside = weights[rowStart + ((x - 1) & (width - 1))] + weights[rowStart + ((x + 1) & (width - 1))];
            int aboveAndBelow = weights[rowStart + x - width] + weights[rowStart + x + width];
            if (weight == (FROM_ROW | FROM_COLUMN)) {
                return (beside + aboveAndBelow + 2) >> 2;
            }
            return ((weight == FROM_ROW ? beside : aboveAndBelow) + 1) >> 1;
        }
    }

    private static int blend(long a, long b, int markedWeight) {
        int weight = markedWeight & 15;
        long lanes = (a * (8 - weight) + b * weight) >>> 3 & LOW_BYTES;
        long pairs = lanes | lanes >>> 8;
        int colour = ((int) pairs & 0xFFFF) | ((int) (pairs >>> 16) & 0xFFFF0000);
        return colour & ~(-(markedWeight / TRANSPARENT) << 24);
    }

    /** Turns 32 times a colour of 5, 5, 5 and 4 bits into 8 bits for each channel. */
    private static long toBytes(long sum) {
        long colour = (sum >>> 2 & LOW_BYTES) + (sum >>> 7 & 0x0007_0007_0007L);
        long alpha = (sum >>> 1 & ALPHA_LANE) + (sum >>> 5 & ALPHA_LANE);
        return (colour & ~ALPHA_LANE) | alpha;
    }

    /** Widens a stored colour to 5, 5, 5 and 4 bits. Colour A has lost its lowest blue bit to the mode flag. */
    private static long colour(int bits, int lostBits) {
        boolean opaque = (bits & 0x8000) != 0;
        int size = opaque ? 5 : 4;
        long alpha = opaque ? 15 : (bits >> 12 & 7) << 1;
        return toFiveBits(bits >> (2 * size), size)
                | toFiveBits(bits >> size, size) << 16
                | toFiveBits(bits >> lostBits, size - lostBits) << 32
                | alpha << 48;
    }

    private static long toFiveBits(int bits, int size) {
        int value = (bits & ((1 << size) - 1)) << (5 - size);
        return value | value >> size;
    }

    /** Puts a zero bit above each of the low 16 bits. */
    private static int spread(int value) {
        int bits = (value | value << 8) & 0x00FF00FF;
        bits = (bits | bits << 4) & 0x0F0F0F0F;
        bits = (bits | bits << 2) & 0x33333333;
        return (bits | bits << 1) & 0x55555555;
    }
}
