package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.internal.ByteWriter;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A command that others rely on does not pass what it has not looked at. */
class GatesTest {
    @TempDir
    Path folder;

    private static Run run(String words, Object... paths) {
        return Run.of(
                Stream.concat(Stream.of(words.split(" ")), Stream.of(paths)).toArray());
    }

    /** Writes a bundle with one prefab, and a catalog that gives it an address and a label. */
    private Path addressables(String name, String address, String label) throws IOException {
        BundleFixture bundle = new BundleFixture("heroes.bundle");
        bundle.publish("Assets/Hero.prefab", Assets.gameObject(bundle, "Hero"));
        bundle.publish("Assets/Story.txt", Assets.text(bundle, "Story", ""));
        Path build = bundle.writeTo(folder.resolve(name)).getParent();
        List<String> keyTexts = List.of("heroes.bundle", address, label);
        ByteWriter keys = new ByteWriter().i32(3);
        ByteWriter buckets = new ByteWriter().i32(3);
        for (int i = 0; i < 3; i++) {
            buckets.i32(keys.size()).i32(1).i32(Math.min(i, 1));
            keys.u8(0).i32(keyTexts.get(i).length()).text(keyTexts.get(i));
        }
        ByteWriter entries = new ByteWriter();
        IntStream.of(2, 0, 0, -1, 0, -1, 0, 0, 1, 0, 0, 7, -1, 1, 1).forEach(entries::i32);
        Object[] tables = Stream.of(keys, buckets, entries)
                .map(table -> Base64.getEncoder().encodeToString(table.toByteArray()))
                .toArray();
        Files.writeString(build.resolve("catalog_" + name + ".json"), """
        {"m_LocatorId":"Main","m_InternalIds":["{Root}/heroes.bundle","Assets/Hero.prefab"],
        "m_KeyDataString":"%s","m_BucketDataString":"%s","m_EntryDataString":"%s","m_ExtraDataString":"",
        "m_resourceTypes":[
        {"m_ClassName":"UnityEngine.ResourceManagement.ResourceProviders.IAssetBundleResource"},
        {"m_ClassName":"UnityEngine.GameObject"}]}
        """.formatted(tables));
        return build;
    }

    @Test
    void everyIdMustMatch() {
        assertThat(run("check --id 1", Run.SAMPLE).status()).isZero();
        assertThat(run("diff --id 1 --id 404", Run.SAMPLE, Run.SAMPLE).status()).isEqualTo(2);
        Run check = run("check --id 1 --id 404", Run.SAMPLE);

        assertThat(check.status()).isEqualTo(2);
        assertThat(check.err()).contains("nothing is selected by --id 404");
    }

    @ParameterizedTest
    @CsvSource({
        "check, 2",
        "shaders --audit, 2",
        "diff ../testdata/sample, 2",
        "ls, 0",
        "dupes, 0",
        "why, 0",
        "shaders, 0",
        "deps, 0"
    })
    void anOptionThatSelectsNothingStopsAGateAndWarnsElsewhere(String command, int status) {
        for (String option :
                List.of("--name Typo", "--container ui/*", "--id 123456", "--script Typo", "--variant hd")) {
            Run run = run(command + " " + option, Run.SAMPLE);

            assertThat(run.status()).isEqualTo(status);
            assertThat(run.err()).containsOnlyOnce(option);
        }
        Run matching = run(command + " --container *.shader", Run.SAMPLE);
        assertThat(matching.status()).isZero();
        assertThat(matching.err()).isEmpty();
    }

    @Test
    void aVariantThatIsThereIsNoWarning() {
        new BundleFixture("ui.HD").writeTo(folder);

        assertThat(run("ls --variant hd", folder).err()).isEmpty();
    }

    @Test
    void diffShowsAddressesAndLabels() throws IOException {
        Path old = addressables("1", "hero", "preload");

        Run same = run("diff", old, addressables("2", "hero", "preload"));
        assertThat(same).extracting(Run::status, Run::out).containsExactly(0, "");
        assertThat(same.err()).hasLineCount(1).contains("note: no content differs");
        assertThat(run("diff --json", old, addressables("3", "hero", "later"))
                        .rows()
                        .get(0))
                .containsEntry("kind", "address")
                .containsEntry("oldLabels", List.of("preload"))
                .containsEntry("labels", List.of("later"));
        Path renamed = addressables("4", "knight", "preload");
        Run selected = run("diff --json --name Hero", old, renamed);
        assertThat(selected.status()).isOne();
        assertThat(selected.column("summary")).containsExactly("hero [preload] -> knight [preload]");
        assertThat(run("diff --name Story", old, renamed).status()).isZero();
    }

    @Test
    void lsListsACatalogByItself() throws IOException {
        Run run = run("ls --json", addressables("1", "hero", "preload").resolve("catalog_1.json"));

        assertThat(run.status()).isZero();
        assertThat(run.column("bundle")).containsExactly("heroes.bundle", "heroes.bundle");
        assertThat(run.rows().get(0)).containsEntry("address", "hero").containsEntry("labels", List.of("preload"));
    }

    @Test
    void diffShowsACatalogThatHasGone() throws IOException {
        Path old = addressables("1", "hero", "preload");
        Path fresh = addressables("2", "hero", "preload");
        Files.delete(fresh.resolve("catalog_2.json"));

        Run run = run("diff --json", old, fresh);

        assertThat(run.status()).isOne();
        assertThat(run.column("kind")).containsExactly("catalog", "update");
        assertThat(run.column("change")).startsWith("removed");
    }

