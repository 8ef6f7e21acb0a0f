package io.unbundle.cli;

import static io.unbundle.cli.Run.SAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every command: usage, keys, locales, and failing output. */
class UsageTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "'',Commands:",
        "lss x,Did you mean",
        "ls,PATH",
        "ls --nope x,--nope",
        "unpack x,--output",
        "ls --threads 0 x,threads",
        "ls --type Textur2D ../testdata/sample,Textur2D",
        "ls --limit depth=1 x,tree-depth",
        "ls --types absent.tpk x,absent.tpk: no such file",
        "ls --key-file absent x,names no file"
    })
    void wrongUsageEndsWithStatus2(String words, String cause) {
        Run run = Run.of((Object[]) (words.isEmpty() ? new String[0] : words.split(" ")));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause).doesNotContain("\tat ");
    }

    @Test
    void helpAsAWordIsTheOption() {
        assertThat(Run.of("help", "ls")).isEqualTo(Run.of("ls", "--help"));
        assertThat(Run.of("help").out()).contains("Exit status");
    }

    @Test
    void helpListsTheCommandsAndTheirOptions() {
        assertThat(Run.of("--help").out()).contains("ls", "shaders", "Exit status");
        assertThat(Run.of("info", "--help").out())
                .containsSubsequence("--crc", "--json", "Selecting", "--container", "Opening", "--limit", "tree-depth");
    }

    private Path encrypted() throws IOException {
        byte[] bytes = Files.readAllBytes(SAMPLE.resolve("data"));
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] ^= (byte) "s3cr".charAt(i % 4);
        }
        return Files.write(folder.resolve("data"), bytes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"s3cr", "s3cr\n", "s3cr\n  \n", "\uFEFFs3cr\r\n", "hex:73336372", "HEX: 73 33 63 72 \n"})
    void aKeyComesFromAFileOrTheEnvironment(String text) throws IOException {
        Path key = Files.writeString(folder.resolve("key"), text);
        assertThat(Run.of("ls", "--json", "--key-file", key, encrypted()).rows())
                .hasSize(4);
        assertThat(Run.with(Map.of("UNBUNDLE_KEY", text), "ls", "--json", encrypted())
                        .rows())
                .hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"s3cret", "s3cr ", "s3cr\nmore", "hex:s3cr"})
    void aBadKeyIsNeverPrinted(String text) throws IOException {
        Run run = Run.with(Map.of("UNBUNDLE_KEY", text), "ls", encrypted());
        assertThat(run.status()).isGreaterThan(1);
        assertThat(run.out() + run.err()).containsIgnoringCase("key").doesNotContain("s3cr");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ls --key=s3cr x",
                "ls --key s3cr x",
                "ls x --key s3cr",
                "--key=s3cr ls x",
                "--key s3cr ls x",
                "ls --keyfile=s3cr x",
                "ls --password=s3cr x",
                "ls -ks3cr x",
                "ls --key-file s3cr x",
                "ls --key-file=s3cr x",
                "ls --key-file a --key-file s3cr x"
            })
    void aKeyOnTheCommandLineIsNeverPrinted(String words) {
        Run run = Run.of((Object[]) words.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out() + run.err()).doesNotContain("s3cr");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG"})
    void theLocaleChangesNothing(String tag) {
        Object[] words = {"dump", "--type", "MATERIAL,monobehaviour", "--name", "*I*", SAMPLE};
        Run expected = Run.of(words);
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(expected.out()).contains("Slime", "Items");
            assertThat(Run.of(words)).isEqualTo(expected);
        } finally {
            Locale.setDefault(before);
        }
    }
}
