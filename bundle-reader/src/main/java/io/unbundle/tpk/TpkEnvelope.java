package io.unbundle.tpk;

import io.unbundle.codec.LzmaDecoder;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.NotUnityException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.Lz4;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.storage.Brotli;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * The header and compression around the content of a TPK file.
 *
 * @param content the decompressed bytes, which are known to be type trees
 */
record TpkEnvelope(int format, ByteReader content) {
    static final String SUBJECT = "the type package";

    private static final String MAGIC = "TPK*";
    private static final int HEADER_BYTES = 20;
    private static final int RESERVED_BYTES = 5;
    private static final int NEWEST_FORMAT = 2;
    private static final int TYPE_TREES = 0;
    private static final int STORED = 0;
    private static final int LZ4 = 1;
    private static final int LZMA = 2;
    private static final int BROTLI = 3;
    private static final int LZMA_PROPERTY_BYTES = 5;

    static TpkEnvelope open(ByteSource source, Limits limits) {
        if (!ByteArrays.matches(source.head(MAGIC.length()), 0, MAGIC)) {
            throw new NotUnityException("this is not a type package: it does not start with TPK*");
        }
        ByteReader header = new ByteReader(source.head(HEADER_BYTES), SUBJECT).skip(MAGIC.length());
        int format = header.u8();
        if (format < 1 || format > NEWEST_FORMAT) {
            throw new UnsupportedFormatException(
                    SUBJECT + " has format " + format + ", and only formats 1 and 2 are known");
        }
        int compression = header.u8();
        int kind = header.u8();
        if (kind != TYPE_TREES) {
            throw new UnsupportedFormatException(
                    "this TPK file holds data of kind " + kind + ", not type trees (kind 0)");
        }
        ByteSource packed =
                source.slice(HEADER_BYTES, header.skip(RESERVED_BYTES).u32());
        long declared = header.u32();
        limits.checkExpansion(packed.size(), declared);
        int size = limits.bufferSize(declared, SUBJECT);
        byte[] bytes = decompress(compression, packed.readAll(limits), size, limits);
        if (bytes.length != size) {
            throw wrongSize(size);
        }
        return new TpkEnvelope(format, new ByteReader(bytes, SUBJECT));
    }

    private static byte[] decompress(int compression, byte[] packed, int size, Limits limits) {
        return switch (compression) {
            case STORED -> packed;
            case LZ4 -> Lz4.decode(packed, 0, packed.length, size);
            case LZMA -> lzma(ByteSource.of(packed), size, limits);
            case BROTLI -> brotli(packed, size);
            default -> throw new UnsupportedFormatException(SUBJECT + " has the unknown compression " + compression);
        };
    }

    private static byte[] lzma(ByteSource packed, int size, Limits limits) {
        LzmaDecoder decoder = new LzmaDecoder(packed, packed.from(LZMA_PROPERTY_BYTES), size, limits);
        byte[] bytes = new byte[size];
        decoder.read(bytes, 0, size);
        return bytes;
    }

    private static byte[] brotli(byte[] packed, int size) {
        byte[] bytes = new byte[size];
        try (InputStream in = Brotli.open(new ByteArrayInputStream(packed))) {
            if (in.readNBytes(bytes, 0, size) < size || in.read() >= 0) {
                throw wrongSize(size);
            }
            return bytes;
        } catch (IOException | IllegalStateException | IndexOutOfBoundsException e) {
            // The decoder lets some damage through as unchecked exceptions.
            throw new CorruptDataException("the Brotli data of " + SUBJECT + " is damaged", e);
        }
    }

    private static CorruptDataException wrongSize(int size) {
        return new CorruptDataException(SUBJECT + " does not hold the " + size + " bytes that it declares");
    }
}
