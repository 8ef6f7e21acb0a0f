package io.unbundle.edit.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.typetree.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads JSON as the plain data that values are encoded from, and rounds no number on the way. */
public final class JsonInput {
    static final JsonFactory FACTORY = new JsonFactoryBuilder()
            // Python writes NaN without quotes, and people leave commas and comments behind.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
            .enable(JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    /** Stands for JSON's null, which fits no field, and so is refused with the field's path. */
    private enum Null {
        VALUE;

        @Override
        public String toString() {
            return "null";
        }
    }

    private JsonInput() {}

    /** Returns a member of an object, unless it is absent or null. */
    static Optional<Object> member(Map<?, ?> object, String name) {
        return Optional.<Object>ofNullable(object.get(name)).filter(value -> !(value instanceof Null));
    }

    /** Reads what a user typed for a field: a string takes the text as it is, and anything else takes it as JSON. */
    public static Object parse(Value value, String path, String text) {
        try {
            return value.at(path).kind() == Value.Kind.STRING ? text : parse(path, text);
        } catch (UnsupportedFormatException e) {
            // A field that is absent is the caller's mistake here, and says nothing about the file.
            throw new UsageException(e.reason(), e);
        }
    }

    /** Text that is no JSON at all stays text, for the field to refuse in its own terms. */
    private static Object parse(String path, String text) {
        try (JsonParser json = FACTORY.createParser(text)) {
            if (json.nextToken() == null) {
                return text;
            }
            Object data = read(json);
            return json.nextToken() == null ? data : text;
        } catch (JsonProcessingException e) {
            if (text.startsWith("{") || text.startsWith("[")) {
                throw new UsageException(path + ": " + reasonOf(e), e);
            }
            return text;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a parser's complaint without its advice to programmers. */
    static String reasonOf(JsonProcessingException failure) {
        return "not valid JSON: "
                + failure.getOriginalMessage()
                        .replaceAll("(?s) \\((start marker|for \\w+ starting) at .*|, from `.*", "");
    }

    /** Reads the value at the current token. An object that repeats a name becomes a list of entries. */
    static Object read(JsonParser json) throws IOException {
        return switch (json.currentToken()) {
            case START_OBJECT -> readObject(json);
            case START_ARRAY -> {
                List<Object> elements = new ArrayList<>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    elements.add(read(json));
                }
                yield elements;
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> readNumber(json);
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            case VALUE_STRING -> json.getText();
            default -> Null.VALUE;
        };
    }

    private static Object readObject(JsonParser json) throws IOException {
        List<Map.Entry<String, Object>> entries = new ArrayList<>();
        Map<String, Object> fields = new LinkedHashMap<>();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            Object value = read(json);
            entries.add(Map.entry(name, value));
            fields.put(name, value);
        }
        return fields.size() == entries.size() ? fields : entries;
    }

    private static Object readNumber(JsonParser json) throws IOException {
        if (json.isNaN()) {
            return json.getDoubleValue();
        }
        String text = json.getText();
        try {
            BigDecimal number = new BigDecimal(text);
            // A decimal has no negative zero.
            return number.signum() == 0 && text.startsWith("-") ? (Object) (-0.0) : number;
        } catch (NumberFormatException e) {
            throw new JsonParseException(json, "the exponent of " + text + " is out of range", e);
        }
    }
}
