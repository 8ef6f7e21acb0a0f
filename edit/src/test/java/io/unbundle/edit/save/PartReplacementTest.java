package io.unbundle.edit.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.Build;
import io.unbundle.edit.AddressablesGame;
import io.unbundle.edit.Saved;
import io.unbundle.edit.Written;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartReplacementTest {
    @TempDir
    Path folder;

    private byte[] whole;
    private Path first;
    private Path second;

    @BeforeEach
    void writeParts() throws IOException {
        BundleFixture bundle = new BundleFixture("things");
        Assets.text(bundle, "note", "hello");
        whole = bundle.bytes();
        int half = whole.length / 2 + 1;
        first = Files.write(folder.resolve("things.split0"), Arrays.copyOf(whole, half));
        second = Files.write(folder.resolve("things.split1"), Arrays.copyOfRange(whole, half, whole.length));
    }

    @Test
    void anEndBetweenTwoRenamesKeepsAllOldPartsAndSaysHowToGetThemBack() throws IOException {
        Path backup = folder.resolve(".unbundle-old-parts-things");
        assertThatThrownBy(() -> PartReplacement.replace(List.of(first, second), () -> {
                    try {
                        Files.delete(first);
                        Files.write(first, new byte[] {1});
                        throw new IOException("the disk is gone");
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                }))
                .hasMessageContainingAll("the disk is gone", "to undo it", backup.toString());
        for (Path opened : List.of(folder, second)) {
            try (Build build = Build.open(opened)) {
                assertThat(build.problems()).first().asString().contains("things.split0", "to undo it");
            }
        }
        assertThatThrownBy(() -> PartReplacement.replace(List.of(first), () -> {}))
                .hasMessageContaining("to undo it");

        for (Path part : List.of(first, second)) {
            Files.delete(part);
            Files.move(backup.resolve(folder.relativize(part)), part);
        }
        Files.delete(backup);

        assertThat(Written.valueOf(folder, "note").get("m_Script").asString()).isEqualTo("hello");
    }

    @Test
    void aSaveThatFinishesLeavesOnlyThePartsAndCountsThemAll() throws IOException {
        try (Build build = Build.open(folder)) {
            Saved saved = AddressablesGame.changed(build, "note").saveInPlace();

            assertThat(saved.outputSize()).isEqualTo(saved.size()).isGreaterThan(Files.size(first));
        }
        assertThat(folder.toFile().list()).allMatch(name -> name.startsWith("things.split"));
    }

    @Test
    void whatAKilledRunLeavesIsNoPartOfTheBuild() throws IOException {
        Files.write(folder.resolve(".unbundle-1f.tmp"), whole);
        Files.write(
                Files.createDirectory(folder.resolve(".unbundle-extract.tmp")).resolve("1"), whole);

        try (Build build = Build.open(folder)) {
            assertThat(build.bundles()).hasSize(1);
            assertThat(build.problems()).isEmpty();
        }
    }
}
