package io.unbundle.export.yaml;

import io.unbundle.io.ByteSource;
import io.unbundle.typetree.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.function.Function;

/**
 * Streams Unity's text assets and {@code .meta} files. It takes {@link Value}s, which their trees give a form,
 * {@link Mapping}s, {@link Link}s, iterables, numbers, booleans, strings, and a {@link ByteSource} for hex.
 */
public final class YamlWriter {
    private static final String DIGITS = "0123456789abcdef";
    private static final int LONGEST_SIMPLE_KEY = 1000;
    private static final int PIECE = 1 << 16;

    private final OutputStream out;
    private final byte[] buffer = new byte[1 << 12];
    private int filled;
    private Function<Value, Link> links = reference -> Link.NULL;

    public YamlWriter(OutputStream out) {
        this.out = out;
    }

    /** Starts a text asset. */
    public YamlWriter header(boolean tuanjie) throws IOException {
        put("%YAML 1.1\n%TAG !u! tag:" + (tuanjie ? "yousandi.cn,2023" : "unity3d.com,2011") + ":\n");
        return this;
    }

    /** Sets what the references in the values that follow become. */
    public YamlWriter links(Function<Value, Link> resolver) {
        links = resolver;
        return this;
    }

    /** Writes one object of a text asset. */
    public void object(int classId, long fileId, String className, Mapping fields) throws IOException {
        put("--- !u!" + classId + " &" + fileId + "\n");
        document(Mapping.of(className, fields));
    }

    /** Writes fields at the top level, as a {@code .meta} file has them. */
    public void document(Mapping fields) throws IOException {
        fields(fields, 0, false);
        drain();
    }

    private void fields(Mapping mapping, int indent, boolean afterDash) throws IOException {
        for (int i = 0; i < mapping.keys.size(); i++) {
            if (i > 0 || !afterDash) {
                indent(indent);
            }
            String key = ScalarText.of(mapping.keys.get(i), false);
            if (key.length() > LONGEST_SIMPLE_KEY) {
                put("? " + key + "\n");
                indent(indent);
            } else {
                put(key.isEmpty() ? "''" : key);
            }
            put(':');
            value(mapping.values.get(i), indent, false);
        }
    }

    /** Writes what follows the colon or the dash of a line with some indentation. */
    private void value(Object given, int indent, boolean afterDash) throws IOException {
        Object data = given;
        while (data instanceof Value value) {
            data = formOf(value);
        }
        if (data instanceof Mapping mapping && !mapping.oneLine && !mapping.keys.isEmpty()) {
            put(afterDash ? ' ' : '\n');
            fields(mapping, indent + 2, afterDash);
        } else if (data instanceof Iterable<?> list) {
            items(list.iterator(), afterDash ? indent + 2 : indent, afterDash);
        } else {
            put(' ');
            inline(data, false);
            put('\n');
        }
    }

    private void items(Iterator<?> items, int indent, boolean afterDash) throws IOException {
        put(!items.hasNext() ? " []\n" : afterDash ? " " : "\n");
        for (boolean first = true; items.hasNext(); first = false) {
            if (!first || !afterDash) {
                indent(indent);
            }
            put('-');
            value(items.next(), indent, true);
        }
    }

    private Object formOf(Value value) {
        return switch (value.kind()) {
            case BOOLEAN -> value.asBoolean();
            case INTEGER, FLOAT, DOUBLE -> value.asNumber();
            case STRING -> TextForms.textOf(value);
            case BYTES -> value.asSource();
            case ARRAY, STRUCT -> value.isReference() ? links.apply(value) : TextForms.of(value);
        };
    }

    private void inline(Object data, boolean inBraces) throws IOException {
        if (data instanceof Float number) {
            put(ScalarText.of(number.floatValue()));
        } else if (data instanceof Double number) {
            put(ScalarText.of(number.doubleValue()));
        } else if (data instanceof Number) {
            put(data.toString());
        } else if (data instanceof Boolean flag) {
            put(flag ? '1' : '0');
        } else if (data instanceof Link link) {
            put("{fileID: " + link.fileId());
            put(link.guid().isEmpty() ? "}" : ", guid: " + link.guid() + ", type: " + link.type() + "}");
        } else if (data instanceof Mapping mapping) {
            braces(mapping);
        } else if (data instanceof ByteSource bytes) {
            hex(bytes);
        } else if (data instanceof TextForms.Integers integers) {
            hex(integers.array());
        } else {
            put(ScalarText.of((String) data, inBraces));
        }
    }

    private void braces(Mapping mapping) throws IOException {
        put('{');
        for (int i = 0; i < mapping.keys.size(); i++) {
            put(i == 0 ? "" : ", ");
            put(ScalarText.of(mapping.keys.get(i), true));
            put(": ");
            Object field = mapping.values.get(i);
            inline(field instanceof Value value ? formOf(value) : field, true);
        }
        put('}');
    }

    private void hex(ByteSource bytes) throws IOException {
        for (long at = 0; at < bytes.size(); at += PIECE) {
            for (byte b : bytes.read(at, (int) Math.min(PIECE, bytes.size() - at))) {
                hex(b);
            }
        }
    }

    /** Writes integers as little-endian, whatever the order of their file. */
    private void hex(Value integers) throws IOException {
        long width = integers.get(0).encoded().size();
        for (Value integer : integers) {
            long bits = integer.asLong();
            for (int i = 0; i < width; i++) {
                hex((byte) (bits >> (8 * i)));
            }
        }
    }

    private void hex(byte b) throws IOException {
        put(DIGITS.charAt(b >> 4 & 15));
        put(DIGITS.charAt(b & 15));
    }

    private void indent(int spaces) throws IOException {
        for (int i = 0; i < spaces; i++) {
            put(' ');
        }
    }

    private void put(String ascii) throws IOException {
        for (int i = 0; i < ascii.length(); i++) {
            put(ascii.charAt(i));
        }
    }

    private void put(char ascii) throws IOException {
        if (filled == buffer.length) {
            drain();
        }
        buffer[filled++] = (byte) ascii;
    }

    private void drain() throws IOException {
        out.write(buffer, 0, filled);
        filled = 0;
    }
}
