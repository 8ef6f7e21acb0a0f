package io.unbundle.typetree;

import io.unbundle.error.UsageException;
import io.unbundle.internal.MemoryBudget;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Copies a value into maps, lists, numbers and strings. */
final class Plain {
    private static final int LARGEST_PIECE = 1 << 12;

    private final MemoryBudget budget;

    Plain(MemoryBudget budget) {
        this.budget = budget;
    }

    Object of(Value value) {
        return switch (value.kind()) {
            // Unity writes whatever byte a bool held in memory, and an encoder must be able to write it back.
            case BOOLEAN -> value.asLong() > 1 ? (Object) (byte) value.asLong() : (Object) value.asBoolean();
            case INTEGER, FLOAT, DOUBLE -> value.asNumber();
            case STRING, BYTES -> bytesOf(value);
            case ARRAY -> elementsOf(value);
            case STRUCT -> fieldsOf(value);
        };
    }

    static boolean isUtf8(byte[] bytes, int offset, int length) {
        int ascii = 0;
        while (ascii < length && bytes[offset + ascii] >= 0) {
            ascii++;
        }
        if (ascii == length) {
            return true;
        }
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes, offset, length);
        CharBuffer piece = CharBuffer.allocate(Math.min(length, LARGEST_PIECE));
        CoderResult result;
        do {
            result = decoder.decode(in, piece.clear(), true);
        } while (result.isOverflow());
        return !result.isError();
    }

    private Object bytesOf(Value value) {
        if (value.isText()) {
            budget.spendOnText(value.size());
            return value.asString();
        }
        budget.spendOnBytes(value.size());
        return value.asBytes();
    }

    private List<Object> elementsOf(Value value) {
        spendOnParts(value);
        List<Object> elements = new ArrayList<>(value.size());
        for (Value element : value) {
            elements.add(of(element));
        }
        return elements;
    }

    /** Each part takes its place and, if it is a number, a box. */
    private void spendOnParts(Value value) {
        budget.spendOnReferences(2L * (1 + value.size()));
    }

    private Object fieldsOf(Value value) {
        spendOnParts(value);
        Step.Struct struct = (Step.Struct) value.step;
        Object[] values = new Object[struct.fields.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = of(value.get(i));
        }
        return new Fields(struct, values);
    }

    /** A struct as a map whose values can be set and whose keys are fixed. One shader can hold millions of these. */
    static final class Fields extends AbstractMap<String, Object> {
        final Step.Struct struct;
        final Object[] values;

        private Fields(Step.Struct struct, Object[] values) {
            this.struct = struct;
            this.values = values;
        }

        @Override
        public @Nullable Object get(@Nullable Object key) {
            int index = key instanceof String name ? struct.indexOf(name) : -1;
            return index < 0 ? null : values[index];
        }

        @Override
        public Object put(String name, Object value) {
            int index = struct.indexOf(name);
            if (index < 0) {
                throw new UsageException(name + ": " + struct.node.type() + " has no such field");
            }
            return Arrays.asList(values).set(index, value);
        }

        @Override
        public Set<Entry<String, Object>> entrySet() {
            return new AbstractSet<>() {
                @Override
                public Iterator<Entry<String, Object>> iterator() {
                    return IntStream.range(0, values.length)
                            .mapToObj(i -> Map.entry(struct.names.get(i), values[i]))
                            .iterator();
                }

                @Override
                public int size() {
                    return values.length;
                }
            };
        }
    }
}
