package io.unbundle.benchmarks;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs JMH on the user's bundles, and prints each codec's speed beside that of other libraries. */
@Command(name = "benchmarks/run", mixinStandardHelpOptions = true, description = "Measures Unbundle with JMH.")
public final class Benchmarks implements Callable<Integer> {
    private static final TimeValue BRIEF = TimeValue.milliseconds(200);

    @Parameters(paramLabel = "PATH", description = "Bundles or folders (default: the sample build).")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--suite",
            description = {
                "codecs: LZ4 and LZMA beside other libraries (default).",
                "jobs: list, read, decompress and scan through the library.",
                "calls: the library call behind each other command.",
                "textures: the paths' own textures, by format.",
                "pixels: every pixel format, on generated blocks.",
                "games: list and read the paths' games, then the commands on an APK of 1 GB made from their content.",
                "viewer: browse in headless Chromium, on the paths or else on 50,000 generated bundles.",
                "many: every command on 50,000 generated bundles, and on a tenth of them.",
                "cores: the share of each command's work that more cores would not speed up; needs Linux.",
                "huge: single generated bundles of up to 5 GB; needs 8 GB of disk."
            })
    private Suite suite = Suite.CODECS;

    @Option(names = "--iterations", paramLabel = "N", description = "Measured iterations (default: 5).")
    private int iterations = 5;

    @Option(names = "--percent", paramLabel = "N", description = "The size of generated input (default: 100).")
    private int percent = 100;

    private enum Suite {
        CODECS,
        JOBS,
        CALLS,
        TEXTURES,
        PIXELS,
        GAMES,
        VIEWER,
        MANY,
        CORES,
        HUGE
    }

    private Benchmarks() {}

    /** Runs the benchmarks that the arguments ask for. */
    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmarks())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, RunnerException {
        Path sample = Path.of(System.getProperty("unbundle.sample", "testdata/sample"));
        boolean hasPaths = !paths.isEmpty();
        if (!hasPaths) {
            paths.add(sample);
        }
        Path list = Files.createTempFile("unbundle-inputs", ".txt");
        try {
            Files.write(list, paths.stream().map(Path::toString).toList());
            switch (suite) {
                case CODECS -> {
                    compare("LZ4", on(Lz4Benchmark.class, list), new Inputs(paths, Inputs.LZ4));
                    compare("LZMA", on(LzmaBenchmark.class, list), new Inputs(paths, Inputs.LZMA));
                }
                case JOBS -> measure(on(JobBenchmark.class, list), Benchmarks::milliseconds);
                case CALLS -> measure(on(CallBenchmark.class, list), Benchmarks::milliseconds);
                case TEXTURES -> timeTextures(list);
                case PIXELS ->
                    measure(
                            on(PixelBenchmark.class, list).warmupTime(BRIEF).measurementTime(BRIEF),
                            (name, millis) -> megapixels(PixelBenchmark.SIDE * PixelBenchmark.SIDE, millis));
                case GAMES -> {
                    measure(on(JobBenchmark.class, list).exclude("decompress|scan$"), Benchmarks::milliseconds);
                    try (ScaleTrials trials = new ScaleTrials()) {
                        return trials.game(paths, 8 * percent) ? 0 : 1;
                    }
                }
                case VIEWER -> {
                    if (hasPaths) {
                        ViewerTrial.on(paths);
                    } else {
                        ViewerTrial.onGenerated(500 * percent);
                    }
                }
                case CORES -> new CoreTrials(sample.resolve("../../unbundle"), sample).run(paths);
                case MANY, HUGE -> {
                    try (ScaleTrials trials = new ScaleTrials()) {
                        return (suite == Suite.MANY ? trials.many(500 * percent) : trials.huge(50 * percent)) ? 0 : 1;
                    }
                }
            }
            return 0;
        } finally {
            Files.delete(list);
        }
    }

    private static void compare(String codec, ChainedOptionsBuilder options, Inputs inputs) throws RunnerException {
        System.out.println(text(
                "%s: %d UnityFS bundles, %.1f MB decompressed, one thread",
                codec, inputs.bundles.size(), inputs.size / 1e6));
        if (!inputs.bundles.isEmpty()) {
            measure(options, (name, millis) -> text("%.1f MB/s", inputs.size / 1e3 / millis));
        }
    }

    private void timeTextures(Path list) throws RunnerException {
        Map<String, Long> pixels = new TreeMap<>();
        try (Build build = Build.open(paths, new BuildOptions())) {
            TextureBenchmark.byFormat(build)
                    .forEach((format, all) -> all.forEach(
                            texture -> pixels.merge(format, (long) texture.width() * texture.height(), Long::sum)));
        }
        if (pixels.isEmpty()) {
            System.out.println("No textures are among the paths.");
            return;
        }
        measure(
                on(TextureBenchmark.class, list).param("format", pixels.keySet().toArray(new String[0])),
                (format, millis) -> megapixels(pixels.getOrDefault(format, 0L), millis));
    }

    private ChainedOptionsBuilder on(Class<?> benchmark, Path list) {
        return new OptionsBuilder()
                .include(benchmark.getName())
                .param("inputs", list.toString())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .forks(1)
                .jvmArgsAppend("--enable-native-access=ALL-UNNAMED")
                .warmupIterations(Math.min(iterations, 4))
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(iterations)
                .measurementTime(TimeValue.seconds(1))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    /** Prints a line for each result, with the figure that a function makes of its name and its milliseconds. */
    private static void measure(ChainedOptionsBuilder options, BiFunction<String, Double, String> figure)
            throws RunnerException {
        for (RunResult run : new Runner(options.build()).run()) {
            Result<?> result = run.getPrimaryResult();
            String name = Objects.requireNonNullElse(
                    run.getParams().getParam("format"),
                    result.getLabel().replaceAll("(?=\\p{Lu})", "-").toLowerCase(Locale.ROOT));
            double spread =
                    result.getSampleCount() < 2 ? 0 : result.getStatistics().getStandardDeviation();
            System.out.println(text(
                    "  %-22s%20s  (deviation %.0f%%)",
                    name, figure.apply(name, result.getScore()), 100 * spread / result.getScore()));
        }
    }

    private static String milliseconds(String name, double millis) {
        return text("%.1f ms", millis);
    }

    private static String megapixels(long pixels, double millis) {
        return text("%.1f Mpixel/s", pixels / 1e3 / millis);
    }

    @SuppressWarnings("AnnotateFormatMethod") // Its annotation is not on the class path.
    static String text(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
