package io.unbundle.codec;

import io.unbundle.error.CorruptDataException;
import io.unbundle.io.Limits;

/** Decodes the packets of an LZMA stream: literals, matches, and matches that repeat a recent distance. */
final class LzmaPackets {
    /** The distance that ends a stream. */
    static final int END_MARKER = -1;

    // The state sums up the kinds of the latest packets. Below this one, the latest was a literal.
    private static final int FIRST_MATCH_STATE = 7;
    private static final int STATES = 12;
    private static final int POSITIONS = 16;
    private static final byte[] STATE_AFTER_LITERAL = {0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5};

    // The parts of a length model.
    private static final int IS_NOT_SHORT = 0;
    private static final int IS_LONG = 1;
    private static final int SHORT_LENGTHS = 2;
    private static final int MEDIUM_LENGTHS = SHORT_LENGTHS + POSITIONS * 8;
    private static final int LONG_LENGTHS = MEDIUM_LENGTHS + POSITIONS * 8;
    private static final int LENGTH_MODEL = LONG_LENGTHS + 256;

    // Where each model starts in the one array of probabilities.
    private static final int IS_MATCH = 0;
    private static final int IS_REPEAT = IS_MATCH + STATES * POSITIONS;
    private static final int IS_NOT_LATEST = IS_REPEAT + STATES;
    private static final int IS_NOT_SECOND = IS_NOT_LATEST + STATES;
    private static final int IS_NOT_THIRD = IS_NOT_SECOND + STATES;
    private static final int HAS_LENGTH = IS_NOT_THIRD + STATES;
    private static final int SLOTS = HAS_LENGTH + STATES * POSITIONS;
    private static final int NEAR_DISTANCES = SLOTS + 4 * 64;
    private static final int FAR_LOW_BITS = NEAR_DISTANCES + 128;
    private static final int MATCH_LENGTHS = FAR_LOW_BITS + 16;
    private static final int REPEAT_LENGTHS = MATCH_LENGTHS + LENGTH_MODEL;
    private static final int LITERALS = REPEAT_LENGTHS + LENGTH_MODEL;

    private static final int LITERAL_MODEL = 0x300;
    private static final int SHORTEST_MATCH = 2;
    private static final int FIRST_FAR_SLOT = 14;

    /** Bytes for one call of the hot loop. Many short calls get it compiled sooner and better than a long one. */
    private static final int BATCH = 128;

    private final LzmaRangeDecoder coder;
    private final LzmaWindow window;
    private final char[] models;
    private final int lc;
    private final int literalPositionMask;
    private final int positionMask;
    private int state;

    // The four latest distances, newest first.
    private int distance0;
    private int distance1;
    private int distance2;
    private int distance3;

    LzmaPackets(LzmaProperties properties, LzmaRangeDecoder coder, LzmaWindow window, Limits limits) {
        this.coder = coder;
        this.window = window;
        this.lc = properties.lc();
        this.literalPositionMask = (1 << properties.lp()) - 1;
        this.positionMask = (1 << properties.pb()) - 1;
        long count = LITERALS + ((long) LITERAL_MODEL << (lc + properties.lp()));
        this.models = LzmaRangeDecoder.probabilities(
                limits.bufferSize(count * Character.BYTES, "the LZMA model") / Character.BYTES);
    }

    long memory() {
        return (long) models.length * Character.BYTES;
    }

    /** Decodes packets until the window has reached an index. */
    void decodeTo(int end) {
        while (window.end() < end) {
            coder.fill();
            try {
                decodeBatch(window.end() + Math.min(end - window.end(), BATCH));
            } finally {
                // Missing input decodes to nonsense, so it outranks whatever that nonsense led to.
                coder.checkNotCutShort();
            }
        }
    }

    /** Checks that the stream ends here, with an end marker or without. */
    void finish() {
        coder.fill();
        if (coder.isFinished()) {
            return;
        }
        int position = window.end() & positionMask;
        boolean marked = coder.bit(models, IS_MATCH + state * POSITIONS + position)
                && !coder.bit(models, IS_REPEAT + state)
                && distance(length(MATCH_LENGTHS, position)) == END_MARKER;
        coder.checkNotCutShort();
        if (!marked || !coder.isFinished()) {
            throw new CorruptDataException("the LZMA stream does not end at its declared size of " + window.decoded());
        }
    }

