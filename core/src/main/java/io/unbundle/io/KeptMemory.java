package io.unbundle.io;

import io.unbundle.error.LimitExceededException;
import io.unbundle.internal.WorkMemory;
import java.util.Collection;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * Counts memory that stays in use from one object to the next: a build's tables, or the results of an analysis. All
 * counts on one build share {@link Limit#TABLE_BYTES}. Threads may share a count.
 *
 * <p>Estimates should be close, not generous, since real builds come near this limit.
 */
public final class KeptMemory implements AutoCloseable {
    /** A small object or two, and their place in a list or a map. */
    public static final long ROW = 128;

    /** A place in a hash set or map, for something that is counted already. */
    public static final long ENTRY = 48;

    private static final double LEAST_CACHE = 0.25;

    private final AtomicLong own = new AtomicLong();
    private final AtomicLong all;
    private final Limits limits;

    /** Starts at zero. If the limits are a build's, this joins the other counts on that build. */
    public KeptMemory(Limits limits) {
        all = limits.kept != null ? limits.kept : new AtomicLong();
        this.limits = limits.beside(all);
    }

    /** Returns the limits that it was given, with a default {@link Limit#BUFFER_BYTES} that makes room for this. */
    public Limits limits() {
        return limits;
    }

    /** Returns the memory of a row with some text. */
    public static long ofRow(String text) {
        return ROW + (long) Character.BYTES * text.length();
    }

    /** Returns the memory of a row for each text. */
    public static long ofRows(Collection<String> texts) {
        return texts.stream().mapToLong(KeptMemory::ofRow).sum();
    }

    /**
     * Counts some bytes.
     *
     * @throws LimitExceededException if they do not fit; smaller things still may
     */
    public void keep(long bytes) {
        all.updateAndGet(before -> {
            limits.check(Limit.TABLE_BYTES, before + bytes, "the memory needed for the build's tables and results");
            return before + bytes;
        });
        own.addAndGet(bytes);
        WorkMemory.giveWay();
    }

    /** Counts a row with some text, as {@link #keep} does. */
    public void keepRow(String text) {
        keep(ofRow(text));
    }

    /** Returns a budget for a cache, which falls in step with the share of the heap that is not kept. */
    public LongSupplier shrinking(long cacheBytes) {
        double heap = Limit.usableHeap();
        return () -> (long) (cacheBytes * Math.max(LEAST_CACHE, 1 - all.get() / heap));
    }

    /** Gives back all that was counted here, and starts at zero again. */
    @Override
    public void close() {
        all.addAndGet(-own.getAndSet(0));
    }
}
