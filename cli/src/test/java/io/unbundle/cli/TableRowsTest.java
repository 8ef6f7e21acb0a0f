package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableRowsTest {
    private static final List<String> NAMES =
            IntStream.range(0, 100).mapToObj(i -> "name" + i).toList();

    @ParameterizedTest
    @CsvSource({
        "0,0 B",
        "999,999 B",
        "1000,1.0 kB",
        "16592,16.6 kB",
        "999949,999.9 kB",
        "999950,1.0 MB",
        "-2500000000,-2.5 GB"
    })
    void sizesHaveDecimalUnits(long bytes, String text) {
        assertThat(AmountText.bytes(bytes)).isEqualTo(text);
    }

    @Test
    void listsAreCutToTheTerminal() {
        Row row = new Row().add("size", 1500).add("names", NAMES);

        assertThat(table(rows -> rows, List.of("size", "names"), row))
                .isEqualTo("  SIZE  NAMES\n1.5 kB  name0, name1, name2, name3, name4 +95 more\n");
        assertThat(table(rows -> rows.whole("names"), List.of("names"), row)).contains(String.join(", ", NAMES));
    }

    @Test
    void wideLettersKeepColumnsAligned() {
        Row row = new Row().add("name", "主角の剣").add("type", "Mesh");

        assertThat(table(rows -> rows, List.of("name", "type"), row)).isEqualTo("NAME      TYPE\n主角の剣  Mesh\n");
    }

    @Test
    void aHashInAPathIsCutToAGlob() {
        Row row = new Row().add("source", "ui_279b03426b6c62650c05d2c7187c2c8d.bundle");

        assertThat(table(rows -> rows, List.of("source"), row)).isEqualTo("SOURCE\nui_279b0342*.bundle\n");
    }

    @Test
    void repeatsAreFoldedAndCounted() {
        Row[] rows = IntStream.range(0, 3)
                .mapToObj(i -> new Row()
                        .add("why", i < 2 ? "a" : "b")
                        .add("name", "n" + i)
                        .add("size", 600))
                .toArray(Row[]::new);

        assertThat(table(
                        table -> table.fold("why").total("copy", "size"),
                        List.of("why", "count", "size", "name"),
                        rows))
                .isEqualTo("""
                        WHY  COUNT    SIZE  NAME
                        a        2  1.2 kB  n0, n1
                        b        1   600 B  n2
                        3 copies, 1.8 kB
                        """);
    }

    @Test
    void pathsAreRelativeToWhatWasOpened() {
        String hero = "../testdata/sample/characters/hero";

        assertThat(new ShortPaths(List.of(Run.SAMPLE)).of(hero)).isEqualTo("characters/hero");
        assertThat(new ShortPaths(List.of(Path.of(hero))).of(hero)).isEqualTo("hero");
        assertThat(new ShortPaths(List.of(Path.of(hero), Run.SAMPLE.resolve("data"))).of(hero))
                .isEqualTo("characters/hero");
        assertThat(new ShortPaths(List.of(Path.of("a/b.apk"))).of("a/b.apk!/level0"))
                .isEqualTo("level0");
        assertThat(new ShortPaths(List.of(Path.of("a/x"), Path.of("b/x"))).of("b/x"))
                .isEqualTo("b/x");
    }

    private static String table(UnaryOperator<RowPrinter> shape, List<String> fields, Row... rows) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Console console = new Console(out, out, Map.of("COLUMNS", "50"), Terminal.NONE);
        try (RowPrinter table = shape.apply(new TableRows(console, new ShortPaths(List.of(Run.SAMPLE)), fields))) {
            List.of(rows).forEach(table::print);
        }
        console.flush();
        return out.toString(StandardCharsets.UTF_8);
    }
}
