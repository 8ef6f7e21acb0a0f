package io.unbundle.export.audio.format;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Reads the packets of an Ogg file's one Vorbis stream. Streams of other kinds, such as a cover picture, are left. */
final class OggReader {
    private static final Map<String, String> OTHER_CODECS =
            Map.of("OpusHead", "Opus", "\177FLAC", "FLAC", "Speex", "Speex", "\200theora", "Theora video");

    private final byte[] file;
    private final ByteReader in;
    private final Queue<byte[]> packets = new ArrayDeque<>();
    private final ByteArrayOutputStream unfinished = new ByteArrayOutputStream();
    private String otherCodec = "an unknown codec";

    /** The page of the Vorbis stream that was read last. */
    private @Nullable Page page;

    private record Page(int flags, long position, int stream, int number) {}

    OggReader(byte[] file) {
        this.file = file;
        in = new ByteReader(file, "the Ogg file");
    }

    /** Returns the next packet, or null after the last. */
    byte @Nullable [] next() {
        // What follows the last stream and is no page, such as a tag, is no part of the sound.
        while (packets.isEmpty() && (!isOnLastPage() || ByteArrays.matches(file, in.position(), OggPage.SIGNATURE))) {
            if (page == null && in.remaining() == 0) {
                throw new UnsupportedFormatException("the Ogg file holds " + otherCodec + ", not Vorbis");
            }
            readPage();
        }
        return packets.poll();
    }

    /** Returns the frames up to the end of the packet just read, which only the last one of a page is told. */
    long position() {
        return page != null && packets.isEmpty() ? page.position : OggPage.NO_POSITION;
    }

    boolean isOnLastPage() {
        return page != null && (page.flags & OggPage.LAST) != 0;
    }

    private void readPage() {
        int start = in.position();
        in.skip(OggPage.SIGNATURE.length());
        Page read = new Page(in.u8(), in.i64(), in.i32(), in.i32());
        int checksum = in.i32();
        byte[] segments = in.bytes(in.u8());
        int body = in.position();
        for (byte segment : segments) {
            in.skip(Byte.toUnsignedInt(segment));
        }
        if (checksum != OggPage.checksum(file, start, in.position() - start)) {
            throw in.corrupt("has a damaged page at byte " + start);
        }
        if ((read.flags & OggPage.FIRST) != 0 ? startsVorbis(body) : continuesVorbis(read)) {
            page = read;
            split(segments, body);
        }
    }

    private boolean startsVorbis(int body) {
        boolean isVorbis = ByteArrays.matches(file, body, OggVorbis.IDENTIFICATION);
        if (page != null && (isVorbis || isOnLastPage())) {
            throw new UnsupportedFormatException("the Ogg file holds several sounds");
        }
        OTHER_CODECS.forEach((start, name) -> otherCodec = ByteArrays.matches(file, body, start) ? name : otherCodec);
        return isVorbis;
    }

    private boolean continuesVorbis(Page next) {
        if (page == null || next.stream != page.stream) {
            return false;
        }
        if (next.number != page.number + 1) {
            throw in.corrupt("lacks its page " + (page.number + 1));
        }
        return true;
    }

    private void split(byte[] segments, int body) {
        int at = body;
        for (byte segment : segments) {
            int size = Byte.toUnsignedInt(segment);
            unfinished.write(file, at, size);
            at += size;
            // Decoders skip an empty packet, and a bank would end at one.
            if (size < OggPage.SEGMENT_BYTES && unfinished.size() > 0) {
                packets.add(unfinished.toByteArray());
                unfinished.reset();
            }
        }
    }
}
