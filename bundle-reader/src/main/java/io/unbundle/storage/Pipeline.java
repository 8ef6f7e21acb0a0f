package io.unbundle.storage;

import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** The results of tasks in their order, for one consumer, while later tasks run on other threads. */
public final class Pipeline<R> implements Iterator<R>, AutoCloseable {
    private final Workers workers;
    private final Iterator<Task<R>> tasks;
    private final long mostWeight;
    private final Call call = new Call();

    /** Only the consumer touches these two. */
    private final Deque<Job> unconsumed = new ArrayDeque<>();

    private long weight;

    /** Guarded by this. */
    private final Set<Job> unclaimed = new LinkedHashSet<>();

    private final List<Object> busyLanes = new ArrayList<>();
    private int helpers;

    /** It may wait in a busy executor's queue long after the end, and must not keep the tasks' data alive then. */
    private static final class Call implements Runnable {
        volatile @Nullable Pipeline<?> pipeline;

        @Override
        public void run() {
            Pipeline<?> open = pipeline;
            if (open != null) {
                open.help();
            }
        }
    }

    private final class Job {
        final Task<R> task;
        final CompletableFuture<R> result = new CompletableFuture<>();

        Job(Task<R> task) {
            this.task = task;
        }
    }

    Pipeline(Workers workers, Iterator<Task<R>> tasks, long mostWeight) {
        this.workers = workers;
        this.tasks = tasks;
        this.mostWeight = mostWeight;
        call.pipeline = this;
    }

    @Override
    public boolean hasNext() {
        while (weight < mostWeight && tasks.hasNext()) {
            Job job = new Job(tasks.next());
            unconsumed.addLast(job);
            weight += job.task.weight();
            if (enqueue(job) && !workers.offer(call)) {
                dismissHelper();
            }
        }
        return !unconsumed.isEmpty();
    }

    @Override
    public R next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Job job = unconsumed.getFirst();
        if (claim(job)) {
            run(job);
        }
        R result = await(job);
        weight -= unconsumed.removeFirst().task.weight();
        return result;
    }

    /** Drops the tasks that have not started, and waits for those that have. */
    @Override
    public void close() {
        call.pipeline = null;
        synchronized (this) {
            unconsumed.removeAll(unclaimed);
            unclaimed.clear();
        }
        for (Job job : unconsumed) {
            job.result.handle((result, failure) -> job).join();
        }
    }

    /** Returns whether another thread should be called for. A lone task is left to the consumer. */
    private synchronized boolean enqueue(Job job) {
        unclaimed.add(job);
        boolean wanted = unconsumed.size() > 1 && helpers < workers.threads();
        helpers += wanted ? 1 : 0;
        return wanted;
    }

    private synchronized void dismissHelper() {
        helpers--;
    }

    private void help() {
        for (Job job = claimNext(); job != null; job = claimNext()) {
            run(job);
        }
    }

    /** Takes the first task whose lane is free, or else the first. With none left, the helper is dismissed. */
    private synchronized @Nullable Job claimNext() {
        Job chosen = null;
        for (Job job : unclaimed) {
            boolean free = !busyLanes.contains(job.task.lane());
            if (chosen == null || free) {
                chosen = job;
            }
            if (free) {
                break;
            }
        }
        if (chosen == null) {
            dismissHelper();
        } else {
            claim(chosen);
        }
        return chosen;
    }

    private synchronized boolean claim(Job job) {
        boolean claimed = unclaimed.remove(job);
        if (claimed && job.task.lane() != null) {
            busyLanes.add(job.task.lane());
        }
        return claimed;
    }

    private void run(Job job) {
        try {
            job.result.complete(workers.perform(job.task));
        } catch (RuntimeException | Error e) {
            job.result.completeExceptionally(e);
        } finally {
            synchronized (this) {
                busyLanes.remove(job.task.lane());
            }
        }
    }

    private R await(Job job) {
        try {
            return job.result.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UncheckedIOException(new InterruptedIOException("the thread was interrupted"));
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }
}
