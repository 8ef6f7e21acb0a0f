package io.unbundle.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import io.unbundle.export.json.ValueJson;
import io.unbundle.typetree.Value;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints each row as one line of JSON. It is all ASCII, which no shell or code page can change. */
final class JsonRows extends RowPrinter {
    private static final int DELETE = 0x7F;

    private final ValueJson values = new ValueJson();
    private final JsonGenerator json;
    private boolean started;

    JsonRows(Console console, OutputStream out) {
        super(console);
        try {
            json = ValueJson.generator(out).setHighestNonEscapedChar(DELETE).setCharacterEscapes(new ControlEscapes());
        } catch (IOException e) {
            throw new Console.OutputFailure(e);
        }
    }

    /** Returns one value as JSON. */
    static String textOf(Object value, Console console) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (JsonRows json = new JsonRows(console, text)) {
            json.writeValue(value);
        } catch (IOException e) {
            throw new Console.OutputFailure(e);
        }
        return text.toString(StandardCharsets.UTF_8);
    }

    @Override
    boolean takesParts() {
        return !started;
    }

    @Override
    void writePart(List<Row> rows, Console part) {
        try (JsonRows own = new JsonRows(part, part.out())) {
            rows.forEach(own::write);
        }
    }

    @Override
    void write(Row row) {
        started = true;
        try {
            writeValue(row);
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new Console.OutputFailure(e);
        }
    }

    private void writeValue(@Nullable Object value) throws IOException {
        if (value instanceof String text) {
            json.writeString(text);
        } else if (value instanceof Integer || value instanceof Long) {
            json.writeNumber(((Number) value).longValue());
        } else if (value instanceof Row row) {
            json.writeStartObject();
            for (int i = 0; i < row.size(); i++) {
                json.writeFieldName(row.name(i));
                writeValue(row.value(i));
            }
            json.writeEndObject();
        } else if (value instanceof Value fields) {
            values.write(fields, json);
        } else if (value instanceof Iterable<?> elements) {
            json.writeStartArray();
            for (Object element : elements) {
                writeValue(element);
            }
            json.writeEndArray();
        } else if (value == null || value instanceof Boolean || value instanceof Number) {
            json.writeObject(value);
        } else {
            json.writeString(value.toString());
        }
    }

    /** JSON allows one control character of ASCII as it is. */
    private static final class ControlEscapes extends CharacterEscapes {
        private static final long serialVersionUID = 1L;

        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            codes[DELETE] = ESCAPE_STANDARD;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int c) {
            return null;
        }
    }

    @Override
    void finish() {
        try {
            json.close();
        } catch (IOException e) {
            throw new Console.OutputFailure(e);
        }
    }
}
