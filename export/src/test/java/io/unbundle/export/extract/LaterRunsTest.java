package io.unbundle.export.extract;

import static io.unbundle.export.extract.Extractions.firstRed;
import static io.unbundle.export.extract.Extractions.red;
import static io.unbundle.testdata.Assets.sprite;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.Select;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.export.output.Ledger;
import io.unbundle.export.output.StateFile;
import io.unbundle.export.output.Workspace;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a run does with the files that are in the folder already. */
class LaterRunsTest {
    private Extractions job;
    private Path state;

    @BeforeEach
    void chooseFolders(@TempDir Path root) {
        job = Extractions.under(root);
        state = file(Ledger.STATE);
    }

    @Test
    void onlyWhatChangedOrWentMissingIsWrittenAgain() throws IOException {
        job.texts("a.txt", "1", "b.txt", "2", "c.txt", "3");
        job.run();
        Files.setLastModifiedTime(file("a.txt"), FileTime.fromMillis(0));
        Files.delete(file("c.txt"));
        job.texts("a.txt", "1", "b.txt", "two", "c.txt", "3");
        assertThat(job.run()).containsExactly("unchanged a.txt", "written b.txt", "written c.txt");
        assertThat(Files.getLastModifiedTime(file("a.txt")).toMillis()).isZero();
        assertThat(file("b.txt")).hasContent("two");
    }

    @Test
    void aSpriteFollowsTheStreamOfAnAtlasThatItNamesOnlyByTag() throws IOException {
        writeSpriteAndAtlas(10);
        assertThat(job.run(Select.name("Dot"))).containsExactly("written dot.png");
        assertThat(job.run(Select.name("Dot"))).containsExactly("unchanged dot.png");
        writeSpriteAndAtlas(20);
        assertThat(job.run(Select.name("Dot"))).containsExactly("written dot.png");
        assertThat(firstRed(file("dot.png"))).isEqualTo(20);
    }

    @Test
    void anUnchangedPictureIsNotMadeAgain() throws IOException {
        writeSpriteAndAtlas(10);
        job.run(Select.name("Dot"));
        // The state is told that other bytes are right. Only a conversion would notice that they are not.
        Files.writeString(file("dot.png"), "123456789");
        Files.writeString(
                state,
                Files.readString(state).replaceFirst("\"content\":\"\\w+\"", "\"content\":\"e3069283cbf43926\""));
        assertThat(job.run(Select.name("Dot"))).containsExactly("unchanged dot.png");
    }

    @Test
    void jsonFollowsTheNamesThatItQuotes() {
        for (String name : List.of("Old", "New")) {
            BundleFixture textures = new BundleFixture("textures");
            BundleFixture materials = new BundleFixture("materials");
            Handle texture = red(textures, name, 1);
            materials.publish("m.mat", Assets.material(materials, "M", texture, List.of(), Map.of()));
            List.of(textures, materials).forEach(bundle -> bundle.writeTo(job.in()));
            assertThat(job.run(Select.name("M"))).containsExactly("written m.json");
            assertThat(file("m.json")).content().contains(name);
        }
    }

    @Test
    void anotherFilterNeverTakesAnObjectsName() {
        job.texts("a.txt", "1", "A.txt", "2", "a.txt", "2");
        BundleFixture other = new BundleFixture("z");
        other.publish("z.txt", Assets.text(other, "z", "same"));
        BundleFixture copy = new BundleFixture("zz");
        copy.publish("z.txt", Assets.text(copy, "copy", "same"));
        List.of(other, copy).forEach(bundle -> bundle.writeTo(job.in()));

        assertThat(job.run(Select.name("copy").or(Select.ids(List.of("3")))))
                .containsExactly("written A/text.txt", "written z.txt");
        assertThat(job.run())
                .containsExactly(
                        "written a.txt",
                        "unchanged A/text.txt",
                        "written A/text~2.txt",
                        "written z~2.txt",
                        "unchanged z.txt");
        assertThat(file("A/text.txt")).hasContent("2");
    }

