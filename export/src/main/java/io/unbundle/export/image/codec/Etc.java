package io.unbundle.export.image.codec;

import io.unbundle.internal.ByteArrays;

/**
 * ETC2 colour, as the Khronos Data Format Specification defines it. Every valid ETC1 block is an ETC2 block with the
 * same meaning. Bit numbers are those of the specification, which reads a block as one big-endian number.
 */
public final class Etc extends BlockCodec {
    /** Where alpha comes from. */
    enum Alpha {
        NONE,
        PUNCH_THROUGH,
        EAC_BLOCK
    }

    private static final int[] SMALL_MODIFIERS = {2, 5, 9, 13, 18, 24, 33, 47};
    private static final int[] LARGE_MODIFIERS = {8, 17, 29, 42, 60, 80, 106, 183};
    private static final int[] DISTANCES = {3, 6, 11, 16, 23, 32, 41, 64};

    // Sets of pixels. A pixel's bit is 4x + y.
    private static final int RIGHT_HALF = 0xFF00;
    private static final int LOWER_HALF = 0xCCCC;

    private final Alpha alpha;

    Etc(Alpha alpha) {
        super(4, 4, alpha == Alpha.EAC_BLOCK ? 16 : 8);
        this.alpha = alpha;
    }

    @Override
    protected BlockReader newReader() {
        int[] palette = new int[8];
        if (alpha != Alpha.EAC_BLOCK) {
            return (data, at, rgba, first, stride) -> colour(block(data, at), palette, rgba, first, stride);
        }
        return (data, at, rgba, first, stride) -> {
            colour(block(data, at + 8), palette, rgba, first, stride);
            Eac.alpha(block(data, at), palette, rgba, first + 3, stride);
        };
    }

    /** Returns a table's small modifier for index 0, or its large one for index 1. */
    public static int modifier(int table, int index) {
        return (index == 0 ? SMALL_MODIFIERS : LARGE_MODIFIERS)[table];
    }

    /** Returns how far the shades of the T and H modes lie from their colour. */
    public static int distance(int index) {
        return DISTANCES[index];
    }

    static long block(byte[] data, int at) {
        return Long.reverseBytes(ByteArrays.i64(data, at));
    }

    private void colour(long block, int[] palette, byte[] rgba, int first, int stride) {
        // With punch-through alpha there is no individual mode, and its bit says that the block is opaque.
        boolean flag = bits(block, 33, 1) != 0;
        boolean hasHoles = alpha == Alpha.PUNCH_THROUGH && !flag;
        int secondHalf = bits(block, 32, 1) == 0 ? RIGHT_HALF : LOWER_HALF;
        int red = bits(block, 59, 5) + delta(block, 56);
        int green = bits(block, 51, 5) + delta(block, 48);
        int blue = bits(block, 43, 5) + delta(block, 40);
        if (!flag && !hasHoles) {
            modify(rgb444(block, 60, 52, 44), bits(block, 37, 3), false, palette, 0);
            modify(rgb444(block, 56, 48, 40), bits(block, 34, 3), false, palette, 4);
        } else if (((red | green | blue) & ~31) == 0) {
            int base = rgb555(bits(block, 59, 5), bits(block, 51, 5), bits(block, 43, 5));
            modify(base, bits(block, 37, 3), hasHoles, palette, 0);
            modify(rgb555(red, green, blue), bits(block, 34, 3), hasHoles, palette, 4);
        } else if ((red & ~31) != 0) {
            paletteT(block, palette);
            secondHalf = 0;
        } else if ((green & ~31) != 0) {
            paletteH(block, palette);
            secondHalf = 0;
        } else {
            planar(block, rgba, first, stride);
            return;
        }
        if (hasHoles) {
            palette[2] = 0;
            palette[6] = 0;
        }
        paint((int) block, secondHalf, palette, rgba, first, stride);
    }

    private static void paint(int indices, int secondHalf, int[] palette, byte[] rgba, int first, int stride) {
        for (int y = 0; y < 4; y++) {
            // One palette index in each nibble, for the four pixels of the row.
            int row = (indices >>> y & 0x1111) | (indices >>> (y + 15) & 0x2222) | (secondHalf >>> y & 0x1111) << 2;
            int at = first + y * stride;
            ByteArrays.putI32(rgba, at, palette[row & 7]);
            ByteArrays.putI32(rgba, at + 4, palette[row >> 4 & 7]);
            ByteArrays.putI32(rgba, at + 8, palette[row >> 8 & 7]);
            ByteArrays.putI32(rgba, at + 12, palette[row >> 12 & 7]);
        }
    }

