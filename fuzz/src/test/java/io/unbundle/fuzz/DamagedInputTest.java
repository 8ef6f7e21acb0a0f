package io.unbundle.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.error.UnbundleException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Any bytes give a result or an UnbundleException, in the small heap that the pom sets. */
@Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamagedInputTest {
    private static final int MUTATIONS = Integer.getInteger("mutations", 400);
    private static final int[] EDGES = {
        0, 1, -1, 127, 255, 256, 0xFFFF, 1 << 24, 1 << 28, 1 << 30, Integer.MAX_VALUE, Integer.MIN_VALUE
    };

    @ParameterizedTest
    @EnumSource
    void everySeedIsSound(Target target) throws Exception {
        List<Seed> seeds = target.seeds();
        // The fuzzer picks a seed with one byte.
        assertThat(seeds.size()).isBetween(1, 256);
        seeds.forEach(
                seed -> assertThat(read(seed, seed.bytes())).as(seed.name()).isEmpty());
    }

    @ParameterizedTest
    @EnumSource
    void truncationIsNoticedAtEveryOffset(Target target) throws Exception {
        for (Seed seed : target.seeds()) {
            for (int length = 0; length < seed.bytes().length; length++) {
                boolean refused =
                        read(seed, Arrays.copyOf(seed.bytes(), length)).isPresent();
                assertThat(refused || !seed.knowsItsLength())
                        .as("%s is refused when cut to %d bytes", seed.name(), length)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void changedBytesGiveAResultOrARefusal(Target target) throws Exception {
        List<Seed> seeds = target.seeds();
        Random random = new Random(target.name().hashCode());
        int refused = 0;
        for (int round = 0; round < MUTATIONS; round++) {
            Seed seed = seeds.get(round % seeds.size());
            refused += read(seed, mutate(seed.bytes(), random)).isPresent() ? 1 : 0;
        }
        // A target that refused every change would test only its first check.
        assertThat(refused).isLessThan(MUTATIONS);
    }

    private static byte[] mutate(byte[] sound, Random random) {
        ByteBuffer bytes = ByteBuffer.wrap(sound.clone());
        for (int left = 1 + random.nextInt(3); left > 0; left--) {
            int at = random.nextInt(sound.length);
            if (random.nextBoolean() && sound.length >= 4) {
                bytes.order(random.nextInt(4) == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
                bytes.putInt(Math.min(at & -4, sound.length - 4), EDGES[random.nextInt(EDGES.length)]);
            } else {
                bytes.put(at, (byte) (random.nextBoolean() ? random.nextInt() : sound[at] ^ 1 << random.nextInt(8)));
            }
        }
        return bytes.array();
    }

    private static Optional<UnbundleException> read(Seed seed, byte[] input) {
        try {
            return seed.read(input);
        } catch (RuntimeException | Error fault) {
            throw new AssertionError(
                    seed.name() + " fails on " + Base64.getEncoder().encodeToString(input), fault);
        }
    }
}
