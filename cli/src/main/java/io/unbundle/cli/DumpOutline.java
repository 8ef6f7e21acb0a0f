package io.unbundle.cli;

import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.HexFormat;
import java.util.StringJoiner;

/** Prints each object of a dump as an indented outline, which suits nested fields as no table does. */
record DumpOutline(Console console, ReferenceLabels labels, Asset asset) {
    private static final int SHOWN_BYTES = 32;
    private static final int LONGEST_INLINE = 16;

    /** Prints an object's row, which has its value or an error. */
    void print(ShortPaths paths, Row row) {
        console.line(asset.type() + " " + asset.id() + " in " + paths.of(asset.source()));
        if (row.get("value") instanceof Value value && value.kind() == Value.Kind.STRUCT) {
            printParts(value, "  ");
        } else if (row.get("value") instanceof Value value) {
            print("value", value, "  ");
        } else {
            console.line("  error: " + row.get("error"));
        }
        console.line("");
    }

    private void printParts(Value value, String indent) {
        for (int i = 0; i < value.size(); i++) {
            print(value.kind() == Value.Kind.STRUCT ? value.fieldNames().get(i) : "[" + i + "]", value.get(i), indent);
        }
    }

    private void print(String name, Value value, String indent) {
        boolean compound = value.kind() == Value.Kind.STRUCT || value.kind() == Value.Kind.ARRAY;
        if (value.kind() == Value.Kind.STRING) {
            console.line(indent + name + ": \"", value.asString(), "\"");
        } else if (!compound || fitsOneLine(value)) {
            console.line(indent + name + ": " + inline(value));
        } else {
            console.line(indent + name + ":");
            printParts(value, indent + "  ");
        }
    }

    private static boolean fitsOneLine(Value value) {
        return value.size() <= (value.kind() == Value.Kind.ARRAY ? LONGEST_INLINE : 4)
                && value.elements().stream().allMatch(part -> part.kind().compareTo(Value.Kind.DOUBLE) <= 0);
    }

    private String inline(Value value) {
        if (value.isReference()) {
            return labels.of(value.asReference(), asset.file());
        }
        return switch (value.kind()) {
            case BYTES ->
                value.size() + " bytes "
                        + HexFormat.of().formatHex(value.asSource().head(SHOWN_BYTES))
                        + (value.size() > SHOWN_BYTES ? "..." : "");
            case ARRAY -> value.elements().toString();
            case STRUCT -> {
                StringJoiner fields = new StringJoiner(", ", "{", "}");
                for (int i = 0; i < value.size(); i++) {
                    fields.add(value.fieldNames().get(i) + ": " + value.get(i));
                }
                yield fields.toString();
            }
            default -> value.toString();
        };
    }
}
