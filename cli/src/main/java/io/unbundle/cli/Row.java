package io.unbundle.cli;

import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One result: named values in order. A value is text, a number, a boolean, a list, a row, a Value, or null. */
final class Row {
    private final List<String> names = new ArrayList<>(16);
    private final List<@Nullable Object> values = new ArrayList<>(16);

    /** Starts a row with the fields that every row about an object starts with. */
    static Row of(Asset asset) {
        return of(asset.file().source(), asset.file().name(), asset.pathId(), asset.id());
    }

    static Row of(String source, String file, long pathId, String id) {
        return new Row()
                .add("source", source)
                .add("file", file)
                .add("pathId", pathId)
                .add("id", id);
    }

    /** Starts a row about an object of a graph. */
    static Row about(ReferenceGraph graph, Asset asset) {
        return of(asset).add("type", asset.type()).add("name", graph.name(asset));
    }

    Row add(String name, @Nullable Object value) {
        names.add(name);
        values.add(value);
        return this;
    }

    /** Adds a list with a value for each of some things. */
    <T> Row addEach(String name, Collection<T> items, Function<T, Object> valueOf) {
        return add(name, items.stream().map(valueOf).toList());
    }

    /** Adds a constant's name, in lower case. */
    Row addWord(String name, Enum<?> constant) {
        return add(name, constant.name().toLowerCase(Locale.ROOT));
    }

    /** Adds a text, or null in place of an empty one. */
    Row addOrNull(String name, String text) {
        return add(name, text.isEmpty() ? null : text);
    }

    Row copy() {
        Row copy = new Row();
        copy.names.addAll(names);
        copy.values.addAll(values);
        return copy;
    }

    int size() {
        return names.size();
    }

    String name(int index) {
        return names.get(index);
    }

    @Nullable
    Object value(int index) {
        return values.get(index);
    }

    @Nullable
    Object get(String name) {
        int index = names.indexOf(name);
        return index < 0 ? null : values.get(index);
    }
}
