package io.unbundle.edit.picture;

import static io.unbundle.edit.Written.named;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.unbundle.Build;
import io.unbundle.edit.Edit;
import io.unbundle.edit.SpriteFixtures;
import io.unbundle.error.LimitExceededException;
import io.unbundle.export.image.Image;
import io.unbundle.export.image.Textures;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Handle;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The JPEG is 32 by 16, and its quarters have a red of 40 and 80 above, and 120 and 160 below. */
class PictureFileTest {
    private static final HexFormat HEX = HexFormat.of();

    @TempDir
    Path folder;

    /** Exif says on which sides the first stored row and column are shown. */
    @ParameterizedTest
    @CsvSource({
        "1, 32, 40, 80", "2, 32, 80, 40", "3, 32, 160, 120", "4, 32, 120, 160",
        "5, 16, 40, 120", "6, 16, 120, 40", "7, 16, 160, 80", "8, 16, 80, 160"
    })
    void aJpegIsTurnedAsItsExifDataSays(int orientation, int width, int topLeft, int topRight) throws IOException {
        String big = "4d4d002a00000008" + "0001" + "0112000300000001000" + orientation + "0000";
        String little = "49492a0008000000" + "0100" + "12010300010000000" + orientation + "000000";
        for (String tiff : new String[] {big, little}) {
            Picture picture = read(withSegment("e1", "457869660000" + tiff + "00000000"));

            assertThat(picture.width()).isEqualTo(width);
            assertThat(picture.fromTop(0) & 0xFF).isCloseTo(topLeft, within(4));
            assertThat(picture.fromTop(width - 1) & 0xFF).isCloseTo(topRight, within(4));
        }
    }

    @Test
    void greyAndProgressiveFilesAndProfilesGiveTheStoredSamples() throws IOException {
        assertThat(read(jpeg(BufferedImage.TYPE_BYTE_GRAY, false)).fromTop(0)).isEqualTo(0xFF282828);
        byte[] plain = read(jpeg(BufferedImage.TYPE_INT_RGB, false)).pixels();
        assertThat(read(jpeg(BufferedImage.TYPE_INT_RGB, true)).pixels()).isEqualTo(plain);
        byte[] linear = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
        assertThat(read(withSegment("e2", "4943435f50524f46494c45000101" + HEX.formatHex(linear)))
                        .pixels())
                .isEqualTo(plain);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aJpegThatIsCutAnywhereIsRefused(boolean progressive) throws IOException {
        byte[] whole = jpeg(BufferedImage.TYPE_INT_RGB, progressive);
        for (int length = 3; length < whole.length - 2; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatIllegalArgumentException().isThrownBy(() -> read(cut)).withMessageContaining("the JPEG file");
        }
    }

    @Test
    void damagedBytesGiveAPictureOrOurOwnError() throws IOException {
        byte[] whole = jpeg(BufferedImage.TYPE_INT_RGB, true);
        Random random = new Random(5);
        for (int round = 0; round < 2000; round++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                assertThat(read(damaged).isOpaque()).isTrue();
            } catch (IllegalArgumentException | LimitExceededException e) {
                assertThat(e.getStackTrace()[0].getClassName()).startsWith("io.unbundle.");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ffd8ffc00008080001000104, CMYK",
        "ffd8ffc100080c0001000103, more than 8 bits",
        "524946460a00000057454250, WebP",
        "474946383961, GIF",
        "424d4600000000000000, BMP",
        "49492a00, TIFF",
        "38425053, PSD",
        "44445320, DDS",
        "762f3101, OpenEXR",
        "0000001c667479706d696631000000006d69663161766966, AVIF",
        "000000186674797068656963, HEIC",
        "ab4b5458203131bb, KTX 1",
        "000002000000000000000000010001002008, TGA",
        "68656c6c6f, is not a PNG or JPEG",
        "'', empty"
    })
    void anyOtherKindIsNamed(String start, String name) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(HEX.parseHex(start)))
                .withMessageContaining(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sheet", "hero"})
    void aJpegKeepsTheOldTransparency(String target) throws IOException {
        BundleFixture art = new BundleFixture("art");
        Handle sheet = SpriteFixtures.texture(art, "sheet", SpriteFixtures.image(32, 16, (x, y) -> 8 * x << 24));
        SpriteFixtures.sprite(art, "hero", 32, 16, SpriteFixtures.placement(sheet, 0, 0, 0, 32, 16));
        Assets.texture(art, "mask", TextureFormat.ALPHA8, 1, 1, new byte[1]);
        byte[] jpeg = jpeg(BufferedImage.TYPE_BYTE_GRAY, false);
        try (Build build = Build.open(art.writeTo(folder))) {
            Asset asset = named(build, target);
            Edit edit = Edit.of(build, asset).replaceContent(asset, jpeg);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> edit.replaceContent(named(build, "mask"), jpeg))
                    .withMessageContaining("holds only transparency");
            edit.saveInPlace();
            assertThat(edit.notes()).singleElement().asString().contains("that of the old picture stays");
        }
        try (Build build = Build.open(folder)) {
            Image image = Textures.image(named(build, "sheet")).orElseThrow();
            assertThat(image.argb(2, 0)).isEqualTo(0x10282828);
            assertThat(image.argb(31, 15)).isEqualTo(0xF8A0A0A0);
        }
    }

    private static Picture read(byte[] file) {
        return PictureFile.of(file, Limits.DEFAULT.with(Limit.TEXTURE_PIXELS, 1 << 16))
                .read();
    }

    private static byte[] withSegment(String marker, String content) throws IOException {
        String plain = HEX.formatHex(jpeg(BufferedImage.TYPE_INT_RGB, false));
        return HEX.parseHex(
                "ffd8ff" + marker + HEX.toHexDigits((short) (content.length() / 2 + 2)) + content + plain.substring(4));
    }

    private static byte[] jpeg(int type, boolean progressive) throws IOException {
        BufferedImage image = new BufferedImage(32, 16, type);
        for (int i = 0; i < 32 * 16; i++) {
            int red = 40 + 40 * (i % 32 / 16) + 80 * (i / 32 / 8);
            image.getRaster().setPixel(i % 32, i / 32, new int[] {red, red - 30, red + 30});
        }
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        }
        return file.toByteArray();
    }
}
