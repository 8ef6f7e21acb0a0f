package io.unbundle.fuzz;

import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * A way to make one field of an object as large as is wanted, with the object still fitting its layout.
 *
 * @param name the field and what it is filled with
 * @param bytes gives the object's bytes with the field at about a size
 */
record Growth(String name, IntFunction<byte[]> bytes) {
    /** A place in an object, and the function that encodes the object with other data in that place. */
    private record Place(Asset asset, String path, Function<Object, byte[]> with) {
        Place part(Value owner, int index) {
            String part = owner.kind() == Value.Kind.STRUCT
                    ? (path.isEmpty() ? "" : ".") + owner.fieldNames().get(index)
                    : "[" + index + "]";
            return new Place(asset, path + part, data -> {
                List<Object> parts = new ArrayList<>(owner.elements());
                parts.set(index, data);
                return with.apply(parts);
            });
        }

        Growth filled(String filling, IntFunction<Object> data) {
            return new Growth(path + filling, size -> with.apply(data.apply(size)));
        }
    }

    /** Returns the ways to grow each string and array of an object, and those in each array's first element. */
    static List<Growth> of(Asset asset) {
        List<Growth> all = new ArrayList<>();
        collect(asset.read(), new Place(asset, "", data -> asset.tree().encode(data, asset)), new HashSet<>(), all);
        return all;
    }

    private static void collect(Value value, Place place, Set<String> types, List<Growth> all) {
        switch (value.kind()) {
            case STRUCT -> {
                // One stage or render state stands for the others of its type.
                boolean first = types.add(value.type()) || value.type().equals("pair");
                for (int i = 0; first && i < value.size(); i++) {
                    collect(value.get(i), place.part(value, i), types, all);
                }
            }
            case ARRAY -> {
                Value array = value.size() > 0 ? value : withBlankElement(place);
                all.add(ofArray(place, array.get(0).toPlain()));
                collect(array.get(0), place.part(array, 0), types, all);
            }
            case STRING -> {
                // A control character takes six in JSON, and one wide character doubles a Java string.
                all.add(place.filled(" of escapes", size -> repeat(utf8("\u4E2D\1\1\1\1\1\1\1"), size)));
                all.add(place.filled(" of words", size -> repeat(utf8(value.asString() + "a "), size)));
            }
            case BYTES -> all.add(place.filled("", size -> repeat(value.asBytes(), size)));
            default -> {}
        }
    }

    private static Growth ofArray(Place place, Object element) {
        int ofFour = place.with.apply(varied(element, 4)).length - place.with.apply(List.of()).length;
        return place.filled("", size -> varied(element, (int) (4L * size / Math.max(4, ofFour))));
    }

    /** Names differ from one element to the next, since equal ones would collapse in a set or a map. */
    private static List<Object> varied(Object element, int count) {
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                if (element instanceof Map<?, ?> pair && pair.get("first") instanceof String) {
                    return List.of(nameOf(index), pair.get("second"));
                }
                return element instanceof String ? nameOf(index) : element;
            }

            @Override
            public int size() {
                return count;
            }
        };
    }

    private static String nameOf(int index) {
        return Integer.toString(index + 36 * 36 * 36, 36);
    }

    /** An empty array does not show what its elements are. */
    private static Value withBlankElement(Place place) {
        for (Object candidate : List.of(Map.of(), 0, "", false, List.of())) {
            try {
                ByteSource object = ByteSource.of(place.with.apply(List.of(candidate)));
                return place.asset.tree().read(object, place.asset).at(place.path);
            } catch (IllegalArgumentException e) {
                // Its elements are of another kind.
            }
        }
        throw new AssertionError(place.path + " takes no element");
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] repeat(byte[] part, int size) {
        byte[] bytes = new byte[size - size % Math.max(1, part.length)];
        for (int at = 0; part.length > 0 && at < bytes.length; at += part.length) {
            System.arraycopy(part, 0, bytes, at, part.length);
        }
        return bytes;
    }
}
