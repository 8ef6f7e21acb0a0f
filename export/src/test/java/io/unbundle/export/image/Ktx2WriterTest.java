package io.unbundle.export.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.CorruptDataException;
import io.unbundle.export.image.codec.PixelFormat;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Ktx2WriterTest {
    private static final Shape ONE_PIXEL = new Shape(1, 1, 1, 1, 1, Shape.Stack.NONE);

    /** The checksums are of the descriptors that Khronos's dfdutils makes for each VkFormat. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            R4G4B4A4, false, 2, 4048482488
            R5G6B5, false, 4, 3046033905
            A4R4G4B4, false, 1000340000, 2213779652
            R8_SIGNED, true, 10, 722996575
            R8G8B8, true, 29, 3416818433
            R8G8B8A8, true, 43, 566629310
            A8R8G8B8, false, 37, 1213565258
            B8G8R8A8, false, 44, 1975558524
            A8, true, 9, 1489734139
            R16G16, true, 77, 221330837
            R16G16B16A16_FLOAT, true, 97, 913262146
            R32_FLOAT, false, 100, 656661759
            B10G11R11, false, 122, 2226805840
            E5B9G9R9, false, 123, 3484690579
            YUY2, false, 1000156000, 955815828
            BC1, true, 134, 2696808553
            BC2, false, 135, 57149393
            BC3, true, 138, 1126699781
            BC4_SIGNED, false, 140, 289758802
            BC5, true, 141, 1228033511
            BC6H, false, 143, 2788355972
            BC7, true, 146, 3635966625
            ETC2_RGB, false, 147, 2461899207
            ETC2_RGBA1, false, 149, 3317586636
            ETC2_RGBA8, true, 152, 3193901486
            EAC_R, false, 153, 4074843276
            EAC_RG_SIGNED, false, 156, 1189108298
            ASTC_6X6, true, 166, 711321296
            ASTC_HDR_5X5, false, 1000066002, 3278081952
            PVRTC_RGBA2, false, 1000054000, 1952892792
            PVRTC_RGB4, true, 1000054005, 907023892
            """)
    void describesFormatsAsKhronosDoes(PixelFormat format, boolean srgb, int vkFormat, long checksum)
            throws IOException {
        byte[] file = write(ONE_PIXEL, format, srgb, 32);
        CRC32 crc = new CRC32();
        crc.update(file, ByteArrays.i32(file, 48), ByteArrays.i32(file, 52));
        assertThat(ByteArrays.i32(file, 12)).isEqualTo(vkFormat);
        assertThat(crc.getValue()).isEqualTo(checksum);
    }

    @Test
    void aFormatWithNoSrgbVariantChangesOnlyItsTransferFunction() {
        byte[] expected = DataFormatDescriptor.of(PixelFormat.R4G4B4A4, false);
        expected[14] = 2;
        assertThat(DataFormatDescriptor.of(PixelFormat.R4G4B4A4, true)).isEqualTo(expected);
    }

    @Test
    void groupsLayersByLevelWithTheSmallestFirst() throws IOException {
        byte[] file = write(new Shape(2, 1, 2, 1, 2, Shape.Stack.ARRAY), PixelFormat.R8G8B8, false, 18);
        assertThat(IntStream.range(4, 12).map(i -> ByteArrays.i32(file, 4 * i)))
                .containsExactly(1, 2, 1, 0, 2, 1, 2, 0);
        assertThat(level(file, 0)).containsExactly(0, 1, 2, 3, 4, 5, 9, 10, 11, 12, 13, 14);
        assertThat(level(file, 1)).containsExactly(6, 7, 8, 15, 16, 17);
        assertThat(ByteArrays.i64(file, 80) % 12).isZero();
        assertThat(ByteArrays.i64(file, 104)).isEqualTo(ByteArrays.i64(file, 80) - 12);
        assertThat(metadata(file)).contains("KTXorientation\0ru\0");
    }

    @Test
    void cubeFacesRunFromTheTop() throws IOException {
        byte[] file = write(new Shape(1, 1, 1, 6, 1, Shape.Stack.NONE), PixelFormat.A8, false, 6);
        assertThat(level(file, 0)).containsExactly(0, 1, 2, 3, 4, 5);
        assertThat(metadata(file)).contains("KTXorientation\0rd\0", "KTXswizzle\0" + "000r\0");
    }

    @Test
    void movesALeadingAlphaToTheEnd() throws IOException {
        assertThat(level(write(new Shape(2, 1, 1, 1, 1, Shape.Stack.NONE), PixelFormat.A8R8G8B8, true, 8), 0))
                .containsExactly(1, 2, 3, 0, 5, 6, 7, 4);
        assertThat(level(write(ONE_PIXEL, PixelFormat.A32R32G32B32_FLOAT, false, 16), 0))
                .containsExactly(4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3);
    }

    @Test
    void refusesAMissingMip() {
        assertThatThrownBy(() -> write(new Shape(2, 2, 2, 1, 1, Shape.Stack.NONE), PixelFormat.R8, false, 4))
                .isInstanceOf(CorruptDataException.class)
                .hasMessageContaining("takes 5");
    }

    private static byte[] write(Shape shape, PixelFormat format, boolean srgb, int size) throws IOException {
        ByteSource pixels = ByteSource.of(Fixtures.ramp(size));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Ktx2Writer.write(
                new TextureData(shape, new PixelStorage(format, false, srgb), 0, pixels, true, Limits.DEFAULT), out);
        return out.toByteArray();
    }

    private static byte[] level(byte[] file, int mip) {
        int offset = ByteArrays.i32(file, 80 + 24 * mip);
        return Arrays.copyOfRange(file, offset, offset + ByteArrays.i32(file, 88 + 24 * mip));
    }

    private static String metadata(byte[] file) {
        return new String(file, ByteArrays.i32(file, 56), ByteArrays.i32(file, 60), StandardCharsets.ISO_8859_1);
    }
}
