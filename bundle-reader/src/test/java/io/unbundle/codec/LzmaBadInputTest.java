package io.unbundle.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.LimitExceededException;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class LzmaBadInputTest {
    private final LzmaScript script = new LzmaScript(3, 0, 2, 4096);

    @Test
    void refusesBadProperties() {
        assertCorrupt(() -> decode(hex("e100100000"), script.data(), 0), "invalid byte 225");
        assertCorrupt(() -> decode(hex("5d001000"), script.data(), 0), "cut short");
    }

    @Test
    void refusesANegativeSize() {
        assertCorrupt(() -> script.decoder(-1, Limits.DEFAULT), "impossible size");
    }

    @Test
    void refusesABadStart() {
        assertCorrupt(() -> decode(script.properties(), hex("0100000000"), 0), "does not start");
        assertCorrupt(() -> decode(script.properties(), hex("00ffffffff"), 1), "does not start");
    }

    @Test
    void refusesACodeOutsideTheRange() {
        // Two matches skew the model of slot 23, so that the third meets an odd range.
        script.literals("a".repeat(4000)).match(4000, 2).match(4000, 2).matchWithGreatestCode(23);
        assertCorrupt(script, script.size() + 2, "left its range");
    }

    @Test
    void refusesADistanceBeforeTheStart() {
        assertCorrupt(script.literals("abc").match(4, 2), 5, "reaches back 4 bytes, before the start");
    }

    @Test
    void refusesAMatchAsTheFirstPacket() {
        assertCorrupt(script.match(1, 2), 2, "before the start");
    }

    @Test
    void refusesADistanceThatOverflowsAnInt() {
        assertCorrupt(script.literals("abc").match(3_000_000_000L, 2), 5, "reaches back 3000000000 bytes");
    }

    @Test
    void refusesADistanceBeyondTheDictionary() {
        script.literals("a".repeat(4097)).match(4097, 2);
        assertCorrupt(script, script.size(), "beyond the dictionary of 4096");
    }

    @Test
    void refusesAnEarlyEndMarker() {
        assertCorrupt(script.literals("abc").endMarker(), 4, "ends after 3 of its 4 bytes");
    }

    @Test
    void refusesAMatchPastTheSize() {
        assertCorrupt(script.literals("abc").match(3, 10), 12, "runs past the declared size of 12");
    }

    @Test
    void refusesPacketsAfterTheSize() {
        script.literals("abc").match(3, 10);
        assertCorrupt(script, 3, "does not end at its declared size of 3");
        assertCorrupt(script, 2, "does not end at its declared size of 2");
        assertCorrupt(script, 0, "does not end at its declared size of 0");
    }

    @Test
    void refusesAnUnfinishedCoder() {
        byte[] unmarked = script.literals("abc").data();
        byte[] marked = script.endMarker().data();
        for (byte[] data : new byte[][] {unmarked, marked}) {
            data[data.length - 1]++;
            assertCorrupt(() -> decode(script.properties(), data, 3), "does not end");
        }
    }

    @Test
    void refusesAReadPastTheSize() {
        LzmaDecoder decoder = script.literals("abc").decoder(3, Limits.DEFAULT);
        assertCorrupt(() -> decoder.read(new byte[4], 0, 4), "ends at 3");
    }

    @Test
    void keepsFailing() {
        LzmaDecoder decoder = script.match(1, 2).literals("abcdef").decoder(8, Limits.DEFAULT);
        assertCorrupt(() -> decoder.read(new byte[1], 0, 1), "before the start");
        assertCorrupt(() -> decoder.read(new byte[1], 0, 1), "before the start");
    }

    @Test
    void refusesAModelOverTheLimit() {
        Limits limits = Limits.DEFAULT.with(Limit.BUFFER_BYTES, 1 << 20);
        assertThatThrownBy(() -> new LzmaScript(8, 4, 0, 4096).decoder(0, limits))
                .isInstanceOf(LimitExceededException.class)
                .hasMessageContaining("LZMA model");
    }

    @Test
    void refusesADictionaryOnceItOutgrowsTheLimit() {
        LzmaScript run = new LzmaScript(3, 0, 2, 1 << 20).literals("a");
        while (run.size() < 60_000) {
            run.match(1, 273);
        }
        LzmaDecoder decoder = run.decoder(run.size(), Limits.DEFAULT.with(Limit.BUFFER_BYTES, 40_000));
        decoder.read(new byte[30_000], 0, 30_000);
        assertThatThrownBy(() -> decoder.read(new byte[30_000], 0, 30_000))
                .isInstanceOf(LimitExceededException.class)
                .hasMessageContaining("LZMA dictionary");
    }

    @Test
    void refusesEveryTruncation() throws IOException {
        Random random = new Random(1);
        byte[] plain = LzmaDecoderTest.sample(random, 1500);
        for (boolean marker : new boolean[] {false, true}) {
            byte[] packed = LzmaDecoderTest.encode(plain, LzmaDecoderTest.options(random), marker);
            for (int length = 13; length < packed.length; length++) {
                LzmaDecoder decoder = LzmaDecoderTest.decoder(Arrays.copyOf(packed, length), 1500, Limits.DEFAULT);
                assertCorrupt(() -> decoder.read(new byte[1500], 0, 1500), "cut short");
            }
        }
    }

    @Test
    void refusesRandomDamage() throws IOException {
        Random random = new Random(2);
        byte[] plain = LzmaDecoderTest.sample(random, 5000);
        byte[] packed = LzmaDecoderTest.encode(plain, LzmaDecoderTest.options(random), true);
        for (int i = 0; i < 1000; i++) {
            byte[] damaged = packed.clone();
            damaged[random.nextInt(13, packed.length)] ^= (byte) random.nextInt(1, 256);
            LzmaDecoder decoder = LzmaDecoderTest.decoder(damaged, plain.length, Limits.DEFAULT);
            assertThat(catchThrowable(() -> decoder.read(new byte[plain.length], 0, plain.length)))
                    .as("damage %d", i)
                    .isInstanceOf(CorruptDataException.class);
        }
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }

    private static void decode(byte[] properties, byte[] data, int size) {
        new LzmaDecoder(ByteSource.of(properties), ByteSource.of(data), size, Limits.DEFAULT)
                .read(new byte[size], 0, size);
    }

    private static void assertCorrupt(LzmaScript stream, int size, String cause) {
        assertCorrupt(() -> decode(stream.properties(), stream.data(), size), cause);
    }

    private static void assertCorrupt(ThrowingCallable decoding, String cause) {
        assertThatThrownBy(decoding).isInstanceOf(CorruptDataException.class).hasMessageContaining(cause);
    }
}
