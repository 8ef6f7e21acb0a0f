package io.unbundle.export.output;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes CSV as RFC 4180 has it, so that a spreadsheet shows each text as text. */
public final class Csv {
    /** What a spreadsheet would run. Text that looks guarded already is guarded again, so the guard can be undone. */
    private static final Pattern FORMULA = Pattern.compile("['\\s\\p{Cc}]*+[-=+@\\uFF0D\\uFF1D\\uFF0B\\uFF20]");

    private final Writer text;

    public Csv(OutputStream out) throws IOException {
        text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        // Excel reads UTF-8 only after a byte order mark.
        text.write('\uFEFF');
    }

    public void row(String first, Stream<String> others) throws IOException {
        line(Stream.concat(Stream.of(first), others).map(Csv::quote).collect(Collectors.joining(",")));
    }

    /** Writes a row whose cells are numbers or {@linkplain #quote quoted}, with commas between them. */
    public void line(String cells) throws IOException {
        text.append(cells).append("\r\n");
    }

    public void flush() throws IOException {
        text.flush();
    }

    public static String quote(String cell) {
        return (FORMULA.matcher(cell).lookingAt() ? "\"'" : "\"") + cell.replace("\"", "\"\"") + '"';
    }
}
