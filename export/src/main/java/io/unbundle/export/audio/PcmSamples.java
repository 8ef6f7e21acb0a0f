package io.unbundle.export.audio;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UsageException;
import io.unbundle.export.audio.format.Fsb5Writer;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.io.ByteSource;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sound of a WAV file as 16-bit PCM, which is what Unity's importer makes of any depth. */
final class PcmSamples {

    private static final int EXTENSIBLE_FORMAT = 0xFFFE;
    private static final int MOST_CHANNELS = 8;
    private static final int HIGHEST_RATE = 384_000;

    /** A program that writes to a pipe cannot go back to fill in a size, and leaves one of these or zero. */
    private static final long UNKNOWN_SIZE = 0x7FFF_F000L;

    final int channels;
    final int rate;
    private final byte[] pcm;

    private PcmSamples(ByteReader format, ByteBuffer data) {
        int tag = format.u16();
        channels = format.u16();
        rate = format.i32();
        int frameBytes = format.skip(Integer.BYTES).u16();
        int encoding = tag == EXTENSIBLE_FORMAT ? format.skip(10).u16() : tag;
        if (channels < 1 || channels > MOST_CHANNELS || rate < 1 || rate > HIGHEST_RATE) {
            throw new UsageException("the WAV file has " + channels + " channels at " + rate + " Hz; a clip has up to "
                    + MOST_CHANNELS + " at " + HIGHEST_RATE);
        }
        int size = frameBytes % channels == 0 ? frameBytes / channels : 0;
        boolean floats = encoding == WavHeader.FLOAT_FORMAT && (size == Float.BYTES || size == Double.BYTES);
        if (!floats && (encoding != WavHeader.INTEGER_FORMAT || size < 1 || size > Integer.BYTES)) {
            throw new UsageException("the WAV file is compressed (format " + encoding + "); save it as PCM");
        }
        int count = data.remaining() / frameBytes * channels;
        if (count == 0 || count >= 1 << 30) {
            throw new UsageException("the WAV file has " + (count == 0 ? "no" : "too many") + " samples");
        }
        pcm = new byte[Short.BYTES * count];
        for (int i = 0; i < count; i++) {
            double level = floats ? floatAt(data, i * size, size) : integerAt(data, i * size, size);
            long sample = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(level * -Short.MIN_VALUE)));
            pcm[2 * i] = (byte) sample;
            pcm[2 * i + 1] = (byte) (sample >> 8);
        }
    }

    private static double floatAt(ByteBuffer data, int at, int size) {
        return size == Float.BYTES ? data.getFloat(at) : data.getDouble(at);
    }

    /** Only samples of one byte have no sign. */
    private static double integerAt(ByteBuffer data, int at, int size) {
        int bits = 0;
        for (int i = 0; i < size; i++) {
            bits = bits >>> 8 | data.get(at + i) << 24;
        }
        return (size == 1 ? bits ^ Integer.MIN_VALUE : bits) / 0x1p31;
    }

    static PcmSamples ofWav(byte[] file) {
        if (!ByteArrays.matches(file, 0, "RIFF")) {
            throw new UsageException("the WAV file is of a kind other than RIFF; save it as plain PCM");
        }
        try {
            return read(new ByteReader(file, "the WAV file").skip(12), file);
        } catch (CorruptDataException e) {
            throw new UsageException(e.reason(), e);
        }
    }

    private static PcmSamples read(ByteReader in, byte[] file) {
        @Nullable ByteReader format = null;
        while (true) {
            String name = in.text(4);
            long size = in.u32();
            if (name.equals("data") && format != null) {
                long length = size == 0 || size >= UNKNOWN_SIZE ? in.remaining() : size;
                int start = in.position();
                in.skip(length);
                return new PcmSamples(
                        format,
                        ByteBuffer.wrap(file, start, (int) length).slice().order(ByteOrder.LITTLE_ENDIAN));
            }
            if (name.equals("fmt ")) {
                format = in.slice(size, "the WAV file's format");
            } else {
                in.skip(size);
            }
            in.skip(size & 1);
        }
    }

    int frames() {
        return pcm.length / Short.BYTES / channels;
    }

    boolean soundsLike(PcmSamples other) {
        return channels == other.channels && rate == other.rate && Arrays.equals(pcm, other.pcm);
    }

    ByteSource toWav() {
        WavHeader header = new WavHeader(channels, rate, frames(), Short.BYTES, false);
        return ByteSource.concat(List.of(ByteSource.of(header.toBytes()), ByteSource.of(pcm)));
    }

    ByteSource toBank() {
        return Fsb5Writer.ofPcm(channels, rate, pcm);
    }
}
