package io.unbundle.export.extract;

import static io.unbundle.export.extract.Extractions.describe;
import static io.unbundle.export.extract.Extractions.red;
import static io.unbundle.testdata.Assets.sprite;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.Problem;
import io.unbundle.Select;
import io.unbundle.container.Compression;
import io.unbundle.export.output.Ledger;
import io.unbundle.export.output.Workspace;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Handle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Names, order and failures within one run. */
class ExtractorTest {
    private final BundleFixture bundle = new BundleFixture("ui/b");
    private Extractions job;

    @BeforeEach
    void chooseFolders(@TempDir Path root) {
        job = Extractions.under(root);
    }

    @Test
    void aTextureTakesThePathThatItsSpritesShareWhateverTheFilter() {
        Handle sheet = red(bundle, "Sheet", 1);
        bundle.publish("sheet.psd", sprite(bundle, "Sheet", sheet));
        bundle.publish("sheet.psd", sprite(bundle, "a/b", sheet));
        bundle.publish("sheet.psd", sheet);
        bundle.writeTo(job.in());
        assertThat(job.run(Select.types(List.of("Sprite"))))
                .containsExactly("written sheet/Sheet.png", "written sheet/a_b.png");
        assertThat(job.run()).startsWith("written sheet.png");
    }

    @Test
    void objectsOfOneRankShareAFolder() {
        Handle atlas = bundle.publish("0123456789abcdef0123456789abcdef", red(bundle, "Atlas", 1));
        bundle.publish("walk.png", sprite(bundle, "walk_0", atlas));
        bundle.publish("walk.png", sprite(bundle, "walk_1", atlas));
        bundle.writeTo(job.in());
        assertThat(job.run())
                .containsExactly(
                        "written ui/b/Texture2D/Atlas.png", "written walk/walk_0.png", "written walk/walk_1.png");
    }

    @Test
    void hostileNamesStayInsideAndApart() {
        job.texts("../up.txt", "1", "/A.txt", "2", "a.TXT", "3", Ledger.STATE, "4", Workspace.STAGING + "/1.txt", "5");
        assertThat(job.run())
                .containsExactly(
                        "written ._/up.txt",
                        "written A.txt",
                        "written a~2.TXT",
                        "written .unbundle-extract~2.jsonl",
                        "written .unbundle-extract~2.tmp/1.txt");
        assertThat(job.out().getParent().toFile().list()).containsExactlyInAnyOrder("in", "out");
    }

    @Test
    void namesAndBytesAreTheSameAtAnyThreadCount() throws IOException {
        for (int i = 0; i < 6; i++) {
            BundleFixture each = new BundleFixture("b" + i).compression(Compression.LZMA);
            for (int j = 0; j < 8; j++) {
                each.publish("same/" + j % 3 + ".png", Assets.texture(each, "t", j % 2 == 0 ? 64 : 4, 8 * i + j));
            }
            each.writeTo(job.in());
        }
        Extractions parallel = new Extractions(job.in(), job.out().resolveSibling("parallel"));
        assertThat(describe(parallel.run(new ExtractOptions(), Select.all(), 8)))
                .isEqualTo(describe(job.run(new ExtractOptions(), Select.all(), 1)));
        assertThat(job.files()).hasSize(48);
        for (String file : job.files()) {
            assertThat(parallel.out().resolve(file))
                    .hasSameBinaryContentAs(job.out().resolve(file));
        }
        assertThat(Files.mismatch(
                        job.out().resolve(Ledger.STATE), parallel.out().resolve(Ledger.STATE)))
                .isNegative();
    }

    @Test
    void anLzmaBundleIsDecodedOnceAndOnlyAsFarAsTheFilterNeeds() {
        Assets.text(bundle, "readme", "text");
        for (int i = 0; i < 4; i++) {
            Assets.texture(bundle, "t" + i, 256, i);
        }
        Path file = bundle.compression(Compression.LZMA).writeTo(job.in());
        try (Build build = Build.open(List.of(file), new BuildOptions().threads(4));
                Extractor extractor = Extractor.open(build, job.out())) {
            long directory = build.decodedBytes();
            extractor.extractAll(Select.name("readme"), outcome -> {});
            assertThat(build.decodedBytes()).isLessThan(100_000);
            extractor.extractAll(Select.all(), outcome -> {});
            assertThat(build.decodedBytes() - directory)
                    .isEqualTo(build.bundles().get(0).data().size());
        }
        assertThat(job.files()).hasSize(5);
    }

    @Test
    void aDamagedObjectFailsAloneAndLeavesNoFile() {
        Handle cutShort = Assets.texture(bundle, "Short", TextureFormat.RGBA32, 8, 8, new byte[10]);
        sprite(bundle, "Dot", cutShort);
        Assets.text(bundle, "fine", "text");
        List<Outcome> outcomes = new ArrayList<>();
        try (Build build = Build.open(bundle.writeTo(job.in()));
                Extractor extractor = Extractor.open(build, job.out())) {
            extractor.extractAll(asset -> asset.pathId() > 1, outcomes::add);
            assertThat(build.problems())
                    .map(Problem::location)
                    .containsExactlyInAnyOrder(
                            outcomes.get(0).asset().location(),
                            outcomes.get(1).asset().location());
        }
        assertThat(describe(outcomes).get(0)).startsWith("failed: it has 10 bytes of pixels");
        assertThat(describe(outcomes).get(1)).startsWith("failed: ").contains("Texture2D 2: it has 10 bytes");
        assertThat(job.files()).containsExactly("b/TextAsset/fine.txt");
    }

    @Test
    void oneCallExtractsOneObjectAndASecondChangesNothing() {
        job.texts("a.txt", "1");
        try (Build build = Build.open(job.in());
                Extractor extractor = Extractor.open(build, job.out())) {
            Asset text = build.find("a.txt").get(0);
            assertThat(describe(List.of(extractor.extract(text), extractor.extract(text))))
                    .containsExactly("written a.txt", "unchanged a.txt");
        }
    }

    @Test
    void aFolderServesOneExtractionAtATime() {
        job.texts("a.txt", "1");
        try (Build build = Build.open(job.in());
                Extractor first = Extractor.open(build, job.out())) {
            assertThatThrownBy(job::run).hasMessageContaining("another extraction is writing into it");
            assertThat(first.extract(build.find("a.txt").get(0)).output()).contains("a.txt");
        }
        assertThat(job.run()).containsExactly("unchanged a.txt");
    }

    @Test
    void bundlesThatAreJoinedInOneFileKeepTheirObjectsApart() throws IOException {
        job.texts("a.txt", "1");
        byte[] first = Files.readAllBytes(job.in().resolve("texts"));
        job.texts("a.txt", "2");
        Files.write(job.in().resolve("texts"), first, StandardOpenOption.APPEND);
        assertThat(job.run()).containsExactly("written a.txt", "written a~2.txt");
        assertThat(job.run()).containsExactly("unchanged a.txt", "unchanged a~2.txt");
    }
}
