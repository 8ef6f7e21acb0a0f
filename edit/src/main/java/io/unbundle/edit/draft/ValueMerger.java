package io.unbundle.edit.draft;

import io.unbundle.internal.ByteArrays;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Compares and combines the values of objects. */
public final class ValueMerger {

    private ValueMerger() {}

    /** Sets those of some fields that a struct has in its release. */
    public static Value withFields(Value struct, Map<String, Object> fields) {
        Value result = struct;
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            result = struct.has(field.getKey()) ? result.with(field.getKey(), field.getValue()) : result;
        }
        return result;
    }

    /**
     * Gives back to a value that came from JSON the bytes that JSON does not show, wherever it is the same as before:
     * the bits of a NaN, a true that is not 1, and padding.
     */
    public static Value restore(Value old, Value edited) {
        return old.with("", merge(old, edited));
    }

    public static boolean hasSameBytes(Value one, Value other) {
        return ByteArrays.areEqual(one.encoded(), other.encoded());
    }

    private static Object merge(Value old, Value edited) {
        if (looksSame(old, edited)) {
            return old;
        }
        boolean hasParts = old.kind() == Value.Kind.STRUCT || old.kind() == Value.Kind.ARRAY;
        return hasParts && haveSameShape(old, edited) ? mergeParts(old, edited) : edited;
    }

    /** Elements after an insertion or a deletion have moved, so they are matched from the end. */
    private static List<Object> mergeParts(Value old, Value edited) {
        List<Object> parts = new ArrayList<>(edited.elements());
        int oldEnd = old.size();
        int end = edited.size();
        while (oldEnd > 0 && end > 0 && looksSame(old.get(oldEnd - 1), edited.get(end - 1))) {
            parts.set(--end, old.get(--oldEnd));
        }
        for (int i = 0; i < Math.min(oldEnd, end); i++) {
            parts.set(i, merge(old.get(i), edited.get(i)));
        }
        return parts;
    }

    /** The data of a referenced object changes its shape along with its class. */
    private static boolean haveSameShape(Value old, Value edited) {
        return old.kind() == edited.kind()
                && old.type().equals(edited.type())
                && (old.kind() != Value.Kind.STRUCT || old.fieldNames().equals(edited.fieldNames()));
    }

    private static boolean looksSame(Value old, Value edited) {
        if (!haveSameShape(old, edited)) {
            return false;
        }
        return switch (old.kind()) {
            case BOOLEAN -> old.asBoolean() == edited.asBoolean();
            case INTEGER -> old.asLong() == edited.asLong();
            // This takes all NaNs for one, and the two zeros for two.
            case FLOAT, DOUBLE -> Double.compare(old.asDouble(), edited.asDouble()) == 0;
            case STRING, BYTES -> ByteArrays.areEqual(old.asSource(), edited.asSource());
            case STRUCT, ARRAY -> partsLookSame(old, edited);
        };
    }

    private static boolean partsLookSame(Value old, Value edited) {
        boolean same = old.size() == edited.size();
        for (int i = 0; same && i < old.size(); i++) {
            same = looksSame(old.get(i), edited.get(i));
        }
        return same;
    }
}
