package io.unbundle.codec;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;

/**
 * The latest output of an LZMA stream, which matches copy from.
 *
 * <p>It is flat, not a ring, so that no copy wraps around. It grows with the output up to the dictionary size and some
 * slack, and from then on slides back whenever the slack is used up.
 */
final class LzmaWindow {
    /** Room for a longest match (273 bytes) that starts on the last byte asked for. */
    private static final int OVERRUN = 288;

    /** Slides are multiples of this, so that an index has the low bits of its position, which choose models. */
    private static final int ALIGNMENT = 16;

    private static final int SHORT_MATCH = 2 * Long.BYTES;
    private static final int SMALLEST_SLACK = 256 << 10;
    private static final int GROWTH = 4;

    private final long dictionarySize;
    private final long size;
    private final long fullLength;
    private final Limits limits;
    private byte[] bytes = new byte[0];

    /** The position in the stream of {@code bytes[0]}. */
    private long start;

    /** The index of the next byte to write. */
    private int end;

    LzmaWindow(long dictionarySize, long size, Limits limits) {
        this.dictionarySize = dictionarySize;
        this.size = size;
        this.limits = limits;
        this.fullLength = Math.min(size, dictionarySize + Math.max(SMALLEST_SLACK, dictionarySize / 4)) + OVERRUN;
    }

    long memory() {
        return Math.min(fullLength, limits.get(Limit.BUFFER_BYTES));
    }

    long decoded() {
        return start + end;
    }

    int end() {
        return end;
    }

    /** Makes room for at least one and at most {@code wanted} bytes, and returns the index at which they end. */
    int reserve(int wanted) {
        if (end >= bytes.length - OVERRUN) {
            if (bytes.length < fullLength) {
                grow((long) end + wanted + OVERRUN);
            } else {
                slide();
            }
        }
        return end + Math.min(wanted, bytes.length - OVERRUN - end);
    }

    /** Lengths are fractions of the final one, so that the old array is small beside the new while both are held. */
    private void grow(long wanted) {
        long length = memory() > (long) end + OVERRUN ? memory() : fullLength;
        while (length / GROWTH >= wanted) {
            length /= GROWTH;
        }
        byte[] grown = new byte[limits.bufferSize(length, "the LZMA dictionary")];
        System.arraycopy(bytes, 0, grown, 0, end);
        bytes = grown;
    }

    private void slide() {
        int dropped = (int) (end - dictionarySize) & -ALIGNMENT;
        System.arraycopy(bytes, dropped, bytes, 0, end - dropped);
        start += dropped;
        end -= dropped;
    }

    void copyOut(long position, byte[] target, int offset, int length) {
        System.arraycopy(bytes, (int) (position - start), target, offset, length);
    }

    /** Returns the byte that lies {@code distance} before the latest one. */
    int peek(int distance) {
        return bytes[end - distance - 1] & 0xFF;
    }

    void put(int value) {
        bytes[end++] = (byte) value;
    }

    /** Appends a match. The distance is unsigned, and 0 means the latest byte. */
    void repeat(int distance, int length) {
        int to = end;
        if (distance < 0 || distance >= to || distance >= dictionarySize || length > size - decoded()) {
            throw badMatch(distance, length);
        }
        int from = to - distance - 1;
        end = to + length;
        if (length > SHORT_MATCH || length > distance + 1) {
            repeatLong(from, to, length);
        } else {
            // Copying too much is cheaper than a branch on the length. Later packets overwrite the excess.
            long low = ByteArrays.i64(bytes, from);
            long high = ByteArrays.i64(bytes, from + Long.BYTES);
            ByteArrays.putI64(bytes, to, low);
            ByteArrays.putI64(bytes, to + Long.BYTES, high);
        }
    }

    /** A match that overlaps its own output is periodic, so each copy can be twice as long as the one before. */
    private void repeatLong(int from, int to, int length) {
        while (length > to - from) {
            int period = to - from;
            System.arraycopy(bytes, from, bytes, to, period);
            to += period;
            length -= period;
        }
        System.arraycopy(bytes, from, bytes, to, length);
    }

    private CorruptDataException badMatch(int distance, int length) {
        if (distance == LzmaPackets.END_MARKER) {
            return new CorruptDataException("the LZMA stream ends after " + decoded() + " of its " + size + " bytes");
        }
        String match = "the LZMA match at offset " + decoded();
        if (length > size - decoded()) {
            return new CorruptDataException(match + " runs past the declared size of " + size);
        }
        long back = Integer.toUnsignedLong(distance) + 1;
        return new CorruptDataException(match + " reaches back " + back + " bytes, "
                + (back > decoded() ? "before the start" : "beyond the dictionary of " + dictionarySize));
    }
}
