package io.unbundle.analysis.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JSON object for the page. Its values are texts, numbers, booleans, arrays of numbers, lists, and more of these. */
public final class PageJson {
    private static final JsonFactory FACTORY =
            new JsonFactoryBuilder().characterEscapes(new NoMarkup()).build();

    private final Map<String, Object> fields = new LinkedHashMap<>();

    PageJson() {}

    /** Starts an object with its first field. */
    public static PageJson of(String name, @Nullable Object value) {
        return new PageJson().and(name, value);
    }

    /** Starts an object with a list that has a value for each of some things. */
    public static <T> PageJson ofEach(String name, Collection<T> items, Function<T, Object> valueOf) {
        return new PageJson().andEach(name, items, valueOf);
    }

    /** Adds a field, unless its value is null. */
    public PageJson and(String name, @Nullable Object value) {
        if (value != null) {
            fields.put(name, value);
        }
        return this;
    }

    /** Adds a list with a value for each of some things. */
    public <T> PageJson andEach(String name, Collection<T> items, Function<T, Object> valueOf) {
        return and(name, items.stream().map(valueOf).toList());
    }

    /** Returns it as one line of UTF-8. */
    public byte[] toBytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
            write(this, json);
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(Object value, JsonGenerator json) throws IOException {
        if (value instanceof PageJson object) {
            json.writeStartObject();
            for (Map.Entry<String, Object> field : object.fields.entrySet()) {
                json.writeFieldName(field.getKey());
                write(field.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof Iterable<?> elements) {
            json.writeStartArray();
            for (Object element : elements) {
                write(element, json);
            }
            json.writeEndArray();
        } else if (value instanceof int[] numbers) {
            json.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof long[] numbers) {
            json.writeArray(numbers, 0, numbers.length);
        } else if (value instanceof double[] numbers) {
            json.writeArray(numbers, 0, numbers.length);
        } else {
            json.writeObject(value);
        }
    }

    /** Without a {@code <}, no name can end a script element or open a comment in it. */
    private static final class NoMarkup extends CharacterEscapes {
        private static final long serialVersionUID = 1L;

        @Override
        public int[] getEscapeCodesForAscii() {
            int[] escapes = standardAsciiEscapesForJSON();
            escapes['<'] = ESCAPE_STANDARD;
            return escapes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return null;
        }
    }
}
