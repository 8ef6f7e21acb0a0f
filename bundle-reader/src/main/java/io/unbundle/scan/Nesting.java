package io.unbundle.scan;

import io.unbundle.io.Limit;
import io.unbundle.io.Limits;

/**
 * The archives around a file. Each may be within the limits on its own, while together they hold billions of files.
 *
 * @param depth how many they are
 * @param expansion the product of their expansion ratios
 * @param storedSize the bytes that the file takes in the innermost of them
 */
public record Nesting(int depth, double expansion, long storedSize) {
    /** Of a file on disk. */
    public static final Nesting NONE = new Nesting(0, 1, 0);

    /** Returns the nesting of the entries of an archive that lies here, unless that archive is one too many. */
    Nesting enter(long archiveSize, long entriesSize, Limits limits) {
        limits.check(Limit.CONTAINER_NESTING, depth + 1L, "the nesting of archives");
        limits.check(Limit.EXPANSION_RATIO, (long) expansion, "the expansion ratio of nested archives");
        return new Nesting(depth + 1, expansion, 0).expanding(archiveSize, entriesSize);
    }

    Nesting expanding(long before, long after) {
        return new Nesting(depth, expansion * after / Math.max(1, before), storedSize);
    }

    /** Returns the nesting of a file that is stored in so many bytes. */
    Nesting storedIn(long bytes) {
        return new Nesting(depth, expansion, bytes);
    }
}
