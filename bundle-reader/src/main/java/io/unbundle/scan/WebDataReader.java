package io.unbundle.scan;

import io.unbundle.container.Entry;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.TableGuards;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.util.ArrayList;
import java.util.List;

/** Reads the directory of a WebGL data file. */
final class WebDataReader {
    private WebDataReader() {}

    /** One packed file. */
    record Row(String path, long offset, long size) {}

    static boolean looksLike(byte[] head) {
        return ByteArrays.matches(head, 0, "UnityWebData1.0\0") || ByteArrays.matches(head, 0, "TuanjieWebData1.0\0");
    }

    /** Returns where the directory ends, given the file's first bytes. */
    static int directoryEnd(byte[] head, Limits limits) {
        ByteReader in = new ByteReader(head, "the WebGL data's header");
        in.cString();
        return TableGuards.checkSize(in.u32(), limits, "the WebGL data's directory");
    }

    /** Returns the size of the whole file, given its bytes up to the directory's end. */
    static long sizeOf(byte[] directory, Limits limits) {
        return rows(directory, limits).stream()
                .mapToLong(row -> row.offset + row.size)
                .max()
                .orElse(directory.length);
    }

    static List<Entry> entries(ByteSource data, Limits limits) {
        byte[] directory = data.read(0, directoryEnd(data.head(32), limits));
        data.checkWhole(sizeOf(directory, limits), "the WebGL data");
        List<Entry> entries = rows(directory, limits).stream()
                .map(row -> new Entry(row.path, row.offset, 0, data.slice(row.offset, row.size)))
                .toList();
        BundleReader.checkOverlap(entries, data);
        return entries;
    }

    private static List<Row> rows(byte[] directory, Limits limits) {
        ByteReader in = new ByteReader(directory, "the WebGL data's directory");
        in.cString();
        in.skip(4);
        List<Row> rows = new ArrayList<>();
        while (in.remaining() > 0) {
            long offset = in.u32();
            long size = in.u32();
            rows.add(new Row(in.text(in.u32()), offset, size));
            TableGuards.checkCount(rows.size(), "entries", limits);
        }
        return rows;
    }
}
