package io.unbundle.export.image.codec.encode;

import io.unbundle.internal.ByteArrays;

/** A block of 128 bits that is filled from the lowest. */
final class BlockBits {
    long low;
    long high;
    private int position;

    BlockBits clear() {
        low = 0;
        high = 0;
        position = 0;
        return this;
    }

    /** Adds a value that fits in so many bits. */
    BlockBits add(long value, int bits) {
        if (position < Long.SIZE) {
            low |= value << position;
            high |= position == 0 ? 0 : value >>> (Long.SIZE - position);
        } else if (position < 2 * Long.SIZE) {
            high |= value << (position - Long.SIZE);
        }
        position += bits;
        return this;
    }

    void writeTo(byte[] out, int at) {
        ByteArrays.putI64(out, at, low);
        ByteArrays.putI64(out, at + Long.BYTES, high);
    }
}
