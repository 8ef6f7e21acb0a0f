package io.unbundle.cli;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.analysis.report.Report;
import io.unbundle.edit.Edit;
import io.unbundle.export.extract.Extractor;
import io.unbundle.export.output.LockFile;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.CatalogFixture;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saves on a file system that refuses to replace open files. The test's own streams stand for other programs. */
@SuppressWarnings("try")
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OpenFilesTest {
    private final FileSystem windows = new WindowsFileSystem();
    private final Path game = windows.getPath("C:\\game");
    private final Path bundle = game.resolve("Win\\things");
    private final Path catalog = game.resolve("catalog.json");

    @BeforeEach
    void writeGame() throws IOException {
        BundleFixture things = new BundleFixture("things");
        things.publish("note.txt", Assets.text(things, "note", "hello"));
        Files.createDirectories(game.resolve("Win"));
        Files.write(bundle, things.bytes());
    }

    @AfterEach
    void close() throws IOException {
        windows.close();
    }

    private void writeCatalog() throws IOException {
        try (Build build = Build.open(bundle)) {
            CatalogFixture listing = new CatalogFixture();
            long crc = build.bundles().get(0).crc();
            listing.bundle(CatalogFixture.LOCAL + "Win/things", "things", crc, Files.size(bundle));
            listing.writeTo(catalog);
        }
    }

    private void splitInTwo() throws IOException {
        byte[] whole = Files.readAllBytes(bundle);
        int half = whole.length / 2 + 1;
        Files.write(bundle.resolveSibling("things.split0"), Arrays.copyOf(whole, half));
        Files.write(bundle.resolveSibling("things.split1"), Arrays.copyOfRange(whole, half, whole.length));
        Files.delete(bundle);
    }

    private static Edit setNote(Build build, String text) {
        Asset note = build.select(Select.name("note")).get(0);
        return Edit.of(build, note).set(note, "m_Script", text);
    }

    private void saveNote(String text) {
        try (Build build = Build.open(game)) {
            setNote(build, text).saveInPlace();
        }
    }

    private String note() {
        try (Build build = Build.open(game)) {
            assertThat(build.problems()).isEmpty();
            assertThat(build.bundles())
                    .allMatch(each -> build.expectedCrcs(each).stream().allMatch(listed -> listed.crc() == each.crc()));
            return build.select(Select.name("note"))
                    .get(0)
                    .read()
                    .get("m_Script")
                    .asString();
        }
    }

    private Map<String, String> files() throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(game)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                files.put(game.relativize(file).toString(), HexFormat.of().formatHex(Files.readAllBytes(file)));
            }
        }
        return files;
    }

    private static void closeSoon(InputStream in) {
        CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS).execute(() -> {
            try {
                in.close();
            } catch (IOException e) {
                throw new AssertionError(e);
            }
        });
    }

    @Test
    void anEditReplacesTheBundleAndCatalogThatItsBuildHasOpen() throws IOException {
        writeCatalog();

        saveNote("a longer text");

        assertThat(note()).isEqualTo("a longer text");
        assertThat(files()).containsOnlyKeys("Win\\things", "catalog.json");
    }

    @Test
    void anEditReplacesOpenParts() throws IOException {
        splitInTwo();

        saveNote("howdy");

        assertThat(note()).isEqualTo("howdy");
        assertThat(files()).containsOnlyKeys("Win\\things.split0", "Win\\things.split1");
    }

    @Test
    void outputsInsideTheOpenedFolderAreReplaced() throws IOException {
        for (String text : new String[] {"first", "second"}) {
            saveNote(text);
            try (Build build = Build.open(game);
                    Extractor extractor = Extractor.open(build, game.resolve("out"))) {
                extractor.extractAll(Select.name("note"), outcome -> {});
                new Report().title(text).write(build, game.resolve("page.html"));
                setNote(build, text).saveAs(game.resolveSibling("copy"), REPLACE_EXISTING);

                assertThat(build.problems()).isEmpty();
            }
        }

        assertThat(Files.readString(game.resolve("out\\note.txt"))).isEqualTo("second");
        assertThat(Files.readString(game.resolve("page.html"))).contains("\"second\"");
    }

    @Test
    void ofTwoOverlappingEditsTheLaterFailsThoughSizeAndClockStay() throws IOException {
        saveNote("aaaaa");
        long size = Files.size(bundle);
        try (Build build = Build.open(game)) {
            Edit later = setNote(build, "bbbbb");
            saveNote("ccccc");

            assertThat(Files.size(bundle)).isEqualTo(size);
            assertThatThrownBy(later::saveInPlace).hasMessageContaining("has changed since it was opened");
        }
        assertThat(note()).isEqualTo("ccccc");
    }

    @Test
    void aProgramThatHoldsTheFileForAMomentIsWaitedFor() throws IOException {
        closeSoon(Files.newInputStream(bundle));

        saveNote("howdy");

        assertThat(note()).isEqualTo("howdy");
    }

    @ParameterizedTest
    @ValueSource(strings = {"C:\\game\\Win\\things", "C:\\game\\catalog.json"})
    void aFileThatStaysOpenLeavesTheOtherAsItWas(String busy) throws IOException {
        writeCatalog();
        Map<String, String> before = files();

        try (InputStream held = Files.newInputStream(windows.getPath(busy))) {
            assertThatThrownBy(() -> saveNote("a longer text"))
                    .hasMessageContaining("cannot write " + busy + ": it is open in another program");
        }

        assertThat(files()).isEqualTo(before);
    }

    @Test
    void aPartThatStaysOpenLeavesAllPartsAsTheyWere() throws IOException {
        splitInTwo();
        Map<String, String> before = files();

        try (InputStream held = Files.newInputStream(bundle.resolveSibling("things.split1"))) {
            assertThatThrownBy(() -> saveNote("a longer text"))
                    .hasMessageContaining("things.split1: it is open in another program");
        }

        assertThat(files()).isEqualTo(before);
    }

    @Test
    void aLockIsTakenAgainOnceThoseWhoWaitedForItHaveLetGo() throws IOException {
        InputStream waiting;
        try (LockFile first = LockFile.acquire(game, "lock")) {
            waiting = Files.newInputStream(game.resolve("lock"));
        }
        closeSoon(waiting);

        try (LockFile second = LockFile.acquire(game, "lock")) {
            assertThat(second.isHeld()).isTrue();
        }
    }
}
