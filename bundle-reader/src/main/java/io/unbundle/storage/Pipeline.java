package io.unbundle.storage;

import io.unbundle.internal.WorkMemory;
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
    private final WorkMemory memory;
    private final Iterator<Task<R>> tasks;
    private final long mostWeight;
    private final Call call = new Call();

    /** Only the consumer touches these three. */
    private final Deque<Job> unconsumed = new ArrayDeque<>();

    private long weight;
    private WorkMemory.@Nullable Claim ofLastResult;

    /** Guarded by this. */
    private final Set<Job> untaken = new LinkedHashSet<>();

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
        final WorkMemory.Claim claim = memory.newClaim();
        final CompletableFuture<R> result = new CompletableFuture<>();

        Job(Task<R> task) {
            this.task = task;
        }
    }

    Pipeline(Workers workers, WorkMemory memory, Iterator<Task<R>> tasks, long mostWeight) {
        this.memory = memory;
        this.workers = workers;
        this.tasks = tasks;
        this.mostWeight = mostWeight;
        call.pipeline = this;
    }

    @Override
    public boolean hasNext() {
        releaseLastResult();
        callForHelp();
        while (weight < mostWeight && tasks.hasNext()) {
            Job job = new Job(tasks.next());
            unconsumed.addLast(job);
            weight += job.task.weight();
            enqueue(job);
            callForHelp();
        }
        return !unconsumed.isEmpty();
    }

    @Override
    public R next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Job job = unconsumed.getFirst();
        job.claim.makeDue();
        if (take(job)) {
            run(job);
        }
        R result = await(job);
        ofLastResult = job.claim;
        weight -= unconsumed.removeFirst().task.weight();
        return result;
    }

    /** Drops the tasks that have not started, and waits for those that have. */
    @Override
    public void close() {
        call.pipeline = null;
        synchronized (this) {
            unconsumed.removeAll(untaken);
            untaken.clear();
        }
        releaseLastResult();
        for (Job job : unconsumed) {
            job.claim.makeDue();
            job.result.handle((result, failure) -> job).join();
            job.claim.release();
        }
    }

    /** The consumer has done with a result once it comes back for more. */
    private void releaseLastResult() {
        if (ofLastResult != null) {
            ofLastResult.release();
            ofLastResult = null;
        }
    }

    private synchronized void enqueue(Job job) {
        untaken.add(job);
    }

    private void callForHelp() {
        if (hireHelper() && !workers.offer(call)) {
            dismissHelper();
        }
    }

    /** Returns whether another thread should be called for. A lone task is left to the consumer. */
    private synchronized boolean hireHelper() {
        boolean wanted = unconsumed.size() > 1 && helpers < workers.threads() && hasWorkForHelpers();
        helpers += wanted ? 1 : 0;
        return wanted;
    }

    private boolean hasWorkForHelpers() {
        return !untaken.isEmpty() && !memory.isFullOfResults();
    }

    private synchronized void dismissHelper() {
        helpers--;
    }

    private void help() {
        for (Job job = takeNext(); job != null; job = takeNext()) {
            run(job);
        }
    }

    /** Takes the first task whose lane is free, or else the first. With none left, the helper is dismissed. */
    private synchronized @Nullable Job takeNext() {
        if (!hasWorkForHelpers()) {
            dismissHelper();
            return null;
        }
        Job chosen = untaken.iterator().next();
        for (Job job : untaken) {
            if (!busyLanes.contains(job.task.lane())) {
                chosen = job;
                break;
            }
        }
        take(chosen);
        return chosen;
    }

    private synchronized boolean take(Job job) {
        boolean taken = untaken.remove(job);
        if (taken && job.task.lane() != null) {
            busyLanes.add(job.task.lane());
        }
        return taken;
    }

    private void run(Job job) {
        try {
            job.result.complete(job.claim.run(job.task.work()));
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
