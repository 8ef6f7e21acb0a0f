package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Only the Unix launcher runs here, so the one for Windows is held to it. */
class LaunchersTest {
    private static final String UNIX = "lib/launch.sh";
    private static final String WINDOWS = "bin/unbundle.cmd";

    private static List<String> find(String launcher, String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(Path.of("src/dist", launcher)))
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList();
    }

    @Test
    void bothLeaveProfilingOnForTheSameCommands() throws IOException {
        String list = "repack[ |a-z]+(?=\\))";
        List<String> commands = List.of(find(UNIX, list).get(0).split(" \\| "));

        assertThat(find(WINDOWS, list)).containsExactly(String.join(" ", commands));
        assertThat(Main.commandLine(Console.system()).getSubcommands().keySet()).containsAll(commands);
    }

    @Test
    void bothGiveJavaTheSameOptions() throws IOException {
        String option = "-XX:\\+\\w+GC|-XX:\\w+=\\d*|\\w+\\.options|-Djava\\.[\\w.]+|io\\.unbundle[\\w.]+";

        assertThat(find(WINDOWS, option)).isNotEmpty().containsExactlyInAnyOrderElementsOf(find(UNIX, option));
        assertThat(find(WINDOWS, "set UNBUNDLE_\\w+=%\\*")).containsExactly("set " + WindowsArguments.VARIABLE + "=%*");
    }
}
