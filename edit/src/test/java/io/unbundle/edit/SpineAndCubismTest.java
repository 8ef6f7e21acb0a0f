package io.unbundle.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.export.extract.Extractor;
import io.unbundle.export.extract.Outcome;
import io.unbundle.export.image.Image;
import io.unbundle.export.image.Textures;
import io.unbundle.model.TextureFormat;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.TypeNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Spine's pages and Live2D's models, out of a build and back in. */
class SpineAndCubismTest {
    private static final String ATLAS = "\nhero.png\nsize: 40,10\nformat: RGBA8888\nhead\n  xy: 0, 0\n  size: 4, 4\n";

    @TempDir
    Path folder;

    private final BundleFixture art = new BundleFixture("art");

    @ParameterizedTest
    @ValueSource(
            strings = {
                ATLAS,
                "\uFEFFhero.png\r\n\tsize:40,10\r\n\tpma:true\r\nhead\r\n\tbounds:0,0,4,4\r\n",
                "other.png\nsize: 8,8\nhero\nsize: 4,4\n \nhero.png\nfilter: Linear,Linear\nsize: 40, 10"
            })
    void writesAPageAtTheSizeOfItsAtlasBesideTheStoredPixels(String atlas) throws IOException {
        byte[] ramp = {0, 0, 0, (byte) 200, 0, 0};
        art.publish("hero.png", Assets.texture(art, "hero", TextureFormat.RGB24, 2, 1, ramp));
        Assets.text(art, "hero.atlas", atlas);
        assertThat(extract("Texture2D", art).get(0).outputs()).containsExactly("hero.stored.png", "hero.png");
        assertThat(read("hero.stored.png").getWidth()).isEqualTo(2);
        BufferedImage page = read("hero.png");
        assertThat(List.of(page.getWidth(), page.getHeight())).containsExactly(40, 10);
        // The centres of the two pixels are at 10 and 30.
        assertThat(List.of(page.getRGB(9, 0), page.getRGB(14, 5), page.getRGB(30, 9)))
                .containsExactly(0xFF000000, 0xFF2D0000, 0xFFC80000);
        assertThat(extract("Texture2D").get(0).status()).isEqualTo(Outcome.Status.UNCHANGED);
        assertThat(importAll()).isFalse();
    }

    @Test
    void tellsPagesOfOneNameApartByTheirAtlasAssetsInAnotherBundle() throws IOException {
        BundleFixture rigs = new BundleFixture("rigs");
        Handle script = Assets.script(rigs, "SpineAtlasAsset");
        List<TypeNode> pointer = List.of(TypeNode.leaf("int", "m_FileID", 4), TypeNode.leaf("SInt64", "m_PathID", 8));
        List<TypeNode> fields = List.of(
                TypeNode.struct("PPtr<$TextAsset>", "atlasFile", pointer),
                TypeNode.vector("materials", TypeNode.struct("PPtr<$Material>", "data", pointer)));
        for (String size : List.of("40,10", "24,12", "16,16")) {
            Handle texture = art.publish(size + ".png", Assets.texture(art, "hero", 16, 0));
            Handle material = Assets.material(rigs, "", script, List.of(), Map.of("_MainTex", texture));
            Handle atlas = Assets.text(rigs, "hero.atlas", ATLAS.replace("40,10", size));
            rigs.addBehaviour(script, fields, Fields.of("atlasFile", atlas, "materials", List.of(material)));
        }
        assertThat(extract("Texture2D", art, rigs).get(2).outputs()).containsExactly("16,16.png");
        assertThat(read("40,10.png").getWidth()).isEqualTo(40);
        assertThat(read("24,12.png").getWidth()).isEqualTo(24);
    }

    @Test
    void importsOnlyWhatChangedInAPageAtTheTexturesSize() throws IOException {
        page();
        BufferedImage page = read("hero.png");
        for (int i = 0; i < 40; i++) {
            page.setRGB(i % 10, i / 10, 0xFFFFFFFF);
        }
        write(page, "hero.png");
        assertThat(importAll()).isTrue();
        Image imported = imported();
        BufferedImage stored = read("hero.stored.png");
        assertThat(List.of(imported.width(), imported.height())).containsExactly(16, 16);
        assertThat(imported.argb(1, 1)).isEqualTo(0xFFFFFFFF);
        for (int i = 0; i < 16 * 16; i++) {
            if (i % 16 > 5 || i / 16 > 7) {
                assertThat(imported.argb(i % 16, i / 16)).isEqualTo(stored.getRGB(i % 16, i / 16));
            }
        }
    }

