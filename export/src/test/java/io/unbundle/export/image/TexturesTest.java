package io.unbundle.export.image;

import static io.unbundle.export.image.Fixtures.TEXTURE_2D;
import static io.unbundle.export.image.Fixtures.ramp;
import static io.unbundle.export.image.Fixtures.reds;
import static io.unbundle.export.image.Fixtures.texture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.export.image.codec.PixelFormat;
import io.unbundle.export.image.codec.crunch.Crunch;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.model.ClassIds;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.FileContext;
import io.unbundle.serialized.SerializedFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TexturesTest {
    private static final int GRAPHICS_FORMAT_R8 = 5;

    @Test
    void turnsEachMipUpright() {
        StoredTexture texture = Textures.open(asset(TEXTURE_2D, red(2, 4, 11).with("m_MipCount", 3)));
        assertThat(reds(texture.image())).isEqualTo("6 7 / 4 5 / 2 3 / 0 1");
        assertThat(reds(texture.image(1, 0, 0))).isEqualTo("9 / 8");
        assertThat(reds(texture.image(2, 0, 0))).isEqualTo("10");
        assertThatThrownBy(() -> texture.image(3, 0, 0)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> texture.image(0, 1, 0)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void cubeFacesAreStoredUpright() {
        StoredTexture cube = Textures.open(asset(ClassIds.CUBEMAP, red(2, 2, 30).with("m_MipCount", 2)));
        assertThat(cube.faceCount()).isEqualTo(6);
        assertThat(reds(cube.image(0, 1, 0))).isEqualTo("5 6 / 7 8");
        assertThat(reds(cube.image(1, 5, 0))).isEqualTo("29");
    }

    @Test
    void theOrderOfAnArraysFieldsTellsWhichListItsFormatIsFrom() {
        Struct before2019 = Struct.of("m_Width", 1, "m_Format", TextureFormat.R8.id());
        for (Struct start : new Struct[] {before2019, Struct.of("m_Format", GRAPHICS_FORMAT_R8)}) {
            StoredTexture array = Textures.open(array(start, 9));
            assertThat(array.layerCount()).isEqualTo(3);
            assertThat(reds(array.image(0, 0, 2))).isEqualTo("7 / 6");
            assertThat(reds(array.image(1, 0, 1))).isEqualTo("5");
        }
    }

    @Test
    void readsArraysOfCubes() {
        Struct cubes = Struct.of("m_Format", GRAPHICS_FORMAT_R8, "m_Width", 1, "m_CubemapCount", 2, "m_MipCount", 1);
        Asset asset = asset(ClassIds.CUBEMAP_ARRAY, cubes.with("image data", ramp(12)));
        assertThat(Textures.isTexture(asset)).isTrue();
        assertThat(reds(Textures.open(asset).image(0, 2, 1))).isEqualTo("8");
    }

    @Test
    void aVolumeHasItsMipsInTurnAndHalvesInDepth() throws IOException {
        Struct fields = Struct.of("m_Format", GRAPHICS_FORMAT_R8, "m_Width", 1, "m_Height", 2, "m_Depth", 4);
        StoredTexture volume =
                Textures.open(asset(ClassIds.TEXTURE_3D, fields.with("m_MipCount", 3, "image data", ramp(11))));
        assertThat(reds(volume.image(0, 0, 3))).isEqualTo("7 / 6");
        assertThat(reds(volume.image(1, 0, 1))).isEqualTo("9");
        assertThat(reds(volume.image(2, 0, 0))).isEqualTo("10");
        assertThatThrownBy(() -> volume.image(1, 0, 2)).isInstanceOf(IndexOutOfBoundsException.class);
        ByteArrayOutputStream ktx2 = new ByteArrayOutputStream();
        volume.writeKtx2(ktx2);
        assertThat(ByteArrays.i32(ktx2.toByteArray(), 28)).as("pixelDepth").isEqualTo(4);
        assertThat(ktx2.toByteArray()).endsWith(10, 0, 0, 0, 8, 9, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7);
    }

    @Test
    void undoesTheSwizzleOfTheSwitch() {
        // Mip 0 is two by two tiles of two GOBs, and mip 1 one tile. Mip 2 needs only one GOB.
        byte[] tiles = new byte[4096 + 1024 + 512];
        int[][] places = {
            {0, 0, 1, 16},
            {0, 16, 0, 32},
            {0, 0, 2, 64},
            {0, 33, 0, 257},
            {0, 0, 8, 512},
            {0, 64, 0, 1024},
            {0, 0, 16, 2048},
            {0, 69, 19, 3072 + 64 + 16 + 5},
            {1, 1, 9, 4096 + 512 + 17},
            {2, 16, 4, 5120 + 160}
        };
        for (int i = 0; i < places.length; i++) {
            tiles[places[i][3]] = (byte) (i + 1);
        }
        Struct fields = texture(TextureFormat.R8, 70, 20, tiles)
                .with(
                        "m_MipCount",
                        3,
                        "m_PlatformBlob",
                        new ByteWriter().zeros(8).i32(1).toByteArray());
        StoredTexture swizzled = Textures.open(builtFor(38, fields));
        for (int i = 0; i < places.length; i++) {
            Image mip = swizzled.image(places[i][0], 0, 0);
            assertThat(mip.argb(places[i][1], mip.height() - 1 - places[i][2]) >> 16 & 0xFF)
                    .isEqualTo(i + 1);
        }
        assertRefused(
                builtFor(38, fields.with("image data", new byte[70 * 20])), CorruptDataException.class, "swizzled");
    }

    @Test
    void aSwizzledTextureOfAnySizeIsReadOrCalledDamaged() {
        Random random = new Random(5);
        int read = 0;
        for (int i = 0; i < 300; i++) {
            TextureFormat format = List.of(TextureFormat.RGB24, TextureFormat.DXT1, TextureFormat.ASTC_5X5)
                    .get(i % 3);
            Struct fields = texture(
                            format,
                            2 + random.nextInt(70),
                            1 + random.nextInt(70),
                            new byte[512 * random.nextInt(1, 9)])
                    .with(
                            "m_MipCount",
                            2,
                            "m_PlatformBlob",
                            new ByteWriter().zeros(8).i32(random.nextInt(3)).toByteArray());
            try {
                Textures.open(builtFor(38, fields)).image(i % 2, 0, 0);
                read++;
            } catch (CorruptDataException e) {
                assertThat(e).hasMessageContaining("swizzled");
            }
        }
        assertThat(read).isBetween(30, 270);
    }

    @ParameterizedTest
    @CsvSource({"RGBA32, 3, FF8080CC", "RGB24, 3, CC8000", "RG16, 4, CC80"})
    void unpacksNormals(TextureFormat format, int usage, String stored) {
        Struct fields = texture(format, 1, 1, HexFormat.of().parseHex(stored));
        StoredTexture map = Textures.open(asset(TEXTURE_2D, fields.with("m_LightmapFormat", usage)));
        assertThat(map.isPackedNormalMap()).isTrue();
        assertThat(map.unpackNormals().image().argb(0, 0)).as("0.6, 0 and 0.8").isEqualTo(0xFFCC80E5);
        assertThat(Textures.open(asset(TEXTURE_2D, fields.with("m_LightmapFormat", 0)))
                        .isPackedNormalMap())
                .isFalse();
    }

    @Test
    void alpha8GoesInTheAlphaChannel() {
        Asset asset = asset(TEXTURE_2D, texture(TextureFormat.ALPHA8, 1, 1, new byte[] {0x7F}));
        assertThat(Textures.image(asset).orElseThrow().argb(0, 0)).isEqualTo(0x7F000000);
    }

    @ParameterizedTest
    @CsvSource({
        "ASTC_5X5, ASTC_5X5, 1001, 203",
        "DXT5, BC3, 513, 301",
        "PVRTC_RGBA2, PVRTC_RGBA2, 512, 512",
        "RGB24, R8G8B8, 1500, 1500"
    })
    void stripsAddUpToTheWholeImage(TextureFormat format, PixelFormat pixels, int width, int height)
            throws IOException {
        byte[] stored = new byte[(int) pixels.decoder().storedSize(width, height)];
        new Random(2).nextBytes(stored);
        byte[] bottomUp = new byte[4 * width * height];
        pixels.decoder().decode(stored, 0, width, height, bottomUp);
        byte[] upright = new byte[bottomUp.length];
        for (int y = 0; y < height; y++) {
            System.arraycopy(bottomUp, 4 * width * y, upright, 4 * width * (height - 1 - y), 4 * width);
        }
        StoredTexture texture = Textures.open(asset(TEXTURE_2D, texture(format, width, height, stored)));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        texture.writePng(png);
        assertThat(Arrays.mismatch(texture.image().rgba(), upright)).isNegative();
        PngWriterTest.assertSamePixels(png.toByteArray(), new Image(width, height, upright));
    }

    @Test
    void aCrunchedCubeEqualsItsPlainBlocks() throws IOException {
        byte[] crunched = crunchFixture("unity-etc2a-cube");
        byte[] mip = Crunch.read(crunched, Limits.DEFAULT).blocks(1);
        Struct cube =
                texture(TextureFormat.ETC2_RGBA8_CRUNCHED, 12, 12, crunched).with("m_MipCount", 4);
        StoredTexture packed = Textures.open(asset(ClassIds.CUBEMAP, cube));
        StoredTexture plain = Textures.open(asset(ClassIds.CUBEMAP, texture(TextureFormat.ETC2_RGBA8, 6, 6, mip)));
        for (int face = 0; face < 6; face++) {
            assertThat(packed.image(1, face, 0).rgba())
                    .isEqualTo(plain.image(0, face, 0).rgba());
        }
        ByteArrayOutputStream ktx2 = new ByteArrayOutputStream();
        packed.writeKtx2(ktx2);
        assertThat(ktx2.toByteArray()).containsSequence(mip);
    }

    @Test
    void eachLayerMayBeACrunchFileOfItsOwn() throws IOException {
        byte[] file = crunchFixture("original-dxt1-picture");
        byte[] second = crunchFixture("unity-dxt5-picture");
        int size = Math.max(file.length, second.length);
        byte[] layers = Arrays.copyOf(file, 3 * size);
        System.arraycopy(file, 0, layers, size, file.length);
        System.arraycopy(second, 0, layers, 2 * size, second.length);
        Struct fields = Struct.of("m_Width", 44, "m_Height", 26, "m_Depth", 3, "m_MipCount", 1)
                .with("m_Format", TextureFormat.DXT1_CRUNCHED.id(), "image data", layers);
        StoredTexture array = Textures.open(asset(ClassIds.TEXTURE_2D_ARRAY, fields));
        assertThat(array.image(0, 0, 1).rgba()).isEqualTo(array.image().rgba());
        assertThatThrownBy(() -> array.image(0, 0, 2)).hasMessageContaining("44 by 26 in BC3");
        assertCorrupt(texture(TextureFormat.DXT1_CRUNCHED, 48, 26, file), "but the texture is 48 by 26");
    }

    @Test
    void anEmptyTextureIsNoError() {
        Asset font = asset(TEXTURE_2D, red(0, 0, 0));
        assertThat(Textures.image(font)).isEmpty();
        assertThat(Textures.image(asset(TEXTURE_2D, red(4, 4, 0)))).isEmpty();
        assertThatThrownBy(() -> Textures.open(font).image()).hasMessageContaining("is empty");
    }

    @Test
    void refusesDamagedTextures() {
        assertCorrupt(red(4, 4, 15), "has 15 bytes of pixels");
        assertCorrupt(red(4, 4, 0).with("m_CompleteImageSize", 16), "has 0 bytes of pixels");
        assertCorrupt(red(-4, 4, 16), "no texture is -4 by 4");
        assertCorrupt(red(Integer.MAX_VALUE, 4, 16), "no texture is");
        assertCorrupt(red(4, 4, 32).with("m_MipCount", 4), "cannot have 4 mips");
        assertCorrupt(texture(TextureFormat.DXT1_CRUNCHED, 4, 4, ramp(99)), "Crunch");
        assertRefused(asset(ClassIds.CUBEMAP, red(2, 1, 12)), CorruptDataException.class, "with 6 faces");
        assertRefused(array(Struct.of("m_Format", GRAPHICS_FORMAT_R8), 12), CorruptDataException.class, "takes 9");
    }

    @Test
    void namesFormatsThatItCannotDecode() {
        assertUnsupported(asset(TEXTURE_2D, texture(TextureFormat.ATC_RGB4, 4, 4, ramp(8))), "ATC_RGB4");
        assertUnsupported(asset(TEXTURE_2D, red(1, 1, 1).with("m_TextureFormat", 999)), "format 999");
        assertUnsupported(array(Struct.of("m_Format", 13), 9), "GraphicsFormat 13");
    }

    @Test
    void tuanjieHasItsOwnFormatsWhereUnityHasSignedOnes() {
        Struct signed = texture(TextureFormat.R8_SIGNED, 1, 1, new byte[] {127});
        assertThat(Textures.image(asset(TEXTURE_2D, signed)).map(Fixtures::reds))
                .hasValue("255");
        assertUnsupported(only(new Fixtures("2022.3.62t8", 47).add(TEXTURE_2D, signed)), "PNG_32_RGBA");
        assertUnsupported(only(new Fixtures("0.0.0", 47).add(TEXTURE_2D, signed.with("m_WebStreaming", 0))), "Tuanjie");
    }

    @Test
    void refusesSwizzledTexturesByConsole() {
        assertUnsupported(builtFor(38, red(1, 1, 1).with("m_PlatformBlob", ramp(12))), "Nintendo Switch");
        assertUnsupported(builtFor(38, red(1, 1, 1).with("m_IsPreProcessed", 1)), "Nintendo Switch");
        assertUnsupported(builtFor(44, red(1, 1, 1).with("m_IsPreProcessed", 1)), "PlayStation 5");
        assertUnsupported(builtFor(11, red(1, 1, 1)), "Xbox 360");
        assertThat(Textures.image(builtFor(38, red(1, 1, 1).with("m_PlatformBlob", ramp(0)))))
                .isPresent();
    }

    @Test
    void keepsToTheLimits() throws IOException {
        assertRefused(limited(Limit.TEXTURE_PIXELS, (1 << 20) - 1), LimitExceededException.class, "TEXTURE_PIXELS");
        Asset tooLargeToHold = limited(Limit.BUFFER_BYTES, 2 << 20);
        assertRefused(tooLargeToHold, LimitExceededException.class, "BUFFER_BYTES");
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        Textures.open(tooLargeToHold).writePng(png);
        assertThat(png.toByteArray()).endsWith(0xAE, 0x42, 0x60, 0x82);
    }

    private static byte[] crunchFixture(String name) throws IOException {
        try (InputStream in = Crunch.class.getResourceAsStream(name + ".crn")) {
            return in.readAllBytes();
        }
    }

    private static Asset limited(Limit limit, long value) {
        FileContext context = new FileContext() {
            @Override
            public Limits limits() {
                return Limits.DEFAULT.with(limit, value);
            }
        };
        Fixtures file = new Fixtures().add(TEXTURE_2D, red(1024, 1024, 1 << 20));
        return SerializedFile.read("test.assets", file.bytes(), context)
                .assets()
                .get(0);
    }

    private static Struct red(int width, int height, int bytes) {
        return texture(TextureFormat.R8, width, height, ramp(bytes));
    }

    private static Asset array(Struct start, int bytes) {
        start.with("m_Width", 1, "m_Height", 2, "m_Depth", 3, "m_MipCount", 2, "image data", ramp(bytes));
        return asset(ClassIds.TEXTURE_2D_ARRAY, start);
    }

    private static Asset builtFor(int platform, Struct texture) {
        return only(new Fixtures("2022.3.1f1", platform).add(TEXTURE_2D, texture));
    }

    private static Asset asset(int classId, Struct object) {
        return only(new Fixtures().add(classId, object));
    }

    private static Asset only(Fixtures file) {
        return SerializedFile.read("test.assets", file.bytes()).assets().get(0);
    }

    private static void assertCorrupt(Struct texture, String cause) {
        assertRefused(asset(TEXTURE_2D, texture), CorruptDataException.class, cause);
    }

    private static void assertUnsupported(Asset texture, String cause) {
        assertRefused(texture, UnsupportedFormatException.class, cause);
    }

    private static void assertRefused(Asset texture, Class<? extends UnbundleException> kind, String cause) {
        assertThatThrownBy(() -> Textures.image(texture))
                .isInstanceOf(kind)
                .hasMessageContainingAll("test.assets", cause);
    }
}
