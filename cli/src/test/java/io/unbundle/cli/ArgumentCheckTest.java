package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Arguments and settings as scripts and editors really give them. */
class ArgumentCheckTest {
    @TempDir
    Path folder;

    static Stream<String> optionsWithPaths() {
        return Main.commandLine(Console.system()).getSubcommands().values().stream()
                .flatMap(command -> command.getCommandSpec().options().stream()
                        .filter(option -> option.auxiliaryTypes()[0] == Path.class)
                        .map(option -> command.getCommandName() + " " + option.longestName()));
    }

    @ParameterizedTest
    @MethodSource("optionsWithPaths")
    void noOptionTakesAnEmptyPath(String line) {
        String[] words = line.split(" ", -1);
        Run run = Run.of(words[0], words[1], "", Run.SAMPLE);
        assertThat(run.status()).isEqualTo(Status.USAGE);
        assertThat(run.err()).contains(words[1], "the path is empty");
    }

    @Test
    void norIsItABuildOrAKeyFile() {
        assertThat(Stream.of(
                        Run.of("ls", ""),
                        Run.of("grep", "x", ""),
                        Run.of("diff", Run.SAMPLE, ""),
                        Run.of("ls", "--key-file", "", Run.SAMPLE)))
                .allMatch(run -> run.status() == Status.USAGE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"previous", "baseline", "junit", "key-file", "assemblies"})
    void norDoesTheConfiguration(String key) throws IOException {
        Run run = Run.of("check", "--config", Files.writeString(folder.resolve("a.toml"), key + " = ''"), Run.SAMPLE);
        assertThat(run.status()).isEqualTo(Status.USAGE);
        assertThat(run.err()).contains("line 1: " + key + ": the path is empty");
    }

    @Test
    void theConfigurationMayHaveAByteOrderMark() throws IOException {
        Path file = Files.writeString(folder.resolve("a.toml"), "\uFEFFmax-bundle-size = '15KB'\r\n");
        assertThat(Run.of("check", "--json", "--config", file, Run.SAMPLE).column("key"))
                .containsExactly("shaders");
    }
}
