package io.unbundle.viewer.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.ARROW_LEFT;
import static org.openqa.selenium.Keys.ARROW_RIGHT;
import static org.openqa.selenium.Keys.END;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.SPACE;
import static org.openqa.selenium.Keys.TAB;

import io.unbundle.Build;
import io.unbundle.analysis.page.PageIds;
import io.unbundle.analysis.report.Report;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.viewer.Showroom;
import io.unbundle.viewer.Viewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The viewer and the report, in one browser. They share most views, which are tested in the viewer. */
class PagesTest {
    private static final String NAMES = ".split > .main .row .named";
    private static final String LIST = ".split > .main > .table";
    private static final String FIRST_CELLS = LIST + " .row > :first-child";
    private static final String PIXELS =
            "(c => c.getContext('2d').getImageData(0, 0, c.width, 1).data)(document.querySelector('.sheet canvas'))";

    @TempDir
    static Path folder;

    private static Build build;
    private static Viewer viewer;
    private static Browser browser;

    @BeforeAll
    static void start() throws IOException {
        Showroom.writeTo(folder.resolve("build"));
        build = Build.open(folder.resolve("build"));
        viewer = Viewer.start(build, new Viewer.Options().title("Showroom"));
        browser = new Browser(folder);
        browser.load(viewer.address().toString());
    }

    @AfterAll
    static void stop() {
        browser.close();
        viewer.close();
        build.close();
    }

    @BeforeEach
    void widen() {
        browser.resize(1280);
    }

    /** The damaged texture is refused with status 422, which the console shows too. */
    @AfterEach
    void nothingFailedOrRan() {
        assertThat(browser.complaints()).allMatch(line -> line.contains("status of 422"));
        assertThat(browser.run("return document.title")).isNotEqualTo("ran");
    }

    private static String place(String type, String name) {
        return new PageIds(build)
                .of(build.select(asset ->
                                asset.type().equals(type) && asset.name().equals(name))
                        .get(0));
    }

    private static void show(String type, String name) {
        browser.go("objects?o=" + place(type, name));
        browser.expect(".panel h2", name);
    }

    @Test
    void objectsAreSearchedByAllTheirTextAndSortedByTheirFigures() {
        browser.go("objects");
        browser.focus("input[type=search]");
        browser.press("rgba32 show");
        browser.expect(NAMES, "Flag", "Torn");
        browser.press("zzz");
        browser.expect(LIST + " .notice", "Nothing matches “rgba32 showzzz”.");

        browser.go("objects?q=×");
        browser.click(".head a", "Details");
        browser.expect(NAMES, "Sky", "Flag", "Torn", "Wide", "Ramp", "Noise", "Noise", "Ramp");
    }

    @Test
    void aLinkToAnObjectWaitsForTheListOfBundles() {
        show("Texture2D", "Flag");
        browser.reloadDelaying("parts");
        browser.expectWithin(".panel .below", "Bundle", "show");
    }

    @Test
    void objectsAreNarrowedByTypeBundleFolderAndScript() {
        browser.go("objects");
        browser.click(".facets .row", "Cubemap");
        browser.expect(NAMES, "Sky");
        browser.click(".chip.removes", "Cubemap");
        browser.click(".facets a", "Script");
        browser.click(".facets .row", "ItemTable");
        browser.expect(NAMES, "Items");
        browser.go("objects?by=folder");
        browser.click(".facets .row", "assets/");
        browser.click(".facets .row", "characters/");
        browser.expectWithin(".foot", "10 objects");
        browser.click(".facets a", "Bundle");
        browser.click(".facets .row", "characters/slime");
        browser.expectWithin(".foot", "5 objects");
    }

