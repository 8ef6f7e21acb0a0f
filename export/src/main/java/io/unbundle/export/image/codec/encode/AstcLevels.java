package io.unbundle.export.image.codec.encode;

import io.unbundle.export.image.codec.astc.PackedDigits;
import io.unbundle.export.image.codec.astc.Range;
import java.util.function.IntUnaryOperator;

/** The values that an ASTC weight or colour may take, and the integer sequence that they are stored in. */
final class AstcLevels {
    /** By their digits in base 3 or 5, the first lowest, how five trits or three quints are packed. */
    private static final int[] PACKED_TRITS = invert(256, PackedDigits::trits);

    private static final int[] PACKED_QUINTS = invert(128, PackedDigits::quints);

    /** How many bits of the packed digits follow each value of a group. */
    private static final int[] TRIT_PIECES = {2, 2, 1, 2, 1};

    private static final int[] QUINT_PIECES = {3, 2, 2};

    final Range range;

    private final int[] values;

    /** For each quarter of a step on the full scale, the stored number that comes nearest. */
    private final int[] nearest;

    AstcLevels(Range range, int fullScale) {
        this.range = range;
        values = range.values();
        nearest = new int[4 * fullScale + 1];
        for (int quarter = 0; quarter < nearest.length; quarter++) {
            for (int stored = 1; stored < values.length; stored++) {
                if (Math.abs(4 * values[stored] - quarter) < Math.abs(4 * values[nearest[quarter]] - quarter)) {
                    nearest[quarter] = stored;
                }
            }
        }
    }

    /** Where two packings mean the same, the lower has zeros in the bits that a short last group leaves out. */
    private static int[] invert(int packings, IntUnaryOperator unpack) {
        int[] packed = new int[1 << 10];
        for (int packing = packings - 1; packing >= 0; packing--) {
            packed[unpack.applyAsInt(packing)] = packing;
        }
        return packed;
    }

    int count() {
        return values.length;
    }

    int storedFor(float value) {
        return nearest[BlockEncoder.round(4 * value, nearest.length - 1)];
    }

    int valueOf(int stored) {
        return values[stored];
    }

    void write(int[] stored, int count, BlockBits to) {
        int bits = Integer.numberOfTrailingZeros(values.length);
        int base = values.length >> bits;
        int[] pieces = base == 3 ? TRIT_PIECES : QUINT_PIECES;
        for (int first = 0; first < count; first += pieces.length) {
            int size = Math.min(pieces.length, count - first);
            int digits = 0;
            for (int i = 0; i < size; i++) {
                digits |= (stored[first + i] >> bits) << (i * (base == 3 ? 2 : 3));
            }
            int packed = base == 3 ? PACKED_TRITS[digits] : PACKED_QUINTS[digits];
            for (int i = 0; i < size; i++) {
                int piece = base == 1 ? 0 : pieces[i];
                to.add(stored[first + i] & ((1 << bits) - 1), bits).add(packed & ((1 << piece) - 1), piece);
                packed >>= piece;
            }
        }
    }
}
