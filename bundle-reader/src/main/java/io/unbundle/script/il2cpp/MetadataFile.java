package io.unbundle.script.il2cpp;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteReader;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;

/** The header of {@code global-metadata.dat}, which gives its version and where each of its tables lies. */
final class MetadataFile {
    private static final int MAGIC = 0xFAB1_1BAF;
    private static final int LONGEST_HEADER = 512;
    private static final int HIGHEST_VERSION = 1000;

    final int version;

    private final ByteSource file;
    private final ByteReader header;
    private final Limits limits;
    private final boolean hasRowCounts;

    MetadataFile(ByteSource file, Limits limits) {
        this.file = file;
        this.limits = limits;
        header = new ByteReader(file.head(LONGEST_HEADER), "the header of " + GlobalMetadata.FILE_NAME);
        version = header.remaining() >= 8 && header.i32() == MAGIC ? header.i32() : 0;
        if (version <= 0 || version > HIGHEST_VERSION) {
            throw new UnsupportedFormatException("it does not start as IL2CPP's metadata does; it may be encrypted");
        }
        hasRowCounts = MetadataFormat.of(version).hasRowCounts();
    }

    private ByteReader entry(int place) {
        return header.seek(8 + place * (hasRowCounts ? 12L : 8L));
    }

    long offsetOf(int place) {
        return entry(place).u32();
    }

    /** Only for the formats that have row counts. */
    long rowCount(int place) {
        return entry(place).skip(8).u32();
    }

    byte[] section(int place, String things) {
        long offset = offsetOf(place);
        long size = header.u32();
        if (offset + size > file.size()) {
            throw RowTable.corrupt("has its " + things + " past its end; it is cut short or encrypted");
        }
        return file.slice(offset, size).readAll(limits);
    }

    RowTable rows(int place, String things, int fixedRowSize) {
        byte[] bytes = section(place, things);
        long count = hasRowCounts ? rowCount(place) : bytes.length / fixedRowSize;
        int rowSize = count == 0 ? 1 : (int) (bytes.length / count);
        if (rowSize == 0 || count * (hasRowCounts ? rowSize : fixedRowSize) != bytes.length) {
            throw RowTable.corrupt(
                    "has " + bytes.length + " bytes for " + count + " " + things + "; it may be encrypted");
        }
        return new RowTable(things, bytes, rowSize);
    }
}
