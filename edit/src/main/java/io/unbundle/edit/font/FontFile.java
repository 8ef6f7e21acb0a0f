package io.unbundle.edit.font;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A TrueType or OpenType file that has the tables which FreeType needs to draw text.
 *
 * @param unitsPerEm the scale of the coordinates of each face; only a collection has several
 */
record FontFile(List<Integer> unitsPerEm) {
    private static final Map<String, String> OTHER_KINDS = Map.of(
            "wOFF", "a WOFF web font; take the TTF or OTF that it was made from",
            "wOF2", "a WOFF2 web font; unpack it, as woff2_decompress does",
            "PK\3\4", "a zip archive; take the font out of it",
            "%!", "a PostScript font",
            "\200\1", "a PostScript font");
    private static final String NO_FONT = "the file is not a TrueType or OpenType font";
    private static final Set<String> SIGNATURES = Set.of("\0\1\0\0", "true", "OTTO");
    private static final List<String> REQUIRED = List.of("head", "maxp", "cmap", "hhea", "hmtx");
    private static final int RECORD_BYTES = 16;
    private static final int MOST_FACES = 256;

    /** Throws a {@link CorruptDataException} that says what else the file is. */
    static FontFile read(byte[] file) {
        OTHER_KINDS.forEach((start, kind) -> {
            if (ByteArrays.matches(file, 0, start)) {
                throw new CorruptDataException(NO_FONT + ", but " + kind);
            }
        });
        return new FontFile(
                startsOfFaces(file).stream().map(start -> readFace(file, start)).toList());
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

    private static int readFace(byte[] file, long start) {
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
        checkTables(tables.keySet());
        ByteReader head = Optional.ofNullable(tables.get("head")).orElseThrow();
        int unitsPerEm = head.skip(18).u16();
        if (unitsPerEm == 0) {
            throw head.corrupt("has no scale");
        }
        return unitsPerEm;
    }

    private static void checkTables(Set<String> tags) {
        for (String tag : REQUIRED) {
            if (!tags.contains(tag)) {
                throw new CorruptDataException("the font lacks the table " + tag);
            }
        }
        if (!tags.containsAll(List.of("glyf", "loca"))
                && Stream.of("CFF ", "CFF2", "CBDT", "EBDT", "sbix").noneMatch(tags::contains)) {
            throw new CorruptDataException("the font has neither outlines nor pictures of glyphs");
        }
    }

    private static ByteReader readerOf(byte[] file, String subject) {
        return new ByteReader(file, subject).order(ByteOrder.BIG_ENDIAN);
    }
}