    @Test
    void theRealNameHoldsTheLatestBuild() {
        job.texts("a.txt", "41", "b.txt", "both");
        Extractions next = build("42", "A.txt", "42", "b.txt", "both");
        job.run();
        assertThat(next.run()).containsExactly("replaced a.txt", "unchanged b.txt");
        assertThat(file("a.txt")).hasContent("42");
        assertThat(next.run()).containsExactly("unchanged a.txt", "unchanged b.txt");

        job.texts("a.txt", "41", "b.txt", "new");
        assertThat(job.run()).containsExactly("replaced a.txt", "replaced b.txt");
        assertThat(job.files()).containsExactly("a.txt", "b.txt");
        assertThat(file("a.txt")).hasContent("41");
        assertThat(file("b.txt")).hasContent("new");
    }

    @Test
    void anEditedFileOfAnEarlierBuildStays() throws IOException {
        build("41", "a.txt", "41").run();
        Files.writeString(file("a.txt"), "mine");
        String note = ": a.txt has been edited, and is left as it is";
        assertThat(build("42", "a.txt", "42").run()).containsExactly("written a~2.txt" + note);
        assertThat(build("43", "a.txt", "43").run()).containsExactly("replaced a~2.txt" + note);
        assertThat(file("a.txt")).hasContent("mine");
    }

    @Test
    void objectsOfOneBuildNeverReplaceEachOther() {
        build("41", "a.txt", "1", "a.txt", "2").run();
        assertThat(build("42", "a.txt", "3", "a.txt", "2", "a.txt", "4").run())
                .containsExactly("replaced a.txt", "unchanged a/text.txt", "written a/text~2.txt");
        assertThat(file("a.txt")).hasContent("3");
    }

    /** Release 0.1.0 wrote this state for builds 41 and 42, of which the second got a numbered file. */
    @Test
    void theStateOfTheFirstReleaseOpensWhole() throws IOException {
        Files.createDirectories(job.out());
        try (InputStream released = getClass().getResourceAsStream("state-0.1.0.jsonl")) {
            Files.copy(released, state);
        }
        Files.writeString(file("a.txt"), "41");
        Files.writeString(file("a~2.txt"), "42");
        Files.writeString(file("b.txt"), "both");
        assertThat(StateFile.read(state)).hasSize(4);
        assertThat(build("42", "a.txt", "42", "b.txt", "both").run())
                .containsExactly("unchanged a~2.txt", "unchanged b.txt");
        assertThat(build("43", "a.txt", "43", "b.txt", "new").run())
                .containsExactly("replaced a.txt", "replaced b.txt");
    }

    private Extractions build(String name, String... pathsAndContents) {
        Extractions build = new Extractions(job.in().resolveSibling(name), job.out());
        build.texts(pathsAndContents);
        return build;
    }

    @Test
    void aPathIdThatPassesToAnotherObjectTakesNoFileAlong() {
        job.texts("a.txt", "1", "b.txt", "2");
        job.run();
        job.texts("b.txt", "2", "c.txt", "3");
        assertThat(job.run()).containsExactly("unchanged b.txt", "written c.txt");
        assertThat(file("a.txt")).hasContent("1");
    }

    @Test
    void aBuildIsTheSameHoweverItsPathIsSpelt() {
        job.texts("a.txt", "1");
        job.run();
        job.texts("a.txt", "2");
        assertThat(new Extractions(job.in().resolve("../in/./texts"), job.out()).run())
                .containsExactly("written a.txt");
    }

    @Test
    void anEditIsKeptEvenIfSizeAndTimeHideIt() throws IOException {
        job.texts("a.txt", "1");
        job.run();
        FileTime time = Files.getLastModifiedTime(file("a.txt"));
        Files.setLastModifiedTime(Files.writeString(file("a.txt"), "x"), time);
        job.texts("a.txt", "2");
        assertThat(job.run()).containsExactly("written a~2.txt: a.txt has been edited, and is left as it is");
        assertThat(job.run()).containsExactly("unchanged a~2.txt");
        assertThat(file("a.txt")).hasContent("x");
    }