    private void decodeBatch(int end) {
        while (literalsBeforeMatch(end)) {
            int position = window.end() & positionMask;
            int length = coder.bit(models, IS_REPEAT + state) ? repeatedMatch(position) : newMatch(position);
            window.repeat(distance0, length);
        }
    }

    /** Tells whether a match follows the literals. In a loop of their own, the JIT keeps their values in registers. */
    private boolean literalsBeforeMatch(int end) {
        int previous = window.end() == 0 ? 0 : window.peek(0);
        for (int at = window.end(); at < end && coder.hasInput(); at++) {
            if (coder.bit(models, IS_MATCH + state * POSITIONS + (at & positionMask))) {
                return true;
            }
            previous = literal(at, previous);
            window.put(previous);
        }
        return false;
    }

    private int literal(int at, int previous) {
        int context = ((at & literalPositionMask) << lc) + (previous >>> (8 - lc));
        int model = LITERALS + context * LITERAL_MODEL;
        boolean afterLiteral = state < FIRST_MATCH_STATE;
        state = STATE_AFTER_LITERAL[state];
        return afterLiteral ? coder.plainByte(models, model) : coder.matchedByte(models, model, window.peek(distance0));
    }

    /** Decodes a new distance and returns the length of its match. */
    private int newMatch(int position) {
        int length = length(MATCH_LENGTHS, position);
        distance3 = distance2;
        distance2 = distance1;
        distance1 = distance0;
        distance0 = distance(length);
        state = state < FIRST_MATCH_STATE ? 7 : 10;
        return length;
    }

    /** Moves one of the latest distances to the front and returns the length of its match. */
    private int repeatedMatch(int position) {
        if (coder.bit(models, IS_NOT_LATEST + state)) {
            int chosen = distance1;
            if (coder.bit(models, IS_NOT_SECOND + state)) {
                chosen = distance2;
                if (coder.bit(models, IS_NOT_THIRD + state)) {
                    chosen = distance3;
                    distance3 = distance2;
                }
                distance2 = distance1;
            }
            distance1 = distance0;
            distance0 = chosen;
        } else if (!coder.bit(models, HAS_LENGTH + state * POSITIONS + position)) {
            state = state < FIRST_MATCH_STATE ? 9 : 11;
            return 1;
        }
        state = state < FIRST_MATCH_STATE ? 8 : 11;
        return length(REPEAT_LENGTHS, position);
    }

    private int length(int model, int position) {
        if (!coder.bit(models, model + IS_NOT_SHORT)) {
            return SHORTEST_MATCH + coder.tree(models, model + SHORT_LENGTHS + position * 8, 3);
        }
        if (!coder.bit(models, model + IS_LONG)) {
            return SHORTEST_MATCH + 8 + coder.tree(models, model + MEDIUM_LENGTHS + position * 8, 3);
        }
        return SHORTEST_MATCH + 16 + coder.tree(models, model + LONG_LENGTHS, 8);
    }

    /** A slot gives the two highest bits of a distance, and how many follow. */
    private int distance(int length) {
        int slot = coder.tree(models, SLOTS + Math.min(length - SHORTEST_MATCH, 3) * 64, 6);
        if (slot < 4) {
            return slot;
        }
        int bits = (slot >>> 1) - 1;
        int high = (2 | (slot & 1)) << bits;
        if (slot < FIRST_FAR_SLOT) {
            return high + lowBitFirst(NEAR_DISTANCES + high - slot, bits);
        }
        return high + (coder.directBits(bits - 4) << 4) + lowBitFirst(FAR_LOW_BITS, 4);
    }

    private int lowBitFirst(int model, int bits) {
        return Integer.reverse(coder.tree(models, model, bits)) >>> (Integer.SIZE - bits);
    }
}
