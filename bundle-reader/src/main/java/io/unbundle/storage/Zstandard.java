package io.unbundle.storage;

import com.github.luben.zstd.Zstd;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.NativeLibrary;

/** Zstandard blocks. The library and its native code are loaded when the first one is met. */
public final class Zstandard {
    private static final NativeLibrary LIBRARY = new NativeLibrary(
            "Zstandard",
            "com.github.luben:zstd-jni",
            "com.github.luben.zstd_jni",
            "com.github.luben.zstd.Zstd",
            Zstandard.class);
    private static final String MAGIC = "(\u00B5/\u00FD";
    private static final int LEVEL = 9;

    private Zstandard() {}

    /** Decodes a block to exactly {@code size} bytes. */
    public static void decode(byte[] block, byte[] target, int offset, int size) {
        if (!ByteArrays.matches(block, 0, MAGIC)) {
            throw new UnsupportedFormatException("a block of compression type 5 is not Zstandard, but a private codec");
        }
        LIBRARY.require();
        long decoded;
        try {
            decoded = Zstd.decompressByteArray(target, offset, size, block, 0, block.length);
        } catch (RuntimeException e) {
            // To name ZstdException here would keep this class from loading without the library.
            throw new CorruptDataException("a Zstandard block is damaged", e);
        } catch (LinkageError e) {
            throw LIBRARY.notLoaded(e);
        }
        if (decoded != size) {
            throw new CorruptDataException("a Zstandard block has " + decoded + " of its " + size + " bytes");
        }
    }

    public static byte[] encode(byte[] plain) {
        LIBRARY.require();
        try {
            return Zstd.compress(plain, LEVEL);
        } catch (LinkageError e) {
            throw LIBRARY.notLoaded(e);
        }
    }
}
