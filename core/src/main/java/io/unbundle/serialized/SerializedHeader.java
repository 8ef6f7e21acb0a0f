package io.unbundle.serialized;

import io.unbundle.internal.ByteReader;
import io.unbundle.internal.ByteWriter;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** The big-endian start of a serialized file. Before format 9 the metadata, and the byte order with it, comes last. */
record SerializedHeader(SerializedFormat format, long metadataSize, long fileSize, long dataOffset, ByteOrder order) {
    static final int LARGEST_SIZE = 48;

    private static final int LARGEST_PLAUSIBLE_VERSION = 99;

    /** Reads a header if the numbers agree with each other. The format has no signature to go by. */
    static @Nullable SerializedHeader recognize(byte[] head) {
        if (head.length < 20) {
            return null;
        }
        ByteReader in = new ByteReader(head, "the header").order(ByteOrder.BIG_ENDIAN);
        long metadataSize = in.u32();
        long fileSize = in.u32();
        SerializedFormat format = new SerializedFormat(in.i32());
        long dataOffset = in.u32();
        if (format.version() < 1 || format.version() > LARGEST_PLAUSIBLE_VERSION || head.length < format.headerSize()) {
            return null;
        }
        int bigEndian = format.hasMetadataFirst() ? in.u8() : 0;
        if (format.hasWideOffsets()) {
            metadataSize = in.skip(3).u32();
            fileSize = in.i64();
            dataOffset = in.i64();
        }
        long metadataEnd = format.headerSize() + metadataSize;
        boolean consistent = bigEndian <= 1
                && metadataSize >= 12
                && metadataEnd <= fileSize
                && dataOffset <= fileSize
                && (format.hasMetadataFirst() ? dataOffset >= metadataEnd - 1 : dataOffset == 0);
        return consistent ? new SerializedHeader(format, metadataSize, fileSize, dataOffset, orderOf(bigEndian)) : null;
    }

    static ByteOrder orderOf(int flag) {
        return flag == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    long metadataOffset() {
        return format.hasMetadataFirst() ? format.headerSize() : fileSize - metadataSize;
    }

    byte[] encode() {
        ByteWriter out = new ByteWriter().order(ByteOrder.BIG_ENDIAN);
        boolean wide = format.hasWideOffsets();
        out.i32(wide ? 0 : (int) metadataSize).i32(wide ? 0 : (int) fileSize);
        out.i32(format.version()).i32(wide ? 0 : (int) dataOffset);
        out.u8(order == ByteOrder.BIG_ENDIAN ? 1 : 0).zeros(3);
        if (wide) {
            out.i32((int) metadataSize).i64(fileSize).i64(dataOffset).i64(0);
        }
        return out.toByteArray();
    }
}
