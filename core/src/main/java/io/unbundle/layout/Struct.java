package io.unbundle.layout;

import java.util.ArrayList;
import java.util.List;

/**
 * The definition of a class or struct in all releases.
 *
 * @param isClass whether objects have this type, rather than fields
 * @param takesType whether it is like {@code Keyframe<T>}
 * @param gate the releases that have it
 */
record Struct(String name, boolean isClass, boolean takesType, Gate gate, List<LayoutLine> lines) {
    static final String CLASS = "class ";
    private static final int INDENT = 2;

    /** Parses a heading and the lines under it. */
    static Struct parse(String name, String text, LayoutSource definitions) {
        String[] rows = text.split("\n", -1);
        Struct struct = new Struct(
                name, text.startsWith(CLASS), rows[0].endsWith("<T>"), gateOf(rows[0], definitions), new ArrayList<>());
        List<List<LayoutLine>> openBlocks = new ArrayList<>(List.of(struct.lines));
        for (int i = 1; i < rows.length; i++) {
            String row = rows[i].trim();
            if (row.isEmpty() || row.charAt(0) == '#') {
                continue;
            }
            int indent = rows[i].length() - row.length();
            if (indent == 0 || indent % INDENT != 0 || indent / INDENT > openBlocks.size()) {
                throw new IllegalArgumentException("the indentation of '" + row + "' matches no block");
            }
            openBlocks.subList(indent / INDENT, openBlocks.size()).clear();
            int at = row.indexOf('@');
            LayoutLine line =
                    LayoutLine.parse(at < 0 ? row : row.substring(0, at).trim(), gateOf(row, definitions));
            openBlocks.get(openBlocks.size() - 1).add(line);
            if (line.kind() == LayoutLine.Kind.BLOCK) {
                openBlocks.add(line.body());
            }
        }
        return struct;
    }

    private static Gate gateOf(String row, LayoutSource definitions) {
        int at = row.indexOf('@');
        return definitions.gate(at < 0 ? ".." : row.substring(at + 1));
    }
}
