package io.unbundle.internal;

import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * Sums what one build keeps until it is closed. Each table is bounded while it is read, but a build can have any number
 * of them. The estimates are close, not generous, since real builds come near this limit. Threads may share it.
 */
public final class TableMemory {
    /** A small object or two, and their place in a list or a map. */
    public static final int ROW = 128;

    /** A type tree node with its compiled step. */
    public static final int NODE = 160;

    private final Limits limits;
    private final LongSupplier other;
    private final AtomicLong kept = new AtomicLong();

    public TableMemory(Limits limits) {
        this(limits, () -> 0);
    }

    /** Makes a sum that shares the limit with another, and leaves that one as it is. */
    public TableMemory(Limits limits, LongSupplier other) {
        this.limits = limits;
        this.other = other;
    }

    public long kept() {
        return kept.get();
    }

    public Limits limits() {
        return limits;
    }

    /** Returns the memory of a row with some text. */
    public static long ofRow(String text) {
        return ROW + (long) Character.BYTES * text.length();
    }

    /** Counts some bytes. If they are refused, smaller things may still fit. */
    public void keep(long bytes) {
        kept.updateAndGet(before -> {
            limits.check(
                    Limit.TABLE_BYTES,
                    other.getAsLong() + before + bytes,
                    "the memory needed for the tables of the build");
            return before + bytes;
        });
    }
}
