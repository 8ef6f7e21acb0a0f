package io.unbundle.internal;

import io.unbundle.io.ByteSource;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/** Little-endian numbers at a place in an array, for loops that have checked their bounds already. */
public final class ByteArrays {
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int COMPARED_AT_ONCE = 1 << 16;

    private ByteArrays() {}

    public static int u16(byte[] bytes, int at) {
        return (bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8;
    }

    public static int i32(byte[] bytes, int at) {
        return (int) INT.get(bytes, at);
    }

    public static long i64(byte[] bytes, int at) {
        return (long) LONG.get(bytes, at);
    }

    public static void putI32(byte[] bytes, int at, int value) {
        INT.set(bytes, at, value);
    }

    public static void putI64(byte[] bytes, int at, long value) {
        LONG.set(bytes, at, value);
    }

    /** Tells whether the bytes at a place spell a text, one byte a character. */
    public static boolean matches(byte[] bytes, int at, String text) {
        byte[] wanted = text.getBytes(StandardCharsets.ISO_8859_1);
        return at >= 0
                && at <= bytes.length - wanted.length
                && Arrays.equals(bytes, at, at + wanted.length, wanted, 0, wanted.length);
    }

    public static boolean areEqual(ByteSource one, ByteSource other) {
        boolean equal = one.size() == other.size();
        for (long at = 0; equal && at < one.size(); at += COMPARED_AT_ONCE) {
            equal = Arrays.equals(
                    one.from(at).head(COMPARED_AT_ONCE), other.from(at).head(COMPARED_AT_ONCE));
        }
        return equal;
    }

    public static long crcOf(ByteSource bytes) {
        CRC32 crc = new CRC32();
        feed(bytes, new CheckedOutputStream(OutputStream.nullOutputStream(), crc));
        return crc.getValue();
    }

    /** Writes some bytes to a stream that cannot fail, such as one that only sums them. */
    public static void feed(ByteSource bytes, OutputStream sum) {
        try {
            bytes.writeTo(sum);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes some bytes, and returns their CRC-32. */
    public static long copy(ByteSource bytes, OutputStream out) throws IOException {
        CRC32 crc = new CRC32();
        bytes.writeTo(new CheckedOutputStream(out, crc));
        return crc.getValue();
    }

    /** Rounds up to a multiple of a power of two. */
    public static long alignUp(long position, int alignment) {
        return (position + alignment - 1) & -alignment;
    }
}
