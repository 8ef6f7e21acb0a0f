package io.unbundle.typetree;

import io.unbundle.error.UsageException;
import io.unbundle.internal.ByteWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes plain Java data in the layout of a step. Absent data, null here, is written as zero or as empty.
 *
 * <p>Besides the forms of {@link Plain}, it takes those of JSON, since only the layout tells what they mean: a map
 * with the one key {@code base64} for bytes, the names of floats that are not finite, and a list of map entries for an
 * object that repeats a key.
 */
final class Encoder {
    private static final int LONGEST_QUOTE = 40;

    private final ByteWriter out;
    private final ValueContext context;
    private final boolean needsAllFields;

    /** Field names and array indices down to the value in hand, for messages. */
    private final Deque<Object> path = new ArrayDeque<>();

    /** The class of the referenced object whose data comes next. */
    private @Nullable ManagedType managedType;

    private Encoder(ValueContext context, boolean needsAllFields) {
        this.context = context;
        this.needsAllFields = needsAllFields;
        out = new ByteWriter().order(context.order());
    }

    /** Encodes data. An edit needs all fields of a struct, since zeroing a forgotten one would lose what it held. */
    static byte[] encode(Step step, Object data, ValueContext context, boolean needsAllFields) {
        Encoder encoder = new Encoder(context, needsAllFields);
        encoder.write(step, data);
        return encoder.out.toByteArray();
    }

    private void write(Step step, @Nullable Object data) {
        if (step instanceof Step.Managed) {
            write(Walker.stepOf(managedType, context), data);
        } else if (data instanceof Value value) {
            copy(step, value);
        } else {
            if (step instanceof Step.Leaf leaf) {
                writeScalar(leaf.scalar, data == null ? 0 : data);
            } else if (step instanceof Step.Sequence sequence) {
                writeSequence(sequence, data == null ? List.of() : data);
            } else {
                writeStruct((Step.Struct) step, data);
            }
            out.align(step.aligned ? 4 : 1);
        }
    }

    private void copy(Step step, Value value) {
        // A managed type's name must pass through the encoder, which picks the layout of the data by it.
        boolean namesType = step instanceof Step.Struct struct && struct.role == Step.Role.MANAGED_TYPE;
        if (value.isEncodedAs(step, out.size(), context) && !namesType) {
            out.bytes(value.encoded().readAll(context.limits()));
        } else if (value.kind() == Value.Kind.STRUCT) {
            List<Map.Entry<String, Value>> fields = IntStream.range(0, value.size())
                    .mapToObj(i -> Map.entry(value.fieldNames().get(i), value.get(i)))
                    .toList();
            write(step, step instanceof Step.Struct ? fields : Map.of());
        } else {
            write(step, value.kind() == Value.Kind.ARRAY ? value.elements() : value.toPlain());
        }
    }

    private void writeStruct(Step.Struct struct, @Nullable Object data) {
        List<? extends @Nullable Object> fields = fieldsOf(struct, data == null ? Map.of() : data);
        for (int i = 0; i < struct.fields.length; i++) {
            path.addLast(struct.names.get(i));
            Object field = fields.get(i);
            if (field == null && needsAllFields) {
                throw refuse("a value is needed");
            }
            write(struct.fields[i], field);
            path.removeLast();
        }
        if (struct.role == Step.Role.MANAGED_TYPE) {
            managedType = new ManagedType(textOf(fields.get(2)), textOf(fields.get(1)), textOf(fields.get(0)));
        }
    }

    private List<? extends @Nullable Object> fieldsOf(Step.Struct struct, Object data) {
        if (data instanceof Plain.Fields fields && fields.struct.equals(struct)) {
            return Arrays.asList(fields.values);
        }
        if (data instanceof Reference to && struct.role == Step.Role.REFERENCE) {
            return List.<Object>of(to.fileId(), to.pathId());
        }
        if (data instanceof Map<?, ?> map) {
            return byName(struct, map.entrySet());
        }
        if (listOrSame(data) instanceof List<?> list) {
            if (!list.isEmpty() && list.stream().allMatch(Map.Entry.class::isInstance)) {
                return byName(struct, list);
            }
            if (list.size() == struct.fields.length) {
                return list;
            }
        }
        throw mismatch("a " + struct.node.type() + " with the fields " + struct.names, data);
    }

