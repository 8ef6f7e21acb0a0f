package io.unbundle.export.image.codec.astc;

/** Converts HDR values to halves, or clamps them to 0..1 and rounds them to 8 bits. */
public final class HdrLevels {
    /** Multiplying by this gives a float the exponent of the half of the same value, also a subnormal one. */
    private static final float TO_HALF = 0x1p-112f;

    private static final int HALF_ONE = 0x3C00;
    private static final int HALF_LARGEST = 0x7BFF;
    private static final int HALF_SIGN = 0x8000;
    private static final int LOGARITHMIC_ONE = 15 << 11;
    private static final byte[] BY_LOGARITHM = new byte[LOGARITHMIC_ONE + 1];

    static {
        for (int value = 0; value < BY_LOGARITHM.length; value++) {
            BY_LOGARITHM[value] = (byte) ofHalf(halfOfLogarithm(value));
        }
    }

    private HdrLevels() {}

    static int halfOfLogarithm(int value) {
        // Three straight lines stand in for the curve from a logarithm's fraction to a mantissa.
        int fraction = value & 0x7FF;
        int mantissa = fraction < 512 ? 3 * fraction : fraction < 1536 ? 4 * fraction - 512 : 5 * fraction - 2048;
        return Math.min(((value >> 11) << 10) + (mantissa >> 3), HALF_LARGEST);
    }

    /** Converts a 16-bit fraction, of which the largest counts as 1. */
    static int halfOfFraction(int value) {
        return value == 0xFFFF ? HALF_ONE : toHalf(value / 65536f);
    }

    /** Returns the bits of a half for a float from 0 to 65504, rounding down. */
    public static int toHalf(float value) {
        return Float.floatToRawIntBits(value * TO_HALF) >> 13;
    }

    /** Converts the 16-bit result of interpolating logarithmic endpoints. */
    static int ofLogarithm(int value) {
        return BY_LOGARITHM[Math.min(value, LOGARITHMIC_ONE)] & 0xFF;
    }

    /** Converts the bits of a half-precision float. Subnormal numbers round to 0 whichever way they are read. */
    static int ofHalf(int half) {
        if (half >= HALF_ONE) {
            return half >= HALF_SIGN ? 0 : 255;
        }
        int shift = 25 - (half >> 10);
        return (((half & 0x3FF) | 0x400) * 255 + (1 << (shift - 1))) >> shift;
    }
}
