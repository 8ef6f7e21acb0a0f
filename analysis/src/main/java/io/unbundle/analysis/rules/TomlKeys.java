package io.unbundle.analysis.rules;

import io.unbundle.error.UsageException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** One table of a TOML file. It knows which keys were asked for, and gives every mistake its line. */
final class TomlKeys {

    private final Path file;
    private final TomlTable table;
    private final @Nullable TomlPosition start;
    private final Set<String> known = new LinkedHashSet<>();

    TomlKeys(Path file, TomlTable table, @Nullable TomlPosition start) {
        this.file = file;
        this.table = table;
        this.start = start;
    }

    boolean has(String key) {
        return table.keySet().contains(key);
    }

    void flag(String key, Runnable action) {
        take(key, value -> {
            if (as(Boolean.class, value, "true or false")) {
                action.run();
            }
        });
    }

    void number(String key, Consumer<Long> action) {
        take(key, value -> {
            long number = as(Long.class, value, "a whole number, without quotes");
            if (number < 0) {
                throw new UsageException("it must be 0 or more");
            }
            action.accept(number);
        });
    }

    void text(String key, Consumer<String> action) {
        take(key, value -> action.accept(textOf(value)));
    }

    /** Takes a list, or one value for a list of one. */
    void texts(String key, Consumer<List<String>> action) {
        take(
                key,
                value -> action.accept(
                        listOf(value).stream().map(TomlKeys::textOf).toList()));
    }

    /** Takes the tables that are headed {@code [[key]]}, or the one that is headed {@code [key]}. */
    List<TomlKeys> tables(String key) {
        List<TomlKeys> tables = new ArrayList<>();
        take(key, value -> {
            for (Object element : listOf(value)) {
                TomlPosition position = value instanceof TomlArray array
                        ? array.inputPositionOf(tables.size())
                        : table.inputPositionOf(List.of(key));
                tables.add(
                        new TomlKeys(file, as(TomlTable.class, element, "a table, headed [[" + key + "]]"), position));
            }
        });
        return tables;
    }

    /** Refuses the first key that nobody has asked for. */
    void finish(String where) {
        for (String key : table.keySet()) {
            if (!known.contains(key)) {
                throw mistake(
                        file,
                        table.inputPositionOf(List.of(key)),
                        "unknown key '" + key + "'" + where + "; the keys are " + String.join(", ", known));
            }
        }
    }

    UsageException mistake(String message) {
        return mistake(file, start, message);
    }

    static UsageException mistake(Path file, @Nullable TomlPosition position, String message) {
        return new UsageException(file + (position == null ? "" : ", line " + position.line()) + ": " + message);
    }

    private void take(String key, Consumer<Object> action) {
        known.add(key);
        try {
            Optional.ofNullable(table.get(List.of(key))).ifPresent(action);
        } catch (IllegalArgumentException e) {
            throw mistake(file, table.inputPositionOf(List.of(key)), key + ": " + e.getMessage());
        }
    }

    private static List<Object> listOf(Object value) {
        return value instanceof TomlArray array ? array.toList() : List.of(value);
    }

    private static String textOf(Object value) {
        String text = value instanceof Long || value instanceof Boolean
                ? value.toString()
                : as(String.class, value, "a text in quotes");
        if (text.chars().anyMatch(Character::isISOControl)) {
            throw new UsageException("a backslash in double quotes is an escape; use / or single quotes");
        }
        return text;
    }

    private static <T> T as(Class<T> type, Object value, String wanted) {
        if (!type.isInstance(value)) {
            throw new UsageException("it must be " + wanted);
        }
        return type.cast(value);
    }
}
