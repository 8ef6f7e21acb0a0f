package io.unbundle.export.audio.format;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.ByteWriter;

/** The sound of an Ogg Vorbis file, undecoded. */
public final class OggVorbis {
    public static final String IDENTIFICATION = "\1vorbis";

    private static final int LOWEST_RATE = 4000;
    private static final int LONGEST_PACKET = 0xFFFF;

    private final int channels;
    private final int rate;
    private final int blockSizes;
    private final VorbisSetup setup;
    private final ByteWriter packets = new ByteWriter();

    /** The position of the first decoded frame. In a file that was cut from another, it is not zero. */
    private long start;

    private long frames;

    /** Reads a file whole, and checks its pages. */
    public OggVorbis(byte[] file) {
        OggReader ogg = new OggReader(file);
        ByteReader identification = new ByteReader(header(ogg), "the Vorbis header");
        channels = identification.skip(IDENTIFICATION.length() + Integer.BYTES).u8();
        rate = identification.i32();
        blockSizes = identification.skip(3 * Integer.BYTES).u8();
        if (channels < 1 || rate < LOWEST_RATE || rate > Fsb5.HIGHEST_RATE) {
            throw identification.corrupt("declares " + channels + " channels at " + rate + " Hz");
        }
        header(ogg); // The comments.
        setup = new VorbisSetup(header(ogg));
        readAudio(ogg);
        if (frames < 1 || frames > Fsb5.MOST_FRAMES) {
            throw new UnsupportedFormatException("the Ogg file has " + (frames < 1 ? "no" : "too many") + " samples");
        }
    }

    private static byte[] header(OggReader ogg) {
        byte[] packet = ogg.next();
        if (packet == null || !ByteArrays.matches(packet, 1, "vorbis")) {
            throw new CorruptDataException("the Ogg file lacks one of the three Vorbis headers");
        }
        return packet;
    }

    private void readAudio(OggReader ogg) {
        VorbisClock clock = new VorbisClock(setup, blockSizes);
        boolean knowsStart = false;
        for (byte[] packet = ogg.next(); packet != null; packet = ogg.next()) {
            if (packet.length > LONGEST_PACKET) {
                throw new UnsupportedFormatException("the Ogg file has a packet of " + packet.length + " bytes");
            }
            packets.i16(packet.length).bytes(packet);
            long decoded = clock.advance(packet[0]);
            if (ogg.position() != OggPage.NO_POSITION) {
                if (!knowsStart) {
                    // A position short of what was decoded cuts the start, except on the last page: there, the end.
                    start = ogg.isOnLastPage() ? Math.max(0, ogg.position() - decoded) : ogg.position() - decoded;
                    knowsStart = true;
                }
                frames = Math.min(decoded, ogg.position() - Math.max(0, start));
            }
        }
    }

    public int channels() {
        return channels;
    }

    public int rate() {
        return rate;
    }

    /** Returns the length that a player plays. */
    public long frames() {
        return frames;
    }

    public int setupCrc() {
        return VorbisSetup.crcOf(setup.packet());
    }

    /** Tells whether the first packets hold frames that players drop. */
    public boolean isCutAtStart() {
        return start < 0;
    }

    public int blockSizes() {
        return blockSizes;
    }

    VorbisSetup setup() {
        return setup;
    }

    /** Returns the audio packets, each after its length in 16 bits. */
    byte[] packets() {
        return packets.toByteArray();
    }
}
