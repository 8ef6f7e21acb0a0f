package io.unbundle.export.image.codec;

import io.unbundle.internal.ByteArrays;

/** EAC, as the Khronos Data Format Specification defines it: one or two 11-bit channels, or the alpha of ETC2. */
public final class Eac extends BlockCodec {
    /** The negative half of each table. A positive modifier is the complement of the one four places before it. */
    private static final byte[][] MODIFIERS = {
        {-3, -6, -9, -15}, {-3, -7, -10, -13}, {-2, -5, -8, -13}, {-2, -4, -6, -13},
        {-3, -6, -8, -12}, {-3, -7, -9, -11}, {-4, -7, -8, -11}, {-3, -5, -8, -11},
        {-2, -6, -8, -10}, {-2, -5, -8, -10}, {-2, -4, -8, -10}, {-2, -5, -7, -10},
        {-3, -4, -7, -10}, {-1, -2, -3, -10}, {-4, -6, -8, -9}, {-3, -5, -7, -9},
    };

    private final int channels;
    private final boolean signed;

    Eac(int channels, boolean signed) {
        super(4, 4, 8 * channels);
        this.channels = channels;
        this.signed = signed;
    }

    @Override
    protected BlockReader newReader() {
        int[] palette = new int[8];
        long twoBlackPixels = 0xFF000000_FF000000L;
        return (data, at, rgba, first, stride) -> {
            for (int y = 0; y < 4; y++) {
                ByteArrays.putI64(rgba, first + y * stride, twoBlackPixels);
                ByteArrays.putI64(rgba, first + y * stride + 8, twoBlackPixels);
            }
            for (int channel = 0; channel < channels; channel++) {
                elevenBits(Etc.block(data, at + 8 * channel), palette, rgba, first + channel, stride);
            }
        };
    }

    public static int modifier(int table, int index) {
        return MODIFIERS[table][index & 3] ^ -(index >> 2);
    }

    /** Writes an 8-bit block to every fourth byte. */
    static void alpha(long block, int[] palette, byte[] rgba, int first, int stride) {
        fillPalette(block, (int) (block >>> 56), multiplier(block), 255, palette);
        paint(block, palette, rgba, first, stride);
    }

    private void elevenBits(long block, int[] palette, byte[] rgba, int first, int stride) {
        // Signed values run from -1023 to 1023, and are moved up to start at 0.
        int base = signed ? Math.max(-127, (int) (block >> 56)) * 8 + 1023 : (int) (block >>> 56) * 8 + 4;
        fillPalette(block, base, Math.max(1, multiplier(block) * 8), signed ? 2046 : 2047, palette);
        for (int i = 0; i < 8; i++) {
            palette[i] = signed ? Rgba.scale(palette[i], 2046) : Rgba.scale(palette[i], 2047);
        }
        paint(block, palette, rgba, first, stride);
    }

    private static int multiplier(long block) {
        return (int) (block >>> 52) & 15;
    }

    private static void fillPalette(long block, int base, int multiplier, int max, int[] palette) {
        byte[] modifiers = MODIFIERS[(int) (block >>> 48) & 15];
        for (int i = 0; i < 4; i++) {
            palette[i] = Math.max(0, base + modifiers[i] * multiplier);
            palette[i + 4] = Math.min(max, base + ~modifiers[i] * multiplier);
        }
    }

    private static void paint(long indices, int[] palette, byte[] rgba, int first, int stride) {
        for (int y = 0; y < 4; y++) {
            long row = indices >>> (9 - 3 * y);
            int at = first + y * stride;
            rgba[at] = (byte) palette[(int) (row >>> 36) & 7];
            rgba[at + 4] = (byte) palette[(int) (row >>> 24) & 7];
            rgba[at + 8] = (byte) palette[(int) (row >>> 12) & 7];
            rgba[at + 12] = (byte) palette[(int) row & 7];
        }
    }
}
