package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.export.output.LockFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Edits in processes of their own, which a lock that the test holds keeps at the point of saving. */
@Timeout(120)
class ProcessesTest {
    private static final String LOCK = ".unbundle-lock.tmp";

    @TempDir
    Path mod;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @SuppressWarnings("try")
    void anEditThatIsToldToStopLeavesNoTemporaryFile() throws Exception {
        try (LockFile held = LockFile.acquire(mod, LOCK)) {
            Process edit = startEdit("A");
            awaitFiles(2, List.of(edit));

            edit.destroy();

            assertThat(edit.waitFor()).isEqualTo(128 + 15);
        }
        assertThat(mod).isEmptyDirectory();
    }

    @Test
    @SuppressWarnings("try")
    void ofTwoEditsIntoOneFileOnlyOneSucceeds() throws Exception {
        List<String> names = List.of("A", "B");
        List<Process> edits = new ArrayList<>();
        try (LockFile held = LockFile.acquire(mod, LOCK)) {
            for (String name : names) {
                edits.add(startEdit(name));
            }
            awaitFiles(3, edits);
        }

        List<Integer> statuses = List.of(edits.get(0).waitFor(), edits.get(1).waitFor());

        assertThat(statuses).containsExactlyInAnyOrder(0, 2);
        assertThat(Run.of("ls", "--json", mod).column("name")).contains(names.get(statuses.indexOf(0)));
        assertThat(mod.toFile().list()).containsOnly("data");
    }

    private Process startEdit(String name) throws IOException {
        List<String> words = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java", "-cp"));
        words.addAll(List.of(System.getProperty("java.class.path"), Main.class.getName(), "edit", "--name", "Items"));
        words.addAll(List.of("--set", "m_Name=" + name, Run.SAMPLE + "/data", "-o", mod + "/data"));
        return new ProcessBuilder(words)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private void awaitFiles(int count, List<Process> edits) throws InterruptedException {
        while (Objects.requireNonNull(mod.toFile().list()).length < count) {
            assertThat(edits).allMatch(Process::isAlive);
            Thread.sleep(10);
        }
    }
}
