package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProblemLinesTest {
    @Test
    void oneCauseIsOneLineAndJsonKeepsAll(@TempDir Path folder) throws IOException {
        byte[] bundle = Files.readAllBytes(Run.SAMPLE.resolve("data"));
        for (int i = 0; i < 9; i++) {
            Files.write(folder.resolve("cut" + i), Arrays.copyOf(bundle, 300 + i));
        }
        Files.writeString(folder.resolve("page.bundle"), "<html>");

        assertThat(Run.of("ls", folder).err().lines())
                .satisfiesExactly(
                        cut -> assertThat(cut).contains("cut0", "8 more like it"),
                        page -> assertThat(page).contains("page.bundle"));
        assertThat(Run.of("ls", "--json", folder).err().lines()).hasSize(10);
    }

    @Test
    void aRemedyNamesTheOption() {
        assertThat(Run.of("dump", "--limit", "buffer-bytes=100", Run.SAMPLE).err())
                .contains("raise it with --limit buffer-bytes=N");
    }

    @Test
    void aFileNameThatLooksLikeARemedyStaysAsItIs(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("Edit.force.bundle"), "<html>");

        assertThat(Run.of("ls", file).err()).contains("Edit.force.bundle: this is an HTML");
    }
}
