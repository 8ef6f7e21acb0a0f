package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Select;
import io.unbundle.analysis.report.Report;
import io.unbundle.container.Compression;
import io.unbundle.edit.Edit;
import io.unbundle.edit.Repacker;
import io.unbundle.export.Unpacker;
import io.unbundle.export.extract.Extractor;
import io.unbundle.export.shader.ProgramExporter;
import io.unbundle.export.shader.SelectedVariants;
import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Writes to a file system with drives, backslashes, forbidden characters and names that ignore case. */
class WindowsPathsTest {
    private static final List<String> AWKWARD =
            List.of("a:b?", "Twin", "twin", "NUL", "dot.", "blank ", "..\\..\\up", "C:\\root", "\\\\host\\share");

    private final FileSystem windows = new WindowsFileSystem();
    private final Path input = windows.getPath("C:\\game\\ui\\things");
    private final Path out = windows.getPath("C:\\new\\out");

    @BeforeEach
    void writeBundle() throws IOException {
        BundleFixture bundle = new BundleFixture("things");
        AWKWARD.forEach(name -> bundle.publish(name, Assets.text(bundle, name, "text of " + name)));
        Files.createDirectories(windows.getPath("C:\\game\\ui"));
        Files.write(input, bundle.bytes());
    }

    @AfterEach
    void close() throws IOException {
        windows.close();
    }

    @Test
    void extractGivesEachObjectItsOwnFileInsideTheFolder() throws IOException {
        try (Build build = Build.open(input);
                Extractor extractor = Extractor.open(build, out)) {
            extractor.extractAll(Select.types(List.of("TextAsset")), outcome -> {});

            assertThat(build.problems()).isEmpty();
        }
        assertThat(textsBelow(out))
                .containsAll(AWKWARD.stream().map(name -> "text of " + name).toList());
    }

    @Test
    void unpackGivesEachEntryItsOwnFileInsideTheFolder() throws IOException {
        try (Build build = Build.open(input)) {
            Edit edit = Edit.of(build, build.bundles().get(0));
            AWKWARD.forEach(name -> edit.putEntry(name, ByteSource.of(name.getBytes(StandardCharsets.UTF_8))));
            edit.saveInPlace();
        }
        try (Build build = Build.open(input)) {
            Unpacker.unpack(
                    build,
                    build.bundles(),
                    out,
                    file -> assertThat(file.output()).doesNotContain("\\"));

            assertThat(build.problems()).isEmpty();
        }
        assertThat(textsBelow(out)).containsAll(AWKWARD);
    }

    @Test
    void repackKeepsFoldersAndReplacesItsOwnOutput() {
        try (Build build = Build.open(windows.getPath("C:\\game"))) {
            for (Compression compression : List.of(Compression.NONE, Compression.LZMA)) {
                new Repacker(build, compression).repack(build.bundles(), out, saved -> {});
            }

            assertThat(build.bundles()).extracting(Bundle::source).containsExactly("C:/game/ui/things");
            assertThat(build.problems()).isEmpty();
        }
        try (Build build = Build.open(out.resolve("ui\\things"))) {
            assertThat(build.bundles().get(0).compression()).isEqualTo(Compression.LZMA);
        }
    }

    @Test
    void editKnowsItsInputInAnyCaseAndAReadOnlyFile() throws IOException {
        try (Build build = Build.open(input)) {
            Asset text = build.select(Select.name("NUL")).get(0);
            Edit edit = Edit.of(build, text).remove(text);

            assertThatIllegalArgumentException()
                    .isThrownBy(() -> edit.saveAs(windows.getPath("c:/GAME/ui/Things")))
                    .withMessageContaining("is one of the input files");
            Files.setAttribute(input, "dos:readonly", true);
            assertThatThrownBy(edit::saveInPlace).hasMessageContaining("it is read-only");
            assertThat(edit.saveAs(out).size()).isEqualTo(Files.size(out));
        }
    }

    @Test
    void reportAndShaderCodeMakeTheirFolders() throws IOException {
        List<String> programs = new ArrayList<>();
        try (Build build = Build.open(Run.SAMPLE)) {
            new Report().write(build, out.resolve("page.html"));
            new Report().title("Again").write(build, out.resolve("PAGE.html"));
            ProgramExporter exporter = new ProgramExporter(build, out);
            SelectedVariants.forEach(
                    build,
                    Select.all(),
                    variant -> true,
                    selected -> exporter.export(
                            selected,
                            (variant, files) -> programs.addAll(files.outputs().values())));
        }

        assertThat(Files.readString(out.resolve("page.html"))).contains("\"Again\"");
        assertThat(programs).isNotEmpty().allMatch(path -> Files.isRegularFile(out.resolve(path)));
    }

    @Test
    void filesComeInTheOrderThatTheyHaveOnLinux() throws IOException {
        Files.copy(input, input.resolveSibling("Zebra"));
        Files.copy(input, input.resolveSibling("_first"));

        try (Build build = Build.open(input.resolveSibling(""))) {
            assertThat(build.bundles()).extracting(Bundle::relativePath).containsExactly("Zebra", "_first", "things");
        }
    }

    @Test
    void wildcardsInTheLastNameOfAPathAreExpanded() throws IOException {
        Path other = Files.copy(input, input.resolveSibling("Thongs"));
        Files.copy(input, input.resolveSibling("others"));

        assertThat(Wildcards.expand("C:\\game/ui\\th?n*", windows)).containsExactly(other, input);
        assertThat(Wildcards.expand("C:\\game\\ui\\*.*", windows)).hasSize(3);
        assertThat(Wildcards.expand("C:\\game", windows)).containsExactly(windows.getPath("C:\\game"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Wildcards.expand("*.bundle", windows))
                .withMessage("no file or folder matches *.bundle");
        assertThat(Wildcards.expand("*", FileSystems.getDefault())).containsExactly(Path.of("*"));
    }

    private static List<String> textsBelow(Path folder) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                texts.add(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
            }
        }
        return texts;
    }
}
