package io.unbundle.export.audio;

import io.unbundle.internal.ByteWriter;

/** What stands before the samples of a WAV file. An odd number of bytes of samples is followed by a zero. */
record WavHeader(int channels, int rate, long frames, int sampleBytes, boolean floats) {
    static final int INTEGER_FORMAT = 1;
    static final int FLOAT_FORMAT = 3;

    /** Tells whether the sizes fit in the format's 32 bits. */
    boolean fits() {
        return riffSize(format()) < 1L << 32;
    }

    byte[] toBytes() {
        byte[] format = format();
        return new ByteWriter()
                .text("RIFF")
                .i32((int) riffSize(format))
                .text("WAVE")
                .bytes(format)
                .text("data")
                .i32((int) dataSize())
                .toByteArray();
    }

    long dataSize() {
        return frames * channels * sampleBytes;
    }

    private long riffSize(byte[] format) {
        return 12 + format.length + dataSize() + (dataSize() & 1);
    }

    /** Returns the chunks that describe the samples. */
    private byte[] format() {
        int frameBytes = channels * sampleBytes;
        ByteWriter chunks = new ByteWriter().text("fmt ").i32(floats ? 18 : 16);
        chunks.i16(floats ? FLOAT_FORMAT : INTEGER_FORMAT).i16(channels);
        chunks.i32(rate).i32(rate * frameBytes).i16(frameBytes).i16(8 * sampleBytes);
        if (floats) {
            // Every format but integers must state the size of its extension, and its length in frames.
            chunks.i16(0).text("fact").i32(4).i32((int) frames);
        }
        return chunks.toByteArray();
    }
}
