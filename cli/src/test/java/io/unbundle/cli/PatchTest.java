package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.unbundle.container.BundleHeader;
import io.unbundle.io.ByteSource;
import io.unbundle.testdata.Archives;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.CatalogFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What players must fetch after a change, from the old build and from its index. */
class PatchTest {
    @TempDir
    Path folder;

    /** Writes seven bundles that each hold one texture, one that needs the first of them, and a catalog. */
    private Path build(String name, int textureSize) {
        Path build = folder.resolve(name);
        CatalogFixture catalog = new CatalogFixture();
        BundleFixture user = new BundleFixture("user");
        for (int i = 0; i < 7; i++) {
            BundleFixture level = new BundleFixture("level" + i);
            level.nextPathId(textureSize);
            Handle wall = level.publish("Assets/Wall" + i + ".png", Assets.texture(level, "Wall", textureSize, 0));
            if (i == 0) {
                user.publish("Assets/User.sprite", Assets.sprite(user, "User", wall));
            }
            level.writeTo(build);
            catalog.bundle("https://example.com/level" + i, "hash" + textureSize, "Assets/Wall" + i + ".png");
        }
        user.writeTo(build);
        BundleFixture same = new BundleFixture("same");
        same.publish("Assets/Same.txt", Assets.text(same, "Same", "same"));
        same.writeTo(build);
        catalog.bundle("https://example.com/user", "", "Assets/User.sprite")
                .bundle("https://example.com/same", "", "Assets/Same.txt")
                .writeTo(build.resolve("catalog_1.json"));
        return build;
    }

    private Path indexOf(Path build) {
        Path index = folder.resolve("old.db");
        assertThat(Run.of("index", "-o", index, build).status()).isZero();
        return index;
    }

    private Path stored(String release) throws IOException {
        Path index = folder.resolve(release + ".db");
        try (InputStream in = new GZIPInputStream(
                Objects.requireNonNull(getClass().getResourceAsStream("/index-" + release + ".db.gz")))) {
            Files.copy(in, index);
        }
        return index;
    }

    private Path copyOfSample() throws IOException {
        Path copy = folder.resolve("copy");
        PathUtils.copyDirectory(Run.SAMPLE, copy);
        return copy;
    }

    private void zip(String path, Map<String, byte[]> entries) throws IOException {
        PathUtils.createParentDirectories(folder.resolve(path));
        Files.write(folder.resolve(path), Archives.zip(entries, true));
    }

    private static long sizeOf(Path build, String... names) {
        return Stream.of(names)
                .mapToLong(name -> build.resolve(name).toFile().length())
                .sum();
    }

    private static Map<String, Object> updateOf(Run diff) {
        return diff.rows().get(diff.rows().size() - 1);
    }

    @Test
    void aDiffLeadsWithTheCauseAndNamesThoseThatOnlyNeedIt() throws IOException {
        Path old = build("old", 16);
        Path fresh = build("new", 32);
        long patch = PathUtils.countDirectory(fresh).getByteCounter().get() - sizeOf(fresh, "same");
        for (Path before : List.of(old, indexOf(old))) {
            List<String> lines = Run.of("diff", before, fresh).out().lines().toList();
            assertThat(lines.get(1)).containsPattern(" 7  Texture2D Wall changed +0  level0, level1");
            assertThat(lines.get(2)).endsWith("catalog_1.json");
            assertThat(lines.get(3)).containsPattern(" 1  only the needed bundle level0 changed +0  user$");
            assertThat(updateOf(Run.of("diff", "--json", before, fresh))).containsEntry("downloadSize", patch);

            Run check = Run.of("check", "--json", "--max-patch-size", patch - 1, "--previous", before, fresh);
            assertThat(check.rows())
                    .extracting(row -> row.get("rule"), row -> row.get("amount"))
                    .containsExactly(tuple("patch-size", patch));
            assertThat(Run.of("check", "--max-patch-size", patch, "--previous", before, fresh)
                            .status())
                    .isZero();
        }
    }

    @Test
    void aVideoCountsInEveryGate() throws IOException {
        Path fresh = copyOfSample();
        Files.write(fresh.resolve("intro.mp4"), new byte[2_000_000]);
        for (Path before : List.of(Run.SAMPLE, indexOf(Run.SAMPLE))) {
            Run diff = Run.of("diff", "--json", before, fresh);
            assertThat(diff.status()).isEqualTo(Status.FINDINGS);
            assertThat(diff.rows().get(0)).containsEntry("change", "added").containsEntry("fileKind", "videos");
            assertThat(updateOf(diff))
                    .containsEntry("downloadSize", 2_000_000L)
                    .containsEntry("sizeChange", 2_000_000L);
            assertThat(Run.of(
                                    "check",
                                    "--json",
                                    "--max-growth=1MB",
                                    "--max-total-size=1MB",
                                    "--previous",
                                    before,
                                    fresh)
                            .column("amount"))
                    .containsExactly(2_046_477L, 2_000_000L);
        }
    }

