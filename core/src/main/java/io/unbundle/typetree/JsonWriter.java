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
    private static final int LONGEST_COPIED = 1 << 16;

    /** The JIT uses the processor's vector instructions only for a method that is called often. */
    private static final int BASE64_PIECE = 3 << 9;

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
        if (value.step instanceof Step.Struct struct) {
            writeStruct(value, struct, json);
        } else if (value.step instanceof Step.Leaf leaf) {
            writeNumber(leaf.scalar, value.bits(), json);
        } else if (value.kind() == Value.Kind.ARRAY) {
            writeArray(value, (Step.Sequence) value.step, json);
        } else {
            writeBytes(value, json);
        }
    }

    private void writeStruct(Value value, Step.Struct struct, JsonGenerator json) throws IOException {
        json.writeStartObject();
        for (int i = 0; i < struct.fields.length; i++) {
            struct.names.write(i, json);
            if (struct.fields[i] instanceof Step.Leaf leaf) {
                writeNumber(leaf.scalar, value.bitsAt(i, leaf.scalar), json);
            } else {
                write(value.field(struct, i), json);
            }
        }
        if (struct.role == Step.Role.REFERENCE) {
            references.describe(value, json);
        }
        json.writeEndObject();
    }

    private void writeArray(Value value, Step.Sequence array, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (int i = 0, size = value.size(); i < size; i++) {
            if (array.element instanceof Step.Leaf leaf) {
                writeNumber(leaf.scalar, value.bitsAt(i, leaf.scalar), json);
            } else {
                write(value.element(array, i), json);
            }
        }
        json.writeEndArray();
    }

    private static void writeNumber(Scalar scalar, long bits, JsonGenerator json) throws IOException {
        if (scalar == Scalar.F32) {
            json.writeNumber(Float.intBitsToFloat((int) bits));
        } else if (scalar == Scalar.F64) {
            json.writeNumber(Double.longBitsToDouble(bits));
        } else if (scalar == Scalar.BOOL) {
            json.writeBoolean(bits != 0);
        } else if (scalar == Scalar.U64 && bits < 0) {
            json.writeNumber(new BigInteger(Long.toUnsignedString(bits)));
        } else {
            json.writeNumber(bits);
        }
    }

    /** The JDK's encoder is several times as fast as Jackson's, which is worth a flush for large data. */
    private static void writeBase64(ByteSource bytes, JsonGenerator json) throws IOException {
        if (!(json instanceof UTF8JsonGenerator && json.getOutputTarget() instanceof OutputStream out)) {
            json.writeBinary(Base64Variants.MIME_NO_LINEFEEDS, bytes.stream(), (int) bytes.size());
        } else if (bytes.size() <= LONGEST_COPIED) {
            byte[] text = Base64.getEncoder().encode(bytes.head(LONGEST_COPIED));
            json.writeRawUTF8String(text, 0, text.length);
        } else {
            json.writeRawValue("\"");
            json.flush();
            streamBase64(bytes, out);
            json.writeRaw('"');
        }
    }

    private static void streamBase64(ByteSource bytes, OutputStream out) throws IOException {
        byte[] piece = new byte[BASE64_PIECE];
        byte[] text = new byte[BASE64_PIECE / 3 * 4];
        long at = 0;
        for (; at + piece.length <= bytes.size(); at += piece.length) {
            bytes.read(at, piece, 0, piece.length);
            out.write(text, 0, Base64.getEncoder().encode(piece, text));
        }
        out.write(Base64.getEncoder().encode(bytes.from(at).head(piece.length)));
    }

    private static void writeBytes(Value value, JsonGenerator json) throws IOException {
        if (!value.isText()) {
            json.writeStartObject();
            json.writeFieldName("base64");
            writeBase64(value.asSource(), json);
            json.writeEndObject();
        } else if (value.size() > LONGEST_COPIED) {
            json.writeString(new InputStreamReader(value.asSource().stream(), StandardCharsets.UTF_8), -1);
        } else {
            // Unlike asString, this cannot refuse for lack of memory, in the middle of a row.
            json.writeString(new String(value.asSource().head(LONGEST_COPIED), StandardCharsets.UTF_8));
        }
    }
}
