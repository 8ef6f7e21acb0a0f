package io.unbundle.script.dotnet;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.Lazy;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.script.rules.TypeName;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/** The cells, names and blobs of one assembly. Each table and heap is read when it is first used. */
final class AssemblyTables {
    private static final int LONGEST_HEADER = 24 + 64 * 4 + 4;
    private static final int HAS_EXTRA_WORD = 0x40;

    private final String fileName;
    private final String nameSubject;
    private final String blobSubject;
    private final Limits limits;
    private final Map<TableKind, Rows> tables = new EnumMap<>(TableKind.class);
    private final Lazy<byte[]> strings;
    private final Lazy<byte[]> blobs;

    AssemblyTables(String fileName, ByteSource file, Limits limits) {
        this.fileName = fileName;
        nameSubject = "a name in " + fileName;
        blobSubject = "a signature in " + fileName;
        this.limits = limits;
        try {
            MetadataStreams streams = MetadataStreams.of(file);
            strings = onFirstUse(streams.strings());
            blobs = onFirstUse(streams.blobs());
            locateTables(streams.tables());
        } catch (UnbundleException e) {
            throw e.at(fileName);
        }
    }

    private void locateTables(ByteSource stream) {
        ByteReader header = new ByteReader(stream.head(LONGEST_HEADER), "the header of the metadata tables");
        int heapSizes = header.skip(6).u8();
        long present = header.skip(1).i64();
        header.skip(8);
        Map<TableKind, Long> rowCounts = new EnumMap<>(TableKind.class);
        for (TableKind table : TableKind.values()) {
            rowCounts.put(table, (present & 1) == 0 ? 0 : header.u32());
            present >>>= 1;
        }
        long position = header.position() + 4L * Long.bitCount(present) + ((heapSizes & HAS_EXTRA_WORD) == 0 ? 0 : 4);
        ColumnWidths widths = new ColumnWidths(heapSizes, rowCounts);
        for (Map.Entry<TableKind, Long> entry : rowCounts.entrySet()) {
            Rows rows = new Rows(entry.getKey(), widths.of(entry.getKey()), entry.getValue(), stream.from(position));
            tables.put(entry.getKey(), rows);
            position += (long) rows.count * rows.rowBytes;
        }
    }

    private Lazy<byte[]> onFirstUse(ByteSource source) {
        return new Lazy<>(() -> source.readAll(limits));
    }

    Rows rows(TableKind table) {
        return Objects.requireNonNull(tables.get(table));
    }

    CorruptDataException corrupt(String predicate) {
        return new CorruptDataException(fileName + " " + predicate);
    }

    /** One table. Rows count from 1 and columns from 0. */
    final class Rows {
        private final TableKind table;
        private final int[] columnStarts;
        private final int rowBytes;
        private final int count;
        private final Lazy<byte[]> cells;

        private Rows(TableKind table, int[] widths, long count, ByteSource rest) {
            this.table = table;
            columnStarts = new int[widths.length + 1];
            for (int i = 0; i < widths.length; i++) {
                columnStarts[i + 1] = columnStarts[i] + widths[i];
            }
            rowBytes = columnStarts[widths.length];
            cells = onFirstUse(rest.slice(0, count * rowBytes));
            this.count = limits.bufferSize(count * rowBytes, "a metadata table") / rowBytes;
        }

        int count() {
            return count;
        }

        int get(int row, int column) {
            if (row < 1 || row > count) {
                throw corrupt("points to row " + row + " of the table " + table + ", which has " + count);
            }
            int at = (row - 1) * rowBytes + columnStarts[column];
            boolean narrow = columnStarts[column + 1] - columnStarts[column] == 2;
            return narrow ? ByteArrays.u16(cells.get(), at) : ByteArrays.i32(cells.get(), at);
        }

        String name(int row, int column) {
            ByteReader heap = new ByteReader(strings.get(), fileName).seek(get(row, column));
            return heap.slice(Math.min(heap.remaining(), TypeName.LONGEST), nameSubject)
                    .cString();
        }

        ByteReader blob(int row, int column) {
            ByteReader heap = new ByteReader(blobs.get(), fileName).seek(get(row, column));
            return heap.slice(Compressed.unsigned(heap), blobSubject);
        }
    }
}
