package io.unbundle.export.shader.dxbc;

import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import org.jspecify.annotations.Nullable;

/** The chunks of a DXBC container. */
final class Container {
    private static final String SUBJECT = "a DXBC container";
    private static final int SIZE_OFFSET = 24;

    private final byte[] bytes;
    private final ByteReader whole;
    private final int[] chunkOffsets;

    record Chunk(String tag, ByteReader data) {}

    Container(byte[] bytes) {
        this.bytes = bytes;
        ByteReader header = new ByteReader(bytes, SUBJECT);
        if (!ByteArrays.matches(bytes, 0, "DXBC")) {
            throw header.corrupt("does not start with its magic number");
        }
        long size = header.skip(SIZE_OFFSET).u32();
        whole = header.seek(0).slice(size, SUBJECT).skip(SIZE_OFFSET + 4);
        chunkOffsets = new int[whole.count(4, "chunks")];
        for (int i = 0; i < chunkOffsets.length; i++) {
            chunkOffsets[i] = whole.i32();
        }
        // A damaged offset must not pass for a chunk of another kind.
        for (int offset : chunkOffsets) {
            whole.seek(offset).skip(4).skip(whole.u32());
        }
    }

    /** Returns a chunk with the first of these tags that is present. */
    @Nullable
    Chunk find(String... tags) {
        for (String tag : tags) {
            for (int offset : chunkOffsets) {
                if (ByteArrays.matches(bytes, offset, tag)) {
                    long size = whole.seek(offset + 4L).u32();
                    return new Chunk(tag, whole.slice(size, "the " + tag + " chunk of " + SUBJECT));
                }
            }
        }
        return null;
    }
}
