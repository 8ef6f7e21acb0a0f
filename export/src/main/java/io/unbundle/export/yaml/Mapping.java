package io.unbundle.export.yaml;

import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Fields to be written, in order. Keys may repeat. A value is anything that {@link YamlWriter} takes. */
public final class Mapping {
    final List<String> keys = new ArrayList<>();
    final List<Object> values = new ArrayList<>();
    boolean oneLine;

    public static Mapping of(Object... keysAndValues) {
        return new Mapping().add(keysAndValues);
    }

    /** Makes one that is written in braces, which takes only numbers and strings. */
    public static Mapping inline(Object... keysAndValues) {
        Mapping mapping = of(keysAndValues);
        mapping.oneLine = true;
        return mapping;
    }

    /** Returns a struct's fields as they would be written, to change some. */
    public static Mapping fieldsOf(Value struct) {
        return TextForms.fieldsOf(struct);
    }

    public Mapping add(Object... keysAndValues) {
        return insert(keys.size(), keysAndValues);
    }

    public Mapping addFirst(Object... keysAndValues) {
        return insert(0, keysAndValues);
    }

    /** Adds fields of a struct under the names that they have there. */
    public Mapping copy(Value struct, String... names) {
        Stream.of(names).forEach(name -> put(name, struct.get(name)));
        return this;
    }

    /** Does the same for those of some fields, given as words, that a source has. */
    public Mapping copyPresent(Function<String, Optional<Value>> source, String names) {
        Stream.of(names.split("\\s", -1)).forEach(name -> source.apply(name).ifPresent(value -> put(name, value)));
        return this;
    }

    /** Adds the fields that it lacks after the first one of a name, or else at the end. */
    public Mapping addAfter(String key, Mapping fields) {
        int position = has(key) ? keys.indexOf(key) + 1 : keys.size();
        for (int i = 0; i < fields.keys.size(); i++) {
            if (!has(fields.keys.get(i))) {
                insert(position++, fields.keys.get(i), fields.values.get(i));
            }
        }
        return this;
    }

    public Mapping addAfter(String key, Object... keysAndValues) {
        return addAfter(key, of(keysAndValues));
    }

    /** Changes the value of the first field of a name, if there is one. */
    public Mapping set(String key, Object value) {
        if (has(key)) {
            values.set(keys.indexOf(key), value);
        }
        return this;
    }

    public Mapping remove(String key) {
        int index = keys.indexOf(key);
        if (index >= 0) {
            keys.remove(index);
            values.remove(index);
        }
        return this;
    }

    public boolean has(String key) {
        return keys.contains(key);
    }

    void put(String key, Object value) {
        keys.add(key);
        values.add(value);
    }

    private Mapping insert(int position, Object... keysAndValues) {
        for (int i = 0; i < keysAndValues.length; i += 2) {
            keys.add(position + i / 2, (String) keysAndValues[i]);
            values.add(position + i / 2, keysAndValues[i + 1]);
        }
        return this;
    }
}
