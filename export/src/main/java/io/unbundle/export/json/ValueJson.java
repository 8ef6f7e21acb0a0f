package io.unbundle.export.json;

import com.fasterxml.jackson.core.JsonGenerator;
import io.unbundle.model.Model;
import io.unbundle.typetree.JsonWriter;
import io.unbundle.typetree.Value;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Writes a value as JSON, in the order of its type tree and without loss.
 *
 * <p>Integers are exact. Floats have a point or an exponent and read back to the same number, or are the strings
 * {@code NaN}, {@code Infinity} and {@code -Infinity}. Byte arrays, and strings that are not UTF-8, are
 * {@code {"base64":"…"}}. Extend this class to add to references.
 */
@SuppressWarnings("this-escape") // The writer calls back only while it writes.
public class ValueJson {
    private final JsonWriter writer = new JsonWriter(this::describeReference);

    /** Creates a writer. It has no state. */
    public ValueJson() {}

    /** Returns a UTF-8 generator that keeps these promises. Closing it flushes the stream and leaves it open. */
    public static JsonGenerator generator(OutputStream out) throws IOException {
        return JsonWriter.generator(out);
    }

    /** Returns a value as JSON on one line, as {@link Value#toJson} does. */
    public static String toString(Value value) {
        return value.toJson();
    }

    /** Returns all fields of a model's object in the same way. */
    public static String toString(Model model) {
        return model.value().toJson();
    }

    /** Writes a value, streaming, so that one of any size needs no more memory. */
    public final void write(Value value, JsonGenerator json) throws IOException {
        writer.write(value, json);
    }

    /** Writes further fields into a reference's object, after {@code m_PathID}. By default there are none. */
    protected void describeReference(Value reference, JsonGenerator json) throws IOException {}
}
