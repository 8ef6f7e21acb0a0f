package io.unbundle.export.audio;

import io.unbundle.error.CorruptDataException;
import io.unbundle.export.audio.format.Fsb5;
import io.unbundle.export.audio.format.OggVorbis;
import io.unbundle.export.audio.format.VorbisClock;
import io.unbundle.export.audio.format.VorbisSetup;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** An Ogg file of an FSB5 sound's Vorbis packets, which FMOD stores with 16-bit lengths and without the three headers. */
record Vorbis(Fsb5.Sample sample, VorbisSetup setup) implements AtomicFile.Content {
    private static final int LENGTH_BYTES = 2;
    private static final String VENDOR = "Unbundle";

    @Override
    public void writeTo(OutputStream out) throws IOException {
        BufferedOutputStream pages = new BufferedOutputStream(out, 1 << 16);
        OggWriter ogg = new OggWriter(pages);
        writeHeader(ogg, identification());
        ogg.endPage();
        writeHeader(ogg, comments());
        writeHeader(ogg, setup.packet());
        ogg.endPage();
        writeAudio(ogg);
        ogg.endStream();
        pages.flush();
    }

    private byte[] identification() {
        ByteWriter header =
                new ByteWriter().text(OggVorbis.IDENTIFICATION).i32(0).u8(sample.channels());
        // The three bit rates are hints, and may be left out.
        return header.i32(sample.rate())
                .zeros(12)
                .u8(Fsb5.VORBIS_BLOCK_SIZES)
                .u8(1)
                .toByteArray();
    }

    private static byte[] comments() {
        ByteWriter vendor =
                new ByteWriter().text("\3vorbis").i32(VENDOR.length()).text(VENDOR);
        return vendor.i32(0).u8(1).toByteArray();
    }

    private static void writeHeader(OggWriter ogg, byte[] header) throws IOException {
        ogg.packet(header, 0, header.length, 0);
    }

    private void writeAudio(OggWriter ogg) throws IOException {
        Lookahead in = new Lookahead(sample.data());
        long frames = 0;
        VorbisClock clock = new VorbisClock(setup, Fsb5.VORBIS_BLOCK_SIZES);
        for (long packet = 0; packet == 0 || frames < sample.frames(); packet++) {
            if (packet == 2) {
                // An exact position early on fixes the start. Without it, FFmpeg trims a short clip's end wrongly.
                ogg.endPage();
            }
            int length = in.remaining() < LENGTH_BYTES ? 0 : ByteArrays.u16(in.buffer(), in.at());
            if (length == 0 || length > in.remaining() - LENGTH_BYTES) {
                throw new CorruptDataException(
                        "the clip's Vorbis packets end after " + frames + " of its " + sample.frames() + " samples");
            }
            int start = in.at() + LENGTH_BYTES;
            frames = clock.advance(in.buffer()[start]);
            // A last position short of what was decoded tells players to drop the rest.
            ogg.packet(in.buffer(), start, length, Math.min(frames, sample.frames()));
            in.skip(LENGTH_BYTES + length);
        }
    }
}
