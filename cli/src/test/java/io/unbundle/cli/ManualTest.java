package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** Checks the pages under docs against the code. */
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final String EXAMPLE = "(?s)```java\n(.*?)```";

    /** A command that only reads the sample build, with its output. */
    private static final String QUESTION =
            "(?ms)^\\$ unbundle ((?![^\n]*(?:browse| -o | --code ))[^\n]* testdata/sample\\S*\n.*?)(?=^\\$ |^```)";

    private static final String PROGRAM = """
            import java.awt.image.BufferedImage;
            import java.io.*;
            import java.nio.file.*;
            import java.util.*;
            import java.util.concurrent.*;
            %s
            class Examples {
                static Build build = Build.open(Path.of("testdata/sample"));
                static Path folder;
                static Asset asset;
                static Mesh mesh;

                public static void main(String[] args) throws Exception {
                    System.setOut(new PrintStream(System.out, true, "UTF-8"));
                    folder = Path.of(args[0]);
                    %s
                    System.out.println("problems: " + build.problems());
                    build.close();
                }

                static void compiledOnly() throws Exception {
                    %s
                }
            }
            """;

    @Test
    void allExamplesCompileAndThoseOfTheLibraryPrintWhatTheySay(@TempDir Path folder) throws Exception {
        String library = page("library.md");
        Path source = Files.writeString(
                folder.resolve("Examples.java"),
                PROGRAM.formatted(importsOfExportedPackages(), examplesOf(library), examplesOf(allPages())));

        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dfile.encoding=UTF-8",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString(),
                        folder.toString())
                .directory(ROOT.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines())
                .contains("problems: []")
                .containsAll(matches("// prints (.*)", library));
        assertThat(java.waitFor()).isZero();
    }

    @Test
    void everyCommandAndOptionIsDescribed() throws IOException {
        String pages = allPages();
        Map<String, CommandLine> commands = Main.commandLine(Console.system()).getSubcommands();

        assertThat(matches("(?m)^\\| `(\\w+)` \\| [a-z].*\\) \\|$", page("commands.md")))
                .containsAll(commands.keySet());
        assertThat(commands.values().stream().flatMap(command -> command.getCommandSpec().options().stream()))
                .allSatisfy(option -> assertThat(option.names())
                        .anyMatch(name -> Pattern.compile("[ `]" + name + "[ `]")
                                .matcher(pages)
                                .find()));
    }

    @Test
    void theCommandsPrintWhatThePagesShow() throws IOException {
        for (String example : matches(QUESTION, allPages())) {
            String[] parts = example.split("\n", 2);
            String line = parts[0].replace("'", "").replace("testdata/", "../testdata/");

            assertThat(Run.of((Object[]) line.split(" ", -1)).out().strip()).isEqualTo(parts[1].strip());
        }
    }

    private static String importsOfExportedPackages() throws IOException {
        StringBuilder imports = new StringBuilder();
        for (String module : List.of("core", "bundle-reader", "export", "analysis", "edit", "viewer")) {
            String descriptor = Files.readString(ROOT.resolve(module + "/src/main/java/module-info.java"));
            matches("exports ([\\w.]+);", descriptor).forEach(name -> imports.append("import " + name + ".*;\n"));
        }
        return imports.toString();
    }

    private static String examplesOf(String text) {
        return matches(EXAMPLE, text).stream()
                .map(example -> example.replaceAll("(?m)^import .*;$", ""))
                .collect(Collectors.joining("}\n{", "{", "}"));
    }

    private static List<String> matches(String pattern, String text) {
        List<String> found = Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
        assertThat(found).isNotEmpty();
        return found;
    }

    private static String allPages() throws IOException {
        StringBuilder text = new StringBuilder();
        try (Stream<Path> files = Files.list(ROOT.resolve("docs"))) {
            for (Path file : files.filter(each -> each.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                text.append(Files.readString(file));
            }
        }
        return text.toString();
    }

    private static String page(String name) throws IOException {
        return Files.readString(ROOT.resolve("docs").resolve(name));
    }
}
