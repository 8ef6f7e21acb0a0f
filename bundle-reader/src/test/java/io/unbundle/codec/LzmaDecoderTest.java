package io.unbundle.codec;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.io.ByteSource;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.LZMAInputStream;
import org.tukaani.xz.LZMAOutputStream;

class LzmaDecoderTest {
    private static final int HEADER = 13;

    @Test
    void decodesWhatXzEncodes() throws IOException {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            byte[] plain = sample(random, random.nextInt(1 << random.nextInt(17)));
            byte[] packed = encode(plain, options(random), random.nextBoolean());

            assertThat(readInPieces(decoder(packed, plain.length, Limits.DEFAULT), plain.length, random))
                    .as("seed %d", seed)
                    .isEqualTo(plain);
        }
    }

    @Test
    void slidesWithinTheMemoryItStates() throws IOException {
        for (int seed = 0; seed < 8; seed++) {
            Random random = new Random(seed);
            byte[] plain = sample(random, 1_200_000);
            byte[] packed = encode(plain, options(random), random.nextBoolean());
            long memory = decoder(packed, plain.length, Limits.DEFAULT).memory();
            LzmaDecoder decoder = decoder(packed, plain.length, Limits.DEFAULT.with(Limit.BUFFER_BYTES, memory));

            assertThat(memory).isLessThan(plain.length / 2);
            assertThat(readInPieces(decoder, plain.length, random))
                    .as("seed %d", seed)
                    .isEqualTo(plain);
        }
    }

    @Test
    void reachesBackAWholeDictionaryAcrossSlides() throws IOException {
        LzmaScript script = new LzmaScript(0, 4, 4, 4099);
        Random random = new Random(1);
        random.ints(4099, 0, 256).forEach(script::literal);
        while (script.size() < 600_000) {
            script.match(4099, 273).literal(random.nextInt(256));
        }
        assertAgreesWithXz(script, 4099, random);
    }

    @Test
    void agreesWithXzOnEveryLcLpAndPb() throws IOException {
        for (int packed = 0; packed < 9 * 5 * 5; packed++) {
            Random random = new Random(packed);
            LzmaScript script = new LzmaScript(packed % 9, packed / 9 % 5, packed / 45, 1 << 16).literal(255);
            for (int i = 0; i < 100; i++) {
                random.ints(random.nextInt(5), 0, 6).forEach(value -> script.literal(value * 51));
                script.match(1 + random.nextInt(script.size()), 2 + random.nextInt(24));
            }
            assertAgreesWithXz(script, 1 << 16, random);
        }
    }

    @Test
    void decodesAnEmptyStream() throws IOException {
        for (boolean marker : new boolean[] {false, true}) {
            LzmaDecoder decoder = decoder(encode(new byte[0], new LZMA2Options(0), marker), 0, Limits.DEFAULT);
            decoder.read(new byte[0], 0, 0);
            assertThat(decoder.position()).isZero();
        }
    }

    @Test
    void ignoresPaddingAfterTheStream() throws IOException {
        Random random = new Random(1);
        byte[] plain = sample(random, 1000);
        for (boolean marker : new boolean[] {false, true}) {
            byte[] packed = encode(plain, options(random), marker);
            LzmaDecoder decoder = decoder(Arrays.copyOf(packed, packed.length + 3), plain.length, Limits.DEFAULT);
            assertThat(readInPieces(decoder, plain.length, random)).isEqualTo(plain);
        }
    }

    @Test
    void decodesNoFurtherThanAsked() {
        LzmaScript script = new LzmaScript(3, 0, 2, 4096).literals("good").match(99, 2);
        assertThat(readInPieces(script.decoder(6, Limits.DEFAULT), 4, new Random(1)))
                .asString()
                .isEqualTo("good");
    }

    @Test
    void needsLittleMemoryForTheStartOfAHugeStream() {
        LzmaScript script = new LzmaScript(3, 0, 2, -1).literals("start");
        LzmaDecoder decoder = script.decoder(1L << 40, Limits.DEFAULT.with(Limit.BUFFER_BYTES, 20_000));
        assertThat(readInPieces(decoder, 5, new Random(1))).asString().isEqualTo("start");
        assertThat(decoder.memory()).isLessThan(40_000);
    }

    private static void assertAgreesWithXz(LzmaScript script, int dictionarySize, Random random) throws IOException {
        byte properties = script.properties()[0];
        try (InputStream oracle = new LZMAInputStream(
                new ByteArrayInputStream(script.data()), script.size(), properties, dictionarySize)) {
            assertThat(readInPieces(script.decoder(script.size(), Limits.DEFAULT), script.size(), random))
                    .as("properties %d", properties)
                    .isEqualTo(oracle.readAllBytes());
        }
    }

    private static byte[] readInPieces(LzmaDecoder decoder, int size, Random random) {
        byte[] decoded = new byte[size];
        int scale = 1 + random.nextInt(20);
        for (int at = 0; at < size; ) {
            int length = Math.min(size - at, random.nextInt(2 << random.nextInt(scale)));
            decoder.read(decoded, at, length);
            at += length;
        }
        assertThat(decoder.position()).isEqualTo(size);
        return decoded;
    }

    static LzmaDecoder decoder(byte[] packed, long size, Limits limits) {
        ByteSource source = ByteSource.of(packed);
        return new LzmaDecoder(source.slice(0, 5), source.from(HEADER), size, limits);
    }

    static LZMA2Options options(Random random) throws IOException {
        LZMA2Options options = new LZMA2Options(random.nextBoolean() ? 1 : 4);
        int lc = random.nextInt(5);
        options.setLcLp(lc, random.nextInt(5 - lc));
        options.setPb(random.nextInt(5));
        options.setDictSize(4096 + random.nextInt(1 << random.nextInt(10, 19)));
        return options;
    }

    static byte[] encode(byte[] plain, LZMA2Options options, boolean endMarker) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (LZMAOutputStream encoder = new LZMAOutputStream(out, options, endMarker ? -1L : plain.length)) {
            encoder.write(plain);
        }
        return out.toByteArray();
    }

    /** Returns noise and flawed copies from near and far, which give every kind of packet. */
    static byte[] sample(Random random, int size) {
        byte[] bytes = new byte[size];
        for (int at = 0; at < size; ) {
            int end = Math.min(size, at + 1 + random.nextInt(1 << random.nextInt(11)));
            int back = 1 + random.nextInt(1 << random.nextInt(18));
            boolean copy = back <= at && random.nextInt(4) > 0;
            for (; at < end; at++) {
                bytes[at] = copy && random.nextInt(200) > 0 ? bytes[at - back] : (byte) random.nextInt(256);
            }
        }
        return bytes;
    }
}
