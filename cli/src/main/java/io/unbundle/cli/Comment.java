package io.unbundle.cli;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A command's answer as Markdown for a pull request. Every text from the build stands in a code span, where GitHub sees
 * no markup, links or mentions. If the tables are too long, each keeps its first rows.
 */
final class Comment {
    /** GitHub takes 65,536 characters. Bytes are counted here, which are never fewer. */
    private static final int MOST_BYTES = 65_000;

    private static final int ROOM_TO_SAY_MORE = 64;
    private static final int LONGEST_TEXT = 300;
    private static final int MOST_LISTED = 5;
    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private final Console console;
    private final List<Block> blocks = new ArrayList<>();

    /** A paragraph, or the head of a table with as many of its rows as could ever fit. */
    private static final class Block {
        List<String> head = List.of();
        final List<String> rows = new ArrayList<>();
        long bytes;
        long count;
        int shown;
    }

    Comment(Console console, String command) {
        this.console = console;
        say("### unbundle " + command);
    }

    /** Adds a paragraph of our own words. */
    void say(String text) {
        Block paragraph = new Block();
        paragraph.head = List.of(text);
        blocks.add(paragraph);
    }

    RowPrinter rows(ShortPaths paths, List<String> fields) {
        List<Column> columns =
                fields.stream().map(field -> new Column(field, paths)).toList();
        Block table = new Block();
        blocks.add(table);
        return new RowPrinter(console) {
            @Override
            void write(Row row) {
                if (table.count++ == table.rows.size() && table.bytes < MOST_BYTES) {
                    String line = lineOf(columns.stream().map(column -> cellOf(column, row.get(column.field))));
                    table.rows.add(line);
                    table.bytes += sizeOf(line);
                }
            }

            @Override
            void finish() {
                if (table.count > 0) {
                    table.head = List.of(
                            lineOf(columns.stream().map(Column::title)),
                            lineOf(columns.stream().map(column -> column.isNumeric() ? "--:" : "---")));
                }
            }
        };
    }

    private static String lineOf(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| ", " |"));
    }

    private static String cellOf(Column column, @Nullable Object value) {
        column.notice(value);
        List<String> texts = column.cellOf(value);
        if (value instanceof Number) {
            return texts.get(0);
        }
        if (value == null
                || (value instanceof Collection<?> list
                        ? list.isEmpty()
                        : value.toString().isBlank())) {
            return "";
        }
        return texts.stream().limit(MOST_LISTED).map(Comment::span).collect(Collectors.joining(", "))
                + (texts.size() > MOST_LISTED ? " +" + (texts.size() - MOST_LISTED) + " more" : "");
    }

    /** A bar ends a cell even there. Parsers disagree on a backslash before an escaped one, so that is spelt out. */
    private static String span(String whole) {
        String text = whole.codePointCount(0, whole.length()) > LONGEST_TEXT
                ? whole.substring(0, whole.offsetByCodePoints(0, LONGEST_TEXT)) + "..."
                : whole.strip();
        int ticks = BACKTICKS
                .matcher(text)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(ticks + 1);
        String gap = ticks > 0 ? " " : "";
        return fence + gap + text.replace("\\|", "\\" + "u005c|").replace("|", "\\|") + gap + fence;
    }

    private static int sizeOf(String line) {
        return line.getBytes(StandardCharsets.UTF_8).length + 1;
    }

    /** Prints it all, with what could not be read first. A pull request does not show standard error. */
    void print(ShortPaths paths, List<String> problems, List<String> notes) {
        List<Block> answer = List.copyOf(blocks.subList(1, blocks.size()));
        blocks.removeAll(answer);
        if (!problems.isEmpty()) {
            say("**This answer is incomplete.**");
        }
        list(paths, "problem", problems);
        blocks.addAll(answer);
        list(paths, "note", notes);
        blocks.removeIf(block -> block.head.isEmpty());
        shareRoom();
        for (Block block : blocks) {
            block.head.forEach(console::line);
            block.rows.subList(0, block.shown).forEach(console::line);
            if (block.shown < block.count) {
                console.line("");
                console.line("Left out: " + AmountText.count(block.count - block.shown, "more row") + ".");
            }
            console.line("");
        }
    }

    private void list(ShortPaths paths, String field, List<String> lines) {
        try (RowPrinter rows = rows(paths, List.of(field))) {
            lines.forEach(line -> rows.print(new Row().add(field, line)));
        }
    }

    /** The tables take a row each in turn. */
    private void shareRoom() {
        long room = MOST_BYTES;
        for (Block block : blocks) {
            room -= ROOM_TO_SAY_MORE
                    + block.head.stream().mapToInt(Comment::sizeOf).sum();
        }
        for (boolean grown = true; grown; ) {
            grown = false;
            for (Block block : blocks) {
                if (block.shown < block.rows.size() && sizeOf(block.rows.get(block.shown)) <= room) {
                    room -= sizeOf(block.rows.get(block.shown++));
                    grown = true;
                }
            }
        }
    }
}
