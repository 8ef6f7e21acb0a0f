package io.unbundle.internal;

import io.unbundle.error.CorruptDataException;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;

/** Guards for tables that fit in their bytes, and would still cost far more than that once they are used. */
public final class TableGuards {
    /** The bytes, the strings and trees that are copied out of them, and arrays with a cell for each row. */
    private static final int MEMORY_PER_BYTE = 4;

    /** The objects that stand for one row, however few bytes it is stored in. */
    private static final int MEMORY_PER_ROW = 256;

    /** Leaves room for a few rows whose size is damaged, so that they do not hide the others. */
    private static final int MOST_OVERLAP = 4;

    /** A type tree node that is kept, with its compiled step. */
    public static final int KEPT_NODE = 160;

    /** Two bytes a character, six as an escape, and the copies of both. */
    public static final int CHARACTER = 24;

    private TableGuards() {}

    /** Loads tables, if there is memory to parse them. */
    public static ByteReader load(ByteSource stored, Limits limits, String subject) {
        checkSize(stored.size(), limits, subject);
        return new ByteReader(stored.readAll(limits), subject);
    }

    /** Returns the size of tables as an array length, if there is memory to parse them. */
    public static int checkSize(long size, Limits limits, String subject) {
        checkMemory(size * MEMORY_PER_BYTE, limits, subject);
        return limits.bufferSize(size, subject);
    }

    /** Reads a count of rows that must fit in the bytes left, and as objects in memory. */
    public static int count(ByteReader in, int leastBytes, String things, Limits limits) {
        int count = in.count(leastBytes, things);
        checkCount(count, things, limits);
        return count;
    }

    /** Refuses more rows than fit in memory as objects. */
    public static void checkCount(long count, String things, Limits limits) {
        checkMemory(count * MEMORY_PER_ROW, limits, things);
    }

    /** Refuses a thing, such as "its name", that needs more memory than one buffer may have. */
    public static void checkMemory(long bytes, Limits limits, String subject) {
        if (bytes > limits.get(Limit.BUFFER_BYTES)) {
            throw limits.refusal(Limit.BUFFER_BYTES, "the memory needed for " + subject + " is " + bytes + ",");
        }
    }

    /** Refuses rows that point at the same bytes over and over, which multiplies the work on them. */
    public static void checkOverlap(long sumOfSizes, long room, String things) {
        if (sumOfSizes / MOST_OVERLAP > room) {
            throw new CorruptDataException(
                    "its " + things + " overlap: they take " + sumOfSizes + " bytes in all, with room for " + room);
        }
    }
}
