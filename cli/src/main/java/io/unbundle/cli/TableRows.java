package io.unbundle.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;

/** Prints some fields of each row in aligned columns. The first rows set the widths, so that any number can stream. */
final class TableRows extends RowPrinter {
    private static final int MEASURED_ROWS = 2000;
    private static final int MEASURED_CHARACTERS = 1 << 20;
    private static final int NARROWEST_LIST = 30;
    private static final int LINE_CAPACITY = 512;
    private static final String GAP = "  ";

    private final List<Column> columns;
    private final List<List<List<String>>> held = new ArrayList<>();
    private final Map<List<?>, Fold> alike = new LinkedHashMap<>();
    private final LongAdder count = new LongAdder();
    private final LongAdder bytes = new LongAdder();
    private long characters;
    private boolean started;

    TableRows(Console console, ShortPaths paths, List<String> fields) {
        super(console);
        columns = new ArrayList<>(
                fields.stream().map(field -> new Column(field, paths)).toList());
    }

    @Override
    void write(Row row) {
        addToTotal(row);
        if (foldFields.isEmpty()) {
            add(row);
        } else {
            alike.computeIfAbsent(foldFields.stream().map(row::get).toList(), key -> new Fold(columns, foldFields, row))
                    .add(row);
        }
    }

    @Override
    boolean takesParts() {
        return started;
    }

    @Override
    void writePart(List<Row> rows, Console part) {
        for (Row row : rows) {
            addToTotal(row);
            printLine(cellsOf(row), part);
        }
    }

    private void addToTotal(Row row) {
        count.increment();
        for (String field : sizeFields) {
            bytes.add(row.get(field) instanceof Number size ? size.longValue() : 0);
        }
    }

    private void add(Row row) {
        List<List<String>> cells = cellsOf(row);
        if (started) {
            printLine(cells, console);
            return;
        }
        columns.forEach(column -> column.notice(row.get(column.field)));
        cells.forEach(cell -> cell.forEach(text -> characters += text.length()));
        held.add(cells);
        if (held.size() == MEASURED_ROWS || characters > MEASURED_CHARACTERS) {
            printHeld();
        }
    }

    private List<List<String>> cellsOf(Row row) {
        List<List<String>> cells = new ArrayList<>(columns.size());
        for (Column column : columns) {
            cells.add(column.cellOf(row.get(column.field)));
        }
        return cells;
    }

    @Override
    void finish() {
        alike.values().forEach(fold -> add(fold.toRow()));
        // Only a table that is all held back is known to have an empty column.
        for (int i = columns.size() - 1; i >= 0 && !started; i--) {
            if (columns.get(i).isEmpty() && optionalFields.contains(columns.get(i).field)) {
                columns.remove(i);
                for (List<List<String>> cells : held) {
                    cells.remove(i);
                }
            }
        }
        printHeld();
        if (count.sum() > 1 && !noun.isEmpty()) {
            console.line(
                    AmountText.count(count.sum(), noun), bytes.sum() == 0 ? "" : ", " + AmountText.bytes(bytes.sum()));
        }
    }

    private void printHeld() {
        if (!started && !held.isEmpty()) {
            started = true;
            held.add(0, columns.stream().map(Column::heading).toList());
            layOut();
        }
        held.forEach(cells -> printLine(cells, console));
        held.clear();
    }

    private void printLine(List<List<String>> cells, Console target) {
        StringBuilder line = new StringBuilder(LINE_CAPACITY);
        for (int i = 0; i < columns.size(); i++) {
            line.append(columns.get(i).padded(cells.get(i))).append(GAP);
        }
        target.line(line.toString().stripTrailing());
    }

    /** Lists share the width that the other columns leave. Short ones go first, and pass on what they do not need. */
    private void layOut() {
        columns.forEach(column -> column.whole = column.field.equals(wholeField));
        int[] wanted = IntStream.range(0, columns.size()).map(this::fit).toArray();
        int left = console.width() - GAP.length() * (columns.size() - 1);
        long lists = columns.stream().filter(Column::yields).count();
        for (int i : IntStream.range(0, columns.size())
                .boxed()
                .sorted(Comparator.comparing((Integer i) -> columns.get(i).yields())
                        .thenComparing(i -> wanted[i]))
                .toList()) {
            Column column = columns.get(i);
            column.allow((int) Math.max(NARROWEST_LIST, column.yields() ? left / lists-- : wanted[i]));
            left -= fit(i);
        }
    }

    private int fit(int column) {
        return columns.get(column)
                .fit(held.stream().map(cells -> cells.get(column)).toList());
    }
}
