package io.unbundle.cli;

import io.unbundle.Build;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/** Prints a command's rows, as JSON Lines or as a table. What only shapes a table leaves JSON as it is. */
abstract class RowPrinter implements AutoCloseable {
    final Console console;
    String noun = "";
    List<String> sizeFields = List.of();
    List<String> foldFields = List.of();
    List<String> optionalFields = List.of();
    String wholeField = "";
    private boolean complete = true;

    RowPrinter(Console console) {
        this.console = console;
    }

    abstract void write(Row row);

    /** Tells whether all rows so far are printed, and further ones can be printed apart from each other. */
    boolean takesParts() {
        return false;
    }

    /** Prints such rows to a console of their own, on any thread. */
    void writePart(List<Row> rows, Console part) {}

    /** Prints whatever is still held back. */
    abstract void finish();

    /** Marks the rows of an answer that rests on a whole build, if some of that could not be read. */
    final RowPrinter complete(boolean wasAllRead) {
        complete = wasAllRead;
        return this;
    }

    /** Closes a table of several rows with their number, and with the sum of these sizes if it is not 0. */
    final RowPrinter total(String counted, String... summed) {
        noun = counted;
        sizeFields = List.of(summed);
        return this;
    }

    /** Makes one line of the rows that agree in these fields. It lists the other columns' values, and adds up sizes. */
    final RowPrinter fold(String... fields) {
        foldFields = List.of(fields);
        return this;
    }

    /** Leaves out these columns if no row has a value for them. */
    final RowPrinter unlessEmpty(String... fields) {
        optionalFields = List.of(fields);
        return this;
    }

    /** Keeps the lists in a column whole, however wide they are. */
    final RowPrinter whole(String field) {
        wholeField = field;
        return this;
    }

    final void print(Row row) {
        write(marked(row));
    }

    /** Prints a row for each item that a pass hands over. The rows are made and encoded on other threads. */
    final <T> void printAll(Build build, Consumer<Consumer<T>> pass, Function<T, Row> rowOf) {
        printAll(build, pass, rowOf, item -> 0);
    }

    /** Does the same for items that hold much data. */
    final <T> void printAll(Build build, Consumer<Consumer<T>> pass, Function<T, Row> rowOf, ToLongFunction<T> bytes) {
        try (PrintQueue<T> queue = new PrintQueue<>(console, build.threads(), (items, part) -> {
            List<Row> rows = new ArrayList<>(items.size());
            items.forEach(item -> rows.add(marked(rowOf.apply(item))));
            writePart(rows, part);
        })) {
            pass.accept(item -> {
                if (takesParts()) {
                    queue.add(item, bytes.applyAsLong(item));
                } else {
                    print(rowOf.apply(item));
                }
            });
        }
    }

    private Row marked(Row row) {
        return complete ? row : row.add("incomplete", true);
    }

    @Override
    public final void close() {
        finish();
        if (!complete) {
            console.flush();
            console.problem("this answer is incomplete, because not everything could be read");
        }
    }
}
