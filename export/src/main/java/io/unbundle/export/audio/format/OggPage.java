package io.unbundle.export.audio.format;

import io.unbundle.internal.ByteArrays;
import java.util.zip.CRC32;

/** The layout and checksum of an Ogg page, as RFC 3533 defines them. */
public final class OggPage {
    public static final String SIGNATURE = "OggS\0";
    public static final int HEADER_BYTES = 27;
    public static final int CRC_AT = 22;

    /** A segment shorter than this, if need be an empty one, ends a packet. */
    public static final int SEGMENT_BYTES = 255;

    // The flags.
    public static final int CONTINUED = 1;
    public static final int FIRST = 2;
    public static final int LAST = 4;

    /** The position of a page on which no packet ends. */
    public static final long NO_POSITION = -1;

    private static final byte[] ALL_ONES = {-1, -1, -1, -1};

    private OggPage() {}

    /**
     * Ogg's CRC is the JDK's, which runs in hardware, with the bits in the other order and without its two inversions.
     * Four bytes of ones undo the first. The page's own checksum counts as zero.
     */
    public static int checksum(byte[] bytes, int start, int size) {
        byte[] mirrored = new byte[size + Long.BYTES];
        System.arraycopy(bytes, start, mirrored, 0, size);
        ByteArrays.putI32(mirrored, CRC_AT, 0);
        for (int at = 0; at < size; at += Long.BYTES) {
            ByteArrays.putI64(mirrored, at, Long.reverseBytes(Long.reverse(ByteArrays.i64(mirrored, at))));
        }
        CRC32 crc = new CRC32();
        crc.update(ALL_ONES);
        crc.update(mirrored, 0, size);
        return Integer.reverse(~(int) crc.getValue());
    }
}