    private static void modify(int base, int table, boolean hasHoles, int[] palette, int at) {
        palette[at] = lighten(base, hasHoles ? 0 : SMALL_MODIFIERS[table]);
        palette[at + 1] = lighten(base, LARGE_MODIFIERS[table]);
        palette[at + 2] = darken(base, SMALL_MODIFIERS[table]);
        palette[at + 3] = darken(base, LARGE_MODIFIERS[table]);
    }

    private static void paletteT(long block, int[] palette) {
        int second = rgb444(block, 44, 40, 36);
        int distance = DISTANCES[bits(block, 34, 2) << 1 | bits(block, 32, 1)];
        palette[0] = rgb444(bits(block, 59, 2) << 2 | bits(block, 56, 2), bits(block, 52, 4), bits(block, 48, 4));
        palette[1] = lighten(second, distance);
        palette[2] = second;
        palette[3] = darken(second, distance);
    }

    private static void paletteH(long block, int[] palette) {
        int green = bits(block, 56, 3) << 1 | bits(block, 52, 1);
        int first = rgb444(bits(block, 59, 4), green, bits(block, 51, 1) << 3 | bits(block, 47, 3));
        int second = rgb444(block, 43, 39, 35);
        // The order of the two colours, with red most significant, is the lowest bit of the distance.
        int order = Integer.compareUnsigned(Integer.reverseBytes(first), Integer.reverseBytes(second)) >= 0 ? 1 : 0;
        int distance = DISTANCES[bits(block, 34, 1) << 2 | bits(block, 32, 1) << 1 | order];
        palette[0] = lighten(first, distance);
        palette[1] = darken(first, distance);
        palette[2] = lighten(second, distance);
        palette[3] = darken(second, distance);
    }

    private static void planar(long block, byte[] rgba, int first, int stride) {
        int red = from6(bits(block, 57, 6));
        int green = from7(bits(block, 56, 1) << 6 | bits(block, 49, 6));
        int blue = from6(bits(block, 48, 1) << 5 | bits(block, 43, 2) << 3 | bits(block, 39, 3));
        int redAcross = from6(bits(block, 34, 5) << 1 | bits(block, 32, 1)) - red;
        int greenAcross = from7(bits(block, 25, 7)) - green;
        int blueAcross = from6(bits(block, 19, 6)) - blue;
        int redDown = from6(bits(block, 13, 6)) - red;
        int greenDown = from7(bits(block, 6, 7)) - green;
        int blueDown = from6(bits(block, 0, 6)) - blue;
        for (int y = 0; y < 4; y++) {
            for (int x = 0; x < 4; x++) {
                int colour = Rgba.clamped(
                        red + ((x * redAcross + y * redDown + 2) >> 2),
                        green + ((x * greenAcross + y * greenDown + 2) >> 2),
                        blue + ((x * blueAcross + y * blueDown + 2) >> 2));
                ByteArrays.putI32(rgba, first + y * stride + x * 4, colour);
            }
        }
    }

    /** Adds to all three channels at once, stopping each at 255. */
    public static int lighten(int colour, int amount) {
        int redBlue = (colour & 0xFF00FF) + amount * 0x10001;
        int green = (colour & 0xFF00) + (amount << 8);
        redBlue |= (redBlue >> 8 & 0x10001) * 0xFF;
        green |= (green >> 8 & 0x100) * 0xFF;
        return (redBlue & 0xFF00FF) | (green & 0xFF00) | Rgba.OPAQUE;
    }

    public static int darken(int colour, int amount) {
        return ~lighten(~colour, amount) | Rgba.OPAQUE;
    }

    private static int rgb444(long block, int redAt, int greenAt, int blueAt) {
        return rgb444(bits(block, redAt, 4), bits(block, greenAt, 4), bits(block, blueAt, 4));
    }

    private static int rgb444(int red, int green, int blue) {
        return (red | green << 8 | blue << 16) * 17 | Rgba.OPAQUE;
    }

    private static int rgb555(int red, int green, int blue) {
        int all = red | green << 8 | blue << 16;
        return all << 3 | (all >> 2 & 0x070707);
    }

    private static int from6(int value) {
        return value << 2 | value >> 4;
    }

    private static int from7(int value) {
        return value << 1 | value >> 6;
    }

    private static int delta(long block, int lowest) {
        return bits(block, lowest, 3) << 29 >> 29;
    }

    private static int bits(long block, int lowest, int count) {
        return (int) (block >>> lowest) & ((1 << count) - 1);
    }
}
