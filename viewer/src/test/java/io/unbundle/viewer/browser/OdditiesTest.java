package io.unbundle.viewer.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.analysis.page.PageIds;
import io.unbundle.viewer.Showroom;
import io.unbundle.viewer.Viewer;
import io.unbundle.viewer.Workshop;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The viewer of the workshop: a broken build, a material's variants, and what cannot be saved or shown. */
class OdditiesTest {
    private static final String SHOWN_KEYWORDS = ".program .chip";

    @TempDir
    static Path folder;

    private static Build build;
    private static Viewer viewer;
    private static Browser browser;

    @BeforeAll
    static void start() throws IOException {
        Workshop.writeBroken(folder.resolve("build"));
        Workshop.writeOddities(folder.resolve("build"), Showroom.hum());
        build = Build.open(folder.resolve("build"));
        viewer = Viewer.start(build);
        browser = new Browser(folder);
    }

    @AfterAll
    static void stop() {
        browser.close();
        viewer.close();
        build.close();
    }

    @BeforeEach
    void load() {
        browser.resize(1280);
        browser.load(viewer.address().toString());
    }

    @AfterEach
    void nothingFailedButRequests() {
        assertThat(browser.complaints()).allMatch(line -> line.contains("Failed to load resource"));
    }

    private static void show(String name) {
        browser.go("objects?o="
                + new PageIds(build).of(build.select(Select.name(name)).get(0)));
        browser.expect(".panel h2", name);
    }

    @Test
    void theViewerChecksTheWholeBuildAndSaysThatItIsFiltered() {
        browser.expect(".filtered");
        try (Viewer filtered = Viewer.start(build, new Viewer.Options().only(Select.types("Shader"), "shaders"))) {
            browser.load(filtered.address() + "#problems");
            browser.expect(".filtered code", "shaders");
            browser.expectWithin("main", "deleted is missing; needed by level", "cut short");
            browser.click(".problem .link", "cut");
            browser.expect(".node.self", "cutdamaged");
        }
    }

    @Test
    void aMaterialLeadsToItsOwnVariants() {
        show("Puddle");
        browser.expect(".panel a.chip", "WET", Workshop.LONG_KEYWORD);
        browser.click(".panel .link", "Water");
        browser.expect(".variants .hint[role]", "4 variants");
        browser.expect(SHOWN_KEYWORDS, "WET", Workshop.LONG_KEYWORD);
        browser.expect(".variants .remark", "No variant has STALE. ");
        browser.click(".variants .removes", "Puddle");
        browser.expect(".variants .hint[role]", "8 variants");

        show("Glacier");
        browser.click(".panel .link", "Water");
        browser.expect(".variants .row > :first-child", "WET", "WET");
        browser.expectWithin(".variants .remark", "No variant has FROZEN", "the nearest");
    }

    @Test
    void aVariantsKeywordsAreWholeAndStayOnAnotherPlatform() {
        show("Water");
        browser.click("option", "gles3");
        browser.click(".variants .row", "FOG_LINEAR");
        browser.expectWithin(".code", "gles3 3");
        browser.click("option", "metal");
        browser.expectWithin(".code", "metal 3");
        browser.resize(390);
        assertThat(browser.texts(SHOWN_KEYWORDS)).containsExactlyInAnyOrder("WET", Workshop.LONG_KEYWORD, "FOG_LINEAR");
        browser.expectValue(
                "[...document.querySelectorAll('.program .keywords, .program .chip')]"
                        + ".every(each => each.scrollWidth <= each.clientWidth && each.offsetWidth <= 390)",
                "true");
    }

    @Test
    void aKeywordLeadsToItsShadersAndThoseToItsVariants() {
        show("Puddle");
        browser.click(".panel a.chip", "WET");
        browser.expectWithin(".panel", "of the download", "6 variants");
        browser.click(".panel .link", "Water");
        browser.expect(".variants .hint[role]", "6 variants");
        browser.click(".panel a", "Keyword costs");
        browser.click(".panel .row", "FOG_LINEAR");
        browser.expect(".variants .hint[role]", "2 variants");
    }

    @Test
    void aChildIsSavedAsTheModelThatItShows() {
        show("Mast");
        browser.click(".panel a", "Download");
        browser.eventually(() -> assertThat(folder.resolve("Mast.glb"))
                .isNotEmptyFile()
                .binaryContent()
                .asString()
                .startsWith("glTF"));
        browser.expect(".downloads p");
    }

    @Test
    void aFailedDownloadSaysWhy() {
        show("Torn");
        browser.click(".panel a", "Download");
        browser.expectWithin(".downloads [role=alert]", "The download failed", "bytes");
        browser.click(".downloads button", "Dismiss");
        browser.expect(".downloads p");
        assertThat(folder).isDirectoryNotContaining("glob:**Torn*");

        try (Viewer stopped = Viewer.start(build)) {
            browser.load(stopped.address().toString());
            show("Ship");
        }
        browser.click(".panel a", "Download");
        browser.expectWithin(".downloads [role=alert]", "may have been stopped");
    }

    @Test
    void aVideoOfWhichOnlyTheSoundPlaysSaysSo() {
        show("Blind");
        browser.expectWithin(".panel .failure", "only the sound of this video");
    }
}
