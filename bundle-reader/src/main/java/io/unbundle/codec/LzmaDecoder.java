package io.unbundle.codec;

import io.unbundle.error.CorruptDataException;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decodes one LZMA stream of known size, piece by piece. For one thread at a time.
 *
 * <p>The stream may have an end marker or none, and bytes after its end are ignored. The read that returns the last
 * byte also checks that the stream ends there. Once a read has failed, every later one fails in the same way.
 */
public final class LzmaDecoder {
    private final long size;
    private final LzmaWindow window;
    private final LzmaRangeDecoder coder;
    private final LzmaPackets packets;
    private long position;
    private boolean finished;
    private @Nullable RuntimeException failure;

    /**
     * Prepares to decode a stream. Only the properties are read here.
     *
     * @param properties5 starts with the five property bytes: lc, lp and pb in one, then the dictionary size
     * @param data the range-coded data
     * @param size the decoded size
     */
    public LzmaDecoder(ByteSource properties5, ByteSource data, long size, Limits limits) {
        if (size < 0) {
            throw new CorruptDataException("the LZMA stream has the impossible size " + Long.toUnsignedString(size));
        }
        LzmaProperties properties = LzmaProperties.read(properties5);
        this.size = size;
        this.window = new LzmaWindow(properties.dictionarySize(), size, limits);
        this.coder = new LzmaRangeDecoder(data);
        this.packets = new LzmaPackets(properties, coder, window, limits);
    }

    /** Decodes exactly the next {@code length} bytes into {@code target}, and goes no further than they need. */
    public void read(byte[] target, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, target.length);
        if (failure != null) {
            throw failure;
        }
        if (length > size - position) {
            throw new CorruptDataException(
                    length + " bytes are needed at offset " + position + ", but the LZMA stream ends at " + size);
        }
        try {
            decode(target, offset, length);
        } catch (RuntimeException e) {
            failure = e;
            throw e;
        }
    }

    /** Returns the number of bytes that have been read. */
    public long position() {
        return position;
    }

    /** Returns an upper bound on the heap bytes that this decoder holds, however far it is read. */
    public long memory() {
        long objects = 1024;
        return window.memory() + coder.memory() + packets.memory() + objects;
    }

    private void decode(byte[] target, int offset, int length) {
        for (int done = 0; done < length; ) {
            // A match is always copied whole, so the window may be a little ahead.
            if (window.decoded() == position) {
                packets.decodeTo(window.reserve(length - done));
            }
            int count = (int) Math.min(length - done, window.decoded() - position);
            window.copyOut(position, target, offset + done, count);
            position += count;
            done += count;
        }
        if (position == size && !finished) {
            packets.finish();
            finished = true;
        }
    }
}
