package io.unbundle.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import io.unbundle.export.json.ValueJson;
import io.unbundle.typetree.Value;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Prints each row as one line of JSON. */
final class JsonRows extends RowPrinter {
    private final ValueJson values = new ValueJson();
    private final JsonGenerator json;

    JsonRows(Console console) {
        super(console);
        try {
            json = ValueJson.generator(console.out()).setCharacterEscapes(new TerminalEscapes());
        } catch (IOException e) {
            throw new Console.OutputFailure(e);
        }
    }

    @Override
    void write(Row row) {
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

    /** JSON allows characters that terminals act on. Escaped, they read back the same. */
    private static final class TerminalEscapes extends CharacterEscapes {
        private static final long serialVersionUID = 1L;

        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            codes[0x7F] = ESCAPE_STANDARD;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int c) {
            return c <= Character.MAX_VALUE && Console.isUnsafe((char) c)
                    ? new SerializedString(Console.escape(Character.toString(c)))
                    : null;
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
