package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --csv} and {@code --markdown}, as other parsers read them. */
class OutputFormatsTest {
    private static final List<String> NAMES =
            List.of("=1+1", "a|b", "``x`", "<img src=x>", "[a](b) *c* @team #1", "\"q\", r", "007", "名前");

    @TempDir
    Path folder;

    private Path build(String name, List<String> names) {
        BundleFixture bundle = new BundleFixture("a");
        names.forEach(each -> Assets.text(bundle, each, name));
        bundle.writeTo(folder.resolve(name));
        return folder.resolve(name);
    }

    private static List<CSVRecord> recordsOf(Run run) throws IOException {
        assertThat(run.out()).startsWith("\uFEFF");
        List<CSVRecord> records = CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(run.out().substring(1)))
                .getRecords();
        assertThat(records).allMatch(CSVRecord::isConsistent);
        return records;
    }

    private static Node parse(Run run) {
        return Parser.builder()
                .extensions(List.of(TablesExtension.create()))
                .build()
                .parse(run.out());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"ls", "info", "tree", "deps", "why", "dupes --plan", "size", "shaders --audit", "grep e", "dump"
            })
    void csvHasTheRowsAndFieldsOfJson(String command) throws IOException {
        List<Map<String, Object>> rows = Run.of((Object[]) (command + " --json " + Run.SAMPLE).split(" "))
                .rows();
        List<CSVRecord> records = recordsOf(Run.of((Object[]) (command + " --csv " + Run.SAMPLE).split(" ")));

        assertThat(records).hasSameSizeAs(rows);
        for (int i = 0; i < rows.size(); i++) {
            CSVRecord record = records.get(i);
            rows.get(i).forEach((field, value) -> {
                if (value instanceof Map) {
                    assertThat(Run.parse(record.get(field))).isEqualTo(value);
                } else if (!(value instanceof List)) {
                    assertThat(record.get(field).replaceFirst("^'", "")).isEqualTo(Objects.toString(value, ""));
                }
            });
        }
    }

    @Test
    void aSpreadsheetGetsNamesAsTextAndSizesAsNumbers() throws IOException {
        List<CSVRecord> records = recordsOf(Run.of("diff", "--csv", build("older", NAMES), build("new", NAMES)));

        assertThat(records.subList(0, NAMES.size()))
                .allMatch(record -> record.get("sizeChange").equals("-4"))
                .extracting(record -> record.get("name"))
                .containsExactly(
                        "'=1+1", "a|b", "``x`", "<img src=x>", "[a](b) *c* @team #1", "\"q\", r", "'007", "名前");
    }

    @Test
    void onlyANameThatWouldBecomeAValueIsGuarded() throws IOException {
        List<String> values = List.of("1e5", "(2)", "$3", "MARCH1", "5-Sept", "9:30 pm", "True", "1".repeat(50_000));
        List<String> words = List.of("Decal2", "May", "e5", "3D", "Level 1");

        assertThat(recordsOf(Run.of("ls", "--csv", "--type=TextAsset", build("values", values))))
                .extracting(record -> record.get("name"))
                .isEqualTo(values.stream().map(name -> "'" + name).toList());
        assertThat(recordsOf(Run.of("ls", "--csv", "--type=TextAsset", build("words", words))))
                .extracting(record -> record.get("name"))
                .isEqualTo(words);
    }

    @Test
    void aCommentHasEveryNameInACodeSpan() {
        Node comment = parse(Run.of("diff", "--markdown", build("old", NAMES), build("new", NAMES)));
        List<String> spans = new ArrayList<>();
        comment.accept(new AbstractVisitor() {
            @Override
            public void visit(Code code) {
                spans.add(code.getLiteral());
            }
        });

        assertThat(spans).containsAll(NAMES);
        assertThat(HtmlRenderer.builder()
                        .extensions(List.of(TablesExtension.create()))
                        .build()
                        .render(comment))
                .contains("<table>")
                .doesNotContain("<img", "<a ", "<em>");
    }

    @Test
    void aLongCommentKeepsItsFirstRowsAndItsTotal() {
        List<String> names =
                IntStream.range(0, 3000).mapToObj(i -> "名前".repeat(i % 200) + i).toList();
        Run diff = Run.of("diff", "--markdown", build("old", names), build("new", names));

        assertThat(diff.status()).isEqualTo(Status.FINDINGS);
        assertThat(diff.out().getBytes(StandardCharsets.UTF_8).length).isBetween(60_000, 65_000);
        assertThat(diff.out()).contains("| 2999 |", "`名前1`", "Left out: ", "Total: 3,000 objects");
    }

    @Test
    void aCommentSaysWhatStandardErrorWould() throws IOException {
        Path build = build("new", NAMES);
        assertThat(Run.of("diff", "--markdown", build, build).out()).contains("No differences.");
        assertThat(Run.of("check", "--markdown", "--max-bundle-size=1", build).out())
                .contains("| `bundle-size` | `a` |", "Findings: 1.");

        Files.writeString(build.resolve("cut.bundle"), "UnityFS");
        Run size = Run.of("size", "--markdown", build);
        assertThat(size.status()).isEqualTo(Status.UNREADABLE);
        assertThat(size.out()).containsSubsequence("incomplete", "cut.bundle", "`TextAsset`", "Total: ");
    }

    @Test
    void oneFormatAtATime() {
        assertThat(Run.of("size", "--csv", "--markdown", Run.SAMPLE).status()).isEqualTo(Status.USAGE);
    }
}
