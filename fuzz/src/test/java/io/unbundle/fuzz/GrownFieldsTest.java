package io.unbundle.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An object with one huge string or list is read or refused, in the tiny heap that the pom sets for this test. */
class GrownFieldsTest {
    private static final int EVERY = Integer.getInteger("growEvery", 16);
    private static final int LARGEST = (int) Math.min(Runtime.getRuntime().maxMemory() / 8, 16 << 20);
    private static final int SMALLEST = LARGEST / 64;

    @ParameterizedTest
    @EnumSource(names = {"VALUE", "MESH", "FRAME", "CLIP", "AVATAR", "TEXTURE", "SHADER", "SHADER_TEXT"})
    void noFieldExhaustsTheHeap(Target target) throws Exception {
        List<String> exhausting = new ArrayList<>();
        int count = 0;
        for (Seed seed : target.seeds()) {
            for (Growth growth : seed.object().map(Growth::of).orElse(List.of())) {
                try {
                    if (count++ % EVERY == 0) {
                        readNearTheLimit(seed, growth);
                    }
                } catch (OutOfMemoryError e) {
                    exhausting.add(seed.name() + ": " + growth.name());
                }
            }
        }
        assertThat(count).isPositive();
        assertThat(exhausting).isEmpty();
    }

    /** The costliest input is the largest that gets past a guard, and each step of reading has its own. */
    private static void readNearTheLimit(Seed seed, Growth growth) {
        int size = LARGEST;
        while (size >= SMALLEST && seed.read(growth.bytes().apply(size)).isPresent()) {
            size /= 2;
        }
    }
}
