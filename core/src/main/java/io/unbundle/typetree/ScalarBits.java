package io.unbundle.typetree;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.OptionalLong;
import java.util.Set;

/** Turns Java numbers into the bits of a scalar, or into nothing where they would not stay what they are. */
final class ScalarBits {
    /** How JSON spells the floats that it has no number for. */
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

    private static final int MOST_DIGITS = 20;

    private ScalarBits() {}

    static OptionalLong bitsOf(Scalar scalar, Object data) {
        if (data instanceof Boolean flag) {
            // Scripts store their bools as UInt8.
            return scalar == Scalar.BOOL || scalar == Scalar.U8 ? OptionalLong.of(flag ? 1 : 0) : OptionalLong.empty();
        }
        if (scalar == Scalar.F32 || scalar == Scalar.F64) {
            Object number = data instanceof String text && NOT_FINITE.contains(text) ? Double.valueOf(text) : data;
            return number instanceof Number real ? floatBits(scalar, real) : OptionalLong.empty();
        }
        if (scalar == Scalar.BOOL && data instanceof Byte raw) {
            return OptionalLong.of(raw);
        }
        return data instanceof Number number ? integerBits(scalar, number) : OptionalLong.empty();
    }

    /** Says what a scalar holds, for a message. */
    static String rangeOf(Scalar scalar) {
        BigInteger count = BigInteger.ONE.shiftLeft(8 * scalar.size);
        BigInteger least = scalar.signed ? count.shiftRight(1).negate() : BigInteger.ZERO;
        return switch (scalar) {
            case BOOL -> "true or false";
            case F32, F64 -> "a number within the range of " + 8 * scalar.size + "-bit floats";
            default ->
                "a whole number from " + least + " to " + least.add(count).subtract(BigInteger.ONE);
        };
    }

    private static OptionalLong floatBits(Scalar scalar, Number number) {
        // A decimal is rounded once, straight to the width that is stored.
        float narrow = number instanceof BigDecimal ? Float.parseFloat(number.toString()) : number.floatValue();
        double stored = scalar == Scalar.F32 ? narrow : number.doubleValue();
        boolean overflows = Double.isInfinite(stored) && isFinite(number);
        boolean vanishes = stored == 0
                && (number instanceof BigDecimal decimal ? decimal.signum() != 0 : number.doubleValue() != 0);
        if (overflows || vanishes) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(
                scalar == Scalar.F32 ? Float.floatToRawIntBits(narrow) : Double.doubleToRawLongBits(stored));
    }

    private static OptionalLong integerBits(Scalar scalar, Number number) {
        BigInteger whole;
        if (number instanceof BigDecimal || isBinaryFloat(number)) {
            if (!isFinite(number)) {
                return OptionalLong.empty();
            }
            BigDecimal decimal = (number instanceof BigDecimal given ? given : new BigDecimal(number.doubleValue()))
                    .stripTrailingZeros();
            // The digits are counted first, since 1e999999999 would take long to spell out.
            if (decimal.scale() > 0 || (long) decimal.precision() - decimal.scale() > MOST_DIGITS) {
                return OptionalLong.empty();
            }
            whole = decimal.toBigInteger();
        } else {
            whole = number instanceof BigInteger big ? big : BigInteger.valueOf(number.longValue());
        }
        int bits = scalar == Scalar.BOOL ? 1 : 8 * scalar.size;
        boolean fits = scalar.signed ? whole.bitLength() < bits : whole.signum() >= 0 && whole.bitLength() <= bits;
        return fits ? OptionalLong.of(whole.longValue()) : OptionalLong.empty();
    }

    private static boolean isBinaryFloat(Number number) {
        return number instanceof Float || number instanceof Double;
    }

    private static boolean isFinite(Number number) {
        return !isBinaryFloat(number) || Double.isFinite(number.doubleValue());
    }
}
