package io.unbundle.layout;

import java.util.ArrayList;
import java.util.List;

/**
 * One line inside a struct's definition.
 *
 * @param type the type of the fields, or else the word after the keyword
 * @param fields the names that the line declares
 * @param body the lines of a block, which are added as they are parsed
 */
record LayoutLine(Kind kind, LayoutType type, List<String> fields, Gate gate, List<LayoutLine> body) {
    /** What a line does. All but fields and blocks start with their name as a keyword. */
    enum Kind {
        FIELDS,
        BLOCK,
        ALIGN,
        REVISION,
        NAMED,
        INCLUDE,
        IS,
        UNHASHED,
        HASH;

        boolean takesType() {
            return this == FIELDS || this == INCLUDE || this == IS;
        }
    }

    /** Parses what stands between the indentation and the gate. */
    static LayoutLine parse(String text, Gate gate) {
        int space = text.indexOf(' ');
        String first = space < 0 ? text : text.substring(0, space);
        String rest = text.substring(first.length()).trim();
        Kind kind = switch (first) {
            case "" -> Kind.BLOCK;
            case "align" -> Kind.ALIGN;
            case "revision" -> Kind.REVISION;
            case "named" -> Kind.NAMED;
            case "include" -> Kind.INCLUDE;
            case "is" -> Kind.IS;
            case "unhashed" -> Kind.UNHASHED;
            case "hash" -> Kind.HASH;
            default -> Kind.FIELDS;
        };
        if (rest.isEmpty() != (kind == Kind.BLOCK || kind == Kind.ALIGN || kind == Kind.UNHASHED)) {
            throw new IllegalArgumentException("'" + text + "' has too few or too many words");
        }
        return kind == Kind.FIELDS
                ? new LayoutLine(kind, LayoutType.parse(first), fieldNames(rest), gate, List.of())
                : new LayoutLine(kind, LayoutType.parse(rest), List.of(), gate, new ArrayList<>());
    }

    private static List<String> fieldNames(String text) {
        List<String> names = new ArrayList<>();
        for (String entry : text.split(",", -1)) {
            addSeries(entry.trim(), names);
        }
        return names;
    }

    /** Writes out a name such as {@code key{0..7}}. */
    private static void addSeries(String name, List<String> names) {
        int open = name.indexOf('{');
        if (open < 0) {
            names.add(name);
            return;
        }
        int dots = name.indexOf("..", open);
        int close = name.indexOf('}', open);
        int last = Integer.parseInt(name, dots + 2, close, 10);
        for (int i = Integer.parseInt(name, open + 1, dots, 10); i <= last; i++) {
            addSeries(name.substring(0, open) + i + name.substring(close + 1), names);
        }
    }
}
