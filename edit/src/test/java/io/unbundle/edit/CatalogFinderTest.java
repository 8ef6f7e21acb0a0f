package io.unbundle.edit;

import static io.unbundle.edit.AddressablesGame.changed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.Build;
import io.unbundle.ExpectedCrc;
import io.unbundle.testdata.CatalogFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An edit changes the catalogs that the game would read, and no others. */
class CatalogFinderTest {
    @TempDir
    Path folder;

    private AddressablesGame game;

    @BeforeEach
    void writeGame() throws IOException {
        game = AddressablesGame.writeTo(folder.resolve("aa"));
    }

    @ParameterizedTest
    @CsvSource({
        "catalog_original.json,aa/Win/a",
        "catalog.json,aa/Win/a",
        "aa/catalog - Copy.json,aa/Win/a",
        "aa/Win/catalog_original.json,aa/Win/a",
        "catalog_original.json,.",
        "catalog.json,.",
        "aa/catalog_original.json,aa"
    })
    void aBackupOfTheCatalogStaysAndIsNotInTheWayOfTheNextEdit(String copy, String opened) throws IOException {
        Path backup = Files.copy(game.catalog(), folder.resolve(copy));
        byte[] before = Files.readAllBytes(backup);

        try (Build build = Build.open(folder.resolve(opened))) {
            assertThat(changed(build, "a").saveInPlace().stale()).isEmpty();
        }
        try (Build build = Build.open(folder.resolve(opened))) {
            changed(build, "a")
                    .set(AddressablesGame.textOf(build, "a"), "m_Script", "")
                    .saveInPlace();
        }

        assertThat(backup).hasBinaryContent(before);
        assertThat(Files.mismatch(backup, game.catalog())).isNotNegative();
        assertThat(game.mismatches()).isEmpty();
    }

    @Test
    void aCatalogThatDoesNotPutTheBundleWhereItIsStaysAndIsNamed() throws IOException {
        Path work = Files.createDirectories(folder.resolve("work/copy"));
        Path backup = Files.copy(game.catalog(), work.resolveSibling("catalog.json"));

        try (Build build = Build.open(Files.copy(game.bundle("a"), work.resolve("a")))) {
            assertThat(changed(build, "a").saveInPlace().stale())
                    .map(ExpectedCrc::source)
                    .singleElement()
                    .asString()
                    .endsWith("work/catalog.json");
        }

        assertThat(backup).hasSameBinaryContentAs(game.catalog());
    }

    @Test
    void onAServerTheCatalogsThatGamesAskForAreUpdatedButNoEarlierVersion() throws IOException {
        Path server = Files.createDirectories(folder.resolve("server"));
        Path bundle = Files.copy(game.bundle("a"), server.resolve("a"));
        long crc = AddressablesGame.crcOf(bundle);
        for (int version = 1; version <= 3; version++) {
            new CatalogFixture()
                    .bundle("https://example.com/a", "a", crc, Files.size(bundle), "Assets/a")
                    .bundle("https://example.com/b", version == 1 ? "old" : "new", "Assets/b")
                    .writeTo(server.resolve("catalog_" + version + ".json"));
            Files.writeString(server.resolve("catalog_" + version + ".hash"), "0".repeat(32));
        }

        try (Build build = Build.open(bundle)) {
            assertThat(changed(build, "a").saveInPlace().others())
                    .map(server::relativize)
                    .map(Path::toString)
                    .containsExactlyInAnyOrder("catalog_2.json", "catalog_2.hash", "catalog_3.json", "catalog_3.hash");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theCatalogIsFoundThroughALinkToTheBundles() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), game.root().resolve("Win"));
        Path mod = folder.resolve("mod");

        try (Build build = Build.open(link.resolve("a"))) {
            changed(build, "a").saveAs(mod.resolve("Win/a"));
        }
        assertThat(game.with(mod).mismatches()).isEmpty();

        try (Build build = Build.open(link)) {
            changed(build, "b").saveInPlace();
        }
        assertThat(game.mismatches()).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theCatalogIsFoundAboveAFolderThatIsALink() throws IOException {
        Path elsewhere = Files.move(game.root().resolve("Win"), folder.resolve("disk"));
        Files.createSymbolicLink(game.root().resolve("Win"), elsewhere);

        try (Build build = Build.open(game.bundle("a"))) {
            assertThat(changed(build, "a").saveInPlace().others()).contains(game.catalog());
        }

        assertThat(game.mismatches()).isEmpty();
    }

    @Test
    void aCatalogThatCannotBeReadStopsTheEdit() throws IOException {
        byte[] before = Files.readAllBytes(game.bundle("a"));
        Files.writeString(game.catalog(), Files.readString(game.catalog()).substring(0, 600));

        try (Build build = Build.open(game.bundle("a"))) {
            assertThatThrownBy(changed(build, "a")::saveInPlace).hasMessageContainingAll("catalog.json", "Edit.force");
        }

        assertThat(game.bundle("a")).hasBinaryContent(before);
    }
}
