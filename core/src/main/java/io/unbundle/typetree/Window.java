package io.unbundle.typetree;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import java.nio.ByteOrder;

/** The part of an object's bytes that is in memory. A walk that skips a large array never loads it. */
final class Window {
    private static final byte[] EMPTY = {};
    private static final int SMALLEST = 256;
    private static final int LARGEST = 1 << 15;

    final ByteSource source;
    final long size;
    private final boolean bigEndian;
    private byte[] bytes = EMPTY;
    private long start;

    /** Loads bytes as they are asked for. */
    Window(ByteSource source, ByteOrder order) {
        this.source = source;
        size = source.size();
        bigEndian = order == ByteOrder.BIG_ENDIAN;
    }

    /** Holds all bytes from the start. Such a window never changes, so threads may share it. */
    Window(byte[] whole, ByteOrder order) {
        this(ByteSource.of(whole), order);
        bytes = whole;
    }

    /** Returns the bytes in memory, without copying them. */
    byte[] loaded() {
        return bytes;
    }

    int i32(long position) {
        int at = indexOf(position, 4);
        int value = ByteArrays.i32(bytes, at);
        return bigEndian ? Integer.reverseBytes(value) : value;
    }

    /** Reads an integer, or the bits of a floating-point number. */
    long bits(Scalar scalar, long position) {
        int at = indexOf(position, scalar.size);
        return switch (scalar) {
            case I8 -> bytes[at];
            case BOOL, U8 -> bytes[at] & 0xFF;
            case I16 -> (short) u16(at);
            case U16 -> u16(at);
            case I32, F32 -> i32(position);
            case U32 -> Integer.toUnsignedLong(i32(position));
            case I64, U64, F64 -> bigEndian ? Long.reverseBytes(ByteArrays.i64(bytes, at)) : ByteArrays.i64(bytes, at);
        };
    }

    boolean isZeroFrom(long position) {
        long at = position;
        while (at < size && bits(Scalar.U8, at) == 0) {
            at++;
        }
        return at == size;
    }

    private int u16(int at) {
        int value = ByteArrays.u16(bytes, at);
        return bigEndian ? Character.reverseBytes((char) value) : value;
    }

    private int indexOf(long position, int length) {
        if (position < start || position + length > start + bytes.length) {
            load(position, length);
        }
        return (int) (position - start);
    }

    private void load(long position, int length) {
        if (position + length > size) {
            throw new CorruptDataException("its fields run past its " + size + " bytes (at offset " + position + ")");
        }
        int wanted = Math.min(LARGEST, Math.max(SMALLEST, 2 * bytes.length));
        bytes = source.read(position, (int) Math.min(wanted, size - position));
        start = position;
    }
}
