package io.unbundle.export.image.codec.astc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.fail;

import io.unbundle.export.image.codec.Astc;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AstcTest {
    private static final String MAGENTA = "ff00ffff";
    private static final int BLOCKS_A_SIDE = Integer.getInteger("astc.blocksASide", 48);

    /** Mode 0x042, a 4 by 4 grid of 2-bit weights, and one partition. */
    private static final long TWO_BIT_WEIGHTS = 0x042;

    /** Weights 0, 1, 2, 3 in each row, stored from the top bit down. */
    private static final long RAMP = Long.reverse(0xE4E4E4E4L);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "4,4", "5,4", "5,5", "6,5", "6,6", "8,5", "8,6", "8,8", "10,5", "10,6", "10,8", "10,10", "12,10", "12,12"
    })
    void agreesWithTheReferenceOnRandomBlocks(int blockWidth, int blockHeight) throws Exception {
        int width = blockWidth * BLOCKS_A_SIDE - 1;
        int height = blockHeight * BLOCKS_A_SIDE - 2;
        byte[] blocks = randomBlocks(blockWidth, blockHeight);
        float[] expected = new Astcenc(folder, blockWidth, blockHeight).decode(blocks, width, height);
        byte[] hdr = decode(new Astc(blockWidth, blockHeight, true), blocks, width, height);
        byte[] ldr = decode(new Astc(blockWidth, blockHeight, false), blocks, width, height);

        byte[] halves = new byte[2 * hdr.length];
        Astc.toHalves(blockWidth, blockHeight).decode(blocks, 0, width, height, halves);

        int magenta = Color.pixel(Color.ERROR);
        int ldrValues = 0;
        int hdrValues = 0;
        for (int i = 0; i < expected.length; i++) {
            int actual = hdr[i] & 0xFF;
            boolean right;
            if (Float.isNaN(expected[i])) {
                right = ByteArrays.i32(hdr, i & ~3) == magenta && ldr[i] == hdr[i];
            } else if (ByteArrays.i32(ldr, i & ~3) != magenta) {
                right = actual == topByte(expected[i]) && ldr[i] == hdr[i];
                ldrValues++;
            } else {
                // One HDR endpoint mode has LDR alpha, and a legal LDR texel may happen to be magenta.
                boolean mayBeLdr = i % 4 == 3 || ByteArrays.i32(hdr, i & ~3) == magenta;
                right = actual == rounded(expected[i]) || (mayBeLdr && actual == topByte(expected[i]));
                hdrValues++;
            }
            if (!Float.isNaN(expected[i]) && Astcenc.valueOf(ByteArrays.u16(halves, 2 * i)) != expected[i]) {
                fail("half " + i + " is " + Astcenc.valueOf(ByteArrays.u16(halves, 2 * i)) + ", not " + expected[i]);
            }
            if (!right) {
                fail("value " + i + " is " + actual + ", but the reference has " + expected[i]);
            }
        }
        assertThat(Math.min(ldrValues, hdrValues)).isGreaterThan(expected.length / 20);
    }

    @ParameterizedTest
    @CsvSource({"4,4", "6,6", "12,12"})
    void agreesWithTheReferenceOnAnEncodedPicture(int blockWidth, int blockHeight) throws Exception {
        int width = 61;
        int height = 47;
        ByteWriter picture = new ByteWriter();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                boolean inDisc = Math.hypot(x - 30, y - 20) < 15;
                picture.i32(x < 14 ? 0xFF336699 : inDisc ? 0x80FF0000 + x * y : (x << 26) | (y << 10) | (x ^ y));
            }
        }
        Astcenc reference = new Astcenc(folder, blockWidth, blockHeight);
        byte[] blocks = reference.encode(picture.toByteArray(), width, height);
        float[] values = reference.decode(blocks, width, height);
        byte[] expected = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            expected[i] = (byte) topByte(values[i]);
        }
        assertThat(decode(new Astc(blockWidth, blockHeight, false), blocks, width, height))
                .isEqualTo(expected);
    }

    @Test
    void interpolatesBetweenEndpoints() {
        // Endpoint mode 0 from black to white. The weights unquantize to 0, 21, 43 and 64 sixty-fourths.
        assertThat(pixels(false, TWO_BIT_WEIGHTS | (0xFF00L << 17), RAMP))
                .isEqualTo("000000ff545454ffabababffffffffff".repeat(4));
    }

    @Test
    void hdrEndpointsAreLegalOnlyInHdrTextures() {
        // Endpoint mode 2 with both ends at 0x700, the logarithm of one half.
        long low = TWO_BIT_WEIGHTS | (2 << 13) | (0x7070L << 17);
        assertThat(pixels(true, low, RAMP)).isEqualTo("808080ff".repeat(16));
        assertThat(pixels(false, low, RAMP)).isEqualTo(MAGENTA.repeat(16));
    }

    @ParameterizedTest
    @CsvSource({
        "false, FFFFFFFFFFFFFDFC, 78FF56FF34001200, 12345678, an LDR void extent",
        "false, 0008000002000DFC, 78FF56FF34001200, 12345678, a void extent with bounds",
        "true,  FFFFFFFFFFFFFFFC, 3C00BC0040003400, 40ff00ff, an HDR void extent: 0.25 2 -1 1",
        "false, FFFFFFFFFFFFFFFC, 3C00BC0040003400, ff00ffff, an HDR void extent in an LDR texture",
        "false, FFFFFFFFFFFFF1FC, 78FF56FF34001200, ff00ffff, a void extent without its reserved bits",
        "false, 0000000000000DFC, 78FF56FF34001200, ff00ffff, a void extent with empty bounds",
        "false, 0000000000000000, 0000000000000000, ff00ffff, a reserved block mode",
        "false, 00000000000000C2, 0000000000000000, ff00ffff, a grid wider than the block",
        "false, 0000000000000041, 0000000000000000, ff00ffff, too few weight bits",
        "false, 0000000000000653, 0000000000000000, ff00ffff, too many weight bits",
        "false, 0000000000001C41, 0000000000000000, ff00ffff, two planes with four partitions",
        "false, 0000000018001042, 0000000000000000, ff00ffff, too many colour values",
        "false, 0000000018000A53, 0000000000000000, ff00ffff, too few bits for the colours"
    })
    void blocksOfOneColour(boolean hdr, String low, String high, String pixel, String what) {
        assertThat(pixels(hdr, Long.parseUnsignedLong(low, 16), Long.parseUnsignedLong(high, 16)))
                .as(what)
                .isEqualTo(pixel.repeat(16));
    }

    @Test
    void refusesABlockSizeThatDoesNotExist() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Astc(16, 16, false));
    }

    /** Most random modes are illegal, so three blocks in four get a legal one. */
    private static byte[] randomBlocks(int blockWidth, int blockHeight) {
        Random random = new Random(blockWidth * 100L + blockHeight);
        int[] legal = IntStream.range(0, BlockMode.COUNT)
                .filter(field -> BlockMode.of(field, blockWidth, blockHeight) != BlockMode.ILLEGAL)
                .toArray();
        ByteWriter blocks = new ByteWriter();
        for (int i = 0; i < BLOCKS_A_SIDE * BLOCKS_A_SIDE; i++) {
            long low = random.nextLong();
            low = i % 4 == 0 ? low : (low & -BlockMode.COUNT) | legal[random.nextInt(legal.length)];
            long high = random.nextLong();
            // An infinite void extent is undefined.
            blocks.i64(low).i64((low & 0x1FF) == 0x1FC ? high & 0xFBFF_FBFF_FBFF_FBFFL : high);
        }
        return blocks.toByteArray();
    }

    private static int topByte(float value) {
        return Math.min(255, (int) (value * 256));
    }

    private static int rounded(float value) {
        return Math.round(Math.max(0, Math.min(value, 1)) * 255);
    }

    private static String pixels(boolean hdr, long low, long high) {
        byte[] block = new ByteWriter().i64(low).i64(high).toByteArray();
        return HexFormat.of().formatHex(decode(new Astc(4, 4, hdr), block, 4, 4));
    }

    private static byte[] decode(Astc astc, byte[] blocks, int width, int height) {
        byte[] rgba = new byte[width * height * 4];
        astc.decode(blocks, 0, width, height, rgba);
        return rgba;
    }
}
