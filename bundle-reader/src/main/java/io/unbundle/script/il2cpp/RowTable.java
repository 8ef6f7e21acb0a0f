package io.unbundle.script.il2cpp;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;

/** One table of the metadata. Rows count from 0. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record RowTable(String things, byte[] bytes, int rowSize) {
    /** What an index of all ones reads as. */
    static final int NONE = -1;

    /** A place in each row, of one, two or four bytes. */
    record Column(int offset, int width) {
        /** Returns the column that follows this one, with some bytes between them. */
        Column next(int between, int nextWidth) {
            return new Column(offset + width + between, nextWidth);
        }
    }

    int count() {
        return bytes.length / rowSize;
    }

    int get(int row, Column column) {
        if (row < 0 || row >= count()) {
            throw corrupt("points to row " + row + " of its " + count() + " " + things);
        }
        if (column.offset < 0 || column.offset + column.width > rowSize) {
            throw corrupt("has " + things + " of only " + rowSize + " bytes");
        }
        int at = row * rowSize + column.offset;
        return switch (column.width) {
            case 1 -> bytes[at] & 0xFF;
            case 2 -> ByteArrays.u16(bytes, at);
            default -> ByteArrays.i32(bytes, at);
        };
    }

    /** Reads an index, which may be {@link #NONE}. */
    int index(int row, Column column) {
        int value = get(row, column);
        return value == -1 >>> (Integer.SIZE - Byte.SIZE * column.width) ? NONE : value;
    }

    /** Refuses owners whose ranges in another table add up to more than that has, which would multiply work. */
    void checkRanges(Column size, RowTable owned) {
        long total = 0;
        for (int row = 0; row < count(); row++) {
            total += Integer.toUnsignedLong(get(row, size));
        }
        if (total > owned.count()) {
            throw corrupt("gives its " + things + " " + total + " " + owned.things + ", but has " + owned.count());
        }
    }

    static CorruptDataException corrupt(String predicate) {
        return new CorruptDataException(GlobalMetadata.FILE_NAME + " " + predicate);
    }
}
