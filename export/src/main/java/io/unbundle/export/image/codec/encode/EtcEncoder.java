package io.unbundle.export.image.codec.encode;

import io.unbundle.export.image.codec.Etc;
import io.unbundle.internal.ByteArrays;
import java.util.Arrays;

/**
 * ETC1 and ETC2 colour: two halves, each with a colour that its pixels make lighter or darker. Bit numbers are those of
 * the Khronos specification, which reads a block as one big-endian number.
 */
final class EtcEncoder implements BlockEncoder {
    /** Which modes a decoder knows. */
    enum Kind {
        ETC1,
        ETC2,
        PUNCH_THROUGH
    }

    static final long DIFFERENTIAL = 1L << 33;

    /** The pixels of each half: left and right, and then upper and lower. */
    private static final int[][] HALVES = {
        {0, 1, 4, 5, 8, 9, 12, 13},
        {2, 3, 6, 7, 10, 11, 14, 15},
        {0, 1, 2, 3, 4, 5, 6, 7},
        {8, 9, 10, 11, 12, 13, 14, 15}
    };

    /** For a pixel's distance in brightness from its half's colour, the squared error in each of four tables. */
    private static final long[] ERRORS = errorsOfTables();

    /** Blocks with less squared error than these are not worth another try. */
    private static final int SMOOTH_ENOUGH = 48;

    private static final int SHARP_ENOUGH = 2000;

    private final Kind kind;
    private final Etc2Modes otherModes = new Etc2Modes();
    private final long[] sums = new long[4];
    private final int[] palette = new int[4];
    private long block;

    EtcEncoder(Kind kind) {
        this.kind = kind;
    }

    private static long[] errorsOfTables() {
        long[] errors = new long[2 * 256];
        for (int distance = 0; distance < 256; distance++) {
            for (int table = 0; table < 8; table++) {
                long miss = Math.min(
                        Math.abs(distance - Etc.modifier(table, 0)), Math.abs(distance - Etc.modifier(table, 1)));
                errors[2 * distance + table / 4] |= Math.min(miss * miss, 0xFFFF / 8) << (16 * (table % 4));
            }
        }
        return errors;
    }

    @Override
    public void encode(int[] pixels, byte[] out, int at) {
        int holes = 0;
        Arrays.fill(sums, 0);
        for (int i = 0; i < 16; i++) {
            holes |= kind == Kind.PUNCH_THROUGH && pixels[i] >= 0 ? 1 << i : 0;
            pixels[i] &= ColourLine.RGB;
            long lanes = (pixels[i] & 0xFF) | (pixels[i] & 0xFF00) << 8 | (pixels[i] & 0xFF0000L) << 16;
            sums[i >> 1 & 1] += lanes;
            sums[2 + (i >> 3)] += lanes;
        }
        int error = halves(pixels, 0, holes);
        long best = block;
        if (error > SMOOTH_ENOUGH && !BlockEncoder.isUniform(pixels, ColourLine.RGB)) {
            int flipped = halves(pixels, 1, holes);
            best = flipped < error ? block : best;
            error = Math.min(error, flipped);
        }
        if (kind != Kind.ETC1 && holes == 0 && error > SMOOTH_ENOUGH) {
            int planar = otherModes.planar(pixels);
            best = planar < error ? otherModes.block : best;
            error = Math.min(error, planar);
            best = error > SHARP_ENOUGH && otherModes.twoColours(pixels) < error ? otherModes.block : best;
        }
        ByteArrays.putI64(out, at, Long.reverseBytes(best));
    }

