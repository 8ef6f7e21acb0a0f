package io.unbundle.export.image.codec.crunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.UnbundleException;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The fixtures are generated gradients, squares and a disc: a picture of 44 by 26 and a cube map of 12 by 12, packed by
 * each generation's own encoder. The expected CRCs are of all levels as that generation's own decoder unpacks them.
 */
class CrunchTest {
    @ParameterizedTest
    @CsvSource({
        "original-dxt1-picture, DXT1, fcd6a7a0",
        "original-dxt5-picture, DXT5, a1e8cd92",
        "original-dxt5-cube, DXT5, 64594e0e",
        "unity-dxt1-picture, DXT1, fcd6a7a0",
        "unity-dxt5-picture, DXT5, a1e8cd92",
        "unity-dxt5-cube, DXT5, 64594e0e",
        "unity-etc1-picture, ETC1, 9bca50b9",
        "unity-etc2a-picture, ETC2A, 41fe8e05",
        "unity-etc2a-cube, ETC2A, c625cf3c"
    })
    void unpacksWhatTheReferenceDecoderDoes(String name, Crunch.Format format, String expectedCrc) throws IOException {
        Crunch crunch = Crunch.read(fixture(name), Limits.DEFAULT);

        assertThat(crunch.format()).isEqualTo(format);
        assertThat(crunch.isUnityDialect()).isEqualTo(name.startsWith("unity"));
        assertThat(new int[] {crunch.width(), crunch.height(), crunch.levels(), crunch.faces()})
                .isEqualTo(name.endsWith("cube") ? new int[] {12, 12, 4, 6} : new int[] {44, 26, 6, 1});
        assertThat(crcOfAllLevels(crunch)).isEqualTo(Long.parseLong(expectedCrc, 16));
    }

    @Test
    void ignoresPaddingAndRefusesTruncation() throws IOException {
        byte[] data = fixture("unity-dxt5-picture");
        assertThat(crcOfAllLevels(Crunch.read(Arrays.copyOf(data, data.length + 3), Limits.DEFAULT)))
                .isEqualTo(crcOfAllLevels(Crunch.read(data, Limits.DEFAULT)));
        for (int length = 0; length < data.length; length++) {
            byte[] cut = Arrays.copyOf(data, length);
            assertThatThrownBy(() -> Crunch.read(cut, Limits.DEFAULT)).isInstanceOf(CorruptDataException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {13, 400})
    void noticesAChangedBit(int offset) throws IOException {
        byte[] data = fixture("unity-dxt1-picture");
        data[offset] ^= 1;
        assertThatThrownBy(() -> Crunch.read(data, Limits.DEFAULT)).hasMessageContaining("checksum");
    }

    @ParameterizedTest
    @CsvSource({
        "0, 00, signature",
        "12, 0000, 0 by 26 pixels",
        "12, 40004000, bytes for 16777216 blocks",
        "12, ffffffff, TEXTURE_PIXELS",
        "12, 0060, is cut short",
        "16, 11, 17 levels",
        "17, 02, 2 faces",
        "18, 07, Crunch format 7",
        "19, 0001, segmented",
        "33, ffffff, at offset 16777215",
        "39, 0000, empty palette",
        "39, 0001, at most 1 have a meaning",
        "74, 00000000, places -"
    })
    void refusesABadHeader(int offset, String hex, String message) throws IOException {
        byte[] data = fixture("unity-dxt1-picture");
        ByteBuffer.wrap(data).put(offset, HexFormat.of().parseHex(hex));
        assertThatThrownBy(() -> Crunch.read(resealed(data), Limits.DEFAULT).blocks(0))
                .isInstanceOf(UnbundleException.class)
                .hasMessageContaining(message);
    }

    /** The fields are the number of symbols, the number of length codes, their lengths, and then coded lengths. */
    @ParameterizedTest
    @CsvSource({
        "00000000000011 10110, 22 kinds",
        "00000000000011 00011 001 001 001, more codes than",
        "00000000000011 00001 001 1, lacks a code",
        "00000000000011 00001 001 0 111, run of lengths",
        "00000000000011 00011 000 000 001 0 00, run of lengths"
    })
    void refusesABadHuffmanTable(String fields, String message) {
        String bits = (fields.replace(" ", "") + "0".repeat(64)).substring(0, 64);
        byte[] data = ByteBuffer.allocate(8).putLong(Long.parseLong(bits, 2)).array();
        assertThatThrownBy(() -> PrefixCode.read(new BitReader(data, new CrunchHeader.Section(0, 8)), 16))
                .hasMessageContaining(message);
    }

    @Test
    void keepsToTheBufferLimit() throws IOException {
        Crunch crunch = Crunch.read(fixture("unity-dxt1-picture"), Limits.DEFAULT.with(Limit.BUFFER_BYTES, 600));
        assertThat(crunch.blocks(1)).hasSize(6 * 4 * 8);
        assertThatThrownBy(() -> crunch.blocks(0)).isInstanceOf(LimitExceededException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"original-dxt5-cube", "unity-dxt5-picture", "unity-etc2a-picture"})
    void damageBehindAValidChecksumGivesBlocksOrAClearError(String name) throws IOException {
        byte[] sound = fixture(name);
        Random random = new Random(1);
        int refused = 0;
        for (int run = 0; run < 2000; run++) {
            byte[] data = sound.clone();
            data[random.nextInt(12, data.length)] = (byte) random.nextInt();
            try {
                crcOfAllLevels(Crunch.read(resealed(data), Limits.DEFAULT));
            } catch (UnbundleException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 1999);
    }

    @Test
    void checksumHasTheCatalogueCheckValue() {
        assertThat(Crc16.of("123456789".getBytes(StandardCharsets.US_ASCII), 0, 9))
                .isEqualTo(0xD64E);
    }

    private static byte[] resealed(byte[] data) {
        ByteBuffer header = ByteBuffer.wrap(data);
        int headerSize = header.getShort(2);
        header.putShort(10, (short) Crc16.of(data, headerSize, data.length));
        header.putShort(4, (short) Crc16.of(data, 6, headerSize));
        return data;
    }

    private static long crcOfAllLevels(Crunch crunch) {
        CRC32 crc = new CRC32();
        for (int level = 0; level < crunch.levels(); level++) {
            crc.update(crunch.blocks(level));
        }
        return crc.getValue();
    }

    private static byte[] fixture(String name) throws IOException {
        try (InputStream in = CrunchTest.class.getResourceAsStream(name + ".crn")) {
            return in.readAllBytes();
        }
    }
}
