package io.unbundle.export.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverwriteRuleTest {
    private static final byte[] DIGITS = {1, 2, 3};

    @Test
    void aFailedWriteKeepsTheOldFileAndLeavesNoOther(@TempDir Path folder) throws IOException {
        Path target = Files.write(folder.resolve("a"), DIGITS);
        assertThatThrownBy(() -> OverwriteRule.recognized(earlier -> false).write(target, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("cannot write " + target + ": No space left on device");
        assertThat(target).hasBinaryContent(DIGITS);
        assertThat(folder.toFile().list()).containsExactly("a");
    }
}
