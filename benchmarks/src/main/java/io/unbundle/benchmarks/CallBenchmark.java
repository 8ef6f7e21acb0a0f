package io.unbundle.benchmarks;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.Select;
import io.unbundle.analysis.diff.BuildDiff;
import io.unbundle.analysis.duplicates.Duplicates;
import io.unbundle.analysis.references.Reasons;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.report.Report;
import io.unbundle.analysis.rules.Rules;
import io.unbundle.analysis.sqlite.Index;
import io.unbundle.container.Compression;
import io.unbundle.edit.Repacker;
import io.unbundle.export.Unpacker;
import io.unbundle.export.extract.Extractor;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import io.unbundle.shader.ShaderVariant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.file.PathUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** The library calls behind the commands that {@link JobBenchmark} does not cover, each from opening to closing. */
@State(Scope.Benchmark)
public class CallBenchmark {
    @Param("")
    String inputs;

    private Path output;

    @Setup(Level.Invocation)
    public void createOutput() throws IOException {
        output = Files.createTempDirectory("unbundle-output");
    }

    @TearDown(Level.Invocation)
    public void deleteOutput() throws IOException {
        PathUtils.delete(output);
    }

    private Build open() {
        return Build.open(Inputs.listedIn(inputs), new BuildOptions());
    }

    private void onBuild(Consumer<Build> call) {
        try (Build build = open()) {
            call.accept(build);
        }
    }

    @Benchmark
    public void deps(Blackhole sink) {
        onBuild(build -> sink.consume(build.dependencies().loadOrder()));
    }

    @Benchmark
    public void shaders(Blackhole sink) {
        onBuild(build -> build.map(
                asset -> asset.is(Shader.TYPE),
                asset -> asset.as(Shader.TYPE).variants().stream()
                        .mapToLong(ShaderVariant::codeCrc32)
                        .sum(),
                (asset, sum) -> sink.consume(sum)));
    }

    @Benchmark
    public void unpack(Blackhole sink) {
        onBuild(build -> Unpacker.unpack(build, build.bundles(), output, sink::consume));
    }

    @Benchmark
    public void extract(Blackhole sink) {
        try (Build build = open();
                Extractor extractor = Extractor.open(build, output)) {
            extractor.extractAll(Select.all(), sink::consume);
        }
    }

    @Benchmark
    public void why(Blackhole sink) {
        try (Build build = open()) {
            ReferenceGraph graph = ReferenceGraph.of(build);
            Reasons reasons = Reasons.of(graph);
            for (Asset texture : graph.select(Select.types(List.of("Texture2D")))) {
                sink.consume(reasons.chainsTo(texture));
            }
        }
    }

    @Benchmark
    public void dupes(Blackhole sink) {
        onBuild(build -> sink.consume(Duplicates.of(ReferenceGraph.of(build)).list()));
    }

    @Benchmark
    public void diff(Blackhole sink) {
        onBuild(old -> onBuild(build -> sink.consume(BuildDiff.of(old, build))));
    }

    @Benchmark
    public void check(Blackhole sink) {
        onBuild(build -> sink.consume(new Rules().check(build)));
    }

    @Benchmark
    public void index() {
        onBuild(build -> Index.write(build, output.resolve("index.db")));
    }

    @Benchmark
    public void report() {
        onBuild(build -> new Report().write(build, output.resolve("report.html")));
    }

    @Benchmark
    public void repack(Blackhole sink) {
        onBuild(build -> new Repacker(build, Compression.LZ4HC).repack(build.bundles(), output, sink::consume));
    }
}
