package io.unbundle.export.mesh;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An object of a glTF document, whose parts refer to each other and so cannot be written as they are made. */
final class JsonObject {
    private final Map<String, Object> fields = new LinkedHashMap<>();
    private final Map<String, List<Object>> arrays = new LinkedHashMap<>();

    /** Sets a string, an integer, a float, a boolean, a float array, an object or a list of those. */
    JsonObject put(String name, Object value) {
        fields.put(name, value);
        return this;
    }

    /** Appends to an array, which thus never exists empty, as glTF demands. Returns the element's position. */
    int append(String name, Object element) {
        List<Object> array = arrays.computeIfAbsent(name, absent -> new ArrayList<>());
        fields.put(name, array);
        array.add(element);
        return array.size() - 1;
    }

    JsonObject putAll(JsonObject other) {
        fields.putAll(other.fields);
        return this;
    }

    JsonObject copy() {
        return new JsonObject().putAll(this);
    }

    void writeTo(JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            json.writeFieldName(field.getKey());
            write(field.getValue(), json);
        }
        json.writeEndObject();
    }

    private static void write(Object value, JsonGenerator json) throws IOException {
        if (value instanceof JsonObject object) {
            object.writeTo(json);
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object element : list) {
                write(element, json);
            }
            json.writeEndArray();
        } else if (value instanceof float[] numbers) {
            json.writeStartArray();
            for (float number : numbers) {
                // Readers parse doubles, and bounds must equal the floats in the buffer.
                json.writeNumber((double) number);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }
}
