package io.unbundle.export.image.codec.astc;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The values that a stored weight or colour may take: some low bits under an optional trit (base 3) or quint (base 5).
 * Reads the specification's integer sequences and unquantizes them in one step.
 */
public final class Range {
    static final int MOST_COLOR_VALUES = 18;

    /** Trits come in groups of five, and a group is always written whole. */
    static final int OVERRUN = 4;

    private static final Range[] WEIGHTS = weightRanges(2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32);
    private static final @Nullable Range[][] COLORS_BY_PAIRS_AND_BITS =
            colorRanges(6, 8, 10, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96, 128, 160, 192, 256);

    private final int base;
    private final int bits;

    /** By digit and low bits. */
    private final int[] unquantized;

    private Range(int[] unquantized) {
        this.unquantized = unquantized;
        bits = Integer.numberOfTrailingZeros(unquantized.length);
        base = unquantized.length >> bits;
    }

    /** Returns one of the twelve ranges of weights, from the coarsest. Its values come out as 0..64. */
    static Range forWeights(int index) {
        return WEIGHTS[index];
    }

    /** Returns the finest range in which colour values fit, or null if none does. They come out as 0..255. */
    public static @Nullable Range forColors(int count, int availableBits) {
        return count > MOST_COLOR_VALUES || availableBits < 0
                ? null
                : COLORS_BY_PAIRS_AND_BITS[count / 2][availableBits];
    }

    /** Returns what each stored number stands for. */
    public int[] values() {
        return unquantized.clone();
    }

    int bitsFor(int count) {
        return count * bits + (base == 3 ? (8 * count + 4) / 5 : base == 5 ? (7 * count + 2) / 3 : 0);
    }

    /** Reads values from the low end of a 128-bit number. */
    void read(long low, long high, int count, int[] values) {
        if (base == 1) {
            readPlain(low, high, count, values);
            return;
        }
        // A last group that is cut short must see zeros, not the next field.
        int length = bitsFor(count);
        long ownLow = length < 64 ? low & ((1L << length) - 1) : low;
        long ownHigh = length > 64 ? high & ((1L << (length - 64)) - 1) : 0;
        if (base == 3) {
            readTrits(ownLow, ownHigh, count, values);
        } else {
            readQuints(ownLow, ownHigh, count, values);
        }
    }

    private void readPlain(long low, long high, int count, int[] values) {
        int n = bits;
        int mask = (1 << n) - 1;
        for (int i = 0; i < count; i += 4) {
            int group = (int) low;
            values[i] = unquantized[group & mask];
            values[i + 1] = unquantized[(group >>> n) & mask];
            values[i + 2] = unquantized[(group >>> (2 * n)) & mask];
            values[i + 3] = unquantized[(group >>> (3 * n)) & mask];
            low = (low >>> (4 * n)) | (high << (64 - 4 * n));
            high >>>= 4 * n;
        }
    }

    private void readTrits(long low, long high, int count, int[] values) {
        int n = bits;
        int mask = (1 << n) - 1;
        int groupBits = 5 * n + 8;
        for (int i = 0; i < count; i += 5) {
            // Each value's low bits are followed by 2, 2, 1, 2 and 1 bits of the packed trits.
            int second = (int) (low >>> n);
            int third = (int) (low >>> (2 * n));
            int fourth = (int) (low >>> (3 * n));
            int fifth = (int) (low >>> (4 * n));
            int last = (int) (low >>> (5 * n));
            int trits = PackedDigits.trits(
                    (second & 3) | (third & 0x0C) | (fourth & 0x10) | (fifth & 0x60) | (last & 0x80));
            values[i] = unquantized[((trits & 3) << n) | ((int) low & mask)];
            values[i + 1] = unquantized[(((trits >> 2) & 3) << n) | ((second >> 2) & mask)];
            values[i + 2] = unquantized[(((trits >> 4) & 3) << n) | ((third >> 4) & mask)];
            values[i + 3] = unquantized[(((trits >> 6) & 3) << n) | ((fourth >> 5) & mask)];
            values[i + 4] = unquantized[((trits >> 8) << n) | ((fifth >> 7) & mask)];
            low = (low >>> groupBits) | (high << (64 - groupBits));
            high >>>= groupBits;
        }
    }

    private void readQuints(long low, long high, int count, int[] values) {
        int n = bits;
        int mask = (1 << n) - 1;
        int groupBits = 3 * n + 7;
        for (int i = 0; i < count; i += 3) {
            // Each value's low bits are followed by 3, 2 and 2 bits of the packed quints.
            int first = (int) low;
            int second = first >>> n;
            int third = second >>> n;
            int quints = PackedDigits.quints((second & 7) | (third & 0x18) | ((third >>> n) & 0x60));
            values[i] = unquantized[((quints & 7) << n) | (first & mask)];
            values[i + 1] = unquantized[(((quints >> 3) & 7) << n) | ((second >> 3) & mask)];
            values[i + 2] = unquantized[((quints >> 6) << n) | ((third >> 5) & mask)];
            low = (low >>> groupBits) | (high << (64 - groupBits));
            high >>>= groupBits;
        }
    }

    private static Range[] weightRanges(int... levelCounts) {
        Range[] ranges = new Range[levelCounts.length];
        for (int i = 0; i < ranges.length; i++) {
            ranges[i] = new Range(Unquantization.ofWeights(levelCounts[i]));
        }
        return ranges;
    }

    private static @Nullable Range[][] colorRanges(int... levelCounts) {
        @Nullable Range[][] ranges = new Range[MOST_COLOR_VALUES / 2 + 1][128];
        for (int levels : levelCounts) {
            Range range = new Range(Unquantization.ofColors(levels));
            for (int pairs = 1; pairs < ranges.length; pairs++) {
                Arrays.fill(ranges[pairs], Math.min(range.bitsFor(2 * pairs), 128), 128, range);
            }
        }
        return ranges;
    }
}
