package io.unbundle.storage;

import io.unbundle.internal.InterruptCheck;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The threads of one build. A caller runs any task that no thread has taken, so nested use cannot deadlock. */
public final class WorkerPool implements AutoCloseable {
    private static final int LONGEST_RUN = 32;
    private static final int LEAST_RUNS_PER_THREAD = 16;

    private final int threads;
    private final @Nullable Executor borrowed;
    private final long bytesInFlight;
    private final List<Thread> started = new ArrayList<>();
    private @Nullable ThreadPoolExecutor own;
    private boolean closed;

    /** Runs on an executor if one is given, or else on threads that start when they are first needed. */
    public WorkerPool(int threads, @Nullable Executor borrowed, Limits limits) {
        bytesInFlight = limits.get(Limit.BUFFER_BYTES) / 2;
        this.threads = threads;
        this.borrowed = borrowed;
    }

    public int threads() {
        return threads;
    }

    /**
     * Runs tasks ahead of the consumer of their results, which come in order.
     *
     * @param weightInFlight no further task is started while those not yet consumed weigh this much
     */
    public <R> Pipeline<R> run(Iterator<Task<R>> tasks, long weightInFlight) {
        return new Pipeline<>(this, tasks, threads == 1 ? 1 : weightInFlight, bytesInFlight);
    }

    /** Does some work on each item, up to a number of items ahead of the consumer. */
    public <T, R> Pipeline<R> map(Stream<T> items, Function<T, R> work, long lookAhead) {
        return run(
                items.map(item -> new Task<R>(admission -> work.apply(item), 1, null))
                        .iterator(),
                lookAhead);
    }

    /** Runs an action for each index, and returns once none is running. The first failure in order is thrown. */
    public void forEachIndex(int count, IntConsumer action) {
        // Handing a task over costs more than a small action, so many are done in runs.
        int run = Math.max(1, Math.min(LONGEST_RUN, count / threads / LEAST_RUNS_PER_THREAD));
        Function<Integer, Integer> work = first -> {
            for (int index = first; index < Math.min(first + run, count); index++) {
                InterruptCheck.check();
                action.accept(index);
            }
            return first;
        };
        Stream<Integer> firsts = Stream.iterate(0, first -> first < count, first -> first + run);
        try (Pipeline<Integer> pipeline = map(firsts, work, 1024)) {
            pipeline.forEachRemaining(first -> {});
        }
    }

    /** Asks for a thread's help, and tells whether it will come. */
    boolean offer(Runnable work) {
        try {
            executor().execute(work);
            return true;
        } catch (RejectedExecutionException e) {
            return false;
        }
    }

    /** Counts a thread that starts or stops waiting for room. Another works in its place, for a nested pipeline. */
    synchronized void addWaiting(int change) {
        if (own != null && !closed) {
            own.setCorePoolSize(own.getCorePoolSize() + change);
        }
    }

    private synchronized Executor executor() {
        if (closed) {
            throw new RejectedExecutionException();
        }
        if (borrowed != null) {
            return borrowed;
        }
        if (own == null) {
            // Its queue is never full, so it grows only to its core size. A thread beyond that ends once it is idle.
            own = new ThreadPoolExecutor(
                    threads, Integer.MAX_VALUE, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), this::newThread);
        }
        return own;
    }

    private synchronized Thread newThread(Runnable work) {
        started.removeIf(ended -> ended.getState() == Thread.State.TERMINATED);
        Thread thread = new Thread(work, "unbundle-" + (started.size() + 1));
        thread.setDaemon(true);
        started.add(thread);
        return thread;
    }

    @Override
    public void close() {
        List<Thread> toJoin;
        synchronized (this) {
            closed = true;
            if (own != null) {
                own.shutdown();
            }
            toJoin = List.copyOf(started);
        }
        boolean interrupted = false;
        for (Thread thread : toJoin) {
            while (thread.isAlive() && thread != Thread.currentThread()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
