package io.unbundle.catalog;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.MemoryBudget;
import io.unbundle.io.ByteSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A value in a JSON manifest. Each accessor refuses a value of another kind.
 *
 * @param name the field that holds it, for messages
 */
public record JsonValue(
        String name, JsonToken kind, String scalar, List<JsonValue> items, Map<String, JsonValue> fields) {
    /** A string is no longer than its file, and a large catalog's tables are strings. */
    static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNestingDepth(64)
                    .build())
            .build();

    public static JsonValue parse(ByteSource source, MemoryBudget budget) {
        try (JsonParser json = JSON.createParser(source.stream())) {
            json.nextToken();
            JsonValue top = read(json, "top level", budget);
            expectEnd(json);
            return top;
        } catch (IOException e) {
            throw damaged("the manifest", e);
        }
    }

    static void expectEnd(JsonParser json) throws IOException {
        if (json.nextToken() != null) {
            throw new JsonParseException(json, "more follows its end");
        }
    }

    static CorruptDataException damaged(String subject, IOException cause) {
        String detail = cause.getMessage();
        if (cause instanceof JsonProcessingException json && json.getLocation() != null) {
            detail = json.getOriginalMessage() + " (" + json.getLocation().offsetDescription() + ")";
        }
        return new CorruptDataException(subject + " has damaged JSON: " + detail, cause);
    }

    private static JsonValue read(JsonParser json, String name, MemoryBudget budget) throws IOException {
        JsonToken kind = json.currentToken();
        budget.spendOnText(json.getTextLength());
        if (kind == JsonToken.START_ARRAY) {
            List<JsonValue> items = new ArrayList<>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(json, name, budget));
            }
            return new JsonValue(name, kind, "", items, Map.of());
        }
        if (kind == JsonToken.START_OBJECT) {
            Map<String, JsonValue> fields = new HashMap<>();
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                String field = json.currentName();
                json.nextToken();
                fields.put(field, read(json, field, budget));
            }
            return new JsonValue(name, kind, "", List.of(), fields);
        }
        return new JsonValue(name, kind, json.getText(), List.of(), Map.of());
    }

    boolean has(String field) {
        return fields.containsKey(field);
    }

    /** Returns the first field there is of some names, which releases spell differently. */
    public JsonValue get(String... names) {
        for (String field : names) {
            JsonValue value = fields.get(field);
            if (value != null) {
                return value;
            }
        }
        throw new CorruptDataException("the manifest lacks " + names[0] + " in its " + name);
    }

    public List<JsonValue> list() {
        return expect(kind == JsonToken.START_ARRAY, "a list").items;
    }

    public String text() {
        return expect(kind == JsonToken.VALUE_STRING, "a string").scalar;
    }

    long number() {
        return Long.parseLong(
                expect(kind == JsonToken.VALUE_NUMBER_INT && scalar.length() < 19, "a whole number").scalar);
    }

    boolean isText() {
        return kind == JsonToken.VALUE_STRING;
    }

    boolean isTrue(String field) {
        return has(field) && get(field).kind == JsonToken.VALUE_TRUE;
    }

    private JsonValue expect(boolean fits, String what) {
        if (!fits) {
            throw new CorruptDataException("the manifest's " + name + " is not " + what);
        }
        return this;
    }
}
