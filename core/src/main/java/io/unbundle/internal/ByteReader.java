package io.unbundle.internal;

import io.unbundle.error.CorruptDataException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A bounded cursor over an array. Running past the end is a {@link CorruptDataException}. */
public final class ByteReader {
    private final byte[] bytes;
    private final int start;
    private final int end;
    private final String subject;
    private boolean bigEndian;
    private int at;

    /** Starts a little-endian cursor. The subject, such as "the block table", names the bytes in errors. */
    public ByteReader(byte[] bytes, String subject) {
        this(bytes, 0, bytes.length, subject);
    }

    private ByteReader(byte[] bytes, int start, int end, String subject) {
        this.bytes = bytes;
        this.start = start;
        this.end = end;
        this.subject = subject;
        at = start;
    }

    public ByteReader order(ByteOrder order) {
        bigEndian = order == ByteOrder.BIG_ENDIAN;
        return this;
    }

    public int position() {
        return at - start;
    }

    public int remaining() {
        return end - at;
    }

    public ByteReader seek(long position) {
        if (position < 0 || position > end - start) {
            throw corrupt("points to offset " + position + ", outside its " + (end - start) + " bytes");
        }
        at = start + (int) position;
        return this;
    }

    public ByteReader skip(long length) {
        take(length);
        return this;
    }

    public ByteReader align(int alignment) {
        return skip(-position() & (alignment - 1));
    }

    /** Takes the next bytes as a cursor of their own, whose positions count from its start. */
    public ByteReader slice(long length, String newSubject) {
        int from = take(length);
        ByteReader slice = new ByteReader(bytes, from, at, newSubject);
        slice.bigEndian = bigEndian;
        return slice;
    }

    public int u8() {
        return bytes[take(1)] & 0xFF;
    }

    public int u16() {
        int value = ByteArrays.u16(bytes, take(2));
        return bigEndian ? Character.reverseBytes((char) value) : value;
    }

    public short i16() {
        return (short) u16();
    }

    public int i32() {
        int value = ByteArrays.i32(bytes, take(4));
        return bigEndian ? Integer.reverseBytes(value) : value;
    }

    public long u32() {
        return Integer.toUnsignedLong(i32());
    }

    public long i64() {
        long value = ByteArrays.i64(bytes, take(8));
        return bigEndian ? Long.reverseBytes(value) : value;
    }

    public byte[] bytes(long length) {
        int from = take(length);
        return Arrays.copyOfRange(bytes, from, at);
    }

    /** Reads UTF-8 text of a known length. */
    public String text(long length) {
        int from = take(length);
        return new String(bytes, from, at - from, StandardCharsets.UTF_8);
    }

    /** Reads UTF-8 text and the NUL that ends it. */
    public String cString() {
        int nul = at;
        while (nul < end && bytes[nul] != 0) {
            nul++;
        }
        String text = text(nul - at);
        take(1);
        return text;
    }

    /** Reads a 32-bit count of things that each take at least {@code leastBytes} of what is left. */
    public int count(int leastBytes, String things) {
        return checkCount(i32(), leastBytes, things);
    }

    /** Returns a count that was read some other way, once that many things are known to fit in what is left. */
    public int checkCount(long count, int leastBytes, String things) {
        if (count < 0 || count > remaining() / leastBytes) {
            throw corrupt("declares " + count + " " + things + " with " + remaining() + " bytes left");
        }
        return (int) count;
    }

    /** Makes an error from a predicate, such as "has no end", with the subject and offset around it. */
    public CorruptDataException corrupt(String predicate) {
        return new CorruptDataException(subject + " " + predicate + " (at offset " + position() + ")");
    }

    private int take(long length) {
        if (length < 0 || length > end - at) {
            throw corrupt("is cut short: " + length + " bytes are needed and " + remaining() + " are left");
        }
        int from = at;
        at += (int) length;
        return from;
    }
}
