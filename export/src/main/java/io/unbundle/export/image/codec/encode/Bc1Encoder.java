package io.unbundle.export.image.codec.encode;

import io.unbundle.internal.ByteArrays;
import java.util.Arrays;

/** BC1, and the colour of BC2 and BC3: two 16-bit colours, and two bits a pixel that mix them. */
final class Bc1Encoder implements BlockEncoder {
    /** For each byte, the two ends of 5 or 6 bits whose first third is nearest to it. */
    private static final int[] FIVE_BIT_PAIRS = pairsOf(5);

    private static final int[] SIX_BIT_PAIRS = pairsOf(6);

    /** The stored index of each place along the line, two bits each. The ends come first. */
    private static final int FOUR_PLACES = 0b01_11_10_00;

    private static final int THREE_PLACES = 0b01_10_00;

    /** A block with less squared error than this gains too little from a second try. */
    private static final int GOOD_ENOUGH = 300;

    private final boolean allowsHoles;
    private final ColourLine line = new ColourLine(16);
    private final byte[] isHole = new byte[16];
    private final int[] weights = new int[16];
    private long block;

    Bc1Encoder(boolean allowsHoles) {
        this.allowsHoles = allowsHoles;
    }

    private static int[] pairsOf(int bits) {
        int[] pairs = new int[256];
        int[] errors = new int[256];
        Arrays.fill(errors, Integer.MAX_VALUE);
        for (int first = 0; first < 1 << bits; first++) {
            // Decoders round differently, which shows little while the ends are close.
            for (int last = Math.max(0, first - 3); last < Math.min(1 << bits, first + 4); last++) {
                int thirds = 2 * BlockEncoder.widen(first, bits) + BlockEncoder.widen(last, bits);
                for (int value = 0; value < 256; value++) {
                    int error = 4 * Math.abs(thirds - 3 * value) + Math.abs(first - last);
                    if (error < errors[value]) {
                        errors[value] = error;
                        pairs[value] = first | last << 16;
                    }
                }
            }
        }
        return pairs;
    }

    @Override
    public void encode(int[] pixels, byte[] out, int at) {
        int alphas = -1;
        for (int pixel : pixels) {
            alphas &= pixel;
        }
        boolean hasHoles = allowsHoles && alphas >= 0;
        ByteArrays.putI64(
                out,
                at,
                !hasHoles && BlockEncoder.isUniform(pixels, ColourLine.RGB)
                        ? solid(pixels[0])
                        : fitted(pixels, hasHoles));
    }

    private static long solid(int pixel) {
        int ends = FIVE_BIT_PAIRS[pixel & 0xFF] << 11
                | SIX_BIT_PAIRS[pixel >> 8 & 0xFF] << 5
                | FIVE_BIT_PAIRS[pixel >> 16 & 0xFF];
        int first = ends & 0xFFFF;
        int last = ends >>> 16;
        return first >= last
                ? 0xAAAAAAAAL << 32 | Integer.toUnsignedLong(ends)
                : 0xFFFFFFFFL << 32 | (long) first << 16 | last;
    }

    private long fitted(int[] pixels, boolean hasHoles) {
        for (int i = 0; i < 16; i++) {
            isHole[i] = (byte) (hasHoles && pixels[i] >= 0 ? 1 : 0);
        }
        line.over(isHole, 0, ColourLine.RGB).fit(pixels);
        if (rgb565(line.from) == rgb565(line.to) && !hasHoles) {
            return solid(ColourLine.mix(ColourLine.colourOf(line.from), ColourLine.colourOf(line.to), 32));
        }
        int error = quantize(pixels, hasHoles);
        long first = block;
        if (error < GOOD_ENOUGH) {
            return first;
        }
        line.refit(pixels, weights);
        return quantize(pixels, hasHoles) < error ? block : first;
    }

    /** Makes a block from the line's ends, and returns its error. The order of the ends says whether it has holes. */
    private int quantize(int[] pixels, boolean hasHoles) {
        int low = Math.min(rgb565(line.from), rgb565(line.to));
        int high = Math.max(rgb565(line.from), rgb565(line.to));
        int first = hasHoles ? low : high;
        int last = hasHoles ? high : low;
        int steps = hasHoles ? 2 : 3;
        line.aim(widen(first), widen(last), steps);
        int indices = 0;
        for (int i = 0; i < 16; i++) {
            int place = BlockEncoder.round(line.placeOf(pixels[i]), steps);
            weights[i] = hasHoles ? 32 * place : (43 * place) >> 1;
            indices |= (((hasHoles ? THREE_PLACES : FOUR_PLACES) >> (2 * place) & 3) | 3 * isHole[i]) << (2 * i);
        }
        block = (long) indices << 32 | (long) last << 16 | first;
        return line.errorOf(pixels, weights, widen(first), widen(last));
    }

    private static int rgb565(float[] end) {
        return BlockEncoder.round(end[0] * (31 / 255f), 31) << 11
                | BlockEncoder.round(end[1] * (63 / 255f), 63) << 5
                | BlockEncoder.round(end[2] * (31 / 255f), 31);
    }

    private static int widen(int colour) {
        return BlockEncoder.widen(colour >> 11, 5)
                | BlockEncoder.widen(colour >> 5 & 63, 6) << 8
                | BlockEncoder.widen(colour & 31, 5) << 16;
    }
}
