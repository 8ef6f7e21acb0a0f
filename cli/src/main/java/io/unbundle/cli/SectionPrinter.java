package io.unbundle.cli;

import java.util.List;
import java.util.function.Function;

/** Prints several lists of rows: as tables with titles between them, or as one run of JSON Lines. */
final class SectionPrinter {
    private final BuildCommand command;
    private boolean started;

    SectionPrinter(BuildCommand command) {
        this.command = command;
    }

    /** Prints nothing, not even the title, for an empty list. */
    <T> void print(String title, List<T> items, Function<T, Row> rowOf, String tableColumns) {
        print(title, items, rowOf, command.rows(tableColumns));
    }

    <T> void print(String title, List<T> items, Function<T, Row> rowOf, RowPrinter rows) {
        try (rows) {
            if (!items.isEmpty()) {
                note(title);
            }
            items.forEach(item -> rows.print(rowOf.apply(item)));
        }
    }

    /** Starts a section with a line for people, which may be empty. JSON has no place for it. */
    void note(String text) {
        if (!command.printsData()) {
            if (started) {
                command.console().line("");
            }
            if (!text.isEmpty()) {
                command.console().line(text);
            }
        }
        started = true;
    }
}
