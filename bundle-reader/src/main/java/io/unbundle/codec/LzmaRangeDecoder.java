package io.unbundle.codec;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.io.ByteSource;
import java.util.Arrays;

/**
 * Turns range-coded input into bits, each under a probability that adapts to the bits it has seen.
 *
 * <p>Every loop works on local copies of the range and the code. The JIT would pass fields through memory for each bit.
 */
final class LzmaRangeDecoder {
    private static final int PROBABILITY_BITS = 11;
    private static final int CERTAIN = 1 << PROBABILITY_BITS;
    private static final int ADAPTATION_SHIFT = 5;

    /** Certainty, less what a shift adds to a negative step by rounding it down. One formula then serves both bits. */
    private static final int ZERO_TARGET = CERTAIN - (1 << ADAPTATION_SHIFT) + 1;

    // A decoded bit is held as a mask, the sign of (code - bound), which selects values without a branch.
    private static final long ZERO = -1;
    private static final long ONE = 0;

    private static final int CHUNK = 16 << 10;

    /** More than any packet takes, so that the input is checked once a packet and not once a byte. */
    private static final int MARGIN = 64;

    private final ByteSource source;
    private final byte[] input;
    private long fetched;
    private int next;
    private int filled;
    private int lastPacketStart = -1;

    // Both are unsigned 32-bit numbers. In a long, the sign of their difference compares them.
    private long range;
    private long code;

    LzmaRangeDecoder(ByteSource source) {
        this.source = source;
        this.input = new byte[(int) Math.min(source.size(), CHUNK) + MARGIN];
    }

    /** Returns probabilities that each start at one half. */
    static char[] probabilities(int count) {
        char[] probabilities = new char[count];
        Arrays.fill(probabilities, (char) (CERTAIN / 2));
        return probabilities;
    }

    long memory() {
        return input.length;
    }

    /** Tells whether another packet can be decoded without {@link #fill}. */
    boolean hasInput() {
        return next <= lastPacketStart;
    }

    /** Makes input ready for at least one packet. */
    void fill() {
        if (hasInput()) {
            return;
        }
        int kept = filled - next;
        int count = (int) Math.min(source.size() - fetched, CHUNK - kept);
        System.arraycopy(input, next, input, 0, kept);
        source.read(fetched, input, kept, count);
        boolean first = fetched == 0;
        fetched += count;
        next = 0;
        filled = kept + count;
        lastPacketStart = fetched == source.size() ? filled : filled - MARGIN;
        if (first) {
            start();
        }
    }

    private void start() {
        range = 0xFFFF_FFFFL;
        for (int i = 0; i < 5; i++) {
            code = shiftIn(code);
        }
        checkNotCutShort();
        if (code >= range) {
            throw new CorruptDataException("the LZMA data does not start as a range coder does");
        }
    }

    /** Refuses what was decoded if it took bytes from the margin beyond the input. */
    void checkNotCutShort() {
        if (next > filled) {
            throw new CorruptDataException("the LZMA data is cut short after " + fetched + " bytes")
                    .as(ProblemKind.CUT_SHORT);
        }
    }

    /** Tells whether the encoder can have stopped here. */
    boolean isFinished() {
        return code == 0;
    }

    /** Decodes one bit. */
    boolean bit(char[] models, int at) {
        long probability = models[at];
        long bound = bound(range, probability);
        if (code < bound) {
            models[at] = adapted(probability, ZERO);
            normalize(bound, code);
            return false;
        }
        models[at] = adapted(probability, ONE);
        normalize(range - bound, code - bound);
        return true;
    }

    /**
     * Decodes a number, high bit first, where the bits so far choose the probability of the next. It branches on each
     * bit, which pays for lengths and distances because they are easy to predict.
     */
    int tree(char[] models, int root, int bits) {
        long range = this.range;
        long code = this.code;
        int node = 1;
        for (int i = 0; i < bits; i++) {
            int at = root + node;
            long probability = models[at];
            long bound = bound(range, probability);
            if (code < bound) {
                range = bound;
                models[at] = adapted(probability, ZERO);
                node = 2 * node;
            } else {
                range -= bound;
                code -= bound;
                models[at] = adapted(probability, ONE);
                node = 2 * node + 1;
            }
            if (needsByte(range)) {
                range <<= 8;
                code = shiftIn(code);
            }
        }
        this.range = range;
        this.code = code;
        return node - (1 << bits);
    }

