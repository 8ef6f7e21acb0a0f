package io.unbundle.benchmarks;

import io.unbundle.codec.LzmaDecoder;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import org.apache.commons.compress.compressors.lzma.LZMACompressorInputStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.tukaani.xz.LZMAInputStream;

/** LZMA on one thread, with the blocks in memory. */
@State(Scope.Benchmark)
public class LzmaBenchmark {
    private static final int PROPERTIES = 5;

    @Param("")
    String inputs;

    private final byte[] buffer = new byte[1 << 16];
    private List<Inputs.StoredBlock> blocks;

    @Setup
    public void load() {
        blocks = new Inputs(Inputs.listedIn(inputs), Inputs.LZMA)
                .blocks.stream().filter(block -> block.compressed).toList();
    }

    @Benchmark
    public long unbundle() {
        long total = 0;
        for (Inputs.StoredBlock block : blocks) {
            ByteSource stored = ByteSource.of(block.bytes);
            LzmaDecoder decoder = new LzmaDecoder(stored, stored.from(PROPERTIES), block.size, Limits.DEFAULT);
            while (decoder.position() < block.size) {
                decoder.read(buffer, 0, (int) Math.min(buffer.length, block.size - decoder.position()));
            }
            total += decoder.position();
        }
        return total;
    }

    @Benchmark
    public long xzJava() throws IOException {
        long total = 0;
        for (Inputs.StoredBlock block : blocks) {
            LZMAInputStream in =
                    new LZMAInputStream(coded(block), block.size, block.bytes[0], ByteArrays.i32(block.bytes, 1));
            // Unity writes an end marker although the size is known.
            in.enableRelaxedEndCondition();
            total += drain(in, block.size);
        }
        return total;
    }

    /** This wrapper of xz-java wants a header, and cannot be told to accept both a size and an end marker. */
    @Benchmark
    public long commonsCompress() throws IOException {
        long total = 0;
        for (Inputs.StoredBlock block : blocks) {
            byte[] header =
                    new ByteWriter().bytes(block.bytes, 0, PROPERTIES).i64(-1).toByteArray();
            InputStream stored = new SequenceInputStream(new ByteArrayInputStream(header), coded(block));
            total += drain(new LZMACompressorInputStream(stored), block.size);
        }
        return total;
    }

    private static InputStream coded(Inputs.StoredBlock block) {
        return new ByteArrayInputStream(block.bytes, PROPERTIES, block.bytes.length - PROPERTIES);
    }

    private long drain(InputStream stream, long size) throws IOException {
        long total = 0;
        try (InputStream in = stream) {
            for (int count = 1; count > 0 && total < size; total += count) {
                count = in.readNBytes(buffer, 0, (int) Math.min(buffer.length, size - total));
            }
        }
        return total;
    }
}
