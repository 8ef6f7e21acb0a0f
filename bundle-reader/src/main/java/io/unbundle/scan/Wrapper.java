package io.unbundle.scan;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.place.Compressor;
import io.unbundle.storage.Brotli;
import io.unbundle.storage.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.zip.GZIPInputStream;

/** The compression of a whole file, as WebGL builds and web servers apply it. */
enum Wrapper {
    GZIP(1 << 17),
    BROTLI(1 << 22);

    private static final int BUFFER = 1 << 16;

    private final int decoderMemory;

    Wrapper(int decoderMemory) {
        this.decoderMemory = decoderMemory;
    }

    /** Brotli has no signature, so it is recognized by Unity's comment or by the name. */
    static Optional<Wrapper> of(byte[] head, String name) {
        if (ByteArrays.matches(head, 0, "\u001F\u008B\b")) {
            return Optional.of(GZIP);
        }
        return Compressor.hasBrotliComment(head) || name.endsWith(".br") || name.endsWith(".unityweb")
                ? Optional.of(BROTLI)
                : Optional.empty();
    }

    /** Decodes the first bytes. */
    byte[] head(ByteSource stored, int length) {
        try (InputStream in = open(stored)) {
            return in.readNBytes(length);
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    /** Gives random access to the decoded file. Neither format has its size ahead, but WebGL data tells its own. */
    ByteSource decode(ByteSource stored, byte[] head, Storage storage) {
        LongConsumer check = size -> storage.limits().checkExpansion(stored.size(), size);
        if (!WebDataReader.looksLike(head)) {
            try {
                return storage.streamToEnd(toString(), decoderMemory, () -> open(stored), check);
            } catch (IOException e) {
                throw damaged(e);
            }
        }
        long size = WebDataReader.sizeOf(
                head(stored, WebDataReader.directoryEnd(head, storage.limits())), storage.limits());
        check.accept(size);
        return storage.playerStream(size, toString(), decoderMemory, () -> open(stored));
    }

    InputStream open(ByteSource stored) throws IOException {
        return this == GZIP ? new GZIPInputStream(stored.stream(), BUFFER) : Brotli.open(stored.stream());
    }

    private CorruptDataException damaged(IOException cause) {
        return new CorruptDataException("the " + this + " data is damaged or cut short", cause);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
