package io.unbundle.benchmarks;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.io.ByteSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4SafeDecompressor;
import org.apache.commons.compress.compressors.lz4.BlockLZ4CompressorInputStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** LZ4 on one thread. Unbundle opens whole bundles, and the libraries are told where the blocks are. */
@State(Scope.Benchmark)
public class Lz4Benchmark {
    @Param("")
    String inputs;

    private Inputs data;
    private byte[] target;
    private ByteBuffer stored;
    private final List<ByteSource> bundles = new ArrayList<>();

    @Setup
    public void load() throws IOException {
        data = new Inputs(Inputs.listedIn(inputs), Inputs.LZ4);
        for (Path bundle : data.bundles) {
            bundles.add(ByteSource.of(Files.readAllBytes(bundle)));
        }
        long largest = data.blocks.stream().mapToLong(block -> block.size).max().orElse(0);
        target = new byte[Math.toIntExact(largest)];
        stored = ByteBuffer.allocateDirect(
                data.blocks.stream().mapToInt(block -> block.bytes.length).max().orElse(0));
    }

    @Benchmark
    public long unbundle() {
        long total = 0;
        for (ByteSource bundle : bundles) {
            total += JobBenchmark.decompressAll(Build.open("bundle", bundle, new BuildOptions().threads(1)));
        }
        return total;
    }

    @Benchmark
    public long unbundleFromFiles() {
        return JobBenchmark.decompressAll(Build.open(data.bundles, new BuildOptions().threads(1)));
    }

    @Benchmark
    public long lz4Java() {
        LZ4SafeDecompressor lz4 = LZ4Factory.fastestInstance().safeDecompressor();
        long total = 0;
        for (Inputs.StoredBlock block : data.blocks) {
            total += block.compressed ? lz4.decompress(block.bytes, target) : block.size;
        }
        return total;
    }

    @Benchmark
    public long lz4JavaFromFiles() throws IOException {
        LZ4SafeDecompressor lz4 = LZ4Factory.fastestInstance().safeDecompressor();
        long total = 0;
        int next = 0;
        for (Path bundle : data.bundles) {
            try (FileChannel file = FileChannel.open(bundle)) {
                for (; next < data.blocks.size() && data.blocks.get(next).file.equals(bundle); next++) {
                    Inputs.StoredBlock block = data.blocks.get(next);
                    int length = file.read(stored.clear().limit(block.bytes.length), block.offset);
                    total += block.compressed
                            ? lz4.decompress(stored, 0, length, ByteBuffer.wrap(target), 0, target.length)
                            : length;
                }
            }
        }
        return total;
    }

    @Benchmark
    public long commonsCompress() throws IOException {
        long total = 0;
        for (Inputs.StoredBlock block : data.blocks) {
            InputStream bytes = new ByteArrayInputStream(block.bytes);
            try (InputStream in = block.compressed ? new BlockLZ4CompressorInputStream(bytes) : bytes) {
                total += in.readNBytes(target, 0, (int) block.size);
            }
        }
        return total;
    }
}
