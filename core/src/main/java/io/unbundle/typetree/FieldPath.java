package io.unbundle.typetree;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Paths such as {@code m_Items[2].price}. */
final class FieldPath {
    private static final Pattern INDEX = Pattern.compile("\\[(\\d{1,9})]|(\\d{1,9})(?=[.\\[]|$)");

    private FieldPath() {}

    static Value follow(Value root, String path) {
        Value value = root;
        for (int index : positionsOf(root, path, UnsupportedFormatException::new)) {
            value = value.get(index);
        }
        return value;
    }

    /** Returns the root as data to encode, in which only the values along the path are taken apart. */
    static Object replace(Value root, String path, Object data) {
        return replace(root, positionsOf(root, path, UsageException::new), data);
    }

    private static Object replace(Value value, List<Integer> positions, Object data) {
        if (positions.isEmpty()) {
            return data;
        }
        int changed = positions.get(0);
        Object part = replace(value.get(changed), positions.subList(1, positions.size()), data);
        // A view, since the array may be the millions of bytes of a texture.
        return new AbstractList<Object>() {
            @Override
            public Object get(int index) {
                return index == changed ? part : value.get(index);
            }

            @Override
            public int size() {
                return value.size();
            }
        };
    }

    static void forEachReference(Value value, String path, BiConsumer<String, Reference> action) {
        if (value.isReference()) {
            if (!value.asReference().isNull()) {
                action.accept(path, value.asReference());
            }
        } else if (value.step.hasLinks) {
            for (int i = 0; i < value.size(); i++) {
                Value part = value.get(i);
                if (part.step.hasLinks) {
                    boolean named = value.kind() == Value.Kind.STRUCT;
                    forEachReference(
                            part, named ? join(path, value.fieldNames().get(i)) : path + "[" + i + "]", action);
                }
            }
        }
    }

    /** Adds some steps to a path, each of which is a field's name or an index. */
    static String along(String start, Iterable<Object> steps) {
        String path = start;
        for (Object step : steps) {
            path = step instanceof String name ? join(path, name) : path + "[" + step + "]";
        }
        return path;
    }

    private static String join(String path, String name) {
        return path.isEmpty() ? name : path + "." + name;
    }

    private static List<Integer> positionsOf(Value root, String path, Function<String, RuntimeException> absent) {
        List<Integer> positions = new ArrayList<>();
        Value value = root;
        int at = 0;
        while (at < path.length()) {
            String parent = at == 0 ? root.type() : path.substring(0, at);
            at += at > 0 && path.charAt(at) == '.' ? 1 : 0;
            int index;
            Matcher number = INDEX.matcher(path).region(at, path.length());
            if (value.kind() == Value.Kind.STRUCT) {
                index = longestFieldAt(value.fieldNames(), path, at);
                if (index < 0) {
                    throw absent.apply(path + ": " + parent + " has no such field; it has "
                            + String.join(", ", value.fieldNames()));
                }
                at += value.fieldNames().get(index).length();
            } else if (value.step instanceof Step.Sequence && number.lookingAt()) {
                index = Integer.parseInt(number.group(number.group(1) != null ? 1 : 2));
                if (index >= value.size()) {
                    throw absent.apply(path + ": " + parent + " has " + value.size() + " elements");
                }
                at = number.end();
            } else {
                throw absent.apply(path + ": " + parent + " is a " + value.type() + ", with no such part");
            }
            positions.add(index);
            value = value.get(index);
        }
        return positions;
    }

    /** Unity's own field names hold dots and brackets, as {@code data[0]} does, so a path cannot simply be split. */
    private static int longestFieldAt(List<String> names, String path, int at) {
        int best = -1;
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            int end = at + name.length();
            boolean matches = !name.isEmpty()
                    && path.startsWith(name, at)
                    && (end == path.length() || path.charAt(end) == '.' || path.charAt(end) == '[');
            if (matches && (best < 0 || name.length() > names.get(best).length())) {
                best = i;
            }
        }
        return best;
    }
}