    @Test
    void reloadAndBackRestoreWhatWasChosen() {
        browser.go("objects?type=Texture2D");
        browser.click(".head a", "Name");
        browser.click(NAMES, "Flag");
        browser.click(".panel a", "References");
        browser.reload();
        browser.expect(".head [aria-sort=ascending]", "Name");
        browser.expect(LIST + " [aria-selected=true] .named", "Flag");
        browser.expectWithin(".panel h3", "Referred to by");
        browser.click(".tabs a", "Sizes");
        browser.click(".segments a", "Bundle");
        browser.click(".treemap a", "characters/");
        browser.reload();
        browser.expect(".sizes .row > :first-child", "hero", "slime");
        browser.back();
        browser.expectWithin(".treemap", "textures");
    }

    @Test
    void theKeyboardWalksAListAndLeavesIt() {
        browser.go("dependencies?q=characters&sort=bundle");
        browser.focus(LIST);
        browser.press(ARROW_DOWN, END);
        browser.expect(".panel h2", "characters/slime");
        browser.expect(".graph a.node .name", "shaders", "textures");
        for (int i = 0; i < 12 && browser.texts(".node:focus").isEmpty(); i++) {
            browser.press(TAB);
        }
        browser.press(ENTER);
        browser.expect(".panel h2", "shaders");

        browser.go("sizes?by=type");
        browser.focus(".treemap a[title^=Texture2D]");
        browser.press(ENTER);
        browser.expect(".chip.removes", "Texture2D");
    }

    @Test
    void everyNeighbourAndEveryCopyIsALink() {
        browser.go("duplicates?q=licence");
        browser.click(".row .chip", "33 more");
        browser.click(".panel button", "5 more");
        assertThat(browser.texts(".panel .items .link")).hasSize(Showroom.PROPS);
        browser.click(".panel .link", "its_end_7");
        browser.click(".node", "show");
        browser.click(".graph button", "5 more");
        assertThat(browser.texts("a.node")).hasSize(Showroom.PROPS);

        browser.go("duplicates?q=zzz");
        browser.expect(".notice", "Nothing matches “zzz”.");
    }

    @Test
    void aProblemsCauseIsSaidOnceWithItsRemedy() {
        browser.go("problems?q=lost");
        browser.click("summary", "5 places");
        assertThat(browser.texts(".problem h2")).singleElement().asString().contains("git lfs pull");
        browser.expect(".problem li", "lost0.bundle", "lost1.bundle", "lost2.bundle", "lost3.bundle", "lost4.bundle");
    }

    @Test
    void aTextureShowsEachChannelMipAndFace() {
        show("Texture2D", "Flag");
        browser.expectValue(PIXELS, "0,0,255,255,0,0,0,0");
        browser.click(".panel button", "+");
        browser.expectValue("document.querySelector('.sheet').offsetWidth", "32");
        browser.go("objects?channels=rgb&o=" + place("Texture2D", "Flag"));
        browser.expectValue(PIXELS, "0,0,255,255,255,255,0,255");
        browser.click(".segments a:nth-child(4)", "G");
        browser.expectValue(PIXELS, "0,0,0,255,255,255,255,255");
        browser.click("option", "Mip 1");
        browser.expectValue(PIXELS, "9,9,9,255");

        show("Cubemap", "Sky");
        browser.click("option", "Face −Z");
        browser.expectValue(PIXELS + "[0]", "60");
    }

    @Test
    void aSpriteIsMarkedInItsTexture() {
        show("Sprite", "Corner");
        browser.expectValue(PIXELS, "255,0,0,255");
        browser.click(".segments a", "In its texture");
        browser.expectValue(
                "document.querySelector('.area')?.style.cssText", "left: 0%; bottom: 0%; width: 50%; height: 50%;");
    }

    @Test
    void aClipThatSwapsSpritesIsAPicture() {
        show("AnimationClip", "Blink");
        browser.expectValue("document.querySelector('.flipbook img')?.naturalWidth > 0", "true");
    }

    @Test
    void aDamagedObjectFailsItsOwnPanel() {
        show("Texture2D", "Torn");
        browser.expectWithin(".panel .failure", "This cannot be shown");
        browser.click(".panel a", "Fields");
        browser.expectWithin(".panel .row", "m_Width8");
    }