    /** Writes a build with one texture in the bundle "ui". */
    private Path platform(String name, int side) {
        BundleFixture bundle = new BundleFixture("ui");
        Assets.texture(bundle, "Icon", side, 0);
        return bundle.writeTo(folder.resolve(name)).getParent();
    }

    @Test
    void checkSaysWhatItChecked() throws IOException {
        Path build = addressables("1", "hero", "preload");
        try (Build opened = Build.open(build)) {
            Files.writeString(
                    build.resolve("heroes.bundle.manifest"),
                    "ManifestFileVersion: 0\nCRC: " + opened.bundles().get(0).crc()
                            + "\nAssets: []\nDependencies: []\n");
        }

        assertThat(run("check", build).out())
                .isEqualTo("Checked 3 rules on 1 bundle, with 1 catalog and 1 CRC. Findings: 0.\n");
    }

    @Test
    void checkSelectsASceneByItsPath() throws IOException {
        FileFixture level = new FileFixture("level0", Engine.DEFAULT);
        Assets.texture(level, "Sky", 4, 0);
        Files.write(folder.resolve("level0"), level.fileBytes().head(1 << 20));
        Files.write(folder.resolve("level0.resS"), level.streamBytes());

        assertThat(run("check --json --max-texture-size 2 --container level*", folder)
                        .column("rule"))
                .containsExactly("texture-size");
    }

    @ParameterizedTest
    @CsvSource({"--max-bundle-size big", "--misspelt", "--baseline absent.json", "--name Typo", "--types absent.tpk"})
    void anEarlyFailureLeavesNoGreenResult(String mistake) {
        Path junit = folder.resolve("check.xml");
        run("check --junit", junit, Run.SAMPLE);
        assertThat(junit).content().doesNotContain("<error");

        assertThat(run("check " + mistake + " --junit", junit, Run.SAMPLE).status())
                .isGreaterThan(1);
        assertThat(junit).content().contains("<error");
        assertThat(run("check", "--junit=" + junit, Run.SAMPLE).status()).isZero();
        assertThat(junit).content().doesNotContain("<error");
    }

    @ParameterizedTest
    @CsvSource({"Android, iOS", "Android/bundles, iOS/bundles"})
    void oneBaselineKeepsPlatformsApart(String android, String ios) {
        Path baseline = folder.resolve("baseline.json");
        String check = "check --json --max-texture-size 4 --baseline";
        run(check, baseline, "--update-baseline", platform("41/" + android, 8), platform("41/" + ios, 32));
        Path large = platform("42/" + ios, 32);
        Path grown = platform("42/" + android, 16);

        assertThat(baseline).content().contains("\"version\": 2");
        assertThat(run(check, baseline, grown, large).column("folder")).containsExactly(android);
        assertThat(run(check, baseline, grown).status()).isOne();
        assertThat(run(check, baseline, large).status()).isZero();
        run(check, baseline, "--update-baseline", grown);
        assertThat(run(check, baseline, grown, large).status()).isZero();
        assertThat(run(check, baseline, platform("43/" + android, 32)).status()).isOne();
    }

    @Test
    void aBaselineOfTheFirstReleaseCoversEveryPlatformUntilItIsUpdated() throws IOException {
        // As 0.1.0 wrote it for these two builds.
        Path baseline = Files.writeString(folder.resolve("baseline.json"), """
                {
                  "version": 1,
                  "accepted": [
                    {"rule": "texture-size", "key": "ui: Texture2D Icon", "upTo": 32}
                  ]
                }
                """);
        String check = "check --max-texture-size 4 --baseline";
        Path ios = platform("iOS", 32);

        assertThat(run(check, baseline, platform("Android", 32), ios).status()).isZero();
        assertThat(run(check, baseline, platform("Android", 33), ios).status()).isOne();
        run(check, baseline, "--update-baseline", platform("Android", 8), ios);
        assertThat(run(check, baseline, platform("Android", 32), ios).status()).isOne();
    }

    @Test
    void anotherPlatformsBundleDoesNotStandInForAMissingOne() {
        BundleFixture art = new BundleFixture("art");
        BundleFixture hero = new BundleFixture("hero");
        hero.add("Material", Fields.of("m_Name", "Skin", "m_Shader", Assets.text(art, "text", "")));
        hero.writeTo(folder.resolve("Android"));
        hero.writeTo(folder.resolve("iOS"));
        art.writeTo(folder.resolve("iOS"));

        assertThat(run("check", folder.resolve("Android"), folder.resolve("iOS"))
                        .out())
                .contains("missing-bundle  [Android] art");
    }

    @Test
    void aReaderThatStopsEarlyDoesNotTurnAFailureIntoAPass() {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        Terminal pipe = new Terminal() {
            @Override
            public boolean isClosedPipe(IOException failure) {
                return true;
            }
        };
        String small = platform("1", 4).toString();

        for (String[] args : List.of(
                new String[] {"check", "--max-texture-size", "2", small},
                new String[] {"diff", small, platform("2", 8).toString()})) {
            assertThat(Main.run(new Console(closed, new ByteArrayOutputStream(), Map.of(), pipe), args))
                    .isOne();
        }
    }

    @Test
    void shadersWarnOfWhatTheyDoNotList() {
        assertThat(run("shaders --variants --keywords TYPO", Run.SAMPLE).err()).contains("no variant is selected");
        assertThat(run("shaders --variants --keywords _EMISSION", Run.SAMPLE).err())
                .isEmpty();
        assertThat(run("shaders --collect", Run.SAMPLE.resolve("characters")).err())
                .contains("shader was not found: 2");
    }
}