    @Test
    void anArchiveIsFetchedWhole() throws IOException {
        byte[] bundle = Files.readAllBytes(Run.SAMPLE.resolve("textures"));
        for (String version : List.of("1", "2")) {
            Map<String, byte[]> entries =
                    Map.of("assets/textures", bundle, "lib/libmain.so", version.getBytes(StandardCharsets.UTF_8));
            zip(version + ".apk", entries);
        }
        Run diff = Run.of("diff", "--json", folder.resolve("1.apk"), folder.resolve("2.apk"));

        assertThat(diff.column("kind")).containsExactly("file", "update");
        assertThat(updateOf(diff)).containsEntry("downloadSize", sizeOf(folder, "2.apk"));
    }

    @Test
    void anArchiveIsChargedToWhatLeftItOrToItsCatalog() throws IOException {
        byte[] textures = Files.readAllBytes(Run.SAMPLE.resolve("textures"));
        byte[] data = Files.readAllBytes(Run.SAMPLE.resolve("data"));
        byte[] shaders = Files.readAllBytes(Run.SAMPLE.resolve("shaders"));
        zip("1/game1.apk", Map.of("textures", textures, "intro.mp4", new byte[100]));
        zip("2/game2.apk", Map.of("textures", textures));
        zip("1/sounds.zip", Map.of("a.bank", new byte[10], "b.bank", new byte[20]));
        zip("2/sounds.zip", Map.of("a.bank", new byte[10]));
        zip("1/main1.obb", Map.of("data", data, "shaders", shaders));
        zip("2/main2.obb", Map.of("shaders", shaders));
        for (String version : List.of("1", "2")) {
            Path catalog = folder.resolve("catalog.json");
            new CatalogFixture()
                    .bundle("https://example.com/a", "", "Assets/" + version)
                    .writeTo(catalog);
            zip(
                    version + "/extra.zip",
                    Map.of("aa/catalog.json", Files.readAllBytes(catalog), "aa/a", new BundleFixture("a").bytes()));
        }
        for (Path before : List.of(folder.resolve("1"), indexOf(folder.resolve("1")))) {
            assertThat(Run.of("diff", before, folder.resolve("2")).out())
                    .containsPattern("intro.mp4 was removed +0  game2.apk")
                    .containsPattern("b.bank was removed +0  sounds.zip")
                    .containsPattern("the bundle data was removed +0  main2.obb")
                    .containsPattern("the catalog or manifest changed +0  extra.zip");
        }
    }

    @Test
    void aFileInsideABundleIsComparedToo() throws IOException {
        for (String version : List.of("1", "2")) {
            byte[] bundle = new BundleFixture("game")
                    .writer(BundleHeader.unityFs(6, "2019.4.0f1"))
                    .add("Game.dll", 0, ByteSource.of(version.repeat(100).getBytes(StandardCharsets.UTF_8)))
                    .toByteArray();
            Files.write(Files.createDirectory(folder.resolve(version)).resolve("game"), bundle);
        }
        for (Path before : List.of(folder.resolve("1"), indexOf(folder.resolve("1")))) {
            Run diff = Run.of("diff", before, folder.resolve("2"));
            assertThat(diff.status()).isEqualTo(Status.FINDINGS);
            assertThat(diff.out()).containsPattern("Game.dll changed +0  game").contains("game!/Game.dll");
        }
    }

    @Test
    void anotherCompressionIsNoDifferenceButIsFetched() {
        Path repacked = folder.resolve("repacked");
        Run.of("repack", "--compression", "none", "-o", repacked, Run.SAMPLE);

        Run diff = Run.of("diff", Run.SAMPLE, repacked);
        assertThat(diff.status()).isZero();
        assertThat(diff.out()).isEmpty();
        assertThat(diff.err()).contains("no content differs, but a player would fetch");
        assertThat(Run.of("check", "--max-patch-size=0", "--previous", Run.SAMPLE, repacked)
                        .status())
                .isEqualTo(Status.FINDINGS);
    }

