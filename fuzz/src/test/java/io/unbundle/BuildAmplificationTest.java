package io.unbundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.container.Compression;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.Remedy;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Archives;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.typetree.TypeNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that each fit in memory, and are too many together. */
class BuildAmplificationTest {
    private static final int FILES = 12;
    private static final TypeNode NUMBER = TypeNode.leaf("int", "number", 4);
    private static final TypeNode THING = TypeNode.struct("Thing", "Base", List.of(NUMBER));
    private static final BuildOptions SMALL =
            new BuildOptions().threads(1).limits(Limits.DEFAULT.with(Limit.TABLE_BYTES, 1 << 20));

    @TempDir
    Path folder;

    @Test
    void objectTables() throws IOException {
        try (Build build = open((bundle, number) -> addThings(bundle, 5000))) {
            assertEndsTheCall(build::files);
            assertEndsTheCall(build::assets);
            assertThat(build.problems()).isEmpty();
        }
    }

    @Test
    void theListOfPagesOfALongStream() {
        BundleFixture bundle = new BundleFixture("a").compression(Compression.LZMA);
        Assets.text(bundle, "long", new byte[8 << 20]);
        Assets.text(bundle, "behind it", "");
        BuildOptions tiny = new BuildOptions().threads(1).limits(Limits.DEFAULT.with(Limit.TABLE_BYTES, 30_000));

        try (Build build = Builds.open(bundle.bytes(), tiny)) {
            assertEndsTheCall(() -> build.select(asset -> asset.name().equals("long")));
        }
    }

    @Test
    void loadablePaths() throws IOException {
        try (Build build =
                open((bundle, number) -> bundle.publish("a".repeat(160_000), Assets.text(bundle, "a", "")))) {
            assertEndsTheCall(() -> build.select(asset -> !asset.container().isEmpty()));
        }
    }

    @Test
    void typeTreesCountOnlyIfTheyDiffer() throws IOException {
        try (Build build = open((bundle, number) -> bundle.add(1000, wide("Same"), Fields.of()))) {
            build.map(asset -> true, Asset::read, (asset, value) -> {});
            assertThat(build.problems()).isEmpty();
        }
        try (Build build = open((bundle, number) -> bundle.add(1000, wide("Thing" + number), Fields.of()))) {
            assertEndsTheCall(() -> build.map(asset -> true, Asset::read, (asset, value) -> {}));
        }
    }

    @Test
    void aLongPathThatEachEntryOfAnArchiveRepeats() {
        Map<String, byte[]> entries = new HashMap<>();
        IntStream.range(0, 100).forEach(i -> entries.put("entry" + i, new byte[0]));
        byte[] outer = Archives.zip(Map.of("a".repeat(10_000), Archives.zip(entries, false)), false);

        assertEndsTheCall(() -> Builds.open(outer, SMALL));
    }

    @Test
    void theProblemsThatAreKeptDoNotDependOnTheirOrder() {
        List<Problem> sorted = IntStream.range(10_000, 15_000)
                .mapToObj(i -> new Problem("file " + i, "bad" + "!".repeat(i % 7 * 50)))
                .toList();
        List<Problem> shuffled = new ArrayList<>(sorted);
        Collections.shuffle(shuffled, new Random(1));

        List<Problem> kept = keptOf(shuffled);

        int last = kept.size() - 1;
        assertThat(kept).isEqualTo(keptOf(sorted)).hasSizeBetween(100, 1000);
        assertThat(kept.subList(0, last)).isEqualTo(sorted.subList(0, last));
        assertThat(kept.get(last).toString())
                .startsWith(sorted.get(last).toString())
                .contains("Limit.TABLE_BYTES");
    }

    private static List<Problem> keptOf(List<Problem> problems) {
        try (Build build = Builds.open(Builds.bytes(Builds.withText("a")), SMALL)) {
            problems.forEach(build::report);
            return build.problems();
        }
    }

    private static void addThings(BundleFixture bundle, int count) {
        IntStream.range(0, count).forEach(i -> bundle.add(1000, THING, Fields.of()));
    }

    private static TypeNode wide(String type) {
        return TypeNode.struct(
                type,
                "Base",
                IntStream.range(0, 1000).mapToObj(i -> NUMBER.named("n" + i)).toList());
    }

    private Build open(BiConsumer<BundleFixture, Integer> fill) throws IOException {
        for (int number = 0; number < FILES; number++) {
            BundleFixture bundle = new BundleFixture("bundle" + number);
            fill.accept(bundle, number);
            Files.write(folder.resolve("bundle" + number), bundle.bytes());
        }
        return Build.open(List.of(folder), SMALL);
    }

    private static void assertEndsTheCall(ThrowingCallable call) {
        assertThatThrownBy(call)
                .isInstanceOf(LimitExceededException.class)
                .hasMessageStartingWith("the build's tables are over the limit")
                .hasFieldOrPropertyWithValue("remedy", Remedy.TABLE_BYTES);
    }
}
