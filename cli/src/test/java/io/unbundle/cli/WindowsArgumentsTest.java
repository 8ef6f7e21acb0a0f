package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsArgumentsTest {
    /** The answers are those of Microsoft's page "Parsing C command-line arguments". */
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            "a b c" d e => a b c|d|e
            "ab\\"c" "\\\\" d => ab"c|\\|d
            a\\\\\\b d"e f"g h => a\\\\\\b|de fg|h
            a\\\\\\"b c d => a\\"b|c|d
            a\\\\\\\\"b c" d e => a\\\\b c|d|e
            a"b"" c d => ab" c d
            """)
    void followsTheRulesOfTheCRuntime(String line, String words) {
        assertThat(String.join("|", WindowsArguments.split(line))).isEqualTo(words);
    }

    @Test
    void keepsGlobsEmptyWordsAndAllLetters() {
        assertThat(WindowsArguments.split(" ls\t--container assets/*  \"\" 游戏\\b "))
                .containsExactly("ls", "--container", "assets/*", "", "游戏\\b");
        assertThat(WindowsArguments.split("")).isEmpty();
    }

    @Test
    void aQuotedFolderMayEndInABackslash() {
        assertThat(WindowsArguments.split("diff \".\\Old Game\\\" \".\\New Game\\\" --old=\"a b\\\" --json"))
                .containsExactly("diff", ".\\Old Game\\", ".\\New Game\\", "--old=a b\\", "--json");
        assertThat(WindowsArguments.split("grep \"5\\\" nail\" \"a b\"")).containsExactly("grep", "5\" nail", "a b");
    }

    @Property(seed = "27", tries = 2000)
    void readsBackWhatIsQuoted(
            @ForAll @Size(max = 4) List<@StringLength(max = 5) @Chars({'a', ' ', '"', '\\', '='}) String> words) {
        String line = words.stream()
                .map(word -> '"' + word.replaceAll("(\\\\*)\"", "$1$1\\\\\"").replaceFirst("\\\\+$", "$0$0") + '"')
                .collect(Collectors.joining(" "));

        assertThat(WindowsArguments.split(line)).containsExactlyElementsOf(words);
    }
}
