package io.unbundle.internal;

import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Makes the tasks of one build take turns with large things, which may each fit in memory only alone. All tasks, and
 * their results that wait to be taken, share a quarter of the limit on one buffer. One task at a time may hold up to
 * that limit besides, once its result is due: any other would keep the memory until all before it were done.
 *
 * <p>A claim can be made under any lock, also one that the task in its way needs. So a task waits only while some other
 * gets on.
 */
public final class WorkMemory {
    /** Less is not counted while a task runs, and a share grows by this much at least, so most claims take no lock. */
    private static final long STEP = 1 << 20;

    private static final long POLL_MILLIS = 5;

    /** A running thread may block for a moment, so one look is not enough. */
    private static final int POLLS_OF_A_STANDSTILL = 4;

    private static final ThreadLocal<Claim> CURRENT = new ThreadLocal<>();

    private final Limits limits;
    private final List<Claim> running = new ArrayList<>();
    private volatile long ofResults;
    private volatile int turnsTaken;

    public WorkMemory(Limits limits) {
        this.limits = limits;
    }

    /** The memory of one task, from its start until its result is taken. */
    public final class Claim {
        private Thread thread = Thread.currentThread();
        private volatile boolean due;

        /** The most that the object in hand has asked for. */
        private volatile long needed;

        private long result;
        private long share;
        private boolean hasTurn;
        private volatile boolean waiting;

        /** Does the task. Inside another, it is part of that. */
        public <T> T run(Supplier<T> work) {
            if (CURRENT.get() != null) {
                return work.get();
            }
            begin(this);
            try {
                CURRENT.set(this);
                return work.get();
            } finally {
                CURRENT.remove();
                finish(this);
            }
        }

        /** Says that the result is the next to be taken. */
        public void makeDue() {
            due = true;
            if (waiting) {
                wake();
            }
        }

        /** Says that the result has been taken. */
        public void release() {
            if (result > 0) {
                releaseResult(this);
            }
        }

        private boolean cover(long bytes) {
            if (bytes <= needed) {
                return false;
            }
            needed = bytes;
            if (!hasTurn && result + bytes > Math.max(STEP, share)) {
                grow(this, result + bytes + STEP);
            }
            return true;
        }

        private void awaitSmallerTurns() {
            if (turnsTaken > 0) {
                giveWay(this);
            }
        }
    }

    public Claim newClaim() {
        return new Claim();
    }

    /** Tells whether results leave no room, so that no task should be started ahead of its time. */
    public boolean isFullOfResults() {
        return ofResults > sharedRoom();
    }

    /**
     * Waits until the task on this thread, if any, may hold some bytes in all. Returns false if it has asked for as much
     * before.
     */
    public static boolean claim(long bytes) {
        Claim claim = CURRENT.get();
        return claim == null || claim.cover(bytes);
    }

    /** Ends a task's work on one object, whose result is taken to be all that was claimed for it, up to a bound. */
    public static void keepResult(long most) {
        Claim claim = CURRENT.get();
        if (claim != null) {
            claim.result += Math.min(most, claim.needed);
            claim.needed = 0;
        }
    }

    /** Waits while another task holds more than the limit, which falls as the build's tables grow. */
    public static void giveWay() {
        Claim claim = CURRENT.get();
        if (claim != null) {
            claim.awaitSmallerTurns();
        }
    }

    private synchronized void giveWay(Claim claim) {
        long limit = limits.get(Limit.BUFFER_BYTES);
        await(claim, () -> running.stream().anyMatch(other -> other != claim && other.needed > limit));
    }

    private long sharedRoom() {
        return limits.get(Limit.BUFFER_BYTES) / 4;
    }

    private synchronized void begin(Claim claim) {
        claim.thread = Thread.currentThread();
        running.add(claim);
    }

    private synchronized void grow(Claim claim, long bytes) {
        await(claim, () -> !fits(claim, bytes) && (!claim.due || turnsTaken > 0));
        claim.hasTurn = !fits(claim, bytes);
        claim.share = claim.hasTurn ? 0 : bytes;
        turnsTaken += claim.hasTurn ? 1 : 0;
    }

    private boolean fits(Claim claim, long bytes) {
        long ofTasks = running.stream().mapToLong(each -> each.share).sum();
        return ofResults + ofTasks - claim.share + bytes <= sharedRoom();
    }

    private synchronized void finish(Claim claim) {
        running.remove(claim);
        ofResults += claim.result;
        if (claim.hasTurn || claim.share > 0) {
            turnsTaken -= claim.hasTurn ? 1 : 0;
            notifyAll();
        }
    }

    private synchronized void releaseResult(Claim claim) {
        ofResults -= claim.result;
        claim.result = 0;
        notifyAll();
    }

    private synchronized void wake() {
        notifyAll();
    }

    /** Waits until the way is clear, or nothing else moves. Then a task that is due goes first. */
    private void await(Claim claim, BooleanSupplier isBlocked) {
        claim.waiting = true;
        try {
            int stillPolls = 0;
            while (isBlocked.getAsBoolean() && stillPolls < POLLS_OF_A_STANDSTILL * (claim.due ? 1 : 2)) {
                wait(POLL_MILLIS);
                stillPolls = running.stream().anyMatch(WorkMemory::getsOn) ? 0 : stillPolls + 1;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            claim.waiting = false;
        }
    }

    private static boolean getsOn(Claim claim) {
        Thread.State state = claim.thread.getState();
        return !claim.waiting && (state == Thread.State.RUNNABLE || state == Thread.State.TIMED_WAITING);
    }
}
