package io.unbundle.storage;

import io.unbundle.internal.InterruptCheck;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** The results of tasks in their order, for one consumer, while later tasks run on other threads. */
public final class Pipeline<R> implements Iterator<R>, AutoCloseable {
    private final WorkerPool workers;
    private final Iterator<Task<R>> tasks;
    private final long mostWeight;
    private final long mostBytes;
    private final Thread consumer = Thread.currentThread();
    private final Call call = new Call();

    /** Only the consumer touches these two. */
    private final Deque<Job> unconsumed = new ArrayDeque<>();

    private long weight;

    /** Guarded by this. */
    private final Set<Job> untaken = new LinkedHashSet<>();

    private final List<Object> busyLanes = new ArrayList<>();
    private int helpers;
    private long admittedBytes;

    /** The job whose result the consumer waits for, or has in hand. It never waits for room. */
    private @Nullable Job due;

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

    private final class Job implements Task.Admission {
        final Task<R> task;
        final CompletableFuture<R> result = new CompletableFuture<>();
        long bytes;

        /** The thread that is running it, and whether that has been told to stop. Guarded by the pipeline. */
        @Nullable
        Thread runner;

        boolean stopped;

        Job(Task<R> task) {
            this.task = task;
        }

        @Override
        public void await(long wanted) {
            admit(this, Math.max(0, Math.min(wanted, mostBytes + 1)));
        }
    }

    Pipeline(WorkerPool workers, Iterator<Task<R>> tasks, long mostWeight, long mostBytes) {
        this.mostBytes = mostBytes;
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
        InterruptCheck.check();
        Job job = unconsumed.getFirst();
        makeDue(job);
        if (take(job)) {
            run(job);
        } else {
            // One task was left to the consumer, which now only waits.
            callForHelp();
        }
        R result = await(job);
        weight -= unconsumed.removeFirst().task.weight();
        return result;
    }

    /** Drops the tasks that have not started, and waits for those that have, to which an interrupt is passed on. */
    @Override
    public void close() {
        call.pipeline = null;
        synchronized (this) {
            unconsumed.removeAll(untaken);
            untaken.clear();
            for (Job job : unconsumed) {
                if (job.runner != null && Thread.currentThread().isInterrupted()) {
                    job.stopped = true;
                    job.runner.interrupt();
                }
            }
            notifyAll();
        }
        unconsumed.forEach(job -> job.result.handle((result, failure) -> job).join());
    }

    /** The consumer has done with a result once it comes back for the next. */
    private synchronized void makeDue(Job job) {
        admittedBytes -= due == null ? 0 : due.bytes;
        due = job;
        notifyAll();
    }

    /** An executor may run any job on the consumer's thread, which nobody would wake. */
    private synchronized void admit(Job job, long bytes) {
        while (admittedBytes + bytes > mostBytes && job != due && Thread.currentThread() != consumer) {
            if (call.pipeline == null) {
                throw new CancellationException();
            }
            workers.addWaiting(1);
            try {
                wait();
            } catch (InterruptedException e) {
                throw InterruptCheck.interrupted();
            } finally {
                workers.addWaiting(-1);
            }
        }
        admittedBytes += bytes;
        job.bytes += bytes;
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
        boolean wanted = unconsumed.size() > 1 && helpers < workers.threads() && !untaken.isEmpty();
        helpers += wanted ? 1 : 0;
        return wanted;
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
        if (untaken.isEmpty()) {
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
        if (taken) {
            job.runner = Thread.currentThread();
        }
        if (taken && job.task.lane() != null) {
            busyLanes.add(job.task.lane());
        }
        return taken;
    }

    private void run(Job job) {
        try {
            job.result.complete(job.task.work().apply(job));
        } catch (RuntimeException | Error e) {
            job.result.completeExceptionally(e);
        } finally {
            synchronized (this) {
                busyLanes.remove(job.task.lane());
                job.runner = null;
                if (job.stopped) {
                    // The thread goes on to other work, maybe that of the caller's executor.
                    Thread.interrupted();
                }
            }
        }
    }

    private R await(Job job) {
        try {
            return job.result.get();
        } catch (InterruptedException e) {
            throw InterruptCheck.interrupted();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        }
    }
}
