package io.unbundle.io;

import io.unbundle.error.LimitExceededException;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UsageException;
import java.util.EnumMap;
import java.util.Map;

/**
 * An immutable set of values, one for each {@link Limit}. A call that checks an amount throws a
 * {@link LimitExceededException} if the amount is too large.
 */
public final class Limits {
    /** Every limit at its default. */
    public static final Limits DEFAULT = new Limits(new EnumMap<>(Limit.class));

    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 16;

    private final Map<Limit, Long> changed;

    private Limits(Map<Limit, Long> changed) {
        this.changed = changed;
    }

    /**
     * Returns these limits with one of them changed.
     *
     * @throws UsageException if the value is not positive
     */
    public Limits with(Limit limit, long value) {
        if (value <= 0) {
            throw new UsageException("the limit " + limit.optionName() + " must be positive");
        }
        Map<Limit, Long> copy = new EnumMap<>(changed);
        copy.put(limit, value);
        return new Limits(copy);
    }

    /** Returns the value of a limit. */
    public long get(Limit limit) {
        Long value = changed.get(limit);
        return value != null ? value : limit.defaultValue();
    }

    /**
     * Checks that an amount is within its limit.
     *
     * @param what names the amount in the message, such as "the depth of a type tree"
     */
    public void check(Limit limit, long amount, String what) {
        if (amount > get(limit)) {
            throw refusal(limit, what + " is " + amount + ",");
        }
    }

    /** Returns the failure for something that is over a limit, such as "its pixels are", with the way to raise it. */
    public UnbundleException refusal(Limit limit, String what) {
        return new LimitExceededException(what + " over the limit of " + get(limit)).with(limit.remedy);
    }

    /** Returns a size that came from a file as an array length, once it is known to fit in memory. */
    public int bufferSize(long bytes, String what) {
        if (bytes < 0 || bytes > LARGEST_ARRAY) {
            throw new LimitExceededException(
                    what + " is " + Long.toUnsignedString(bytes) + " bytes, more than a Java array holds");
        }
        if (bytes > get(Limit.BUFFER_BYTES)) {
            throw refusal(Limit.BUFFER_BYTES, "the size of " + what + " is " + bytes + ",");
        }
        return (int) bytes;
    }

    /** Checks that a compressor could have packed a declared size into so few bytes. */
    public void checkExpansion(long compressedSize, long size) {
        check(Limit.EXPANSION_RATIO, size / Math.max(1, compressedSize), "the expansion ratio of compressed data");
    }
}
