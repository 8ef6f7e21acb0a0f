package io.unbundle.export.shader.dxbc;

import java.util.HexFormat;

/** Writes immediate values and strings so that no bit of them is lost. */
final class LiteralText {
    /** Beyond this, fxc takes an integer for a bit pattern. */
    private static final int LARGEST_DECIMAL = 10_000;

    private static final long SIX_DECIMALS = 1_000_000;
    private static final long TWELVE_DECIMALS = SIX_DECIMALS * SIX_DECIMALS;
    private static final double LARGEST_PLAIN = 1e9;
    private static final HexFormat HEX = HexFormat.of();

    private LiteralText() {}

    /** Writes 32 bits as the type that a letter of {@link Opcode#operands} names. */
    static void word(StringBuilder out, int bits, char type) {
        float value = Float.intBitsToFloat(bits);
        boolean isFloat = type == 'f' || (type == 'b' && Math.abs(value) >= Float.MIN_NORMAL);
        if (isFloat && Float.isFinite(value)) {
            if (!plainDecimal(out, value, true)) {
                out.append(value);
            }
        } else if (type != 'f' && bits >= -LARGEST_DECIMAL && bits <= LARGEST_DECIMAL) {
            out.append(bits);
        } else {
            hex(out, bits);
        }
    }

    static void doubleWord(StringBuilder out, long bits) {
        double value = Double.longBitsToDouble(bits);
        if (!Double.isFinite(value)) {
            out.append("0x").append(HEX.toHexDigits(bits));
        } else if (!plainDecimal(out, value, false)) {
            out.append(value);
        }
        out.append('l');
    }

    static void hex(StringBuilder out, int bits) {
        out.append("0x").append(HEX.toHexDigits(bits));
    }

    /** Escapes all but printable ASCII, so that text from a file cannot add lines or steer a terminal. */
    static String escape(byte[] text) {
        StringBuilder out = new StringBuilder(text.length);
        for (byte letter : text) {
            if (letter == '"' || letter == '\\') {
                out.append('\\').append((char) letter);
            } else if (letter >= ' ' && letter <= '~') {
                out.append((char) letter);
            } else {
                out.append("\\x").append(HEX.toHexDigits(letter));
            }
        }
        return out.toString();
    }

    /** Writes the fewest decimals, from six to twelve, that read back as the value, if there are such. */
    private static boolean plainDecimal(StringBuilder out, double value, boolean single) {
        double size = Math.abs(value);
        for (long scale = SIX_DECIMALS; scale <= TWELVE_DECIMALS; scale *= 10) {
            if (size * (double) scale >= LARGEST_PLAIN * SIX_DECIMALS) {
                return false;
            }
            double units = Math.rint(size * (double) scale);
            double back = units / (double) scale;
            if (single ? (float) back == (float) size : back == size) {
                if (Double.doubleToRawLongBits(value) < 0) {
                    out.append('-');
                }
                out.append((long) units / scale);
                // Adding the scale keeps leading zeros, and its own digit makes room for the point.
                int point = out.length();
                out.append((long) units % scale + scale).setCharAt(point, '.');
                return true;
            }
        }
        return false;
    }
}
