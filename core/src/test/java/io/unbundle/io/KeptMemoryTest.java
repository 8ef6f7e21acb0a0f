package io.unbundle.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

class KeptMemoryTest {
    private static final long BUFFER = Limit.BUFFER_BYTES.defaultValue();

    @Test
    void theDefaultBufferFallsToAQuarterAsMemoryIsKept() {
        KeptMemory memory = new KeptMemory(Limits.DEFAULT);

        memory.keep(BUFFER / 8);
        assertThat(memory.limits().get(Limit.BUFFER_BYTES)).isEqualTo(BUFFER);
        memory.keep(1000);
        assertThat(memory.limits().get(Limit.BUFFER_BYTES)).isEqualTo(BUFFER - 1000);
        memory.keep(BUFFER);
        assertThat(memory.limits().get(Limit.BUFFER_BYTES)).isEqualTo(BUFFER / 4);
        assertThat(Limits.DEFAULT.get(Limit.BUFFER_BYTES)).isEqualTo(BUFFER);
        memory.close();
        assertThat(memory.limits().get(Limit.BUFFER_BYTES)).isEqualTo(BUFFER);
    }

    @Test
    void aCacheShrinksAsMemoryIsKept() {
        KeptMemory memory = new KeptMemory(Limits.DEFAULT);
        LongSupplier budget = memory.shrinking(1000);

        assertThat(budget.getAsLong()).isEqualTo(1000);
        memory.keep(BUFFER);
        assertThat(budget.getAsLong()).isEqualTo(500);
    }

    @Test
    void aBufferLimitThatWasSetStays() {
        KeptMemory memory = new KeptMemory(Limits.DEFAULT.with(Limit.BUFFER_BYTES, 5000));

        memory.keep(BUFFER);

        assertThat(memory.limits().get(Limit.BUFFER_BYTES)).isEqualTo(5000);
    }

    @Test
    void countsShareTheLimitAndARefusalTakesNothing() {
        KeptMemory first = new KeptMemory(Limits.DEFAULT.with(Limit.TABLE_BYTES, 100));
        KeptMemory second = new KeptMemory(first.limits());
        first.keep(60);

        assertThatThrownBy(() -> second.keep(41)).hasMessageContaining("is 101, over the limit of 100");
        second.keep(40);
        first.close();
        assertThatThrownBy(() -> second.keep(61)).hasMessageContaining("is 101");
    }
}
