package io.unbundle.export.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.unbundle.Build;
import io.unbundle.model.TextureFormat;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureExportTest {
    private static final List<Object> KEY = List.of(List.of(1, 2, 3, 4), 21_300_000);

    @TempDir
    Path folder;

    private final BundleFixture bundle = new BundleFixture("ui");
    private List<Omission> omissions = List.of();

    @ParameterizedTest
    @CsvSource({
        "DXT1, 3, 1f841f8400000000",
        "DXT5, 3, 80800000000000001ffc1ffc00000000",
        "BC5, 3, 80800000000000008080000000000000",
        "BC5, 4, 80800000000000008080000000000000"
    })
    void aFlatNormalMapIsBlue(TextureFormat format, int usage, String block) throws IOException {
        Assets.texture(bundle, "Flat", format, 4, 4, HexFormat.of().parseHex(block))
                .fields()
                .put("m_LightmapFormat", usage);
        export();

        Color pixel = new Color(image("Texture2D/Flat.png").getRGB(0, 0), true);
        assertThat(pixel.getRed()).isCloseTo(128, within(4));
        assertThat(pixel.getGreen()).isCloseTo(128, within(4));
        assertThat(List.of(pixel.getBlue(), pixel.getAlpha())).containsOnly(255);
        assertThat(read("Texture2D/Flat.png.meta")).contains("textureType: 1\n");
    }

    @Test
    void aSpriteOfAVariantKeepsItsSizeInTheWorld() throws IOException {
        Handle sprite = sprite(Fields.of());
        sprite.fields().put("m_PhysicsShape", List.of(List.of(List.of(0.25, -0.125))));
        sprite.fields().put("m_SpriteAtlas", atlas("Low", 0.5, sprite, List.of()));
        export();

        assertThat(image("Sprite/Button.png").getWidth()).isEqualTo(4);
        assertThat(read("Sprite/Button.png.meta"))
                .contains("spritePixelsToUnits: 8\n", "spriteBorder: {x: 1, y: 0, z: 2, w: 1}", "{x: 2, y: -1}");
        assertThat(read("SpriteAtlas/Low.spriteatlas"))
                .contains("m_IsVariant: 0", "packables:\n    - {fileID: 21300000, guid: " + guid("Sprite/Button.png"));
    }

    @ParameterizedTest
    @CsvSource({"1, 0.25", "0.5, 0.5"})
    void aSmallerVariantIsScaledFromTheAtlasThatGaveThePictures(double scale, String multiplier) throws IOException {
        Handle sprite = sprite(Fields.of());
        sprite.fields().put("m_SpriteAtlas", atlas("High", scale, sprite, List.of()));
        atlas("Low", 0.25, sprite, List.of());
        export();

        assertThat(read("SpriteAtlas/High.spriteatlas")).contains("m_IsVariant: 0", "m_MasterAtlas: {fileID: 0}");
        assertThat(read("SpriteAtlas/Low.spriteatlas"))
                .contains("m_IsVariant: 1", "variantMultiplier: " + multiplier + "\n", "packables: []")
                .contains("m_MasterAtlas: {fileID: 4343727234628468602, guid: " + guid("SpriteAtlas/High.spriteatlas"));
    }

    @Test
    void theSpritesOfATextureWithStrippedMipsShrinkWithIt() throws IOException {
        Handle sheet = Assets.texture(bundle, "Sheet", 4, 0);
        sheet.fields().put("m_MipsStripped", 1);
        sprite(Fields.of("texture", sheet));
        export();

        assertThat(read("Texture2D/Sheet.png.meta"))
                .contains("spritePixelsToUnits: 8\n", "width: 4\n", "height: 2\n", "border: {x: 1, y: 0, z: 2, w: 1}");
    }

    @Test
    void aSheetRefersToItsSecondaryTextures() throws IOException {
        Handle wall = Assets.texture(bundle, "Wall", 8, 0);
        sprite(Fields.of(
                "texture",
                wall,
                "secondaryTextures",
                List.of(List.of(Assets.texture(bundle, "Bumps", 8, 1), "_NormalMap"), List.of(wall, "_Emission"))));
        export();

        assertThat(read("Texture2D/Wall.png.meta"))
                .contains("    secondaryTextures:\n"
                        + secondary("Texture2D/Bumps.png", "_NormalMap")
                        + secondary("Texture2D/Wall.png", "_Emission"));
        assertThat(omissions).isEmpty();
    }

    @Test
    void aPackedSpriteGetsItsPartOfEachSecondaryPage() throws IOException {
        Handle sprite = sprite(Fields.of());
        Handle page = Assets.texture(bundle, "Masks", 16, 9);
        sprite.fields().put("m_SpriteAtlas", atlas("UI", 1, sprite, List.of(List.of(page, "_MaskTex"))));
        export();

        assertThat(read("Sprite/Button.png.meta")).contains(secondary("Sprite/Button_MaskTex.png", "_MaskTex"));
        BufferedImage mask = image("Sprite/Button_MaskTex.png");
        assertThat(List.of(mask.getWidth(), mask.getHeight())).containsExactly(8, 4);
        // The lower left corner is the page's pixel at 8, 4.
        assertThat(new Color(mask.getRGB(0, 3))).isEqualTo(new Color(127, 63, 127 + 9));
        assertThat(read("Sprite/Button_MaskTex.png.meta")).contains("textureType: 0", "spriteMode: 0");
        assertThat(folder.resolve("out/Assets/Texture2D")).doesNotExist();
        assertThat(omissions).isEmpty();
    }

    @Test
    void aSecondaryTextureThatTheAtlasLacksIsNamed() {
        Handle sprite = sprite(
                Fields.of("secondaryTextures", List.of(List.of(Assets.texture(bundle, "Bumps", 8, 1), "_NormalMap"))));
        sprite.fields().put("m_SpriteAtlas", atlas("UI", 1, sprite, List.of()));
        export();

        assertThat(omissions).singleElement().satisfies(omission -> {
            assertThat(omission.what()).contains("secondary textures");
            assertThat(omission.outputs()).containsExactly("Assets/Sprite/Button.png");
        });
    }

    private Handle sprite(Map<String, Object> renderData) {
        Map<String, Object> fields = Fields.of("m_Name", "Button", "m_Rect", List.of(0, 0, 8, 4), "m_RD", renderData);
        fields.putAll(Fields.of("m_Border", List.of(2, 0, 4, 2), "m_PixelsToUnits", 16, "m_RenderDataKey", KEY));
        return bundle.add("Sprite", fields);
    }

    private Handle atlas(String name, double scale, Handle sprite, List<?> secondaries) {
        Map<String, Object> data = Fields.of("texture", Assets.texture(bundle, name, (int) (16 * scale), 0));
        data.putAll(Fields.of("textureRect", List.of(8, 4, 8, 4), "settingsRaw", 3));
        data.putAll(Fields.of("downscaleMultiplier", scale, "secondaryTextures", secondaries));
        Map<String, Object> fields = Fields.of("m_Name", name, "m_Tag", "UI", "m_IsVariant", scale < 1);
        fields.putAll(Fields.of("m_PackedSprites", List.of(sprite), "m_RenderDataMap", List.of(List.of(KEY, data))));
        return bundle.add("SpriteAtlas", fields);
    }

    private void export() {
        try (Build build = Build.open(bundle.writeTo(folder.resolve("build")))) {
            omissions = new ProjectExport(build).writeTo(folder.resolve("out"), file -> {});
            assertThat(build.problems()).isEmpty();
        }
    }

    private String secondary(String path, String name) throws IOException {
        return "    - texture: {fileID: 2800000, guid: " + guid(path) + ", type: 3}\n      name: " + name + "\n";
    }

    private String guid(String path) throws IOException {
        return read(path + ".meta").replaceAll("(?s).*?\nguid: (\\w+).*", "$1");
    }

    private String read(String path) throws IOException {
        return Files.readString(folder.resolve("out/Assets/" + path));
    }

    private BufferedImage image(String path) throws IOException {
        return ImageIO.read(folder.resolve("out/Assets/" + path).toFile());
    }
}
