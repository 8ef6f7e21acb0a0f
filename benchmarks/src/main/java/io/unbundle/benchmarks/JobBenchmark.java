package io.unbundle.benchmarks;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Whole jobs through the library, on all processors. Each returns a sum, so that none of its work can be dropped. */
@State(Scope.Benchmark)
public class JobBenchmark {
    @Param("")
    String inputs;

    private List<Path> paths;

    @Setup
    public void load() {
        paths = Inputs.listedIn(inputs);
    }

    @Benchmark
    public long list() {
        return sum(asset -> (long) asset.type().length()
                + asset.name().length()
                + asset.container().length());
    }

    /** Turns every field into a Java value, as a reader that builds whole objects must. */
    @Benchmark
    public long read() {
        return sum(asset -> visit(asset.read()));
    }

    @Benchmark
    public long decompress() {
        return decompressAll(Build.open(paths, new BuildOptions()));
    }

    @Benchmark
    public ReferenceGraph scan() {
        try (Build build = Build.open(paths, new BuildOptions())) {
            return ReferenceGraph.of(build);
        }
    }

    /** Decompresses all of a build, and closes it. */
    static long decompressAll(Build build) {
        LongAdder total = new LongAdder();
        try (build) {
            build.mapBundles(
                    bundle -> {
                        try {
                            bundle.data().writeTo(OutputStream.nullOutputStream());
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                        return bundle.data().size();
                    },
                    (bundle, size) -> total.add(size));
        }
        return total.sum();
    }

    private long sum(Function<Asset, Long> work) {
        LongAdder total = new LongAdder();
        try (Build build = Build.open(paths, new BuildOptions())) {
            build.map(asset -> true, work, (asset, result) -> total.add(result));
        }
        return total.sum();
    }

    private static long visit(Value value) {
        return switch (value.kind()) {
            case BOOLEAN, INTEGER -> value.asLong();
            case FLOAT -> Float.floatToRawIntBits(value.asFloat());
            case DOUBLE -> Double.doubleToRawLongBits(value.asDouble());
            case STRING -> value.asString().length();
            case BYTES -> value.asBytes().length;
            case ARRAY, STRUCT -> {
                long sum = 0;
                for (int i = 0, size = value.size(); i < size; i++) {
                    sum += visit(value.get(i));
                }
                yield sum;
            }
        };
    }
}
