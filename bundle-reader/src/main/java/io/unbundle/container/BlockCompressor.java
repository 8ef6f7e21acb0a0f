package io.unbundle.container;

import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.Lz4;
import io.unbundle.storage.Zstandard;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.LZMAOutputStream;

/** The compressors of a bundle's blocks and tables, with their settings. */
final class BlockCompressor {
    private static final int LZ4HC_LEVEL = 9;

    /** Unity's own, and so what a player is known to have room for. */
    private static final int LZMA_DICTIONARY = 1 << 19;

    private BlockCompressor() {}

    static byte[] encode(byte[] plain, Compression compression) {
        return switch (compression) {
            case NONE -> plain;
            case LZ4 -> Lz4.encode(plain);
            case LZ4HC -> Lz4.encodeHigh(plain, LZ4HC_LEVEL);
            case ZSTD -> Zstandard.encode(plain);
            case LZMA -> lzma(plain);
        };
    }

    /** Starts an LZMA block with its properties. Finishing it writes an end marker, as Unity does. */
    static LZMAOutputStream lzma(OutputStream out) throws IOException {
        LZMA2Options options = new LZMA2Options();
        options.setDictSize(LZMA_DICTIONARY);
        LZMAOutputStream coder = new LZMAOutputStream(out, options, true);
        out.write(new ByteWriter().u8(coder.getProps()).i32(LZMA_DICTIONARY).toByteArray());
        return coder;
    }

    private static byte[] lzma(byte[] plain) {
        ByteArrayOutputStream coded = new ByteArrayOutputStream();
        try (OutputStream out = lzma(coded)) {
            out.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return coded.toByteArray();
    }
}
