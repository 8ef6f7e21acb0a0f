package io.unbundle.analysis.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.error.UnbundleException;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
    private static final Path VERSION_1 =
            Path.of("src/test/resources/io/unbundle/analysis/rules/baseline-version-1.json");

    @TempDir
    Path folder;

    private static CheckResult resultOf(List<Rule> rules, List<Problem> problems, Finding... findings) {
        return new CheckResult(rules, List.of(findings), List.of(), problems, List.of(), List.of(), 0);
    }

    private static Finding size(String key, long amount) {
        return new Finding(Rule.BUNDLE_SIZE, key, "", "too large", amount, "", 0, 0);
    }

    private CheckResult checkBuild(String place, String fileName, int firstPathId) throws IOException {
        BundleFixture bundle = new BundleFixture("角色/héros").declare("shared");
        bundle.nextPathId(firstPathId);
        bundle.publish("assets/mask.png", Assets.texture(bundle, "Mask \"A\"", 4, firstPathId))
                .fields()
                .put("m_IsReadable", true);
        Path file = folder.resolve(place).resolve(fileName);
        Files.createDirectories(file.getParent());
        Files.write(file, bundle.bytes());
        try (Build build = Build.open(folder.resolve(place))) {
            return new Rules().maxBundleSize(10).noReadableTextures().check(build);
        }
    }

    @Test
    void aVersion1FileAcceptsARebuildUnderAnotherHashAndOtherPathIds() throws IOException {
        CheckResult result = checkBuild("job-7", "0123456789abcdef0123456789abcdef.bundle", 700);
        assertThat(result.findings()).hasSize(3);
        assertThat(result.accepting(Baseline.read(VERSION_1)).passed()).isTrue();
    }

    @Test
    void keysSurviveAnAppendedHashButKeepItemNumbers() throws IOException {
        CheckResult old = checkBuild("old", "item_10000001_0123456789abcdef0123456789abcdef.bundle", 2);
        Baseline known = Baseline.EMPTY.updatedBy(old);
        CheckResult next = checkBuild("new", "item_10000001_fedcba9876543210fedcba9876543210.bundle", 900);
        assertThat(next.findings()).allMatch(finding -> known.entryFor(finding).isPresent());
        CheckResult other = checkBuild("other", "item_10000002_fedcba9876543210fedcba9876543210.bundle", 2);
        assertThat(other.accepting(known).findings()).hasSize(2);
    }

    @Test
    void whatIsWrittenIsVersion1() throws IOException {
        Path copy = folder.resolve("new/copy.json");
        Baseline.read(VERSION_1).write(copy);
        assertThat(Files.readAllLines(copy)).isEqualTo(Files.readAllLines(VERSION_1));
    }

    @Test
    void aBudgetThatGrowsFailsAgain() {
        Baseline known = Baseline.read(VERSION_1);
        assertThat(known.accepts(size("角色/he\u0301ros", 100_000))).isTrue();
        CheckResult grown = resultOf(List.of(), List.of(), size("角色/héros", 100_001));
        assertThat(grown.accepting(known).findings())
                .extracting(Finding::message)
                .containsExactly("too large; the baseline accepts 100,000");
    }

    @Test
    void anUpdateKeepsNotesAndWhatWasNotChecked() {
        Baseline known = Baseline.read(VERSION_1);
        List<Rule> rules = List.of(Rule.MISSING_BUNDLE, Rule.BUNDLE_SIZE);
        Finding missing = new Finding(Rule.MISSING_BUNDLE, "shared", "", "", 0, "", 0, 0);
        assertThat(known.updatedBy(resultOf(rules, List.of(), missing, size("new", 5)))
                        .entries())
                .containsExactly(
                        known.entries().get(0),
                        new Baseline.Entry(Rule.BUNDLE_SIZE, "new", 5, "", ""),
                        known.entries().get(2));
        assertThat(known.updatedBy(resultOf(rules, List.of(new Problem("a", "b"))))
                        .entries())
                .isEqualTo(known.entries());
    }

    @Test
    void aFileFromAnEditorIsRead() throws IOException {
        String text = "\uFEFF"
                + Files.readString(VERSION_1).replace("}\n  ]", "},\n  ]").replace("\n", "\r\n");
        Path edited = Files.writeString(folder.resolve("edited.json"), text);
        assertThat(Baseline.read(edited).entries())
                .isEqualTo(Baseline.read(VERSION_1).entries());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                                   | a baseline is a JSON object
            {'accepted': []}                                                     | needs "version"
            {'version': 3, 'other': 1}                                           | format version 3
            {'version': '1'}                                                     | whole number
            {'version': 1} {}                                                    | more after
            {'version': 1, 'acepted': []}                                        | no "acepted"
            {'version': 1, 'accepted': 1}                                        | must be a list
            {'version': 1, 'accepted': [1]}                                      | an entry is an object
            {'version': 1, 'accepted': [                                         | not valid JSON
            {'version': 1, 'accepted': [{'rule': 'crc'}]}                        | needs "rule" and "key"
            {'version': 1, 'accepted': [{'rule': 'crcs'}]}                       | no rule "crcs"
            {'version': 1, 'accepted': [{'key': 1}]}                             | must be text
            {'version': 1, 'accepted': [{'key': 'a', 'key': 'b'}]}               | Duplicate field
            {'version': 1, 'accepted': [{'upto': 1}]}                            | no "upto"
            {'version': 1, 'accepted': [{'upTo': -1}]}                           | whole number
            {'version': 1, 'accepted': [{'rule': 'keywords', 'key': 'build'}]}   | needs "upTo"
            """)
    void aBadFileIsRefusedWithItsCause(String text, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.json"), text.replace('\'', '"'));
        assertThatThrownBy(() -> Baseline.read(file))
                .isInstanceOf(UnbundleException.class)
                .hasMessageStartingWith(file.toString())
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"0000007b22756572", "00007b00", "0000007b00"})
    void aFileThatIsNoTextIsCorruptAndNoFaultOfTheDisk(String hex) throws IOException {
        Path file = Files.write(folder.resolve("bad.json"), HexFormat.of().parseHex(hex));
        assertThatThrownBy(() -> Baseline.read(file))
                .isInstanceOf(UnbundleException.class)
                .hasMessage(file + ": the baseline is not text");
    }
}
