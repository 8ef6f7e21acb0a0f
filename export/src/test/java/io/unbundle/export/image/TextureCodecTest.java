package io.unbundle.export.image;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.container.UnityFsWriter;
import io.unbundle.model.TextureFormat;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Encodes pictures, and reads them with the decoders, which have their own tests against other programs. */
class TextureCodecTest {
    /** No multiple of any block size. */
    private static final int WIDTH = 61;

    private static final int HEIGHT = 43;
    private static final UnityFsWriter.Threads ONE =
            (count, action) -> IntStream.range(0, count).forEach(action);

    @ParameterizedTest
    @CsvSource({
        "DXT1, 3, 32",
        "DXT3, 4, 32",
        "DXT5, 4, 33",
        "BC4, 1, 40",
        "BC5, 2, 40",
        "BC7, 4, 37",
        "BC7, 3, 40",
        "ETC_RGB4, 3, 24",
        "ETC2_RGB, 3, 31",
        "ETC2_RGBA1, 3, 31",
        "ETC2_RGBA8, 4, 32",
        "EAC_R, 1, 40",
        "EAC_RG, 2, 40",
        "EAC_R_SIGNED, 1, 39",
        "EAC_RG_SIGNED, 2, 39",
        "ASTC_4X4, 4, 38",
        "ASTC_5X5, 4, 34",
        "ASTC_6X6, 3, 33",
        "ASTC_8X8, 4, 28",
        "ASTC_10X10, 4, 26",
        "ASTC_12X12, 3, 24",
        "RGB565, 3, 40",
        "ARGB4444, 4, 33",
        "RGBA4444, 4, 33",
        "RGB9E5_FLOAT, 3, 55",
        "RGBA32_SIGNED, 4, 50"
    })
    void keepsAPictureWithSlopesEdgesAndNoise(TextureFormat format, int channels, double leastDecibels) {
        byte[] picture = picture(channels == 4);

        assertThat(decibels(picture, roundTrip(format, picture), channels)).isGreaterThan(leastDecibels);
    }

    @ParameterizedTest
    @CsvSource({
        "RGBA32, 4",
        "ARGB32, 4",
        "BGRA32, 4",
        "RGB24, 3",
        "BGR24, 3",
        "R8, 1",
        "RG16, 2",
        "R16, 1",
        "RGB48, 3",
        "RGBA64, 4",
        "RGBA64_SIGNED, 4",
        "R_HALF, 1",
        "RGBA_HALF, 4",
        "RG_FLOAT, 2",
        "ARGB_FLOAT, 4"
    })
    void wideFormatsLoseNothing(TextureFormat format, int channels) {
        byte[] noise = new byte[4 * WIDTH * HEIGHT];
        new Random(1).nextBytes(noise);

        assertThat(decibels(noise, roundTrip(format, noise), channels)).isInfinite();
    }

    @ParameterizedTest
    @EnumSource(names = {"DXT1", "DXT3", "DXT5", "ETC2_RGBA1", "ETC2_RGBA8"})
    void aCutOutKeepsItsOutline(TextureFormat format) {
        byte[] picture = picture(false);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            picture[4 * i + 3] = (byte) (i % WIDTH > i / WIDTH ? 255 : 0);
        }