    /** Makes a block of two halves, and returns its error. */
    private int halves(int[] pixels, int flip, int holes) {
        long differential = 0;
        long individual = 0;
        int[] colours = new int[4];
        boolean near = true;
        for (int channel = 0; channel < 3; channel++) {
            int first = (int) (sums[2 * flip] >> (16 * channel)) & 0xFFFF;
            int second = (int) (sums[2 * flip + 1] >> (16 * channel)) & 0xFFFF;
            int base = levelOf(first, 31);
            int delta = levelOf(second, 31) - base;
            int storable = BlockEncoder.clamp(delta + 4, 7) - 4;
            near &= delta == storable;
            differential |= (long) (base << 3 | (storable & 7)) << (56 - 8 * channel);
            individual |= (long) (levelOf(first, 15) << 4 | levelOf(second, 15)) << (56 - 8 * channel);
            colours[0] |= BlockEncoder.widen(base, 5) << (8 * channel);
            colours[1] |= BlockEncoder.widen(base + storable, 5) << (8 * channel);
            colours[2] |= (17 * levelOf(first, 15)) << (8 * channel);
            colours[3] |= (17 * levelOf(second, 15)) << (8 * channel);
        }
        // With punch-through alpha there is no individual mode, and its bit says that the block is opaque.
        near |= kind == Kind.PUNCH_THROUGH;
        block = (near ? differential | (holes == 0 ? DIFFERENTIAL : 0) : individual) | (long) flip << 32;
        return half(pixels, HALVES[2 * flip], colours[near ? 0 : 2], 37, holes)
                + half(pixels, HALVES[2 * flip + 1], colours[near ? 1 : 3], 34, holes);
    }

    private static int levelOf(int sumOfEight, int most) {
        return (sumOfEight * most + 4 * 255) / (8 * 255);
    }

    /** Adds a half's table and indices to the block, and returns its error. */
    private int half(int[] pixels, int[] members, int colour, int tableAt, int holes) {
        int brightness = brightnessOf(colour);
        long lower = 0;
        long upper = 0;
        for (int member : members) {
            int distance =
                    (holes >> member & 1) != 0 ? 0 : (Math.abs(brightnessOf(pixels[member]) - brightness) + 1) / 3;
            lower += ERRORS[2 * distance];
            upper += ERRORS[2 * distance + 1];
        }
        int table = Integer.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            table = Math.min(table, (int) (lower >>> (16 * i) & 0xFFFF) << 3 | i);
            table = Math.min(table, (int) (upper >>> (16 * i) & 0xFFFF) << 3 | (4 + i));
        }
        table &= 7;
        int small = holes == 0 ? Etc.modifier(table, 0) : 0;
        int large = Etc.modifier(table, 1);
        palette[0] = Etc.lighten(colour, small) & ColourLine.RGB;
        palette[1] = Etc.lighten(colour, large) & ColourLine.RGB;
        palette[2] = Etc.darken(colour, small) & ColourLine.RGB;
        palette[3] = Etc.darken(colour, large) & ColourLine.RGB;
        // Taken from the palette, since channels that stop at 0 or 255 move its colours.
        int lighter = brightnessOf(palette[0]) + brightnessOf(palette[1]);
        int darker = brightnessOf(palette[2]) + brightnessOf(palette[3]);
        int middle = brightnessOf(palette[0]) + brightnessOf(palette[2]);
        int error = 0;
        long bits = (long) table << tableAt;
        for (int member : members) {
            int twice = 2 * brightnessOf(pixels[member]);
            int index = twice >= middle ? (twice > lighter ? 1 : 0) : twice < darker ? 3 : holes == 0 ? 2 : 0;
            boolean isHole = (holes >> member & 1) != 0;
            error += isHole ? 0 : ColourLine.distance(pixels[member], palette[index]);
            bits |= indexBits(member, isHole ? 2 : index);
        }
        block |= bits;
        return error;
    }

    static long indexBits(int pixel, int index) {
        return (long) ((index & 1) | (index & 2) << 15) << ((pixel & 3) << 2 | pixel >> 2);
    }

    static int brightnessOf(int colour) {
        return (colour & 0xFF) + (colour >> 8 & 0xFF) + (colour >> 16 & 0xFF);
    }
}
