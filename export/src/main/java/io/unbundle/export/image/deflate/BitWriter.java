package io.unbundle.export.image.deflate;

import io.unbundle.internal.ByteArrays;
import java.io.IOException;

/** Collects bits, lowest first. It stores eight bytes at a time, and so needs that much room to spare. */
final class BitWriter {
    private final byte[] bytes;
    private int size;

    /** The bits of the byte that is not yet whole. */
    private long partial;

    private int partialCount;

    BitWriter(int capacity) {
        bytes = new byte[capacity + Long.BYTES];
    }

    /** Adds up to 56 bits. */
    void put(long bits, int count) {
        long all = partial | bits << partialCount;
        int total = partialCount + count;
        ByteArrays.putI64(bytes, size, all);
        size += total >>> 3;
        partial = all >>> (total & ~7);
        partialCount = total & 7;
    }

    void padToByte() {
        put(0, -partialCount & 7);
    }

    /** Hands over the whole bytes. */
    void drainTo(RowDeflater.Sink out) throws IOException {
        out.write(bytes, 0, size);
        size = 0;
    }
}