    @Test
    void textSoundAndVideoStayInTheirPanel() {
        show("TextAsset", Showroom.MARKUP);
        browser.expect(".panel pre", Showroom.MARKUP);
        show("TextAsset", "../../blob");
        browser.expectWithin(".panel pre", "0000  00 55 ff", "·U·");
        show("AudioClip", "Hum");
        browser.expectValue("document.querySelector('audio')?.duration", "1");
        show("VideoClip", "Static");
        browser.expectWithin(".panel .failure", "cannot play it");
    }

    @Test
    void aFontSetsItsSample() {
        assumeTrue(Files.exists(Showroom.FONT));
        show("Font", "Typewriter");
        browser.expectValue("[...document.fonts].map(font => font.status)", "loaded");
        browser.expectWithin(".specimen", "Sphinx");
    }

    @Test
    void aPrefabIsDrawnWithItsClipPlaying() {
        show("GameObject", "Sail");
        browser.expect(".panel option:checked", "Drift");
        // The canvas can be read only in the frame that draws it, and only a playing clip draws every frame.
        browser.run("""
                window.drawn = new Set();
                const look = () => {
                    window.drawn.add(document.querySelector('.model canvas')?.toDataURL());
                    window.drawn.size < 4 && requestAnimationFrame(look);
                };
                requestAnimationFrame(look);""");
        browser.expectValue("window.drawn.size", "4");
        show("Mesh", "Triangle");
        browser.expectWithin(".panel .facts", "3 vertices");
        browser.expect(".model[aria-busy=false] canvas", "");
    }

    @Test
    void fieldsOpenLazilyAndReferencesAreLinks() {
        show("MonoBehaviour", "Counter");
        browser.click(".panel .row", "steps");
        browser.click(".panel .row", "[1,000 … 1,199]");
        browser.expectWithin(".panel .row", "[1001]1001");
        browser.click(".panel .row .link", "Counter");
        browser.expectWithin(".panel .facts", "MonoScript");

        show("Material", "Hero");
        browser.click(".cards a", "Noise");
        browser.click(".panel a", "References");
        browser.expectWithin(".chain", "assets/characters/hero.prefab", "m_Materials[0]");
        browser.expectWithin(".panel h3", "Pulls in 0 objects", "2 copies");
    }

    @Test
    void scenesAndPrefabsAreTrees() {
        browser.go("hierarchy");
        browser.expect(NAMES, "Assets/Main.unity", "Hero", "Sail", "Slime");
        browser.focus(LIST);
        browser.press(END, ARROW_RIGHT);
        browser.expectWithin(NAMES, "Body");
        browser.press(ARROW_DOWN);
        browser.reload();
        browser.expect(LIST + " [aria-selected=true] .named", "Body");
        browser.expectWithin(".panel .items", "MeshRenderer");
        browser.focus(LIST);
        browser.press(ARROW_LEFT, ARROW_LEFT);
        browser.click(".opens", "");
        browser.expect(NAMES, "Assets/Main.unity", "Hero", "Hero", "Sail", "Slime");
    }

    @Test
    void theSearchReachesTheTextInsideObjects() {
        browser.go("objects?q=potion");
        browser.click("a", "Search inside objects");
        browser.click(".row mark", "Potion");
        browser.expectWithin(LIST + " .row", "items[1].name");
        browser.expect(".panel h2", "Items");
    }

    @Test
    void variantsAreNarrowedComparedAndPriced() {
        browser.go("shaders");
        browser.click(FIRST_CELLS, "Sample/Lit");
        browser.click("option", "0.0 FORWARD");
        browser.click("option", "Without FOG_LINEAR (2)");
        browser.expect(".variants .row > :first-child", "no keywords", "_EMISSION");
        browser.expectWithin(".code", "#version 300 es");
        browser.click(".program a", "Compare");
        browser.click(".variants .row", "_EMISSION");
        browser.expect(".added, .removed", "+     color.rgb += vec3(0.2);");
        browser.click(".program a", "Parameters");
        browser.expect(".program .notice", "They are the same.");
        browser.click(".panel a", "Keyword costs");
        browser.expect(".panel .row > :first-child", "FOG_LINEAR", "_EMISSION");

        browser.go("keywords?q=emiss");
        browser.expect(".row > :first-child", "_EMISSION");
    }