        assertThat(alphaOf(roundTrip(format, picture))).isEqualTo(alphaOf(picture));
    }

    static Stream<TextureFormat> encodable() {
        return Arrays.stream(TextureFormat.values())
                .filter(format ->
                        TextureCodec.of(format).filter(TextureCodec::canEncode).isPresent());
    }

    @ParameterizedTest
    @MethodSource("encodable")
    void whatIsOpaqueStaysSo(TextureFormat format) {
        byte[] picture = picture(false);

        assertThat(alphaOf(roundTrip(format, picture))).containsOnly(255);
    }

    @Test
    void etc1UsesNoModeOfEtc2() {
        byte[] blocks = TextureCodec.of(TextureFormat.ETC_RGB4)
                .orElseThrow()
                .encode(new Image(WIDTH, HEIGHT, picture(false)), ONE);
        for (int at = 0; at < blocks.length; at += 8) {
            for (int channel = 0; channel < 3 && (blocks[at + 3] & 2) != 0; channel++) {
                assertThat(((blocks[at + channel] & 0xFF) >> 3) + (blocks[at + channel] << 29 >> 29))
                        .isBetween(0, 31);
            }
        }
    }

    @Test
    void onlyTheBlocksOfSomePixelsAreEncodedAgain() {
        TextureCodec codec = TextureCodec.of(TextureFormat.DXT1).orElseThrow();
        Image image = new Image(WIDTH, HEIGHT, picture(false));
        byte[] whole = codec.encode(image, ONE);
        byte[] expected = new byte[whole.length];
        // The pixel at 9, 5 lies in the third block of the second row, and a row has 16.
        System.arraycopy(whole, 8 * 18, expected, 8 * 18, 8);
        BitSet pixels = new BitSet();
        pixels.set(5 * WIDTH + 9);

        assertThat(codec.encodeInto(new byte[whole.length], image, pixels, ONE)).isEqualTo(expected);
    }

    @Test
    void threadsChangeNoByte() {
        byte[] noise = new byte[4 * 512 * 256];
        new Random(2).nextBytes(noise);
        TextureCodec encoder = TextureCodec.of(TextureFormat.ASTC_6X6).orElseThrow();

        assertThat(encoder.encode(
                        new Image(512, 256, noise),
                        (count, action) -> IntStream.range(0, count).parallel().forEach(action)))
                .isEqualTo(encoder.encode(new Image(512, 256, noise), ONE));
    }

    @ParameterizedTest
    @EnumSource(names = {"DXT5_CRUNCHED", "PVRTC_RGB4", "BC6H", "ASTC_HDR_4X4", "ATC_RGB4", "YUY2"})
    void someFormatsHaveNoEncoder(TextureFormat format) {
        assertThat(TextureCodec.of(format).filter(TextureCodec::canEncode)).isEmpty();
    }

    private static byte[] picture(boolean withAlpha) {
        Random random = new Random(3);
        byte[] rgba = new byte[4 * WIDTH * HEIGHT];
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int x = i % WIDTH;
            int y = i / WIDTH;
            boolean inDisc = Math.hypot(x - 30, y - 20) < 13;
            boolean grey = y < 12;
            rgba[4 * i] = (byte) (inDisc ? 230 : 3 * x + random.nextInt(4));
            rgba[4 * i + 1] = grey ? rgba[4 * i] : (byte) (inDisc ? 20 + y : 5 * y);
            rgba[4 * i + 2] = grey ? rgba[4 * i] : (byte) (x > 47 ? 0 : 200 - 2 * x);
            rgba[4 * i + 3] = (byte) (withAlpha ? Math.min(255, 4 * x + 2 * y) : 255);
        }
        return rgba;
    }

    private static byte[] roundTrip(TextureFormat format, byte[] picture) {
        byte[] stored = TextureCodec.of(format).orElseThrow().encode(new Image(WIDTH, HEIGHT, picture), ONE);
        return TextureCodec.of(format)
                .orElseThrow()
                .decode(stored, WIDTH, HEIGHT)
                .rgba();
    }

    private static int[] alphaOf(byte[] rgba) {
        return IntStream.range(0, rgba.length / 4)
                .map(i -> rgba[4 * i + 3] & 0xFF)
                .toArray();
    }

    private static double decibels(byte[] one, byte[] other, int channels) {
        double meanSquare = IntStream.range(0, one.length)
                .filter(i -> i % 4 < channels)
                .mapToDouble(i -> Math.pow((one[i] & 0xFF) - (other[i] & 0xFF), 2))
                .average()
                .orElseThrow();
        return 10 * Math.log10(255 * 255 / meanSquare);
    }
}