    /**
     * Decodes a {@link #tree} of eight bits without branching on them, since literals are hard to predict. Both
     * children of a node are loaded before its bit is known, so twice the tree's size must lie within the array.
     */
    int plainByte(char[] models, int root) {
        long range = this.range;
        long code = this.code;
        int at = root + 1;
        int childOffset = 1 - root;
        long probability = models[at];
        for (int i = 0; i < 8; i++) {
            int childOfOne = 2 * at + childOffset;
            long afterOne = models[childOfOne];
            long afterZero = models[childOfOne - 1];
            long bound = bound(range, probability);
            long bit = (code - bound) >> 63;
            range = narrowed(range, code, bound);
            code = code - bound + (bound & bit);
            models[at] = adapted(probability, bit);
            at = childOfOne + (int) bit;
            probability = afterOne ^ ((afterZero ^ afterOne) & bit);
            if (needsByte(range)) {
                range <<= 8;
                code = shiftIn(code);
            }
        }
        this.range = range;
        this.code = code;
        return at - root - 0x100;
    }

    /** Decodes a byte that is likely to resemble another, under separate probabilities for as long as they agree. */
    int matchedByte(char[] models, int root, int expected) {
        long range = this.range;
        long code = this.code;
        int node = 1;
        int agreeing = 0x100;
        for (int i = 0; i < 8; i++) {
            expected <<= 1;
            int expectedBit = expected & agreeing;
            int at = root + agreeing + expectedBit + node;
            long probability = models[at];
            long bound = bound(range, probability);
            long bit = (code - bound) >> 63;
            range = narrowed(range, code, bound);
            code = code - bound + (bound & bit);
            models[at] = adapted(probability, bit);
            node = 2 * node + 1 + (int) bit;
            agreeing &= expectedBit ^ (int) bit;
            if (needsByte(range)) {
                range <<= 8;
                code = shiftIn(code);
            }
        }
        this.range = range;
        this.code = code;
        return node & 0xFF;
    }

    /** Decodes a number whose bits are all as likely to be 0 as 1. */
    int directBits(int bits) {
        long range = this.range;
        long code = this.code;
        int value = 0;
        for (int i = 0; i < bits; i++) {
            range >>>= 1;
            long bit = (code - range) >> 63;
            code -= range & ~bit;
            value = 2 * value + 1 + (int) bit;
            if (needsByte(range)) {
                range <<= 8;
                code = shiftIn(code);
            }
        }
        // Halving an odd range leaves one code that no encoder writes.
        if (code >= range) {
            throw new CorruptDataException("the LZMA range coder has left its range");
        }
        this.range = range;
        this.code = code;
        return value;
    }

    /** Returns the part of a range that stands for a zero. */
    private static long bound(long range, long probability) {
        return (range >>> PROBABILITY_BITS) * probability;
    }

    /** Each bit waits for this result. The JIT makes it a conditional move, which is two steps shorter than a mask. */
    private static long narrowed(long range, long code, long bound) {
        long rest = range - bound;
        return code < bound ? bound : rest;
    }

    /** Moves the probability of a zero a step towards the bit that was seen. */
    private static char adapted(long probability, long bit) {
        return (char) (probability - ((probability - (bit & ZERO_TARGET)) >> ADAPTATION_SHIFT));
    }

    private static boolean needsByte(long range) {
        return range >>> 24 == 0;
    }

    private long shiftIn(long code) {
        return (code << 8) | (input[next++] & 0xFF);
    }

    private void normalize(long range, long code) {
        if (needsByte(range)) {
            range <<= 8;
            code = shiftIn(code);
        }
        this.range = range;
        this.code = code;
    }
}
