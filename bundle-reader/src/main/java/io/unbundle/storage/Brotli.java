package io.unbundle.storage;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.decoder.DecoderJNI;
import io.unbundle.internal.NativeLibrary;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import org.apache.commons.compress.compressors.brotli.BrotliCompressorInputStream;

/** Brotli streams. Native code is loaded for the first one, and without it a slower decoder in Java serves. */
public final class Brotli {
    public static final NativeLibrary LIBRARY = new NativeLibrary(
            "Brotli compression",
            "com.aayushatharva.brotli4j:brotli4j",
            "com.aayushatharva.brotli4j",
            "com.aayushatharva.brotli4j.Brotli4jLoader",
            Brotli.class);

    private Brotli() {}

    public static InputStream open(InputStream stored) throws IOException {
        return LIBRARY.isPresent() && Brotli4jLoader.isAvailable() ? new NativeStream(stored) : openInJava(stored);
    }

    static InputStream openInJava(InputStream stored) throws IOException {
        return new BrotliCompressorInputStream(stored);
    }

    /**
     * The library's own stream reads through a channel, which an interrupt would close, and leaks its window unless it
     * is closed, while a decoder that the cache drops never is.
     */
    private static final class NativeStream extends InputStream {
        private static final Cleaner CLEANER = Cleaner.create();

        /** The decoder decodes all that it is given, so a look at a file's start must not give it much. */
        private static final int FIRST_PIECE = 1 << 10;

        private static final int LARGEST_PIECE = 1 << 15;

        private final InputStream stored;
        private final DecoderJNI.Wrapper decoder = new DecoderJNI.Wrapper(LARGEST_PIECE);
        private final Cleaner.Cleanable release = CLEANER.register(this, decoder::destroy);
        private int piece = FIRST_PIECE;

        /** A view of the decoder's native memory. */
        private ByteBuffer decoded = ByteBuffer.allocate(0);

        private boolean closed;

        NativeStream(InputStream stored) throws IOException {
            this.stored = stored;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            if (closed) {
                throw new IOException("the Brotli stream is closed");
            }
            try {
                while (length > 0 && !decoded.hasRemaining()) {
                    if (!advance()) {
                        return -1;
                    }
                }
                int count = Math.min(length, decoded.remaining());
                decoded.get(target, offset, count);
                return count;
            } finally {
                Reference.reachabilityFence(this);
            }
        }

        /** Takes the decoder's next step, unless it has ended. */
        private boolean advance() throws IOException {
            DecoderJNI.Status status = decoder.getStatus();
            if (status == DecoderJNI.Status.ERROR) {
                throw new IOException("not valid Brotli data");
            } else if (status == DecoderJNI.Status.NEEDS_MORE_OUTPUT || decoder.hasOutput()) {
                decoded = decoder.pull();
            } else if (status == DecoderJNI.Status.OK) {
                decoder.push(0);
            } else if (status == DecoderJNI.Status.NEEDS_MORE_INPUT) {
                feed();
            } else {
                return false;
            }
            return true;
        }

        private void feed() throws IOException {
            byte[] bytes = stored.readNBytes(piece);
            piece = Math.min(2 * piece, LARGEST_PIECE);
            decoder.getInputBuffer().clear().put(bytes);
            decoder.push(bytes.length);
            // It may still have had work in hand when it took the last byte.
            if (bytes.length == 0
                    && decoder.getStatus() == DecoderJNI.Status.NEEDS_MORE_INPUT
                    && !decoder.hasOutput()) {
                throw new EOFException();
            }
        }

        @Override
        public void close() {
            closed = true;
            release.clean();
        }
    }
}