    @Test
    void importsTheStoredFileAsItIsButNotBoth() throws IOException {
        page();
        write(read("hero.png"), "hero.png");
        assertThat(importAll()).as("only saved again").isFalse();
        write(new BufferedImage(40, 10, BufferedImage.TYPE_INT_RGB), "hero.stored.png");
        assertThatThrownBy(this::importAll).hasMessageContaining("are both for");
        Files.delete(folder.resolve("out/hero.png"));
        assertThat(importAll()).isTrue();
        assertThat(imported().width()).isEqualTo(40);
    }

    @Test
    void importsAndThenUpdatesAPageThatWasExtractedWithoutItsAtlas() throws IOException {
        art.publish("hero.png", Assets.texture(art, "hero", 16, 0));
        extract("Texture2D", art);
        byte[] plain = Files.readAllBytes(folder.resolve("out/hero.png"));
        Assets.text(art, "hero.atlas", ATLAS);
        art.writeTo(folder.resolve("in"));
        write(new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB), "hero.png");
        assertThat(importAll()).isTrue();
        assertThat(imported().argb(9, 9)).isEqualTo(0xFF000000);
        Files.write(folder.resolve("out/hero.png"), plain);
        assertThat(extract("Texture2D").get(0).outputs()).containsExactly("hero.stored.png", "hero.png");
        assertThat(read("hero.png").getWidth()).isEqualTo(40);
    }

    @Test
    void writesAndImportsAMoc() throws IOException {
        List<TypeNode> fields = List.of(TypeNode.vector("_bytes", TypeNode.leaf("UInt8", "data", 1)));
        Handle script = Assets.script(art, "CubismMoc");
        art.publish("model.asset", art.addBehaviour(script, fields, Fields.of("_bytes", ascii("MOC3 old"))));
        art.publish("other.asset", art.addBehaviour(script, fields, Fields.of("_bytes", ascii("MOC"))));
        assertThat(extract("MonoBehaviour", art))
                .flatMap(Outcome::outputs)
                .containsExactly("model.json", "model.moc3", "other.json");
        Path moc = folder.resolve("out/model.moc3");
        assertThat(moc).hasBinaryContent(ascii("MOC3 old"));
        assertThat(importAll()).isFalse();
        Files.write(moc, ascii("<html>"));
        assertThatThrownBy(this::importAll).hasMessageContaining("model.moc3: the file is not a Live2D model");
        Files.write(moc, ascii("MOC3 is new!"));
        assertThat(importAll()).isTrue();
        try (Build mod = Build.open(folder.resolve("mod"))) {
            assertThat(mod.find("model.asset").get(0).read().get("_bytes").asBytes())
                    .isEqualTo(ascii("MOC3 is new!"));
        }
    }

    private void page() {
        art.publish("hero.png", Assets.texture(art, "hero", 16, 0));
        Assets.text(art, "hero.atlas", ATLAS);
        extract("Texture2D", art);
    }

    private List<Outcome> extract(String type, BundleFixture... bundles) {
        List.of(bundles).forEach(bundle -> bundle.writeTo(folder.resolve("in")));
        List<Outcome> outcomes = new ArrayList<>();
        try (Build build = Build.open(folder.resolve("in"));
                Extractor extractor = Extractor.open(build, folder.resolve("out"))) {
            extractor.extractAll(Select.types(List.of(type)), outcomes::add);
            assertThat(build.problems()).isEmpty();
        }
        return outcomes;
    }

    /** Tells whether anything was saved. */
    private boolean importAll() {
        try (Build build = Build.open(folder.resolve("in"))) {
            Edits edits = Edits.of(build);
            return !edits.importFolder(folder.resolve("out")).isEmpty()
                    && !edits.saveInto(folder.resolve("mod")).isEmpty();
        }
    }

    private Image imported() {
        try (Build mod = Build.open(folder.resolve("mod"))) {
            return Textures.image(mod.find("hero.png").get(0)).orElseThrow();
        }
    }

    private BufferedImage read(String name) throws IOException {
        return ImageIO.read(folder.resolve("out").resolve(name).toFile());
    }

    private void write(BufferedImage picture, String name) throws IOException {
        ImageIO.write(picture, "png", folder.resolve("out").resolve(name).toFile());
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
