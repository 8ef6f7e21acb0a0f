package io.unbundle.io;

import io.unbundle.error.LimitExceededException;
import io.unbundle.internal.Caches;
import io.unbundle.internal.WorkMemory;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A value for each {@link Limit}. Immutable, except that in the limits of an open build the default of {@link
 * Limit#BUFFER_BYTES} follows what that build keeps. A build that is opened with another's limits shares its memory.
 */
public final class Limits {
    /** Every limit at its default. */
    public static final Limits DEFAULT = new Limits(new EnumMap<>(Limit.class), null);

    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 16;

    private static final long LARGE_BUFFER = Limit.usableHeap() / 16;

    private final Map<Limit, Long> changed;

    /** The sum of the {@link KeptMemory} counts that these limits belong to. */
    final @Nullable AtomicLong kept;

    private Limits(Map<Limit, Long> changed, @Nullable AtomicLong kept) {
        this.changed = changed;
        this.kept = kept;
    }

    Limits beside(AtomicLong keptBytes) {
        return new Limits(changed, keptBytes);
    }

    /** Returns these limits with one of them changed. */
    public Limits with(Limit limit, long value) {
        if (value <= 0) {
            throw new IllegalArgumentException("the limit " + limit.optionName() + " must be positive");
        }
        Map<Limit, Long> copy = new EnumMap<>(changed);
        copy.put(limit, value);
        return new Limits(copy, kept);
    }

    /** Returns the value of a limit. */
    public long get(Limit limit) {
        Long value = changed.get(limit);
        return value != null ? value : limit.defaultBeside(keptBytes());
    }

    /**
     * Refuses an amount over its limit. In a build's parallel work, a large amount of {@link Limit#BUFFER_BYTES} may
     * wait for other threads to finish with theirs.
     *
     * @param what names the amount in the message, such as "the depth of a type tree"
     */
    public void check(Limit limit, long amount, String what) {
        check(limit, amount, "", what);
    }

    /** Takes the amount's name in two parts, which are joined only for a refusal. */
    private void check(Limit limit, long amount, String measure, String what) {
        long most = get(limit);
        if (amount > most) {
            throw new LimitExceededException(measure + what + " is " + amount + ", over the limit of " + most
                    + "; raise it with " + (limit.followsHeap() && !changed.containsKey(limit) ? "a larger heap, " : "")
                    + "--limit " + limit.optionName() + "=N or Limit." + limit);
        }
        if (limit == Limit.BUFFER_BYTES && WorkMemory.claim(amount) && amount > LARGE_BUFFER) {
            makeRoomFor(amount);
        }
    }

    /** An array needs its room in one piece, so it counts twice: for one of half the heap, the caches are emptied. */
    private void makeRoomFor(long bytes) {
        long free = Math.max(1, Limit.usableHeap() - keptBytes());
        Caches.shrinkTo(Math.max(0, 1 - 2.0 * bytes / free));
    }

    private long keptBytes() {
        return kept == null ? 0 : kept.get();
    }

    /** Refuses a thing, such as "its name", that needs more memory than {@link Limit#BUFFER_BYTES}. */
    public void checkMemory(long bytes, String what) {
        check(Limit.BUFFER_BYTES, bytes, "the memory needed for ", what);
    }

    /** Returns a size that came from a file as an array length, once it is known to fit in memory. */
    public int bufferSize(long bytes, String what) {
        if (bytes < 0 || bytes > LARGEST_ARRAY) {
            throw new LimitExceededException(
                    what + " is " + Long.toUnsignedString(bytes) + " bytes, more than a Java array holds");
        }
        check(Limit.BUFFER_BYTES, bytes, "the size of ", what);
        return (int) bytes;
    }

    /** Refuses a declared size that no honest compressor could have packed into so few bytes. */
    public void checkExpansion(long compressedSize, long size) {
        check(Limit.EXPANSION_RATIO, size / Math.max(1, compressedSize), "the expansion ratio of compressed data");
    }
}
