package io.unbundle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkMemoryTest {
    private static final int THREADS = 4;
    private static final Limits LIMITS = Limits.DEFAULT.with(Limit.BUFFER_BYTES, 100 << 20);

    private final AtomicInteger holders = new AtomicInteger();
    private final AtomicInteger mostHolders = new AtomicInteger();
    private final Phaser allThreads = new Phaser(THREADS);

    @Test
    void threadsHoldTogetherOnlyWhatFits() {
        onEachThread(index -> hold(20));

        assertThat(mostHolders.get()).isBetween(1, 2);
    }

    @Test
    void threadsThatAllNeedMoreGoOnOneAtATime() {
        onEachThread(index -> {
            claim(10);
            allThreads.arriveAndAwaitAdvance();
            return hold(90);
        });

        assertThat(mostHolders).hasValue(1);
    }

    @Test
    void aThreadThatHoldsALockGoesOnIfTheOthersWaitForThat() {
        Object lock = new Object();
        onEachThread(index -> {
            if (index == 0) {
                synchronized (lock) {
                    allThreads.arriveAndAwaitAdvance();
                    return hold(90);
                }
            }
            claim(10);
            allThreads.arriveAndAwaitAdvance();
            synchronized (lock) {
                return hold(10);
            }
        });

        assertThat(mostHolders).hasValue(1);
    }

    private void onEachThread(IntFunction<Integer> work) {
        WorkMemory memory = new WorkMemory();
        IntStream.range(0, THREADS)
                .mapToObj(index -> CompletableFuture.supplyAsync(
                        () -> memory.run(() -> work.apply(index)), task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }

    private static void claim(int megabytes) {
        LIMITS.bufferSize(megabytes << 20, "a buffer");
    }

    /** Stays busy for long enough that the others would catch up. */
    private int hold(int megabytes) {
        claim(megabytes);
        mostHolders.accumulateAndGet(holders.incrementAndGet(), Math::max);
        long end = System.nanoTime() + 60_000_000;
        while (System.nanoTime() < end) {
            Thread.onSpinWait();
        }
        return holders.decrementAndGet();
    }
}