    @Test
    void anIndexGivesTheGrowthOfBundlesAndFolders() throws IOException {
        Path old = build("old", 16);
        Path fresh = build("new", 32);
        Path config = Files.writeString(folder.resolve("rules.toml"), """
                [[budget]]
                bundles = "level*"
                max-growth = 0
                [[budget]]
                folder = "Assets"
                max-growth = 0
                """);
        Run withBuild = Run.of("check", "--json", "--config", config, "--previous", old, fresh);

        assertThat(withBuild.column("key")).containsExactly("bundles level*", "folder Assets");
        assertThat(Run.of("check", "--json", "--config", config, "--previous", indexOf(old), fresh))
                .isEqualTo(withBuild);
    }

    @Test
    void anIndexHasTheProblemsThatItsBuildWouldHaveMet() {
        Path old = folder.resolve("old");
        BundleFixture bundle = new BundleFixture("a");
        Assets.texture(bundle, "Wall", 4, 0).fields().put("m_StreamData", Fields.of("size", 64, "path", "gone.resS"));
        bundle.writeTo(old);
        Path index = folder.resolve("old.db");
        assertThat(Run.of("index", "-o", index, old).status()).isEqualTo(Status.UNREADABLE);

        for (Path before : List.of(old, index)) {
            assertThat(Run.of("check", "--max-growth=1MB", "--previous", before, Run.SAMPLE)
                            .status())
                    .isZero();
            assertThat(Run.of("diff", before, Run.SAMPLE).err()).contains("gone.resS is missing");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.1.0", "0.2.0", "0.3.0"})
    void theIndexOfAnyReleaseFindsAChangeAndNoOther(String release) throws IOException {
        Path index = stored(release);
        Path fresh = copyOfSample();
        Run same = Run.of("diff", index, fresh);
        assertThat(same.status()).isZero();
        assertThat(same.err().contains("earlier release lacks")).isEqualTo(!release.equals("0.3.0"));

        Run.of("edit", "--in-place", "--name=Items", "--set=items[0].price=99", fresh.resolve("data"));
        Run diff = Run.of("diff", "--json", index, fresh);
        assertThat(diff.column("kind")).containsExactly("object", "bundle", "update");
        assertThat(diff.rows().get(0)).containsEntry("name", "Items");
        assertThat(updateOf(diff)).containsEntry("downloadSize", sizeOf(fresh, "data"));
    }

    @Test
    void anEarlierIndexPassesNothingThatItCannotCompare() throws IOException {
        Path fresh = copyOfSample();
        Files.write(fresh.resolve("intro.mp4"), new byte[2_000_000]);
        Run check = Run.of("check", "--max-growth=1MB", "--previous", stored("0.2.0"), fresh);

        assertThat(check.status()).isEqualTo(Status.UNREADABLE);
        assertThat(check.err()).contains("0.2.0.db", "only bundles are compared");
    }

    @Test
    void anIndexThatCannotStandForItsBuildIsRefused() throws IOException {
        Path partial = folder.resolve("partial.db");
        Run.of("index", "--type", "Material", "-o", partial, Run.SAMPLE);
        Path whole = indexOf(Run.SAMPLE);
        byte[] bytes = Files.readAllBytes(whole);
        Path cut = Files.write(folder.resolve("cut.db"), Arrays.copyOf(bytes, 5000));
        Path later = Files.write(
                folder.resolve("later.db"),
                ByteBuffer.wrap(bytes).putInt(60, 99).array());

        assertThat(Run.of("diff", partial, Run.SAMPLE).err()).contains("partial.db was written with a filter");
        assertThat(Run.of("diff", cut, Run.SAMPLE).err()).contains("cut.db: the index cannot be read");
        assertThat(Run.of("diff", later, Run.SAMPLE).err()).contains("later.db: the index has schema version 99");
        assertThat(Run.of("diff", Run.SAMPLE, whole).err()).contains("only for the old build");
        assertThat(Run.of("diff", "--type", "Mesh", whole, Run.SAMPLE).err()).contains("a filter needs the old build");
        assertThat(Run.of("diff", "--old", Run.SAMPLE, whole, Run.SAMPLE).status())
                .isEqualTo(Status.USAGE);
    }

    @Test
    void aReportIsNotWrittenAgainstAMistypedPath() {
        Path page = folder.resolve("report.html");
        assertThat(Run.of("report", "-o", page, "--previous", folder.resolve("typo"), Run.SAMPLE)
                        .status())
                .isEqualTo(Status.UNREADABLE);
        assertThat(page).doesNotExist();

        Run.of("report", "-o", page, "--previous", indexOf(build("old", 16)), build("new", 32));
        assertThat(page)
                .content(StandardCharsets.UTF_8)
                .contains("Texture2D Wall changed")
                .doesNotContain(folder.toString());
    }
}
