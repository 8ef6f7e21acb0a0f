package io.unbundle.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.io.Limits;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(30)
class PipelineTest {
    private static int counted(AtomicInteger counter, int result) {
        counter.incrementAndGet();
        return result;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void resultsComeInOrderAndWorkStaysABoundedWayAhead(int threads) {
        AtomicInteger started = new AtomicInteger();
        List<Integer> results = new ArrayList<>();
        try (WorkerPool workers = new WorkerPool(threads, null, Limits.DEFAULT);
                Pipeline<Integer> pipeline = workers.run(
                        IntStream.range(0, 1000)
                                .mapToObj(i -> new Task<>(
                                        admission -> counted(started, i), 10, i / 7 % 2 == 0 ? "lane" : null))
                                .iterator(),
                        100)) {
            while (pipeline.hasNext()) {
                assertThat(started.get() - results.size()).isLessThanOrEqualTo(10);
                results.add(pipeline.next());
            }
        }
        assertThat(results).isEqualTo(IntStream.range(0, 1000).boxed().toList());
    }

    @Test
    void nestedWorkFinishesEvenOnAnExecutorThatNeverRunsAnything() {
        AtomicInteger done = new AtomicInteger();
        for (WorkerPool workers :
                List.of(new WorkerPool(2, null, Limits.DEFAULT), new WorkerPool(2, task -> {}, Limits.DEFAULT))) {
            try (workers) {
                workers.forEachIndex(20, outer -> workers.forEachIndex(20, inner -> done.incrementAndGet()));
            }
        }
        assertThat(done).hasValue(800);
    }

    @Test
    void threadsThatWaitForRoomDoNotKeepTheConsumerFromHelp() {
        Task<Integer> heavy = new Task<>(
                admission -> {
                    admission.await(Long.MAX_VALUE);
                    return 0;
                },
                1,
                null);
        try (WorkerPool workers = new WorkerPool(2, null, Limits.DEFAULT);
                Pipeline<Integer> pipeline =
                        workers.run(Collections.nCopies(6, heavy).iterator(), 100)) {
            pipeline.forEachRemaining(result -> {
                CountDownLatch twoRunning = new CountDownLatch(2);
                workers.forEachIndex(3, index -> assertThat(meets(twoRunning)).isTrue());
            });
        }
    }

    @Test
    void twoTasksRunTogetherEvenIfAHelperTakesTheFirst() {
        CountDownLatch firstTaken = new CountDownLatch(2);
        CountDownLatch twoRunning = new CountDownLatch(2);
        try (WorkerPool workers = new WorkerPool(2, null, Limits.DEFAULT);
                Pipeline<Boolean> pipeline =
                        workers.map(Stream.of(0, 1), task -> meets(firstTaken) && meets(twoRunning), 2)) {
            assertThat(pipeline.hasNext()).isTrue();
            assertThat(meets(firstTaken)).isTrue();
            assertThat(List.of(pipeline.next(), pipeline.next())).containsOnly(true);
        }
    }

    private static boolean meets(CountDownLatch others) {
        others.countDown();
        try {
            return others.await(20, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 63, 64, 65, 1023, 100_003})
    void eachIndexIsDoneOnce(int count) {
        int[] visits = new int[count];
        try (WorkerPool workers = new WorkerPool(2, null, Limits.DEFAULT)) {
            workers.forEachIndex(count, index -> visits[index]++);
        }
        assertThat(IntStream.of(visits).filter(times -> times != 1)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 10_000})
    void theFirstFailureInOrderIsThrown(int count) {
        try (WorkerPool workers = new WorkerPool(4, null, Limits.DEFAULT)) {
            assertThatThrownBy(() -> workers.forEachIndex(count, i -> {
                        if (i >= 40) {
                            throw new IllegalStateException("at " + i);
                        }
                    }))
                    .hasMessage("at 40");
        }
    }

    @Test
    void aCallForHelpThatIsNeverAnsweredKeepsNoData() {
        List<Runnable> queue = new ArrayList<>();
        WeakReference<byte[]> data = useAndDrop(new WorkerPool(2, queue::add, Limits.DEFAULT));
        for (int i = 0; i < 10 && data.get() != null; i++) {
            System.gc();
        }
        assertThat(data.get()).isNull();
        assertThat(queue).isNotEmpty().allSatisfy(Runnable::run);
    }

    private static WeakReference<byte[]> useAndDrop(WorkerPool workers) {
        byte[] data = new byte[4];
        workers.forEachIndex(data.length, index -> data[index]++);
        return new WeakReference<>(data);
    }
}
