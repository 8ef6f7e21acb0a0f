package io.unbundle.export.typeset;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.FontTables;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** The widths of the characters of a TrueType or OpenType file, from its first face. It serves one thread. */
final class Advances {
    // The formats of a character map that have all of Unicode, and its first plane.
    private static final int GROUPS = 12;
    private static final int SEGMENTS = 4;

    private final ByteReader characters;
    private final ByteReader widths;
    private final int widthCount;
    private final double unitsPerEm;
    private long map = -1;
    private int format;

    Advances(byte[] file) {
        Map<String, ByteReader> tables = FontTables.ofEachFace(file).findFirst().orElseThrow();
        characters = table(tables, "cmap");
        widths = table(tables, "hmtx");
        widthCount = table(tables, "hhea").seek(34).u16();
        unitsPerEm = Math.max(1, table(tables, "head").seek(18).u16());
        for (int i = u16(2) - 1; i >= 0; i--) {
            int platform = u16(4 + 8L * i);
            long start = characters.skip(2).u32();
            int own = u16(start);
            if ((platform == 0 || platform == 3) && (own == GROUPS || (own == SEGMENTS && format != GROUPS))) {
                map = start;
                format = own;
            }
        }
    }

    private static ByteReader table(Map<String, ByteReader> tables, String tag) {
        return Optional.ofNullable(tables.get(tag))
                .orElseThrow(() -> new CorruptDataException("the font lacks the table " + tag));
    }

    /** Returns the width of a character in ems, if the font has it. */
    OptionalDouble of(int codePoint) {
        long glyph = format == GROUPS ? inGroups(codePoint) : format == SEGMENTS ? inSegments(codePoint) : 0;
        // The glyphs after the last width all share it.
        return glyph == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(
                        widths.seek(4 * Math.min(glyph, widthCount - 1)).u16() / unitsPerEm);
    }

    private long inGroups(int codePoint) {
        for (long left = characters.seek(map + 12).u32(); left > 0; left--) {
            long first = characters.u32();
            long last = characters.u32();
            long glyph = characters.u32();
            if (first <= codePoint && codePoint <= last) {
                return glyph + codePoint - first;
            }
        }
        return 0;
    }

    /** Four arrays follow each other: each segment's last character, its first, a difference, and an offset. */
    private int inSegments(int codePoint) {
        int arraySize = u16(map + 6);
        for (long last = map + 14; last < map + 14 + arraySize; last += 2) {
            if (codePoint <= u16(last)) {
                int within = codePoint - u16(last + arraySize + 2);
                int difference = u16(last + 2L * arraySize + 2);
                long offsetAt = last + 3L * arraySize + 2;
                if (within < 0) {
                    return 0;
                }
                int listed = u16(offsetAt) == 0 ? codePoint : u16(offsetAt + u16(offsetAt) + 2L * within);
                return listed == 0 ? 0 : (listed + difference) & 0xFFFF;
            }
        }
        return 0;
    }

    private int u16(long position) {
        return characters.seek(position).u16();
    }
}
