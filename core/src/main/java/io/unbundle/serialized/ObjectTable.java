package io.unbundle.serialized;

import io.unbundle.internal.TableGuards;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** A file's objects in the order of its table, held in primitive arrays. */
final class ObjectTable {
    final long[] pathIds;

    /** Counted from the start of the file's data. */
    final long[] offsets;

    /** Unsigned. */
    final int[] sizes;

    final int[] typeIndices;

    /** What formats up to 16 store with each object: the class id, script index and stripped flag, packed. */
    final long[] legacyFields;

    ObjectTable(int count, SerializedFormat format) {
        pathIds = new long[count];
        offsets = new long[count];
        sizes = new int[count];
        typeIndices = new int[count];
        legacyFields = new long[format.hasScriptIndexPerType() ? 0 : count];
    }

    int count() {
        return pathIds.length;
    }

    /** Counts the arrays here, and the file's two orders of rows. */
    long memory() {
        return (2L * Long.BYTES + 4 * Integer.BYTES) * count() + (long) Long.BYTES * legacyFields.length;
    }

    long size(int row) {
        return Integer.toUnsignedLong(sizes[row]);
    }

    /** An object that lies outside the data fails alone, when it is read. */
    void checkOverlap(long dataSize) {
        long sum = 0;
        for (int row = 0; row < count(); row++) {
            sum += offsets[row] >= 0 && offsets[row] <= dataSize - size(row) ? size(row) : 0;
        }
        TableGuards.checkOverlap(sum, Math.max(0, dataSize), "objects");
    }

    static long packLegacy(int classId, int scriptIndex, int stripped) {
        return (classId & 0xFFFFL) | (scriptIndex & 0xFFFFL) << 16 | (long) stripped << 32;
    }

    /** Returns the rows in the order of a key. Most tables are in order already. */
    int[] rowsBy(IntToLongFunction key) {
        int[] rows = new int[count()];
        boolean sorted = true;
        for (int row = 0; row < rows.length; row++) {
            rows[row] = row;
            sorted &= row == 0 || key.applyAsLong(row - 1) <= key.applyAsLong(row);
        }
        if (!sorted) {
            Integer[] boxed = IntStream.of(rows).boxed().toArray(Integer[]::new);
            Arrays.sort(boxed, Comparator.comparingLong(key::applyAsLong));
            Arrays.setAll(rows, i -> boxed[i]);
        }
        return rows;
    }
}
