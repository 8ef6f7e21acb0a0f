package io.unbundle.analysis.internal;

import io.unbundle.typetree.Value;
import java.util.function.BiConsumer;

/** Finds the strings among an object's fields. */
public final class TextFields {
    private TextFields() {}

    /** Visits each string that is not empty, with a path such as {@code items[0].name} that holds only for the call. */
    public static void forEach(Value object, BiConsumer<CharSequence, Value> action) {
        visit(object, new StringBuilder(), action);
    }

    private static void visit(Value value, StringBuilder path, BiConsumer<CharSequence, Value> action) {
        boolean struct = value.kind() == Value.Kind.STRUCT;
        if (value.kind() == Value.Kind.STRING && value.size() > 0) {
            action.accept(path, value);
        } else if (struct || (value.kind() == Value.Kind.ARRAY && value.size() > 0 && mayHoldText(value.get(0)))) {
            int length = path.length();
            for (int i = 0, size = value.size(); i < size; i++) {
                Value part = value.get(i);
                if (part.kind().compareTo(Value.Kind.STRING) >= 0) {
                    if (struct) {
                        path.append(length == 0 ? "" : ".")
                                .append(value.fieldNames().get(i));
                    } else {
                        path.append('[').append(i).append(']');
                    }
                    visit(part, path, action);
                    path.setLength(length);
                }
            }
        }
    }

    private static boolean mayHoldText(Value value) {
        return switch (value.kind()) {
            case STRING, ARRAY -> true;
            case STRUCT -> value.stream().anyMatch(TextFields::mayHoldText);
            default -> false;
        };
    }
}
