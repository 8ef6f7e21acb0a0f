package io.unbundle.place;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.encoder.BrotliOutputStream;
import com.aayushatharva.brotli4j.encoder.Encoder;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.storage.Brotli;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipParameters;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/**
 * Compresses a whole file as its original was. Where the server does not announce the compression, Unity's loader knows
 * it only by a comment at the start, so that is kept.
 */
public final class Compressor {
    private static final String BROTLI_COMMENT = "UnityWeb Compressed Content (brotli)";

    /** The size of the window, and then the header of a metadata block of the comment's length. */
    private static final String BROTLI_START = "k\u008D\0" + BROTLI_COMMENT;

    private static final int WINDOW_BITS = 22;

    /** Unity takes 11, which needs minutes for a game. */
    private static final int BROTLI_QUALITY = 7;

    private static final int BUFFER = 1 << 16;

    private Compressor() {}

    /** Tells whether a file starts with the comment that Unity puts into Brotli data. */
    public static boolean hasBrotliComment(byte[] head) {
        return ByteArrays.matches(head, 2, BROTLI_COMMENT) || ByteArrays.matches(head, 3, BROTLI_COMMENT);
    }

    /** Compresses bytes into a stream, which stays open. */
    public static void write(Place.Compressed original, ByteSource plain, OutputStream out) throws IOException {
        ByteSource stored = original.outer().bytes();
        OutputStream shielded = CloseShieldOutputStream.wrap(out);
        try (OutputStream compressing = original.brotli() ? brotli(stored, shielded) : gzip(stored, shielded)) {
            plain.writeTo(compressing);
        }
    }

    private static OutputStream gzip(ByteSource stored, OutputStream out) throws IOException {
        try (GzipCompressorInputStream old = new GzipCompressorInputStream(stored.stream())) {
            GzipParameters header = new GzipParameters();
            header.setFileName(old.getMetaData().getFileName());
            header.setComment(old.getMetaData().getComment());
            header.setBufferSize(BUFFER);
            return new GzipCompressorOutputStream(out, header);
        }
    }

    private static OutputStream brotli(ByteSource stored, OutputStream out) throws IOException {
        Brotli.LIBRARY.require();
        if (!Brotli4jLoader.isAvailable()) {
            throw Brotli.LIBRARY.notLoaded(Brotli4jLoader.getUnavailabilityCause());
        }
        boolean commented = hasBrotliComment(stored.head(BROTLI_START.length()));
        Gate gate = new Gate(out);
        OutputStream brotli = gate.compressing();
        if (commented) {
            // A flush writes the window's size and an empty metadata block, whose place the comment takes.
            gate.shut = true;
            brotli.flush();
            gate.shut = false;
            out.write(BROTLI_START.getBytes(StandardCharsets.ISO_8859_1));
        }
        return brotli;
    }

    /** Drops what is written while it is shut. */
    private static final class Gate extends ProxyOutputStream {
        boolean shut;

        Gate(OutputStream out) {
            super(out);
        }

        /** It is here, since a class that makes the library's stream does not load without the library. */
        OutputStream compressing() throws IOException {
            return new BrotliOutputStream(
                    this, new Encoder.Parameters().setQuality(BROTLI_QUALITY).setWindow(WINDOW_BITS), BUFFER);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            super.write(bytes, offset, shut ? 0 : length);
        }
    }
}
