package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command in a process of its own, where the locale is not installed or the temporary folder is of no use. */
@EnabledOnOs(OS.LINUX)
class HostSystemTest {
    private static final String PRELUDE = """
            unset LANG LC_ALL LC_CTYPE XDG_CACHE_HOME JAVA_TOOL_OPTIONS
            . "$LAUNCHER"
            unbundle() {
                "$JAVA" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow $OPTIONS \\
                    io.unbundle.cli.Main "$@"
            }
            """;

    /** A folder that takes no files stands for one that is mounted noexec, which takes privileges to make. */
    private static final String NO_TEMPORARY = "OPTIONS=-Djava.io.tmpdir=/dev/fd; ";

    @TempDir
    Path folder;

    private Run shell(String script) throws Exception {
        Path file = Files.writeString(folder.resolve("script"), PRELUDE + script);
        ProcessBuilder builder = new ProcessBuilder("sh", file.toString())
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("stdout").toFile())
                .redirectError(folder.resolve("stderr").toFile());
        builder.environment()
                .putAll(Map.of(
                        "JAVA", System.getProperty("java.home") + "/bin/java",
                        "CLASSPATH", System.getProperty("java.class.path"),
                        "LAUNCHER",
                                Path.of("src/dist/lib/launch.sh")
                                        .toAbsolutePath()
                                        .toString(),
                        "SAMPLE", Run.SAMPLE.toAbsolutePath().toString(),
                        "HOME", folder.toString()));
        int status = builder.start().waitFor();
        return new Run(status, Files.readString(folder.resolve("stdout")), Files.readString(folder.resolve("stderr")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"LANG=xx_XX.UTF-8", "LC_ALL=xx_XX", "LC_CTYPE=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX"})
    void theLauncherReplacesALocaleThatIsNotInstalled(String variables) throws Exception {
        assertThat(shell("export " + variables + "; mend_locale; unbundle grep 世界 \"$SAMPLE\"")
                        .out())
                .contains("Hello, 世界!");
    }

    @Test
    void theLauncherKeepsTheCharsetOfOneThatIs() throws Exception {
        Path locale = Files.writeString(folder.resolve("locale"), """
                #!/bin/sh
                [ -z "${LC_ALL:-}" ] && [ -n "${LC_TIME:-}" ] && echo 'locale: Cannot set LC_ALL' >&2
                echo GBK
                """);
        assertThat(locale.toFile().setExecutable(true)).isTrue();
        assertThat(shell("""
                        export PATH="$PWD:$PATH" LANG=zh_CN.GBK
                        mend_locale; echo "[$LC_ALL]"
                        export LC_TIME=xx_XX
                        mend_locale; echo "[$LC_ALL]"
                        """).out()).isEqualTo("[]\n[zh_CN.GBK]\n");
    }

    @Test
    void withoutTheLauncherLostCharactersAreReported() throws Exception {
        Run argument = shell("unbundle grep 世界 \"$SAMPLE\"");
        assertThat(argument.status()).isEqualTo(Status.USAGE);
        assertThat(argument.err()).contains("argument 2", "LC_ALL=C.UTF-8");

        Run name = shell("mkdir in; cp \"$SAMPLE/textures\" in/纹理; unbundle repack -o out in");
        assertThat(name.status()).isEqualTo(Status.UNREADABLE);
        assertThat(name.err()).contains("in/%E7%BA%B9%E7%90%86", "LC_ALL=C.UTF-8");

        Run here = shell("mkdir 纹理; cd 纹理; unbundle unpack -o out \"$SAMPLE\"");
        assertThat(here.status()).isEqualTo(Status.USAGE);
        assertThat(here.err()).contains("the current folder's name");
    }

    @Test
    void aClosedPipeEndsQuietlyAndAFullDiskDoesNot() throws Exception {
        // The pipe has lost its reader by the time that the command starts.
        Run closed = shell("mkfifo pipe; : <pipe & exec >pipe; wait; unbundle dump --json \"$SAMPLE\"");
        assertThat(closed).isEqualTo(new Run(Status.DONE, "", ""));

        Run full = shell("unbundle dump --json \"$SAMPLE\" >/dev/full");
        assertThat(full.status()).isEqualTo(Status.UNREADABLE);
        assertThat(full.err()).isEqualTo("unbundle: cannot write the output: No space left on device\n");
    }

    @Test
    void argumentsComeFromTheEnvironmentAsTheWindowsLauncherPassesThem() throws Exception {
        Run run = shell("export LC_ALL=C.UTF-8 UNBUNDLE_ARGUMENTS=\"grep \\\", 世界\\\" \\\"$SAMPLE\\\"\"; unbundle");
        assertThat(run.out()).contains("Hello, 世界!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"index", "repack --force --compression zstd"})
    void nativeCodeRunsFromTheCacheFolderOrElseFailsInOneLine(String command) throws Exception {
        String line = "unbundle " + command + " -o out \"$SAMPLE/data\"";
        Run nowhere = shell(NO_TEMPORARY + "HOME=/dev/null; " + line);
        assertThat(nowhere.status()).isEqualTo(Status.UNREADABLE);
        assertThat(nowhere.err()).hasLineCount(1).contains("JAVA_OPTS=-Djava.io.tmpdir=DIR");

        Run cached = shell(NO_TEMPORARY + line);
        assertThat(cached.status()).as(cached.err()).isZero();
        assertThat(folder.resolve("out")).exists();
    }
}
