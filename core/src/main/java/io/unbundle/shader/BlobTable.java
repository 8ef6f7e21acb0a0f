package io.unbundle.shader;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.TableGuards;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One platform's entries in a shader's blob. The table itself opens the first segment. */
final class BlobTable extends CodeTable {
    private static final int RECENT_SEGMENTS = 2;

    /** An entry becomes keywords, parameters and text, all of which take many times their stored size. */
    private static final int MEMORY_PER_ENTRY_BYTE = 16;

    private static final int MEMORY_PER_ROW = 64;

    private final List<Segment> recent = new ArrayList<>();
    private final List<Segment> segments;
    private final boolean namesSegments;
    private final Lazy<Row[]> rows = new Lazy<>(() -> readRows(first().bytes()));

    private record Row(int entry, int offset, int length, int segment) {
        ByteReader in(byte[] bytes) {
            return new ByteReader(bytes, "a segment of the shader's blob")
                    .seek(offset)
                    .slice(length, "a shader program");
        }
    }

    BlobTable(Asset shader, ShaderPlatform platform, List<Segment> segments, boolean namesSegments) {
        super(shader, platform);
        this.segments = segments;
        this.namesSegments = namesSegments;
    }

    ByteReader entry(int index) {
        Row row = row(rows.get(), index);
        Segment segment = segments.get(row.segment);
        checkRoom(segment, (long) MEMORY_PER_ENTRY_BYTE * row.length, "a shader program");
        return row.in(visit(segment).bytes());
    }

    private void checkRoom(Segment beside, long bytes, String subject) {
        TableGuards.checkMemory(beside.size() + bytes, shader.limits(), subject);
    }

    private synchronized Segment visit(Segment segment) {
        if (!recent.contains(segment)) {
            recent.add(segment);
            if (recent.size() > RECENT_SEGMENTS) {
                recent.remove(0).leave();
            }
        }
        return segment;
    }

    @Override
    byte[] code(int entry) {
        return new CodeEntry(entry(entry)).code();
    }

    private Segment first() {
        if (segments.isEmpty()) {
            throw new CorruptDataException("its blob has no data for " + platform);
        }
        return segments.get(0);
    }

    private Row[] readRows(byte[] firstSegment) {
        ByteReader in = new ByteReader(firstSegment, "").slice(first().size(), "the table of the shader's blob");
        int count = in.count(namesSegments ? 12 : 8, "entries");
        checkRoom(first(), (long) MEMORY_PER_ROW * count, "the table of the shader's blob");
        Row[] table = new Row[count];
        for (int i = 0; i < table.length; i++) {
            table[i] = new Row(i, in.i32(), in.i32(), namesSegments ? in.i32() : 0);
        }
        return table;
    }

    private Row row(Row[] table, int index) {
        if (index < 0 || index >= table.length) {
            throw new CorruptDataException(
                    "a variant names entry " + index + " of " + table.length + " for " + platform);
        }
        Row row = table[index];
        if (row.segment < 0 || row.segment >= segments.size()) {
            throw new CorruptDataException("a program lies in segment " + row.segment + " of " + segments.size());
        }
        if ((long) row.offset + row.length > segments.get(row.segment).size()) {
            throw new CorruptDataException("entry " + index + " for " + platform + " ends beyond its segment");
        }
        return row;
    }

    /** Goes segment by segment through one buffer, so that each is decoded once and none is kept. */
    @Override
    CodeDigests measure() {
        if (variants.isEmpty()) {
            return new CodeDigests(0);
        }
        byte[] bytes = first().decodeInto(SpareBuffer.of(
                segments.stream().mapToInt(Segment::size).max().orElse(0)));
        Row[] table = readRows(bytes);
        CodeDigests measures = new CodeDigests(table.length);
        Row last = null;
        for (Row row : rowsOfCode(table)) {
            if (row.segment != (last == null ? 0 : last.segment)) {
                segments.get(row.segment).decodeInto(bytes);
            }
            measure(row, last, bytes, measures);
            last = row;
        }
        return measures;
    }

    /** Overlapping entries are refused, or a small blob could ask for any amount of hashing. */
    private void measure(Row row, @Nullable Row last, byte[] bytes, CodeDigests measures) {
        if (last == null || last.segment != row.segment || last.offset + last.length <= row.offset) {
            CodeEntry entry = new CodeEntry(row.in(bytes));
            measures.take(row.entry, bytes, row.offset + entry.codeOffset, entry.codeSize);
        } else if (last.offset == row.offset && last.length == row.length) {
            measures.copy(last.entry, row.entry);
        } else {
            throw new CorruptDataException(
                    "entries " + last.entry + " and " + row.entry + " for " + platform + " overlap");
        }
    }

    /** Entries of parameters look like entries of code, so only those that a variant names count. */
    private List<Row> rowsOfCode(Row[] table) {
        boolean[] named = new boolean[table.length];
        List<Row> ofCode = new ArrayList<>();
        for (ShaderVariant variant : variants) {
            Row row = row(table, variant.entry());
            if (!named[row.entry]) {
                named[row.entry] = true;
                ofCode.add(row);
            }
        }
        ofCode.sort(Comparator.comparingLong(row -> ((long) row.segment << 32) + row.offset));
        return ofCode;
    }
}
