package io.unbundle.shader;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.Lz4;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.lang.ref.SoftReference;
import org.jspecify.annotations.Nullable;

/** One LZ4 block of a shader's blob. A shader can hold gigabytes of them, so the heap decides which stay decoded. */
final class Segment {
    private final ByteSource compressed;
    private final long size;
    private final Limits limits;
    private @Nullable SoftReference<byte[]> decoded;
    private int timesDecoded;

    Segment(ByteSource compressed, long size, Limits limits) {
        this.compressed = compressed;
        this.size = size;
        this.limits = limits;
    }

    /** Returns the decoded size, once it is known to be possible. */
    int size() {
        if (!Lz4.canHold(compressed.size(), size)) {
            throw new CorruptDataException(
                    "a segment of its blob has " + compressed.size() + " bytes, which cannot hold " + size);
        }
        return limits.bufferSize(size, "a segment of the shader's blob");
    }

    /** Returns the decoded bytes, and keeps them for the next call. */
    synchronized byte[] bytes() {
        byte[] bytes = decoded == null ? null : decoded.get();
        if (bytes == null) {
            bytes = decodeInto(new byte[size()]);
            decoded = new SoftReference<>(bytes);
            timesDecoded++;
        }
        return bytes;
    }

    /**
     * Lets go of the bytes, unless a reader has had to come back for them before. A reader that goes in order then
     * never fills the heap, which would make every collection a full one.
     */
    synchronized void leave() {
        if (timesDecoded == 1) {
            decoded = null;
        }
    }

    /** Decodes to the start of a buffer, and returns that. */
    byte[] decodeInto(byte[] buffer) {
        byte[] block = compressed.readAll(limits);
        Lz4.decode(block, 0, block.length, buffer, 0, size());
        return buffer;
    }
}
