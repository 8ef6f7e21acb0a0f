package io.unbundle.export.extract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.SlashPath;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Handle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What users leave in the folder of an extraction. */
class EditedFilesTest {
    private static final String NOISE = "art/Texture2D/Noise";

    @TempDir
    Path folder;

    private final List<Path> strangers = new ArrayList<>();
    private Build build;
    private Path files;

    @BeforeEach
    void extractABundle() {
        BundleFixture bundle = new BundleFixture("art");
        Handle ramp = bundle.publish("ui/ramp.png", Assets.texture(bundle, "Ramp", 4, 0));
        bundle.publish("data/items.mat", Assets.material(bundle, "Items", ramp, List.of(), Map.of()));
        bundle.publish("data/greeting.txt", Assets.text(bundle, "greeting", "Hello"));
        for (int seed = 1; seed <= 3; seed++) {
            Assets.texture(bundle, "Noise", 4, seed);
        }
        if (hasUnicodeNames()) {
            bundle.publish("ui/caf\u00E9.png", Assets.texture(bundle, "Cafe", 4, 4));
        }
        build = Build.open(bundle.writeTo(folder));
        files = folder.resolve("files");
        extract();
    }

    @AfterEach
    void close() {
        build.close();
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            ui/ramp.jpg,               2
            ui/ramp.JPEG,              2
            ui/Ramp.png,               2
            UI/RAMP.PNG,               2
            data/Items.JSON,           3
            data/Greeting.txt,         4
            art/Texture2D/Noise~2.png, 6
            art/Texture2D/noise~2.jpg, 6
            """)
    void aFileOfTheSameNameAndKindStandsIn(String name, long pathId) throws IOException {
        Path file = put(name);

        assertThat(edited()).singleElement().satisfies(origin -> {
            assertThat(Files.isSameFile(origin.file(), file)).isTrue();
            assertThat(origin.asset().pathId()).isEqualTo(pathId);
        });
        assertThat(strangers).isEmpty();
    }

    @Test
    void soDoesOneWhoseAccentsAreStoredApart() throws IOException {
        assumeTrue(hasUnicodeNames());
        put("ui/cafe\u0301.png");

        assertThat(edited()).extracting(origin -> origin.asset().name()).containsExactly("Cafe");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ui/ramp.png.png           | has another name than ui/ramp.png
            ui/ramp (1).png           | has another name than ui/ramp.png
            ui/ramp - Copy.png        | has another name than ui/ramp.png
            ui/ramp2.png              | has another name than ui/ramp.png
            data/items.json.txt       | has another name than data/items.json
            data/Copy of greeting.txt | has another name than data/greeting.txt
            ui/ramp.webp              | has another format than ui/ramp.png
            ui/ramp                   | has another format than ui/ramp.png
            ui/ramp.psd               | has not been exported to ui/ramp.png
            ui/rmap.png               | has the name of no extracted file
            ramp.jpg                  | is in another folder than ui/ramp.png
            done/greeting.txt         | is in another folder than data/greeting.txt
            """)
    void oneThatOnlyLooksLikeAnEditIsNamedWithTheReason(String name, String reason) throws IOException {
        put(name);
        put("data/new.wav");

        assertThatExceptionOfType(UnbundleException.class)
                .isThrownBy(this::edited)
                .withMessageContainingAll("2 files look like edits", name + " " + reason, "data/new.wav has");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ui/ramp.xcf",
                "data/items.json.bak",
                "data/items.json~",
                "data/notes.txt",
                "screenshots/title.png",
                "mod/items.bundle",
                "mod/aa/catalog.json"
            })
    void othersAreStrangers(String name) throws IOException {
        Path stranger = put(name);
        Path ramp = put("ui/ramp.png");

        assertThat(edited()).extracting(Extraction.Origin::file).containsExactly(ramp);
        assertThat(strangers).containsExactly(stranger);
    }

    @Test
    void copiesHiddenFilesAndOtherOutputsAreNoEdits() throws IOException {
        Path ramp = files.resolve("ui/ramp.png");
        Files.copy(ramp, ramp.resolveSibling("ramp - Copy.png"));
        Files.copy(ramp, ramp.resolveSibling("ramp.jpg"));
        Files.copy(put("ui/ramp.png"), files.resolve("ramp.png"));
        for (String name :
                List.of("ui/Thumbs.db", "ui/desktop.ini", "ui/._ramp.png", ".git/ramp.png", "raw/ramp.png")) {
            put(name);
        }
        put("raw/.unbundle-files.jsonl");
        put("ui/.unbundle-1.tmp");

        assertThat(edited()).extracting(Extraction.Origin::file).containsExactly(ramp);
        assertThat(strangers)
                .map(file -> SlashPath.of(files.relativize(file)))
                .containsExactlyInAnyOrder("ui/ramp - Copy.png", "ramp.png", "raw");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStandsInAndALoopOfLinksEnds() throws IOException {
        Path link = Files.createSymbolicLink(files.resolve("ui/ramp.jpg"), put("../mine.jpg"));
        Files.createSymbolicLink(files.resolve("ui/all"), files);

        assertThat(edited()).extracting(Extraction.Origin::file).containsExactly(link);
    }

    @Test
    void anEditStaysWithItsObjectThroughLaterExtractions() throws IOException {
        Path second = put(NOISE + "~2.png");
        for (int run = 0; run < 2; run++) {
            extract();
            assertThat(files.resolve(NOISE + "~4.png")).exists();
            assertThat(edited()).singleElement().satisfies(origin -> {
                assertThat(origin.file()).isEqualTo(second);
                assertThat(origin.asset().pathId()).isEqualTo(6);
            });
        }
    }

    @Test
    void aNumberedFileThatTheStateHasLostIsNeverTakenForItsNamesake() throws IOException {
        put(NOISE + "~2.png");
        extract();
        Path state = files.resolve(".unbundle-extract.jsonl");
        Files.write(
                state,
                Files.readAllLines(state).stream()
                        .filter(line -> !line.contains("~2"))
                        .toList());

        assertThatExceptionOfType(UnbundleException.class)
                .isThrownBy(this::edited)
                .withMessageContaining("~2.png was in the way of an extraction, which wrote " + NOISE + "~3.png or "
                        + NOISE + "~4.png");
    }

    private static boolean hasUnicodeNames() {
        return System.getProperty("sun.jnu.encoding", "").equals("UTF-8");
    }

    private void extract() {
        try (Extractor extractor = Extractor.open(build, files)) {
            extractor.extractAll(Select.all(), outcome -> {});
        }
    }

    private Path put(String name) throws IOException {
        Path file = files.resolve(name);
        Files.createDirectories(file.resolveSibling(""));
        return Files.writeString(file, "new bytes of " + name);
    }

    private List<Extraction.Origin> edited() {
        return Extraction.open(build, files).edited(strangers::add);
    }
}
