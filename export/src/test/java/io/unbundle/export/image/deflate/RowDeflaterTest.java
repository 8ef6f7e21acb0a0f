package io.unbundle.export.image.deflate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;

class RowDeflaterTest {
    private final Random random = new Random(1);

    @Test
    void zlibReadsEveryShortInput() throws IOException {
        for (int size = 1; size < 600; size++) {
            roundTrip(new byte[size]);
            roundTrip(noise(size));
        }
    }

    @Test
    void zlibReadsCopiesOfAllLengthsAndDistancesAcrossBlocks() throws IOException {
        for (int size : new int[] {163_839, 163_840, 163_841, 163_848, 294_912, 2_000_000}) {
            byte[] data = noise(size);
            for (int at = 1; at < size; at += random.nextInt(20)) {
                int distance = Math.min(at, 1 + random.nextInt(1 << random.nextInt(17)));
                for (int end = Math.min(size, at + random.nextInt(1 << random.nextInt(11))); at < end; at++) {
                    data[at] = data[at - distance];
                }
            }
            assertThat(roundTrip(data)).isLessThan(size / 2);
        }
    }

    @Test
    void limitsTheCodesOfVeryRareBytes() throws IOException {
        byte[] data = new byte[160_000];
        for (int i = 0; i < data.length; i++) {
            data[i] = (byte) (Integer.numberOfTrailingZeros(random.nextInt()) * 8 + random.nextInt(8));
        }

        assertThat(roundTrip(data)).isLessThan(data.length * 2 / 3);
    }

    @Test
    void noiseHardlyGrowsAndZerosVanish() throws IOException {
        assertThat(roundTrip(noise(1_000_000))).isLessThan(1_003_000);
        assertThat(roundTrip(new byte[1_000_000])).isLessThan(1_500);
    }

    private byte[] noise(int size) {
        byte[] data = new byte[size];
        random.nextBytes(data);
        return data;
    }

    /** Returns the compressed size. */
    private static int roundTrip(byte[] data) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        RowDeflater deflater = new RowDeflater(out::write, data.length);
        for (int at = 0; at < data.length; at += 4097) {
            deflater.write(Arrays.copyOfRange(data, at, at + 4097), Math.min(4097, data.length - at));
        }
        deflater.finish();
        assertThat(new InflaterInputStream(new ByteArrayInputStream(out.toByteArray())).readAllBytes())
                .isEqualTo(data);
        return out.size();
    }
}
