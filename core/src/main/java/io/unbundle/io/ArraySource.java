package io.unbundle.io;

import java.nio.ByteBuffer;

/** The bytes of an array. */
final class ArraySource implements ByteSource {
    private final byte[] bytes;

    ArraySource(byte[] bytes) {
        this.bytes = bytes;
    }

    @Override
    public long size() {
        return bytes.length;
    }

    @Override
    public void read(long position, byte[] target, int offset, int length) {
        checkRange(position, length);
        System.arraycopy(bytes, (int) position, target, offset, length);
    }

    @Override
    public boolean isInMemory() {
        return true;
    }

    @Override
    public ByteBuffer view(long position, ByteBuffer spare) {
        checkRange(position, spare.remaining());
        return ByteBuffer.wrap(bytes, (int) position, spare.remaining());
    }
}
