package io.unbundle.edit.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.LimitExceededException;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The PNGs are put together here from their specification: one pixel wide, and two high. */
class PictureTest {
    private static final HexFormat HEX = HexFormat.of();

    @ParameterizedTest
    @CsvSource(textBlock = """
            # type, depth, top row, bottom row, palette, transparency, pixels from the bottom up
            6, 8,  01020304,         05060708,         ,             ,             0506070801020304
            6, 16, 0101020203030404, ffff80800000ffff, ,             ,             ff8000ff01020304
            2, 8,  010203,           040506,           ,             ,             040506ff010203ff
            2, 8,  010203,           040506,           ,             000100020003, 040506ff01020300
            0, 8,  40,               80,               ,             ,             808080ff404040ff
            0, 8,  40,               80,               ,             0040,         808080ff40404000
            0, 16, 4040,             ffff,             ,             ,             ffffffff404040ff
            0, 2,  40,               c0,               ,             ,             ffffffff555555ff
            0, 2,  40,               c0,               ,             0001,         ffffffff55555500
            0, 1,  80,               00,               ,             ,             000000ffffffffff
            4, 8,  4010,             8020,             ,             ,             8080802040404010
            4, 16, 40401010,         80802020,         ,             ,             8080802040404010
            3, 8,  00,               01,               010203040506, 7f,           040506ff0102037f
            3, 1,  00,               80,               010203040506, ,             040506ff010203ff
            """)
    void takesEveryKindOfPngAsItIsStored(
            int type, int depth, String top, String bottom, String palette, String transparency, String pixels)
            throws IOException {
        byte[] png = png(1, type, depth, "00" + top + "00" + bottom, palette, transparency);

        assertThat(HEX.formatHex(PngReader.read(png, Limits.DEFAULT).pixels())).isEqualTo(pixels);
    }

    @Test
    void refusesWhatIsNoPngOrTooLarge() throws IOException {
        byte[] good = png(1, 0, 8, "00010002", null, null);
        for (int length = 0; length < 45; length++) {
            byte[] cut = Arrays.copyOf(good, length);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> PngReader.read(cut, Limits.DEFAULT))
                    .withMessageContaining("damaged or is not a PNG");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PngReader.read(png(16_385, 0, 8, "00", null, null), Limits.DEFAULT))
                .withMessageContaining("at most 16384");
        assertThatThrownBy(() -> PngReader.read(good, Limits.DEFAULT.with(Limit.TEXTURE_PIXELS, 1)))
                .isInstanceOf(LimitExceededException.class);
    }

    private static byte[] png(int width, int type, int depth, String rows, String palette, String transparency)
            throws IOException {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(deflated)) {
            out.write(HEX.parseHex(rows));
        }
        String header = HEX.toHexDigits(width) + HEX.toHexDigits(2) + HEX.toHexDigits((short) (depth << 8 | type));
        return HEX.parseHex("89504e470d0a1a0a"
                + chunk("IHDR", header + "000000")
                + (palette == null ? "" : chunk("PLTE", palette))
                + (transparency == null ? "" : chunk("tRNS", transparency))
                + chunk("IDAT", HEX.formatHex(deflated.toByteArray()))
                + chunk("IEND", ""));
    }

    private static String chunk(String name, String data) {
        String body = HEX.formatHex(name.getBytes(StandardCharsets.US_ASCII)) + data;
        CRC32 crc = new CRC32();
        crc.update(ByteBuffer.wrap(HEX.parseHex(body)));
        return HEX.toHexDigits(data.length() / 2) + body + HEX.toHexDigits((int) crc.getValue());
    }
}
