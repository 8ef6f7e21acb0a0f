package io.unbundle.export.audio;

import io.unbundle.export.audio.format.Fsb5;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.io.ByteSource;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A WAV file of a sound's samples, as they are or decoded from ADPCM. */
final class Wav implements AtomicFile.Content {
    /** Frames that are converted at a time: a multiple of every codec's block. */
    private static final int BATCH = 1 << 14;

    private final WavHeader header;
    private final AtomicFile.Content samples;

    private Wav(Fsb5.Sample sample, int sampleBytes, boolean floats, AtomicFile.Content samples) {
        header = new WavHeader(sample.channels(), sample.rate(), sample.frames(), sampleBytes, floats);
        this.samples = samples;
    }

    /** FSB5 has WAV's conventions: interleaved channels, and 8-bit samples unsigned. */
    static Wav ofPcm(Fsb5.Sample sample, int sampleBytes, boolean floats) {
        ByteSource data = sample.data(sample.frames() * sample.channels() * sampleBytes);
        return new Wav(
                sample, sampleBytes, floats, sample.bigEndian() ? out -> swap(data, sampleBytes, out) : data::writeTo);
    }

    static Wav ofAdpcm(Fsb5.Sample sample, Adpcm codec) {
        ByteSource data = sample.data(blocksFor(sample.frames(), codec) * codec.blockBytes());
        return new Wav(sample, Short.BYTES, false, out -> decode(sample, data, codec, out));
    }

    boolean fits() {
        return header.fits();
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        out.write(header.toBytes());
        samples.writeTo(out);
        out.write(new byte[(int) (header.dataSize() & 1)]);
    }

    private static void swap(ByteSource data, int sampleBytes, OutputStream out) throws IOException {
        for (long position = 0; position < data.size(); position += (long) BATCH * sampleBytes) {
            byte[] batch = data.from(position).head(BATCH * sampleBytes);
            byte[] swapped = new byte[batch.length];
            for (int at = 0; at < batch.length; at += sampleBytes) {
                for (int i = 0; i < sampleBytes; i++) {
                    swapped[at + i] = batch[at + sampleBytes - 1 - i];
                }
            }
            out.write(swapped);
        }
    }

    private static void decode(Fsb5.Sample sample, ByteSource data, Adpcm codec, OutputStream out) throws IOException {
        int batchBlocks = (int) blocksFor(Math.min(BATCH, sample.frames()), codec);
        int blockSamples = codec.blockFrames() * sample.channels();
        byte[] blocks = new byte[batchBlocks * codec.blockBytes()];
        short[] samples = new short[batchBlocks * blockSamples];
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (long done = 0, position = 0; done < sample.frames(); done += BATCH, position += blocks.length) {
            int frames = (int) Math.min(BATCH, sample.frames() - done);
            int count = (int) blocksFor(frames, codec);
            data.read(position, blocks, 0, count * codec.blockBytes());
            for (int block = 0; block < count; block++) {
                codec.decode(blocks, block * codec.blockBytes(), samples, block * blockSamples);
            }
            bytes.asShortBuffer().put(samples);
            out.write(bytes.array(), 0, frames * sample.channels() * Short.BYTES);
        }
    }

    private static long blocksFor(long frames, Adpcm codec) {
        return (frames + codec.blockFrames() - 1) / codec.blockFrames();
    }
}
