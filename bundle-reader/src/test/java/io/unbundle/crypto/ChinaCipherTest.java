package io.unbundle.crypto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.Lz4;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ChinaCipherTest {
    private static final byte[] KEY = "made-up test key".getBytes(StandardCharsets.US_ASCII);
    private static final ChinaEncryptor ENCRYPTOR = new ChinaEncryptor(KEY, 1);

    private static ChinaCipher open(byte[] header, byte[] key) {
        return ChinaCipher.read(new ByteReader(header, "the header"), key);
    }

    /** The plain bytes are UnityPy 1.25.2's answer for this header and block. */
    @Test
    void agreesWithAnotherReader() {
        HexFormat hex = HexFormat.of();
        byte[] header = hex.parseHex("0000000065ffee89a35f9842460fb51459e4055a8dad569581baeea87c10d40a4790202800"
                + "38005f213128b8b46d4cdcfc5df754e0e61cfdc243d9d16008aabc9fb77cc72300");
        byte[] block = hex.parseHex("66996162636465666768696a6b6c6d6e6f0fddffc3157003dda07172737475");
        open(header, KEY).decrypt(block, 254);
        assertThat(hex.formatHex(block)).isEqualTo("ff006162636465666768696a6b6c6d6e6f0100ff0314700200507172737475");
    }

    @Test
    void restoresBlocksWithShortAndLongRuns() {
        Random random = new Random(2);
        for (int round = 0; round < 40; round++) {
            ByteWriter data = new ByteWriter();
            for (int run = random.nextInt(400); run > 0; run--) {
                byte[] noise = new byte[random.nextInt(random.nextBoolean() ? 20 : 700)];
                random.nextBytes(noise);
                data.bytes(noise).zeros(random.nextInt(random.nextBoolean() ? 20 : 700));
            }
            byte[] lz4 = Lz4.encode(data.toByteArray());
            ChinaEncryptor encryptor = new ChinaEncryptor(KEY, round);
            int index = random.nextInt(100_000);
            byte[] block = encryptor.encrypt(lz4, index);
            assertThat(Arrays.equals(block, lz4)).isFalse();
            open(encryptor.header(), KEY).decrypt(block, index);
            assertThat(block).isEqualTo(lz4);
        }
    }

    @Test
    void consumesExactlyTheHeader() {
        ByteReader reader = new ByteReader(Arrays.copyOf(ENCRYPTOR.header(), 100), "the header");
        ChinaCipher.read(reader, KEY);
        assertThat(reader.position()).isEqualTo(ENCRYPTOR.header().length).isEqualTo(ChinaCipher.HEADER_SIZE);
    }

    @Test
    void refusesAWrongKeyWithoutShowingIt() {
        assertThatThrownBy(() -> open(ENCRYPTOR.header(), "made-up test kez".getBytes(StandardCharsets.US_ASCII)))
                .isInstanceOf(UnsupportedFormatException.class)
                .hasMessage("the bundle has Unity China encryption, and the given key is wrong");
    }

    @Test
    void refusesAKeyOfAnotherLength() {
        assertThatThrownBy(() -> open(ENCRYPTOR.header(), new byte[32]))
                .isInstanceOf(UnsupportedFormatException.class)
                .hasMessageContaining("the given key has 32");
    }

    @Test
    void refusesAShortHeader() {
        assertThatThrownBy(() -> open(Arrays.copyOf(ENCRYPTOR.header(), 69), KEY))
                .isInstanceOf(CorruptDataException.class);
    }

    @Test
    void refusesABlockThatEndsInsideASequence() {
        byte[] block = ENCRYPTOR.encrypt(new byte[] {0x2F, 'a', 'b', 1, 0, -1, 3, 0x10, 'c'}, 0);
        ChinaCipher cipher = open(ENCRYPTOR.header(), KEY);
        for (int length : new int[] {2, 4, 5, 6, 8}) {
            assertThatThrownBy(() -> cipher.decrypt(Arrays.copyOf(block, length), 0))
                    .isInstanceOf(CorruptDataException.class)
                    .hasMessageContaining("runs past its end");
        }
    }
}
