package io.unbundle.typetree;

import com.fasterxml.jackson.core.Base64Variants;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.json.UTF8JsonGenerator;
import io.unbundle.io.ByteSource;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** Writes a value as JSON, in the order of its type tree and without loss. */
public final class JsonWriter {
    private static final int LONGEST_COPIED_TEXT = 1 << 16;
    private static final int BASE64_PIECE = 3 << 14;
    private static final JsonFactory FACTORY = new JsonFactoryBuilder()
            // The JDK's own digits differ between its releases.
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .build())
            .rootValueSeparator("")
            .build();

    private final References references;

    /** Writes further fields into a reference's object. */
    public interface References {
        void describe(Value reference, JsonGenerator json) throws IOException;
    }

    /** Creates a writer, which keeps no state. */
    public JsonWriter(References references) {
        this.references = references;
    }

    /** Returns a UTF-8 generator whose numbers are the same on every JDK. Closing it only flushes the stream. */
    public static JsonGenerator generator(OutputStream out) throws IOException {
        return FACTORY.createGenerator(out);
    }

    /** Returns a value as JSON on one line. */
    static String toString(Value value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = generator(bytes)) {
            new JsonWriter((reference, unused) -> {}).write(value, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    /** Writes a value, streaming, so that one of any size needs no more memory. */
    public void write(Value value, JsonGenerator json) throws IOException {
        switch (value.kind()) {
            case BOOLEAN -> json.writeBoolean(value.asBoolean());
            case INTEGER -> writeInteger(value, json);
            case FLOAT -> json.writeNumber(value.asFloat());
            case DOUBLE -> json.writeNumber(value.asDouble());
            case STRING, BYTES -> writeBytes(value, json);
            case ARRAY -> {
                json.writeStartArray();
                for (int i = 0, size = value.size(); i < size; i++) {
                    write(value.get(i), json);
                }
                json.writeEndArray();
            }
            case STRUCT -> writeStruct(value, json);
        }
    }

    private void writeStruct(Value struct, JsonGenerator json) throws IOException {
        FieldNames names = (FieldNames) struct.fieldNames();
        json.writeStartObject();
        for (int i = 0; i < names.size(); i++) {
            names.write(i, json);
            write(struct.get(i), json);
        }
        if (struct.isReference()) {
            references.describe(struct, json);
        }
        json.writeEndObject();
    }

    private static void writeInteger(Value value, JsonGenerator json) throws IOException {
        long bits = value.asLong();
        if (bits < 0 && value.asNumber() instanceof BigInteger unsigned) {
            json.writeNumber(unsigned);
        } else {
            json.writeNumber(bits);
        }
    }

    /** The JDK's encoder is several times as fast as Jackson's, which is worth a flush for large data. */
    private static void writeBase64(ByteSource bytes, JsonGenerator json) throws IOException {
        if (bytes.size() < BASE64_PIECE
                || !(json instanceof UTF8JsonGenerator && json.getOutputTarget() instanceof OutputStream out)) {
            json.writeBinary(Base64Variants.MIME_NO_LINEFEEDS, bytes.stream(), (int) bytes.size());
            return;
        }
        json.writeRawValue("\"");
        json.flush();
        for (long at = 0; at < bytes.size(); at += BASE64_PIECE) {
            out.write(Base64.getEncoder().encode(bytes.from(at).head(BASE64_PIECE)));
        }
        json.writeRaw('"');
    }

    private static void writeBytes(Value value, JsonGenerator json) throws IOException {
        if (!value.isText()) {
            json.writeStartObject();
            json.writeFieldName("base64");
            writeBase64(value.asSource(), json);
            json.writeEndObject();
        } else if (value.size() > LONGEST_COPIED_TEXT) {
            json.writeString(new InputStreamReader(value.asSource().stream(), StandardCharsets.UTF_8), -1);
        } else {
            json.writeString(value.asString());
        }
    }
}