    @Test
    void tickedObjectsAreDownloadedTogether() throws IOException {
        browser.go("objects?bundle=0&type=Texture2D");
        browser.focus(LIST);
        browser.press(ARROW_DOWN, SPACE);
        browser.go("objects?q=greeting.txt");
        browser.click(".row input", "");
        browser.click("button", "Download 2");
        browser.eventually(() -> assertThat(folder.resolve("assets.zip")).isNotEmptyFile());
        browser.click("button", "Clear");
        try (ZipFile zip = new ZipFile(folder.resolve("assets.zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .containsExactly("Texture2D/Noise.png", "TextAsset/greeting.txt");
        }
    }

    @ParameterizedTest
    @CsvSource({"390, light", "800, dark", "1280, light"})
    void everyViewFitsAndNamesKeepTheirEnds(int width, String scheme) throws IOException {
        browser.resize(width);
        browser.prefer(scheme);
        for (String view : List.of(
                "objects",
                "objects?o=" + place("Texture2D", "Flag"),
                "hierarchy",
                "text?q=same",
                "shaders?o=" + place("Shader", "Sample/Lit"),
                "sizes",
                "duplicates",
                "keywords",
                "problems",
                "dependencies?b=0",
                "dependencies?q=its_end_7")) {
            browser.go(view);
            browser.eventually(() ->
                    assertThat(browser.texts(".main .row, .problem, .sheet")).isNotEmpty());
            browser.expectValue("document.documentElement.scrollWidth", String.valueOf(width));
            browser.expectValue(
                    "[...document.querySelectorAll('.row > :nth-child(1 of :has(.name))')].some(cell => cell.offsetParent && cell.offsetWidth < 100)",
                    "false");
            browser.screenshot(width + "-" + view.replaceAll("\\W", "-"));
        }
        browser.expectValue("(name => name.scrollWidth - name.clientWidth)(document.querySelector('.row .name'))", "0");
    }

    @Test
    void theReportHasTheSameViewsWithNoServer() {
        Path page = folder.resolve("report.html");
        new Report().title(Showroom.MARKUP).write(build, page);
        try {
            browser.load(page.toUri().toString());
            browser.expect("h1", Showroom.MARKUP);
            browser.click(".treemap a", "Texture2D");
            browser.click(NAMES, "Noise");
            browser.reload();
            browser.expectValue("document.querySelector('.thumbnail')?.naturalWidth", "32");
            browser.click(".panel .items .link", "characters/slime");
            browser.expect(".graph a.node .name", "shaders", "textures");
            for (List<String> view : List.of(
                    List.of("Duplicates", "Licence"),
                    List.of("Keywords", "FOG_LINEAR"),
                    List.of("Problems", "git lfs pull"))) {
                browser.click(".tabs a", view.get(0));
                browser.expectWithin("main", view.get(1));
            }
            browser.expectValue("performance.getEntriesByType('resource').length", "0");
        } finally {
            browser.load(viewer.address().toString());
        }
    }

    @Test
    void aReportLeadsWithWhatHasChanged() {
        BundleFixture gone = new BundleFixture("gone");
        gone.publish("assets/old.txt", Assets.text(gone, Showroom.MARKUP, "old"));
        Path page = folder.resolve("changes.html");
        try (Build old = Build.open("gone", gone.bytes())) {
            new Report().previous(old).write(build, page);
            browser.load(page.toUri().toString());
            browser.expectWithin("main", "the bundle is new");
            browser.click(".segments a", "Files");
            browser.expectWithin("main", "characters/hero");
            browser.load(page.toUri() + "#changes?list=objects&q=onerror");
            browser.expectWithin("main", Showroom.MARKUP);
            browser.click(".tabs a", "Sizes");
            browser.click(".segments a", "Memory");
            browser.expectWithin(".treemap", "Texture2D");
        } finally {
            browser.load(viewer.address().toString());
        }
    }
}
