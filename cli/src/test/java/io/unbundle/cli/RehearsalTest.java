package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.testdata.SampleGame;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
    @Test
    void theCommittedGameIsWhatTheGeneratorWrites() {
        assertThat(Rehearsal.class.getResourceAsStream(Rehearsal.GAME)).hasBinaryContent(SampleGame.bytes());
    }

    @Test
    void nothingFailsButTheScriptThatHasNoAssembly(@TempDir Path scratch) throws IOException {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        Console console = new Console(OutputStream.nullOutputStream(), errors, Map.of(), Terminal.NONE);

        Rehearsal.run(console, Path.of("../testdata/sample"), scratch);

        assertThat(errors.toString(StandardCharsets.UTF_8))
                .contains("MonoBehaviour")
                .doesNotContain("internal error", "--help");
    }
}
