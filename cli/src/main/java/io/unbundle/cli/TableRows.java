package io.unbundle.cli;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints some fields of each row in aligned columns. The first rows set the widths, so that any number can stream. */
final class TableRows implements Rows {
    private static final int MEASURED_ROWS = 2000;
    private static final int MEASURED_CHARACTERS = 1 << 20;
    private static final int WIDEST_COLUMN = 60;

    private final Console console;
    private final List<String> columns;
    private final int[] widths;
    private final boolean[] numeric;
    private final List<String[]> held = new ArrayList<>();
    private long characters;
    private boolean started;

    TableRows(Console console, List<String> columns) {
        this.console = console;
        this.columns = columns;
        widths = new int[columns.size()];
        numeric = new boolean[columns.size()];
    }

    @Override
    public void print(Row row) {
        String[] cells = new String[columns.size()];
        for (int i = 0; i < cells.length; i++) {
            Object value = row.get(columns.get(i));
            numeric[i] |= value instanceof Number;
            cells[i] = Console.escape(text(value));
            characters += cells[i].length();
        }
        held.add(cells);
        if (started || held.size() == MEASURED_ROWS || characters > MEASURED_CHARACTERS) {
            close();
        }
    }

    @Override
    public void close() {
        if (!started && !held.isEmpty()) {
            started = true;
            held.add(0, columns.stream().map(TableRows::heading).toArray(String[]::new));
            for (String[] cells : held) {
                for (int i = 0; i < cells.length; i++) {
                    widths[i] = Math.max(widths[i], Math.min(WIDEST_COLUMN, cells[i].length()));
                }
            }
        }
        held.forEach(this::printLine);
        held.clear();
    }

    private void printLine(String[] cells) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < cells.length; i++) {
            String padding = " ".repeat(Math.max(0, widths[i] - cells[i].length()));
            line.append(numeric[i] ? padding + cells[i] : cells[i] + padding).append("  ");
        }
        console.line(line.toString().stripTrailing());
    }

    private static String heading(String field) {
        StringBuilder words = new StringBuilder();
        field.chars()
                .forEach(c -> words.append(Character.isUpperCase(c) ? " " : "").append((char) c));
        return words.toString().toUpperCase(Locale.ROOT);
    }

    private static String text(@Nullable Object value) {
        if (value instanceof Collection<?> elements) {
            return elements.isEmpty()
                    ? "-"
                    : elements.stream().map(TableRows::text).collect(Collectors.joining(", "));
        }
        return value == null || value.toString().isEmpty() ? "-" : value.toString();
    }
}
