package io.unbundle.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.internal.WorkMemory.Claim;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkMemoryTest {
    private static final int THREADS = 4;
    private static final Limits LIMITS = Limits.DEFAULT.with(Limit.BUFFER_BYTES, 100 << 20);

    private final WorkMemory memory = new WorkMemory(LIMITS);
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
            claim(4);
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
            claim(index == 1 ? 90 : 4);
            allThreads.arriveAndAwaitAdvance();
            synchronized (lock) {
                return hold(10);
            }
        });

        assertThat(mostHolders).hasValue(1);
    }

    @Test
    void aLargeTaskWaitsUntilItsResultIsDue() {
        Claim later = memory.newClaim();

        CompletableFuture<Integer> started = memory.newClaim().run(() -> {
            CompletableFuture<Integer> waiting = start(later, () -> hold(90));
            hold(1);
            assertThat(mostHolders).hasValue(1);
            assertThat(waiting).isNotDone();
            later.makeDue();
            return waiting;
        });

        assertThat(started.join()).isZero();
    }

    @Test
    void aResultTakesRoomUntilItIsReleased() {
        Claim claim = due();
        claim.run(() -> {
            for (int object = 0; object < 3; object++) {
                claim(20);
                WorkMemory.keepResult(10 << 20);
            }
            return 0;
        });
        assertThat(memory.isFullOfResults()).isTrue();

        claim.release();

        assertThat(memory.isFullOfResults()).isFalse();
    }

    private void onEachThread(IntFunction<Integer> work) {
        IntStream.range(0, THREADS)
                .mapToObj(index -> start(due(), () -> work.apply(index)))
                .toList()
                .forEach(CompletableFuture::join);
    }

    private Claim due() {
        Claim claim = memory.newClaim();
        claim.makeDue();
        return claim;
    }

    private static CompletableFuture<Integer> start(Claim claim, Supplier<Integer> work) {
        return CompletableFuture.supplyAsync(() -> claim.run(work), task -> new Thread(task).start());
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
