package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.testdata.SampleBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No command depends on the locale, on the letters of a path, or on whether that is relative. */
class SurroundingsTest {
    private static final String PLAIN = "plain-name";

    private static final String UNUSUAL = "资源 İç Übel";

    @TempDir
    Path temporary;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "info --crc IN",
                "ls --type MATERIAL,TEXTURE2D --name *I* IN",
                "dump IN",
                "deps --transitive IN",
                "shaders --variants --keywords FOG_LINEAR IN",
                "shaders --by keyword IN",
                "shaders --audit IN",
                "shaders --code IN -o OUT",
                "unpack IN -o OUT",
                "extract IN -o OUT",
                "why IN",
                "dupes --plan IN",
                "diff IN IN",
                "check --max-bundle-size 1.5MiB --junit OUT IN",
                "index IN -o OUT",
                "report IN -o OUT",
                "repack IN -o OUT --compression lzma",
                "edit IN/data --name Items --set items[0].price=7 -o OUT"
            })
    void givesTheSameRowsAndFiles(String line) throws IOException {
        List<String> expected =
                results(line, Locale.ROOT, temporary.resolve("en").resolve(PLAIN));
        for (String language : List.of("tr", "de")) {
            Path folder = temporary.resolve(language).resolve(UNUSUAL);
            Path relative = Path.of("").toAbsolutePath().relativize(folder);
            assertThat(results(line, Locale.forLanguageTag(language), relative)).isEqualTo(expected);
        }
    }

    /** Returns a path as JSON rows have it. */
    private static String escaped(Path path) {
        return path.toString()
                .chars()
                .mapToObj(c -> c < 0x80 ? Character.toString(c) : "\\u%04X".formatted(c))
                .collect(Collectors.joining());
    }

    private static List<String> results(String line, Locale locale, Path folder) throws IOException {
        SampleBuild.writeTo(folder.resolve("in"));
        Object[] arguments = Arrays.stream((line + " --json").split(" "))
                .map(word -> word.matches("IN(/.*)?|OUT") ? folder.resolve(word.toLowerCase(Locale.ROOT)) : word)
                .toArray();
        Locale usual = Locale.getDefault();
        Locale.setDefault(locale);
        try {
            Run run = Run.of(arguments);
            assertThat(run.status()).as(run.err()).isZero();
            List<String> results = new ArrayList<>(List.of(run.out().replace(escaped(folder), "")));
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    // These hold the paths of their inputs.
                    boolean namesInputs = line.matches("(index|report) .*") || Files.isHidden(file);
                    results.add(folder.relativize(file) + (namesInputs ? "" : " " + crcOf(file)));
                }
            }
            return results;
        } finally {
            Locale.setDefault(usual);
        }
    }

    private static long crcOf(Path file) throws IOException {
        CRC32 crc = new CRC32();
        crc.update(Files.readAllBytes(file));
        return crc.getValue();
    }
}
