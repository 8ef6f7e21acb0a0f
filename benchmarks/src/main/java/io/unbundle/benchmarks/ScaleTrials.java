package io.unbundle.benchmarks;

import static io.unbundle.benchmarks.Benchmarks.text;

import io.unbundle.Build;
import io.unbundle.container.Compression;
import io.unbundle.model.TextAsset;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Runs the commands on generated input far larger than their heaps, and on a tenth of it to show how time grows. */
final class ScaleTrials implements AutoCloseable {
    private static final int SMALL_HEAP = 256;
    private static final int LISTING_HEAP = 512;
    private static final int ANALYSIS_HEAP = 1024;

    /** Real content has findings, and objects that cannot be converted. The command prints them. */
    private static final int ANY_STATUS = -1;

    private final Path folder;
    private final Path output;
    private boolean passed = true;

    /** A command line, in which IN, PATCHED and OUT stand for paths. */
    private record Trial(String line, int heap, int status) {
        Trial(String line, int heap) {
            this(line, heap, 0);
        }
    }

    ScaleTrials() throws IOException {
        folder = Files.createTempDirectory("unbundle-scale");
        output = folder.resolve("output");
    }

    /** Runs every command that takes a whole build, and tells whether all ended as they should. */
    boolean many(int bundles) throws IOException, InterruptedException {
        Path small = folder.resolve("small");
        Path large = folder.resolve("large");
        for (boolean patched : List.of(false, true)) {
            ManyBundles.write(patched ? patchedOf(small) : small, bundles / 10, patched);
            ManyBundles.write(patched ? patchedOf(large) : large, bundles, patched);
        }
        compare(
                text("%d and %d bundles of about %d objects", bundles / 10, bundles, ManyBundles.OBJECTS_PER_PREFAB),
                small,
                large,
                new Trial("info --crc IN", LISTING_HEAP),
                new Trial("ls IN", LISTING_HEAP),
                new Trial("dump IN", LISTING_HEAP),
                new Trial("deps IN", LISTING_HEAP),
                new Trial("shaders --variants IN", LISTING_HEAP),
                new Trial("shaders --audit IN", ANALYSIS_HEAP),
                new Trial("unpack IN -o OUT", LISTING_HEAP),
                new Trial("extract IN -o OUT", ANALYSIS_HEAP),
                new Trial("repack IN -o OUT --compression lz4", LISTING_HEAP),
                new Trial("size --by root IN", ANALYSIS_HEAP),
                new Trial("why --type Texture2D IN", ANALYSIS_HEAP),
                new Trial("dupes IN", ANALYSIS_HEAP),
                new Trial("check IN", ANALYSIS_HEAP),
                new Trial("index IN -o OUT", ANALYSIS_HEAP),
                new Trial("report IN -o OUT", ANALYSIS_HEAP),
                new Trial("diff IN PATCHED", 2 * ANALYSIS_HEAP, 1));
        return passed;
    }

    /** Runs the commands that stream one large bundle, and tells whether all ended as they should. */
    boolean huge(int megabytes) throws IOException, InterruptedException {
        Trial list = new Trial("ls IN", SMALL_HEAP);
        Trial unpack = new Trial("unpack IN -o OUT", SMALL_HEAP);
        compareHuge(megabytes, Compression.LZ4, list, unpack);
        compareHuge(megabytes / 2, Compression.LZMA, list, unpack);
        compareHuge(megabytes / 5, Compression.LZ4, new Trial("edit IN -o OUT --id 1 --set m_Name=edited", SMALL_HEAP));
        fetchOne(megabytes / 5);
        return passed;
    }

    /** Runs the first commands that a shipped game meets, and tells whether all ended as they should. */
    boolean game(List<Path> content, int megabytes) throws IOException, InterruptedException {
        Path small = LargeGame.write(folder.resolve("small.apk"), content, megabytes * 100_000L);
        Path large = LargeGame.write(folder.resolve("large.apk"), content, megabytes * 1_000_000L);
        compare(
                text("A deflated APK of %.0f and of %.0f MB", Files.size(small) / 1e6, Files.size(large) / 1e6),
                small,
                large,
                new Trial("ls IN", LISTING_HEAP),
                new Trial("check IN", ANALYSIS_HEAP, ANY_STATUS),
                new Trial("extract IN -o OUT", ANALYSIS_HEAP, ANY_STATUS));
        readFirst(small);
        readFirst(large);
        return passed;
    }

    private static void readFirst(Path game) throws IOException {
        long start = System.nanoTime();
        try (Build build = Build.open(game)) {
            Asset first = build.bundles().get(0).files().get(0).assets().get(0);
            System.out.println(text(
                    "The first object, of %d fields, from an APK of %.0f MB: %.1f MB decoded, %.0f ms",
                    first.read().size(),
                    Files.size(game) / 1e6,
                    build.decodedBytes() / 1e6,
                    (System.nanoTime() - start) / 1e6));
        }
    }

    private void compareHuge(int megabytes, Compression compression, Trial... trials)
            throws IOException, InterruptedException {
        Path small = HugeBundle.write(folder.resolve("small"), megabytes / 10, compression);
        Path large = HugeBundle.write(folder.resolve("large"), megabytes, compression);
        compare(text("One %s bundle of %d and of %d MB", compression, megabytes / 10, megabytes), small, large, trials);
        Files.delete(small);
        Files.delete(large);
    }

    private void fetchOne(int megabytes) throws IOException {
        Path file = HugeBundle.write(folder.resolve("large"), megabytes, Compression.LZ4);
        long start = System.nanoTime();
        try (Build build = Build.open(file)) {
            TextAsset middle = build.assets().get(megabytes / 2).as(TextAsset.TYPE);
            passed &= middle.name().equals(HugeBundle.nameOf(megabytes / 2 + 1));
            System.out.println(text(
                    "One object of %.2f MB from an LZ4 bundle of %d MB: %.2f MB decoded, %.0f ms",
                    middle.bytes().length / 1e6,
                    megabytes,
                    build.decodedBytes() / 1e6,
                    (System.nanoTime() - start) / 1e6));
        }
    }

    private void compare(String heading, Path small, Path large, Trial... trials)
            throws IOException, InterruptedException {
        System.out.println(heading);
        for (Trial trial : trials) {
            CommandRun tenth = run(trial, small);
            CommandRun whole = run(trial, large);
            boolean ended = trial.status == ANY_STATUS
                    ? tenth.lines() > 0 && whole.lines() >= tenth.lines()
                    : tenth.status() == trial.status && whole.status() == trial.status;
            passed &= ended;
            System.out.println(text(
                    "  %-44s%5d MB heap%7.1f s%7.1f s%6.1fx%9d rows%s",
                    trial.line,
                    trial.heap,
                    tenth.seconds(),
                    whole.seconds(),
                    whole.seconds() / tenth.seconds(),
                    whole.lines(),
                    ended ? "" : "  FAILED"));
        }
    }

    private CommandRun run(Trial trial, Path input) throws IOException, InterruptedException {
        Map<String, Object> paths = Map.of("IN", input, "PATCHED", patchedOf(input), "OUT", output);
        List<Object> arguments = Stream.of(trial.line.split(" ", -1))
                .map(word -> paths.getOrDefault(word, word))
                .toList();
        CommandRun run = CommandRun.of(trial.heap, arguments);
        if (Files.exists(output)) {
            PathUtils.delete(output);
        }
        return run;
    }

    private static Path patchedOf(Path build) {
        return build.resolveSibling(build.getFileName() + "-patched");
    }

    @Override
    public void close() throws IOException {
        PathUtils.delete(folder);
    }
}