    @Test
    void filesFromElsewhereAreKept() throws IOException {
        job.texts("a.txt", "1", "b/c.txt", "2", "d.txt", "3");
        Files.createDirectories(file("d.txt"));
        Files.writeString(file("a.txt"), "mine");
        Files.writeString(file("b"), "mine");
        assertThat(job.run())
                .containsExactly(
                        "written a~2.txt: a.txt was there already, and is left as it is",
                        "written b~2/c.txt: b was there already, and is left as it is",
                        "written d~2.txt: d.txt was there already, and is left as it is");
        assertThat(file("a.txt")).hasContent("mine");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void nothingIsWrittenThroughALink() throws IOException {
        job.texts("a.txt", "1", "b/c.txt", "2");
        Path elsewhere = Files.createDirectories(job.out().resolveSibling("elsewhere"));
        Files.createDirectories(job.out());
        Files.createSymbolicLink(file("a.txt"), elsewhere.resolve("a.txt"));
        Files.createSymbolicLink(file("b"), elsewhere);
        job.run();
        assertThat(job.files()).containsExactly("a~2.txt", "b~2/c.txt");
        Files.delete(state);
        Files.createSymbolicLink(state, elsewhere.resolve("state"));
        assertThatThrownBy(job::run).isInstanceOf(CorruptDataException.class);
        assertThat(elsewhere).isEmptyDirectory();
    }

    @Test
    void aRunThatWasKilledAtAnyPointIsTakenUp() throws IOException {
        job.texts("a.txt", "1", "b.txt", "2");
        job.run();
        byte[] whole = Files.readAllBytes(state);
        int header = Files.readString(state).indexOf('\n') + 1;
        for (int length = header; length < whole.length; length += 13) {
            Files.write(state, Arrays.copyOf(whole, length));
            Files.writeString(Files.createDirectory(file(Workspace.STAGING)).resolve("1"), "half a fi");
            assertThat(job.run()).containsExactly("unchanged a.txt", "unchanged b.txt");
            assertThat(job.files()).containsExactly("a.txt", "b.txt");
            assertThat(state).hasBinaryContent(whole);
        }
    }

    @Test
    void aStateFileThatWindowsToolsSavedStillServes() throws IOException {
        job.texts("a.txt", "1");
        job.run();
        Files.writeString(state, (char) 0xFEFF + Files.readString(state).replace("\n", "\r\n\r\n"));
        job.texts("a.txt", "2");
        assertThat(job.run()).containsExactly("written a.txt");
    }

    @Test
    void aStateFileCannotPointOutOfTheFolder() throws IOException {
        job.texts("a.txt", "1");
        job.run();
        Path outside = Files.move(file("a.txt"), job.out().resolveSibling("a.txt"));
        Files.writeString(state, Files.readString(state).replace("\"output\":\"", "\"output\":\"../"));
        job.texts("a.txt", "2");
        assertThat(job.run()).containsExactly("written a.txt");
        assertThat(outside).hasContent("1");
    }

    @Test
    void aStateOfAnotherVersionOrKindIsRefusedUntouched() throws IOException {
        job.texts("a.txt", "1");
        job.run();
        String later = Files.readString(state).replace("\"version\":1", "\"version\":2");
        Files.writeString(state, later);
        assertThatThrownBy(job::run)
                .isInstanceOf(UnsupportedFormatException.class)
                .hasMessageContaining("version 2");
        assertThat(state).hasContent(later);
        Files.writeString(state, "notes");
        assertThatThrownBy(job::run).isInstanceOf(CorruptDataException.class).hasMessageContaining(Ledger.STATE);
        assertThat(state).hasContent("notes");
    }

    private void writeSpriteAndAtlas(int red) {
        BundleFixture atlases = new BundleFixture("atlases");
        Map<String, Object> data =
                Fields.of("texture", red(atlases, "Page", red), "textureRect", List.of(0, 0, 1, 1), "settingsRaw", 3);
        atlases.add(
                "SpriteAtlas", Fields.of("m_Tag", "UI", "m_RenderDataMap", List.of(Fields.pair(Fields.of(), data))));
        BundleFixture sprites = new BundleFixture("sprites");
        Handle dot = sprites.publish("dot.png", sprite(sprites, "Dot", new Handle(sprites, 0)));
        dot.fields().put("m_AtlasTags", List.of("UI"));
        List.of(atlases, sprites).forEach(bundle -> bundle.writeTo(job.in()));
    }

    private Path file(String name) {
        return job.out().resolve(name);
    }
}
