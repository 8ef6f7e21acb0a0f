package io.unbundle.internal;

import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A growing array that numbers and text are appended to: the counterpart of {@link ByteReader}. */
public final class ByteWriter {
    private byte[] bytes = new byte[256];
    private int size;
    private boolean bigEndian;

    /** Starts an empty little-endian writer. */
    public ByteWriter() {}

    public ByteWriter order(ByteOrder order) {
        bigEndian = order == ByteOrder.BIG_ENDIAN;
        return this;
    }

    public int size() {
        return size;
    }

    public ByteWriter u8(int value) {
        int at = extend(1);
        bytes[at] = (byte) value;
        return this;
    }

    public ByteWriter i16(int value) {
        return bigEndian ? u8(value >> 8).u8(value) : u8(value).u8(value >> 8);
    }

    public ByteWriter i32(int value) {
        return setI32(extend(4), value);
    }

    public ByteWriter i64(long value) {
        int at = extend(8);
        ByteArrays.putI64(bytes, at, bigEndian ? Long.reverseBytes(value) : value);
        return this;
    }

    public ByteWriter f32(float value) {
        return i32(Float.floatToRawIntBits(value));
    }

    /** Overwrites a number that was written before its value was known. */
    public ByteWriter setI32(int position, int value) {
        ByteArrays.putI32(bytes, position, bigEndian ? Integer.reverseBytes(value) : value);
        return this;
    }

    public ByteWriter bytes(byte[] source) {
        return bytes(source, 0, source.length);
    }

    public ByteWriter bytes(byte[] source, int offset, int length) {
        int at = extend(length);
        System.arraycopy(source, offset, bytes, at, length);
        return this;
    }

    /** Writes UTF-8 text with no length and no terminator. */
    public ByteWriter text(String text) {
        return bytes(text.getBytes(StandardCharsets.UTF_8));
    }

    public ByteWriter cString(String text) {
        return text(text).u8(0);
    }

    public ByteWriter zeros(int count) {
        extend(count);
        return this;
    }

    public ByteWriter align(int alignment) {
        return zeros(-size & (alignment - 1));
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(bytes, size);
    }

    private int extend(int length) {
        int at = size;
        size = Math.addExact(size, length);
        if (size > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size, bytes.length + bytes.length / 2));
        }
        return at;
    }
}