    /** A repeated key is no guess if the entries are named as the tree's fields are, one by one. */
    private List<@Nullable Object> byName(Step.Struct struct, Collection<?> entries) {
        List<@Nullable Object> fields = new ArrayList<>(Collections.nCopies(struct.fields.length, null));
        boolean inOrder = entries instanceof List<?> && keysOf(entries).equals(struct.names.stored());
        int position = 0;
        for (Object given : entries) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) given;
            String name = String.valueOf(entry.getKey());
            int index = inOrder ? position++ : struct.indexOf(name);
            if (index < 0 || fields.get(index) != null) {
                path.addLast(name);
                throw refuse(index < 0 ? struct.node.type() + " has no such field" : "it is given twice");
            }
            fields.set(index, entry.getValue());
        }
        return fields;
    }

    private static List<String> keysOf(Collection<?> entries) {
        return entries.stream()
                .map(entry -> String.valueOf(((Map.Entry<?, ?>) entry).getKey()))
                .toList();
    }

    private void writeSequence(Step.Sequence sequence, Object data) {
        byte[] bytes = sequence.kind == Value.Kind.ARRAY ? null : bytesOf(data, sequence.kind == Value.Kind.STRING);
        if (bytes != null) {
            out.i32(bytes.length).bytes(bytes);
        } else if (listOrSame(data) instanceof List<?> elements) {
            writeElements(sequence, elements);
        } else {
            throw mismatch(
                    sequence.kind == Value.Kind.STRING
                            ? "a string"
                            : sequence.kind == Value.Kind.BYTES ? "an array of bytes" : "an array",
                    data);
        }
    }

    private void writeElements(Step.Sequence sequence, List<?> elements) {
        if (sequence.counted) {
            out.i32(elements.size());
        } else if (elements.isEmpty()) {
            throw refuse("this registry must end with its Terminus entry");
        }
        int index = 0;
        for (Object element : elements) {
            path.addLast(index++);
            if (element == null) {
                throw refuse("a value is needed");
            }
            // Without a count, the type of each entry must be seen to know that the list ends where it should.
            write(sequence.element, !sequence.counted && element instanceof Value entry ? entry.elements() : element);
            if (!sequence.counted && (managedType != null && managedType.isTerminus()) != (index == elements.size())) {
                throw refuse("this registry must end with its Terminus entry, and have no other");
            }
            path.removeLast();
        }
    }

    private byte @Nullable [] bytesOf(@Nullable Object data, boolean takesText) {
        if (data instanceof String text && takesText) {
            if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
                throw refuse("the text holds half of a surrogate pair, which UTF-8 cannot store");
            }
            return text.getBytes(StandardCharsets.UTF_8);
        }
        if (data instanceof Map<?, ?> map && map.size() == 1 && map.get("base64") instanceof String coded) {
            try {
                return Base64.getDecoder().decode(coded);
            } catch (IllegalArgumentException e) {
                throw refuse("the base64 text is damaged: " + e.getMessage());
            }
        }
        return data instanceof byte[] bytes ? bytes : null;
    }

    private String textOf(@Nullable Object data) {
        byte[] bytes = data instanceof Value value && value.kind() == Value.Kind.STRING
                ? value.asBytes()
                : bytesOf(data, true);
        if (bytes == null && data != null) {
            throw mismatch("the name of a class as text", data);
        }
        return bytes == null ? "" : new String(bytes, StandardCharsets.UTF_8);
    }

    private static Object listOrSame(Object data) {
        if (data instanceof int[] ints) {
            return Arrays.stream(ints).boxed().toList();
        }
        if (data instanceof float[] floats) {
            return IntStream.range(0, floats.length).mapToObj(i -> floats[i]).toList();
        }
        return data;
    }

    private void writeScalar(Scalar scalar, Object data) {
        OptionalLong fitting = ScalarBits.bitsOf(scalar, data);
        if (fitting.isEmpty()) {
            throw mismatch(ScalarBits.rangeOf(scalar), data);
        }
        long bits = fitting.getAsLong();
        switch (scalar.size) {
            case 1 -> out.u8((int) bits);
            case 2 -> out.i16((int) bits);
            case 4 -> out.i32((int) bits);
            default -> out.i64(bits);
        }
    }

    private UsageException mismatch(String wanted, Object data) {
        String given;
        if (data instanceof String text) {
            given = '"' + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
        } else if (listOrSame(data) instanceof List<?> list) {
            given = "a list of " + list.size();
        } else {
            given = data instanceof Map ? "a struct" : data instanceof byte[] ? "bytes" : data.toString();
        }
        return refuse(wanted + " is needed, not " + given);
    }

    private UsageException refuse(String reason) {
        String where = FieldPath.along("", path);
        return new UsageException(where.isEmpty() ? reason : where + ": " + reason);
    }
}
