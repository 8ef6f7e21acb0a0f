package io.unbundle.export.localization;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes CSV as RFC 4180 has it, so that a spreadsheet shows each cell as text. */
final class Csv {
    /** What a spreadsheet would run. Text that looks guarded already is guarded again, so the guard can be undone. */
    private static final Pattern FORMULA = Pattern.compile("['\\s\\p{Cc}]*+[-=+@\\uFF0D\\uFF1D\\uFF0B\\uFF20]");

    private final Writer text;

    Csv(OutputStream out) throws IOException {
        text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        // Excel reads UTF-8 only after a byte order mark.
        text.write('\uFEFF');
    }

    void row(String first, Stream<String> others) throws IOException {
        text.write(
                Stream.concat(Stream.of(first), others).map(Csv::quote).collect(Collectors.joining(",", "", "\r\n")));
    }

    void flush() throws IOException {
        text.flush();
    }

    private static String quote(String cell) {
        return (FORMULA.matcher(cell).lookingAt() ? "\"'" : "\"") + cell.replace("\"", "\"\"") + '"';
    }
}
