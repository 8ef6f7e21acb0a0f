package io.unbundle.export.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFolderTest {
    @TempDir
    private Path root;

    private static void write(OutputFolder folder, String path, AtomicFile.Content content) {
        OverwriteRule.recognized(file -> true).write(folder.prepare(path), content);
    }

    @Test
    void createsFoldersAndReplacesFiles() {
        OutputFolder folder = OutputFolder.create(root.resolve("new/out"));
        write(folder, "a/b/c.txt", out -> out.write('1'));
        write(folder, "a/b/c.txt", out -> out.write('2'));
        assertThat(root.resolve("new/out/a/b/c.txt")).hasContent("2");
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() {
        OutputFolder folder = OutputFolder.create(root);
        write(folder, "a.txt", out -> out.write('1'));
        assertThatThrownBy(() -> write(folder, "a.txt", out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("the disk is full");
                }))
                .hasMessageContainingAll("a.txt", "the disk is full");
        assertThat(root.resolve("a.txt")).hasContent("1");
        assertThat(root.toFile().list()).containsExactly("a.txt");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../a", "a/../../b", "/a", ""})
    void refusesAPathThatIsNotInside(String path) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> OutputFolder.create(root).resolve(path));
    }

    @Test
    void namesAFileThatIsInTheWay() throws IOException {
        Path file = Files.createFile(root.resolve("a"));
        assertThatThrownBy(() -> OutputFolder.create(file)).hasMessageContaining("a file is in the way at " + file);
        assertThatThrownBy(() -> write(OutputFolder.create(root), "a/b", out -> {}))
                .hasMessageContaining("a file is in the way at " + file);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void followsALinkOnlyToTheFolderItself() throws IOException {
        Path real = Files.createDirectory(root.resolve("real"));
        Path elsewhere = Files.createDirectory(root.resolve("elsewhere"));
        Files.createSymbolicLink(real.resolve("folder"), elsewhere);
        Files.createSymbolicLink(real.resolve("file"), elsewhere.resolve("file"));
        OutputFolder folder = OutputFolder.create(Files.createSymbolicLink(root.resolve("link"), real));

        assertThatThrownBy(() -> write(folder, "file", out -> out.write('1')))
                .hasMessageContaining("not a regular file");
        assertThatThrownBy(() -> write(folder, "folder/a", out -> {})).hasMessageContaining("symbolic link");

        assertThat(real.resolve("file")).isSymbolicLink();
        assertThat(elsewhere).isEmptyDirectory();
    }
}
