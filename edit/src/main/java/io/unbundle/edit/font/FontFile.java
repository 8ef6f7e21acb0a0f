package io.unbundle.edit.font;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.FontTables;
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
    private static final List<String> REQUIRED = List.of("head", "maxp", "cmap", "hhea", "hmtx");

    /** Throws a {@link CorruptDataException} that says what else the file is. */
    static FontFile read(byte[] file) {
        OTHER_KINDS.forEach((start, kind) -> {
            if (ByteArrays.matches(file, 0, start)) {
                throw new CorruptDataException(FontTables.NO_FONT + ", but " + kind);
            }
        });
        return new FontFile(FontTables.ofEachFace(file).map(FontFile::readFace).toList());
    }

    private static int readFace(Map<String, ByteReader> tables) {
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
}
