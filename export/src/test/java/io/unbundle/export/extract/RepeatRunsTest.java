package io.unbundle.export.extract;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.Problem;
import io.unbundle.Select;
import io.unbundle.container.Compression;
import io.unbundle.export.extract.ChangingGame.Part;
import io.unbundle.export.extract.Outcome.Status;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.output.Ledger;
import io.unbundle.footprint.BundleFootprint;
import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Archives;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A run that passes over unchanged bundles gives what a run into an empty folder gives. */
class RepeatRunsTest {
    private static final int STEPS = 10;
    private static final List<ExtractOptions> OPTIONS = List.of(
            new ExtractOptions().otherClasses(true).prefabs(true),
            new ExtractOptions().otherClasses(true).rawTextures(true).spriteSize(Sprites.Size.ORIGINAL));

    private final ChangingGame game = new ChangingGame();
    private int freshRuns;

    @TempDir
    Path root;

    /** What a run gave: for each object, its message and the bytes of its files. */
    private record Result(Map<String, List<String>> objects, List<Problem> problems) {}

    @ParameterizedTest
    @EnumSource(Part.class)
    void followsEachKindOfChangeAlsoIfAnotherRunSawItFirst(Part part) throws IOException {
        Set<Result> seen = new HashSet<>();
        for (int state : List.of(0, 1, 2, 0)) {
            game.set(part, state);
            game.writeTo(in());
            // This renews the memos of some bundles, and not those of their users.
            extract(out(), OPTIONS.get(0), Select.types(List.of("MonoScript", "SpriteAtlas", "ResourceManager")));
            seen.add(checkAgainstFresh(OPTIONS.get(0)));
        }
        assertThat(seen).hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void anyHistoryOfChangesFiltersOptionsAndEditsEndsAsAFreshRun(long seed) throws IOException {
        Random random = new Random(seed);
        for (int step = 0; step < STEPS; step++) {
            for (int changes = random.nextInt(4); changes > 0; changes--) {
                game.set(Part.values()[random.nextInt(Part.values().length)], random.nextInt(3));
            }
            game.writeTo(in());
            ExtractOptions options = OPTIONS.get(random.nextInt(5) / 4);
            int salt = random.nextInt();
            extract(out(), options, asset -> (asset.id().hashCode() * salt >>> 30) == 0);
            if (random.nextInt(3) == 0) {
                spoilAFile(random);
            }
            if (random.nextInt(4) > 0) {
                checkAgainstFresh(options);
            }
        }
    }

    @Test
    void readsOnlyTheBundlesThatChanged() throws IOException {
        int size = 1 << 20;
        IntConsumer write = version -> IntStream.range(0, 8).forEach(i -> {
            BundleFixture bundle = new BundleFixture("b" + i).compression(Compression.LZMA);
            bundle.publish(i + ".png", Assets.texture(bundle, "Big", 512, i == 0 ? version : 0));
            bundle.writeTo(in());
        });
        write.accept(0);
        assertThat(decodedByExtracting()).isGreaterThan(8 * size);
        assertThat(decodedByExtracting()).isLessThan(size / 4);
        write.accept(1);
        assertThat(decodedByExtracting()).isBetween((long) size, size + size / 4L);
    }

    @Test
    void doesNotDecodeAStreamAgainToReachTheTablesBehindIt() throws IOException {
        game.writeTo(in());
        assertThat(decodedByExtracting()).isGreaterThan(1 << 18);
        assertThat(decodedByExtracting()).isLessThan(1 << 16);
    }

    @Test
    void sumsAnArchiveOnceHoweverManyCompressedPartsAFileHas() throws IOException {
        BundleFixture bundle = new BundleFixture("parts");
        Assets.text(bundle, "text", "Hello");
        byte[] bytes = bundle.bytes();
        byte[] zip = Archives.zip(
                Map.of(
                        "parts.split0", Arrays.copyOf(bytes, 100),
                        "parts.split1", Arrays.copyOfRange(bytes, 100, bytes.length)),
                true);
        try (Build build = Build.open(Files.write(root.resolve("game.apk"), zip))) {
            assertThat(BundleFootprint.of(build, build.bundles().get(0), new TreeSet<>())
                            .bytes())
                    .extracting(ByteSource::size)
                    .containsExactly((long) zip.length);
        }
    }

    @Test
    void aDamagedMemoOnlyCostsTime() throws IOException {
        game.writeTo(in());
        checkAgainstFresh(OPTIONS.get(0));
        Path memo = out().resolve(Ledger.MEMO);
        byte[] whole = Files.readAllBytes(memo);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2]++;
        for (byte[] damaged : List.of(new byte[3], Arrays.copyOf(whole, whole.length / 2), flipped)) {
            Files.write(memo, damaged);
            checkAgainstFresh(OPTIONS.get(0));
            assertThat(memo).hasBinaryContent(whole);
        }
    }

    private long decodedByExtracting() {
        try (Build build = Build.open(in());
                Extractor extractor = Extractor.open(build, out())) {
            extractor.extractAll(
                    Select.all(), outcome -> assertThat(outcome.status()).isNotEqualTo(Status.FAILED));
            return build.decodedBytes();
        }
    }

    /** Deletes an output, or edits it so that it keeps its size and time. */
    private void spoilAFile(Random random) throws IOException {
        List<String> files = new Extractions(in(), out()).files();
        if (files.isEmpty()) {
            return;
        }
        Path file = out().resolve(files.get(random.nextInt(files.size())));
        FileTime time = Files.getLastModifiedTime(file);
        byte[] bytes = Files.readAllBytes(file);
        bytes[0]++;
        Files.setLastModifiedTime(Files.write(file, bytes), time);
        if (random.nextBoolean()) {
            Files.delete(file);
        }
    }

    private Result checkAgainstFresh(ExtractOptions options) {
        Result fresh = extract(root.resolve("fresh" + freshRuns++), options, Select.all());
        assertThat(extract(out(), options, Select.all())).isEqualTo(fresh);
        assertThat(extract(out(), options, Select.all())).as("once more").isEqualTo(fresh);
        return fresh;
    }

    private Result extract(Path folder, ExtractOptions options, Predicate<Asset> filter) {
        Map<String, List<String>> objects = new TreeMap<>();
        try (Build build = Build.open(in(), new BuildOptions().threads(3));
                Extractor extractor = Extractor.open(build, folder, options)) {
            extractor.extractAll(filter, outcome -> objects.put(outcome.asset().id(), describe(outcome, folder)));
            return new Result(objects, build.problems());
        }
    }

    /** A file that was in the way gives a note and a numbered name, which a fresh folder has no cause for. */
    private static List<String> describe(Outcome outcome, Path folder) {
        List<String> parts = new ArrayList<>(List.of(
                outcome.message().replaceAll("(; )?\\S+ (has been edited|was there already), and is left as it is", ""),
                outcome.remedy() + (outcome.status() == Status.FAILED ? " failed" : "")));
        for (String output : outcome.outputs()) {
            parts.add(output.replaceAll("~\\d+", ""));
            parts.add(HexFormat.of().formatHex(AtomicFile.bytesOf(bytes -> Files.copy(folder.resolve(output), bytes))));
        }
        return parts;
    }

    private Path in() {
        return root.resolve("in");
    }

    private Path out() {
        return root.resolve("out");
    }
}
