package io.unbundle.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Makes the threads of one build take turns with large things, which may each fit in memory only alone. Together they
 * may claim half the limit on one buffer, and one of them at a time may go on up to that limit.
 *
 * <p>A claim can be made under any lock, also one that the thread in its way needs. So a thread waits only while some
 * other is running.
 */
public final class WorkMemory {
    /** Less is not counted, and a claim grows by this much at least, so that most checks take no lock. */
    private static final long STEP = 1 << 20;

    private static final long POLL_MILLIS = 5;

    /** A running thread may block for a moment, so one look is not enough. */
    private static final int POLLS_OF_A_STANDSTILL = 4;

    private static final ThreadLocal<Claim> CURRENT = new ThreadLocal<>();

    private final List<Claim> claims = new ArrayList<>();
    private long total;

    private final class Claim {
        final Thread thread = Thread.currentThread();
        long bytes;

        void cover(long needed, long limit) {
            if (needed > bytes) {
                grow(this, needed + STEP, limit);
            }
        }
    }

    /** Runs some work, whose claim lasts until it ends. Work inside other work is part of that. */
    public <T> T run(Supplier<T> work) {
        if (CURRENT.get() != null) {
            return work.get();
        }
        Claim claim = begin();
        try {
            CURRENT.set(claim);
            return work.get();
        } finally {
            CURRENT.remove();
            end(claim);
        }
    }

    /** Waits until the work on this thread may hold some bytes in all. Outside {@link #run} it does nothing. */
    public static void claim(long bytes, long limit) {
        Claim claim = bytes > STEP ? CURRENT.get() : null;
        if (claim != null) {
            claim.cover(bytes, limit);
        }
    }

    private synchronized Claim begin() {
        Claim claim = new Claim();
        claims.add(claim);
        return claim;
    }

    private synchronized void end(Claim claim) {
        claims.remove(claim);
        if (claim.bytes > 0) {
            total -= claim.bytes;
            notifyAll();
        }
    }

    private synchronized void grow(Claim claim, long bytes, long limit) {
        long mostForOthers = limit / 2 - bytes;
        int stillPolls = 0;
        while (total - claim.bytes > Math.max(0, mostForOthers) && stillPolls < POLLS_OF_A_STANDSTILL && pause()) {
            stillPolls = isAnotherRunning(claim) ? 0 : stillPolls + 1;
        }
        // Past the shared part it gets all that it could ever ask for, and so never waits again.
        long granted = total - claim.bytes > mostForOthers ? limit : bytes;
        total += granted - claim.bytes;
        claim.bytes = granted;
    }

    private boolean isAnotherRunning(Claim own) {
        return claims.stream().anyMatch(claim -> claim != own && claim.thread.getState() == Thread.State.RUNNABLE);
    }

    /** Tells whether the thread may wait on, which an interrupted one may not. */
    @SuppressWarnings("WaitNotInLoop") // Its caller has the loop.
    private boolean pause() {
        try {
            wait(POLL_MILLIS);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
