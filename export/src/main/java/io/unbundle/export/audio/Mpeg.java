package io.unbundle.export.audio;

import io.unbundle.error.CorruptDataException;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** The MPEG audio frames of an FSB5 sound, without the padding between them, at which players stumble. */
record Mpeg(ByteSource data) implements AtomicFile.Content {
    private static final int HEADER_BYTES = 4;
    private static final int FRAME_ALIGNMENT = 4;

    /** A sound's data is padded to a multiple of this. */
    private static final int DATA_ALIGNMENT = 32;

    // The header's codes.
    private static final int MPEG_1 = 3;
    private static final int MPEG_2 = 2;
    private static final int RESERVED_VERSION = 1;
    private static final int LAYER_2 = 2;
    private static final int LAYER_3 = 1;

    private static final int[] MPEG_1_RATES = {44100, 48000, 32000};
    private static final int[] LAYER_2_KBITS = {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 0};
    private static final int[] LAYER_3_KBITS = {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0};
    private static final int[] LOW_RATE_KBITS = {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0};

    @Override
    public void writeTo(OutputStream out) throws IOException {
        BufferedOutputStream frames = new BufferedOutputStream(out, 1 << 16);
        Lookahead in = new Lookahead(data);
        int size = frameAhead(in, 0);
        if (size == 0) {
            throw new CorruptDataException("the clip does not start with a whole MPEG frame");
        }
        while (in.remaining() > 0) {
            if (size > 0) {
                frames.write(in.buffer(), in.at(), size);
                // The padding may hold a stale copy of the next header, so look behind it first.
                int padded = (int) ByteArrays.alignUp(size, FRAME_ALIGNMENT);
                in.skip(frameAhead(in, padded) > 0 ? padded : size);
            } else if (in.buffer()[in.at()] == 0 || in.remaining() < DATA_ALIGNMENT + FRAME_ALIGNMENT) {
                in.skip(1);
            } else {
                throw new CorruptDataException("the clip has no whole MPEG frame at offset " + in.position());
            }
            size = frameAhead(in, 0);
        }
        frames.flush();
    }

    /** Returns the length of the layer 2 or 3 frame whose header is at a place, or 0 if there is no such header. */
    static int frameSize(byte[] bytes, int at) {
        int header = at <= bytes.length - HEADER_BYTES ? Integer.reverseBytes(ByteArrays.i32(bytes, at)) : 0;
        int version = (header >> 19) & 3;
        int layer = (header >> 17) & 3;
        int rateIndex = (header >> 10) & 3;
        if (header >> 21 != -1
                || version == RESERVED_VERSION
                || (layer != LAYER_2 && layer != LAYER_3)
                || rateIndex == 3) {
            return 0;
        }
        int[] bitRates = version != MPEG_1 ? LOW_RATE_KBITS : layer == LAYER_2 ? LAYER_2_KBITS : LAYER_3_KBITS;
        int kbits = bitRates[(header >> 12) & 15];
        int rate = MPEG_1_RATES[rateIndex] / (version == MPEG_1 ? 1 : version == MPEG_2 ? 2 : 4);
        int samples = version != MPEG_1 && layer == LAYER_3 ? 576 : 1152;
        return kbits == 0 ? 0 : samples * 125 * kbits / rate + ((header >> 9) & 1);
    }

    private static int frameAhead(Lookahead in, int distance) {
        int size = frameSize(in.buffer(), in.at() + distance);
        return distance + size <= in.remaining() ? size : 0;
    }
}
