package io.unbundle.edit;

import static io.unbundle.edit.Written.named;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.export.extract.Extractor;
import io.unbundle.export.image.Image;
import io.unbundle.export.image.TextureCodec;
import io.unbundle.export.image.Textures;
import io.unbundle.export.image.codec.PixelFormat;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.model.ClassIds;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFileWriter;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.TypeTree;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TextureEditTest {
    private static final HexFormat HEX = HexFormat.of();
    private static final UnityFsWriter.Threads IN_TURN =
            (count, task) -> IntStream.range(0, count).forEach(task);

    @TempDir
    Path folder;

    private final BundleFixture bundle = new BundleFixture("things");
    private final Handle sheet = Assets.texture(bundle, "sheet", TextureFormat.DXT1, 16, 16, new byte[128]);

    @ParameterizedTest
    @CsvSource({
        "2020.3.21f1, 20, ASTC_6X6, true",
        "2020.3.21f1, 20, ETC2_RGB, true",
        "2020.3.21f1, 20, ETC_RGB4, false",
        "2020.3.21f1, 13, ASTC_6X6, false",
        "2021.3.26f1, 20, ASTC_6X6, false"
    })
    void refusesFormatsThatAnOldWebGlPlayerGarbles(String release, int platform, TextureFormat format, boolean refused)
            throws IOException {
        TypeNode tree = Engine.of(release, 22).layout("Texture2D");
        SerializedFileWriter file = SerializedFileWriter.create(22, ByteOrder.LITTLE_ENDIAN, release, platform);
        byte[] empty = TypeTree.of(tree).encode(Map.of(), () -> ByteOrder.LITTLE_ENDIAN);
        file.add(1, file.addType(ClassIds.TEXTURE_2D, tree), ByteSource.of(empty));
        byte[] png = png(4, 4);
        try (Build build = Build.open("level0", file.write(), new BuildOptions())) {
            Asset texture = build.assets().get(0);
            Edit edit = Edit.of(build, texture);
            if (refused) {
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> edit.replaceImage(texture, png, format))
                        .withMessageContaining("before Unity 2021.2");
                edit.force();
            }
            assertThat(edit.replaceImage(texture, png, format)
                            .read(texture)
                            .get("m_TextureFormat")
                            .asInt())
                    .isEqualTo(format.id());
        }
    }

    @Test
    void saysWhenTheFormatCannotStay() throws IOException {
        assertThat(replace(png(16, 16), 1)).isEmpty();
        assertThat(replace(png(5, 3), 1))
                .singleElement()
                .asString()
                .contains("from DXT1 to RGBA32, which takes 60 bytes");
    }

    @ParameterizedTest
    @CsvSource({"1, 8, 8, 1, 32", "5, 16, 16, 5, 184", "5, 32, 4, 6, 136", "5, 5, 3, 3, 72", "2, 32, 32, 2, 640"})
    void makesMipsWhereThereWereSome(int before, int width, int height, int after, int bytes) throws IOException {
        replace(png(width, height), before);

        try (Build build = Build.open(output())) {
            Asset texture = named(build, "sheet");
            assertThat(texture.read().get("m_MipCount").asInt()).isEqualTo(after);
            assertThat(texture.read().get("m_CompleteImageSize").asInt()).isEqualTo(bytes);
            assertThat(texture.streamSize()).isEqualTo(bytes);
            assertThat(Textures.open(texture).image(after - 1, 0, 0).argb(0, 0)).isEqualTo(0xFF000000);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DXT1", "DXT5", "BC7", "ETC2_RGBA8", "ASTC_6X6", "ARGB32", "RGB565"})
    void onlyTheBlocksUnderAChangeAreEncodedAndTheStreamKeepsItsSize(TextureFormat format) throws IOException {
        PixelFormat stored = PixelFormat.of(format).orElseThrow();
        byte[] noise = new byte[4 * 12 * 12];
        new Random(1).nextBytes(noise);
        byte[] top = TextureCodec.of(format).orElseThrow().encode(new Image(12, 12, noise), IN_TURN);
        byte[] mip =
                TextureCodec.of(format).orElseThrow().encode(new Image(6, 6, Arrays.copyOf(noise, 4 * 6 * 6)), IN_TURN);
        byte[] before = HEX.parseHex(HEX.formatHex(top) + HEX.formatHex(mip));
        Assets.texture(bundle, "noise", format, 12, 12, before).fields().put("m_MipCount", 2);
        Assets.texture(bundle, "behind", 4, 0);
        try (Build build = Build.open(bundle.writeTo(folder))) {
            Asset texture = named(build, "noise");
            Image image = Textures.image(texture).orElseThrow();
            assertThat(Edit.of(build, texture)
                            .replaceContent(texture, Written.pngOf(image))
                            .changes())
                    .isEmpty();
            // The bottom left pixel, which is the first that is stored.
            image.rgba()[4 * 12 * 11] ^= (byte) 0x80;
            Edit.of(build, texture)
                    .replaceContent(texture, Written.pngOf(image))
                    .saveAs(output());
        }

        assertThat(Written.objectsOf(output())).isEqualTo(Written.objectsOf(folder.resolve("things")));
        try (Build build = Build.open(output())) {
            byte[] after = named(build, "noise").stream().readAll(Limits.DEFAULT);
            assertThat(IntStream.range(0, before.length).filter(i -> before[i] != after[i]))
                    .isNotEmpty()
                    .allMatch(i -> i % top.length < stored.blockBytes());
        }
    }

    @Test
    void dataThatAnotherTextureSharesStays() throws IOException {
        bundle.add("Texture2D", new HashMap<>(sheet.fields())).fields().put("m_Name", "twin");
        BufferedImage red = new BufferedImage(16, 16, BufferedImage.TYPE_INT_RGB);
        red.setRGB(0, 0, 0xFF0000);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(red, "png", png);

        assertThat(replace(png.toByteArray(), 1)).singleElement().asString().contains("stays unused in its stream");

        try (Build build = Build.open(output())) {
            assertThat(named(build, "twin").stream().readAll(Limits.DEFAULT)).containsOnly(0);
            assertThat(Textures.image(named(build, "sheet")).orElseThrow().argb(0, 0))
                    .isEqualTo(0xFFFF0000);
        }
    }

    @Test
    void aBlueNormalMapIsPacked() {
        Assets.texture(bundle, "bumps", 1, 0).fields().put("m_LightmapFormat", 3);
        try (Build build = Build.open(bundle.writeTo(folder))) {
            Asset bumps = named(build, "bumps");
            Edit.of(build, bumps)
                    .replaceImage(bumps, Written.pngOf(new Image(1, 1, HEX.parseHex("7080feff"))))
                    .saveAs(output());
        }
        try (Build build = Build.open(output())) {
            assertThat(Written.hexOf(named(build, "bumps").stream())).isEqualTo("ff808070");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ALPHA8", "R8", "ARGB32", "RGBA_HALF", "BC6H", "PVRTC_RGB4", "PVRTC_RGBA4", "ASTC_5X5"})
    void ktx2GoesInAsItIs(TextureFormat format) throws IOException {
        byte[] blocks = new byte[(int) TextureCodec.of(format).orElseThrow().storedSize(8, 8)];
        new Random(2).nextBytes(blocks);
        Assets.texture(bundle, "source", format, 8, 8, blocks).fields().put("m_ColorSpace", 1);
        byte[] file;
        try (Build build = Build.open(bundle.writeTo(folder))) {
            Asset source = named(build, "source");
            file = ktx2Of(source);
            Edit edit = Edit.of(build, source).replaceContent(source, file);
            assertThat(edit.changes()).isEmpty();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> edit.replaceContent(source, Arrays.copyOf(file, file.length - 1)))
                    .withMessageContaining("the KTX2 file");
            byte[] down = new String(file, StandardCharsets.ISO_8859_1)
                    .replace("\0ru\0", "\0rd\0")
                    .getBytes(StandardCharsets.ISO_8859_1);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> edit.replaceContent(source, down))
                    .withMessageContaining("upside down");
            edit.replaceContent(named(build, "sheet"), file).saveAs(output());
        }
        try (Build build = Build.open(output())) {
            assertThat(ktx2Of(named(build, "sheet"))).isEqualTo(file);
        }
    }

    @Test
    void theFacesOfACubemapAreImportedEachInItsPlace() throws IOException {
        byte[] pixels = new byte[6 * 4 * (4 + 1)];
        new Random(4).nextBytes(pixels);
        Map<String, Object> cube = Fields.of("m_Name", "sky", "m_Width", 2, "m_Height", 2, "m_MipCount", 2);
        cube.putAll(Fields.of("m_TextureFormat", TextureFormat.ARGB32.id(), "m_ImageCount", 6, "image data", pixels));
        bundle.add("Cubemap", cube);
        Path files = folder.resolve("files");
        byte[] png = Written.pngOf(new Image(2, 2, HEX.parseHex("080000ff" + "000000ff".repeat(3))));
        try (Build build = Build.open(bundle.writeTo(folder))) {
            List<String> faces;
            try (Extractor extractor = Extractor.open(build, files)) {
                faces = extractor.extract(named(build, "sky")).outputs();
            }
            Files.write(files.resolve(faces.get(0)), png);
            Files.write(files.resolve(faces.get(4)), png);
            Edits edits = Edits.of(build);
            edits.importFolder(files);
            edits.saveAs(output());
        }

        byte[] face = HEX.parseHex("ff080000" + "ff000000".repeat(3) + "ff020000");
        System.arraycopy(face, 0, pixels, 0, face.length);
        System.arraycopy(face, 0, pixels, 4 * face.length, face.length);
        assertThat(Written.valueOf(output(), "sky").get("image data").asBytes()).isEqualTo(pixels);
    }

    private static byte[] ktx2Of(Asset texture) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Textures.open(texture).writeKtx2(out);
        return out.toByteArray();
    }

    /** Half of white's light is 188 in sRGB. Alpha is never a colour. */
    @ParameterizedTest
    @CsvSource({
        "00000000ffffffff,         2, true,  bcbcbc80",
        "00000000ffffffff,         2, false, 80808080",
        "030000000600000009000000, 3, false, 06000000"
    })
    void aMipIsTheMeanOfWhatItCovers(String top, int side, boolean srgb, String mip) {
        for (Image picture : List.of(new Image(side, 1, HEX.parseHex(top)), new Image(1, side, HEX.parseHex(top)))) {
            assertThat(HEX.formatHex(picture.halved(srgb, IN_TURN).rgba())).isEqualTo(mip);
        }
    }

    private List<String> replace(byte[] png, int oldMips) {
        sheet.fields().put("m_MipCount", oldMips);
        try (Build build = Build.open(bundle.writeTo(folder))) {
            Asset texture = named(build, "sheet");
            Edit edit = Edit.of(build, texture);
            edit.replaceImage(texture, png).saveAs(output(), StandardCopyOption.REPLACE_EXISTING);
            return edit.notes();
        }
    }

    private Path output() {
        return folder.resolve("new/things");
    }

    private static byte[] png(int width, int height) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB), "png", out);
        return out.toByteArray();
    }
}
