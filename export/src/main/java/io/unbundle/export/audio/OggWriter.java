package io.unbundle.export.audio;

import io.unbundle.export.audio.format.OggPage;
import io.unbundle.internal.ByteArrays;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Packs the packets of one stream into Ogg pages, as RFC 3533 defines them. */
final class OggWriter {
    private static final byte[] SIGNATURE = OggPage.SIGNATURE.getBytes(StandardCharsets.US_ASCII);
    private static final int MOST_SEGMENTS = 255;

    /** Players seek by pages. This is about half a second of music. */
    private static final int PAGE_BYTES = 8192;

    /** Constant, so that a clip always gives the same file. */
    private static final int SERIAL_NUMBER = 1;

    private final OutputStream out;
    private final byte[] segments = new byte[MOST_SEGMENTS];
    private final byte[] body = new byte[PAGE_BYTES + OggPage.SEGMENT_BYTES];
    private final byte[] page = new byte[OggPage.HEADER_BYTES + segments.length + body.length];
    private int segmentCount;
    private int bodySize;
    private int flags = OggPage.FIRST;
    private int sequence;
    private long granule = OggPage.NO_POSITION;

    OggWriter(OutputStream out) {
        this.out = out;
    }

    /** Adds a packet, and the stream's position in frames once it is decoded. */
    void packet(byte[] bytes, int offset, int length, long position) throws IOException {
        for (int done = 0; done <= length; done += OggPage.SEGMENT_BYTES) {
            if (segmentCount == MOST_SEGMENTS || bodySize >= PAGE_BYTES) {
                endPage();
                flags = done > 0 ? OggPage.CONTINUED : 0;
            }
            int size = Math.min(OggPage.SEGMENT_BYTES, length - done);
            System.arraycopy(bytes, offset + done, body, bodySize, size);
            segments[segmentCount++] = (byte) size;
            bodySize += size;
        }
        granule = position;
    }

    void endStream() throws IOException {
        flags |= OggPage.LAST;
        endPage();
    }

    void endPage() throws IOException {
        ByteBuffer buffer = ByteBuffer.wrap(page).order(ByteOrder.LITTLE_ENDIAN);
        buffer.put(SIGNATURE).put((byte) flags).putLong(granule);
        buffer.putInt(SERIAL_NUMBER).putInt(sequence++).putInt(0).put((byte) segmentCount);
        int size = buffer.put(segments, 0, segmentCount).put(body, 0, bodySize).position();
        ByteArrays.putI32(page, OggPage.CRC_AT, OggPage.checksum(page, 0, size));
        out.write(page, 0, size);
        segmentCount = 0;
        bodySize = 0;
        flags = 0;
        granule = OggPage.NO_POSITION;
    }
}
