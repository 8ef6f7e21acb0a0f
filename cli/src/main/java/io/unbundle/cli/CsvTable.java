package io.unbundle.cli;

import io.unbundle.export.output.Csv;
import io.unbundle.internal.IoErrors;
import io.unbundle.typetree.Value;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Prints all rows of a command as one table of CSV, with the fields of JSON. The header names every field that any row
 * has, so the rows wait in a temporary file until the last is known.
 */
final class CsvTable implements AutoCloseable {
    private static final String MONTH = "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
            + "|sep(t(ember)?)?|oct(ober)?|(nov|dec)(ember)?";

    /** What a spreadsheet would turn into a truth value, a number, a date or a time. */
    private static final Pattern NOT_KEPT = Pattern.compile(
            "(?i)'*+\\s*+(true|false|(?=\\D*+\\d)([\\d\\s.,:/%()+\\p{Sc}-]|(?<=\\d)e|[ap]m|" + MONTH + ")++)");

    private final Console console;
    private final Map<String, Integer> columns = new LinkedHashMap<>();
    private final SeekableByteChannel file;
    private final DataOutputStream waiting;
    private long count;

    CsvTable(Console console) {
        this.console = console;
        try {
            file = Files.newByteChannel(
                    Files.createTempFile("unbundle-", ".csv"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw IoErrors.cannotWrite(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
        waiting = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file)));
    }

    RowPrinter rows() {
        return new RowPrinter(console) {
            @Override
            void write(Row row) {
                add(row);
            }

            @Override
            void finish() {}
        };
    }

    private void add(Row row) {
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < row.size(); i++) {
            int column = columns.computeIfAbsent(row.name(i), name -> columns.size());
            cells.addAll(Collections.nCopies(Math.max(0, column + 1 - cells.size()), ""));
            cells.set(column, cellOf(row.value(i)));
        }
        byte[] line = String.join(",", cells).getBytes(StandardCharsets.UTF_8);
        try {
            waiting.writeInt(cells.size());
            waiting.writeInt(line.length);
            waiting.write(line);
            count++;
        } catch (IOException e) {
            throw new Console.OutputFailure(e);
        }
    }

    private String cellOf(@Nullable Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return Objects.toString(value, "");
        }
        String text = Console.escape(textOf(value));
        return Csv.quote(NOT_KEPT.matcher(text).matches() ? "'" + text : text);
    }

    private String textOf(Object value) {
        if (value instanceof Collection<?> list && list.stream().allMatch(String.class::isInstance)) {
            return list.stream().map(String::valueOf).collect(Collectors.joining(", "));
        }
        boolean isNested = value instanceof Row || value instanceof Value || value instanceof Iterable;
        return isNested ? JsonRows.textOf(value, console) : value.toString();
    }

    void print() {
        if (count == 0) {
            return;
        }
        try {
            waiting.flush();
            DataInputStream in =
                    new DataInputStream(new BufferedInputStream(Channels.newInputStream(file.position(0))));
            Csv csv = new Csv(console.out());
            csv.line(String.join(",", columns.keySet()));
            for (long row = 0; row < count; row++) {
                String padding = ",".repeat(columns.size() - in.readInt());
                csv.line(new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8) + padding);
            }
            csv.flush();
        } catch (IOException e) {
            throw new Console.OutputFailure(e);
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(file);
    }
}
