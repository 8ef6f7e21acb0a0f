package io.unbundle.internal;

import io.unbundle.error.CorruptDataException;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the tables of a TrueType or OpenType file. */
public final class FontTables {
    public static final String NO_FONT = "the file is not a TrueType or OpenType font";

    private static final Set<String> SIGNATURES = Set.of("\0\1\0\0", "true", "OTTO");
    private static final int RECORD_BYTES = 16;
    private static final int MOST_FACES = 256;

    private FontTables() {}

    /** Returns the tables that are not empty, by their tags. Only a collection has more than one face. */
    public static Stream<Map<String, ByteReader>> ofEachFace(byte[] file) {
        return startsOfFaces(file).stream().map(start -> readFace(file, start));
    }

    private static List<Long> startsOfFaces(byte[] file) {
        if (!ByteArrays.matches(file, 0, "ttcf")) {
            return List.of(0L);
        }
        ByteReader in = readerOf(file, "the font collection").skip(8);
        long count = in.u32();
        if (count < 1 || count > MOST_FACES) {
            throw in.corrupt("declares " + count + " faces");
        }
        return Stream.generate(in::u32).limit(count).toList();
    }

    private static Map<String, ByteReader> readFace(byte[] file, long start) {
        ByteReader in = readerOf(file, NO_FONT + ": its list of tables").seek(start);
        if (in.remaining() < Integer.BYTES || !SIGNATURES.contains(in.text(Integer.BYTES))) {
            throw new CorruptDataException(NO_FONT);
        }
        int count = in.u16();
        Map<String, ByteReader> tables = new HashMap<>();
        for (int left = in.skip(6).checkCount(count, RECORD_BYTES, "tables"); left > 0; left--) {
            String tag = in.text(4);
            long offset = in.skip(Integer.BYTES).u32();
            long size = in.u32();
            if (size > 0 && offset + size > file.length) {
                throw new CorruptDataException("the font is cut short: it has " + file.length
                        + " bytes, and one of its tables ends at " + (offset + size));
            } else if (size > 0) {
                tables.put(tag, readerOf(file, "the font").seek(offset).slice(size, "the font's table " + tag));
            }
        }
        return tables;
    }

    private static ByteReader readerOf(byte[] file, String subject) {
        return new ByteReader(file, subject).order(ByteOrder.BIG_ENDIAN);
    }
}
