package io.unbundle.viewer.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.analysis.report.Report;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.SampleBuild;
import io.unbundle.viewer.Showroom;
import io.unbundle.viewer.Workshop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** The report, which needs no server. It is passed on to people with any browser, so each test runs in two. */
@ParameterizedClass
@ValueSource(strings = {"chromium", "firefox"})
class ReportPageTest {
    private static final String FIRST_CELLS = ShowroomPages.FIRST_CELLS;

    private static AnyBrowser browser;

    @Parameter
    String browserName;

    @TempDir
    Path files;

    @TempDir
    Path output;

    @TempDir
    static Path home;

    @BeforeParameterizedClassInvocation
    static void start(String name) throws IOException {
        browser = name.equals("firefox") ? new Firefox(home) : new Browser(home);
    }

    @AfterParameterizedClassInvocation
    static void stop() {
        browser.close();
    }

    @BeforeEach
    void widen() {
        browser.resize(1280);
    }

    @AfterEach
    void nothingFailedRanOrWasFetched() {
        assertThat(browser.complaints()).isEmpty();
        assertThat(browser.run("return document.title")).isNotEqualTo("ran");
        browser.expectValue("performance.getEntriesByType('resource').length", "0");
    }

    private void open(Report report, String fragment) {
        Path page = output.resolve("report.html");
        try (Build build = Build.open(files)) {
            report.write(build, page);
        }
        browser.navigate("about:blank");
        browser.load(page.toUri() + "#" + fragment);
    }

    @Test
    void theReportHasTheSameViewsWithNoServer() throws IOException {
        Showroom.writeTo(files);
        open(new Report().title(Showroom.MARKUP), "");
        browser.expect("h1", Showroom.MARKUP);
        browser.click(".treemap a", "Texture2D");
        browser.click(ShowroomPages.NAMES, "Noise");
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
    }

    @Test
    void everyViewFitsAWideAndANarrowWindow() throws IOException {
        Showroom.writeTo(files);
        open(new Report(), "");
        for (int width : List.of(1280, 390)) {
            browser.resize(width);
            for (String view :
                    List.of("sizes", "objects", "dependencies?b=0", "duplicates", "keywords?k=_EMISSION", "problems")) {
                browser.go(view);
                browser.expectValue("document.documentElement.scrollWidth", String.valueOf(width));
                browser.expectValue("document.querySelector('main').offsetHeight > 500", "true");
                browser.screenshot("report-" + browserName + "-" + view.replaceAll("\\?.*", "") + "-" + width);
            }
        }
    }

    @Test
    void aRowOfSizesLeadsToTheObjectsThatItCounts() throws IOException {
        Workshop.writeShared(files);
        SizeLinks links = new SizeLinks(browser);
        open(new Report(), "");
        links.expectEachGroupingToAgree();
        links.expectBothRootsToListWhatTheyShare();
        open(new Report().only(Select.types("Texture2D", "Transform")), "");
        links.expectEachGroupingToAgree();
    }

    @Test
    void aNarrowTableOfSizesShowsTheChosenMeasureWhole() throws IOException {
        Workshop.writeShared(files);
        browser.resize(390);
        open(new Report(), "");
        for (String measure : List.of("Decoded", "Stored", "Memory")) {
            browser.go("sizes?by=root");
            browser.click(".segments a", measure);
            browser.expect(".head [aria-sort]", measure);
            browser.expectValue("(head => head.scrollWidth - head.clientWidth)(document.querySelector('.head'))", "0");
        }
    }

    @Test
    void backFindsProblemsAsTheyWereLeft() throws IOException {
        BundleFixture level = new BundleFixture("level");
        for (int i = 0; i < 28; i++) {
            BundleFixture gone = new BundleFixture("gone" + i);
            level.add("Material", Fields.of("m_Shader", Assets.text(gone, "a", "")));
        }
        level.writeTo(files);
        open(new Report(), "problems");
        browser.click(".problem summary", "28 places");
        browser.run("document.querySelector('.scrolls').scrollTop = 120");
        browser.click(".tabs a", "Sizes");
        browser.run("history.back()");
        browser.expectValue("document.querySelector('.scrolls')?.scrollTop", "120");
    }

    @Test
    void aReportLeadsWithWhatHasChanged() throws IOException {
        Showroom.writeTo(files);
        BundleFixture gone = new BundleFixture("gone");
        gone.publish("assets/old.txt", Assets.text(gone, Showroom.MARKUP, "old"));
        try (Build old = Build.open("gone", gone.bytes())) {
            open(new Report().previous(old), "");
        }
        browser.expectWithin("main", "the bundle is new");
        browser.click(".segments a", "Files");
        browser.expectWithin("main", "characters/hero");
        browser.go("changes?list=objects&q=onerror");
        browser.expectWithin("main", Showroom.MARKUP);
        browser.click(".tabs a", "Sizes");
        browser.click(".segments a", "Memory");
        browser.expectWithin(".treemap", "Texture2D");
    }

    @Test
    void aDeletedBundleIsAProblemWithARemedy() throws IOException {
        SampleBuild.writeTo(files);
        open(new Report(), "problems");
        browser.expectWithin(".notice", "Everything could be read");
        browser.expect(".chip.bad, .filtered");

        Files.delete(files.resolve("shaders"));
        open(new Report(), "problems");
        browser.expect(".problem li p", "shaders is missing; needed by characters/hero, characters/slime");
        browser.expectWithin(".remedy", "put back the file");
        browser.expect(".top .chip.bad", "The build fails its check");
        browser.expect(".notice");

        SampleBuild.writeTo(files);
        Files.move(files.resolve("data"), files.resolve("data.bak"));
        open(new Report(), "problems");
        browser.expectWithin(".problem li p", "a game would not load it from data.bak");
    }

    @Test
    void aCutFileIsDamagedAndNeitherSoundNorMissing() throws IOException {
        Workshop.writeBroken(files);
        open(new Report(), "dependencies?sort=bundle");
        browser.expect(FIRST_CELLS, "cut", "level", "rebuilt", "sound");
        browser.expect(".row > :nth-child(2)", "damaged", "dangling reference, 1 missing, needs 1 bad file", "", "");
        browser.click(FIRST_CELLS, "level");
        browser.expect(".node.bad", "deletedmissing", "cutdamaged");
        browser.click(".node", "cut");
        browser.expectWithin(".panel .problem", "cut short", "download the file again");
        browser.expect("a.node .name", "level");

        browser.click(".tabs a", "Problems");
        browser.expectWithin("main", "cut is there, but cannot be read", "deleted is missing", "does not exist");
        assertThat(browser.texts(".problem .remedy")).hasSize(3).doesNotHaveDuplicates();
        assertThat(browser.texts("main").get(0)).doesNotContain(files.toString());
    }

    @Test
    void aWrongCrcMarksItsBundle() throws IOException {
        Workshop.writeWrongCrc(files);
        open(new Report(), "problems");
        browser.expectWithin(".problem", "catalog.json says 1234");
        browser.click(".problem .link", "texts");
        browser.expect(".row .chip.bad", "wrong CRC");
    }

    @Test
    void aDuplicateHasItsStepOfThePlan() {
        SampleBuild.writeTo(files);
        open(new Report(), "duplicates");
        browser.expectWithin(".row", "Assign to a new bundle, shared-1");
        browser.click(FIRST_CELLS, "Noise");
        browser.expectWithin(".panel .step", "Assign to a new bundle, shared-1.", "of the download");
    }

    @Test
    void aKeywordLeadsToItsShaders() {
        SampleBuild.writeTo(files);
        open(new Report(), "keywords");
        browser.expect(".head [aria-sort]", "Download saved");
        browser.click(FIRST_CELLS, "_EMISSION");
        browser.expectWithin(".panel", "of the download, and 567 B of decoded code", "2 variants");
        browser.click(".panel .link", "Sample/Lit");
        browser.expect(".panel h2", "Sample/Lit");
    }

    @Test
    void aFilteredReportSaysSoInEveryView() {
        SampleBuild.writeTo(files);
        open(new Report().only(Select.types("Texture2D"), Showroom.MARKUP), "");
        browser.expect(".filtered code", Showroom.MARKUP);
        browser.click(".tabs a", "Keywords");
        browser.expect(".filtered code", Showroom.MARKUP);
        open(new Report().only(Select.types("Texture2D")), "");
        browser.expect(".filtered b", "Filtered. ");
    }

    /** The other tests rely on the browser to tell. */
    @Test
    void thePolicyRefusesAnotherScriptAndTheBrowserComplains() {
        SampleBuild.writeTo(files);
        open(new Report(), "");
        browser.run(
                "document.body.append(Object.assign(document.createElement('script'), { text: `document.title='ran'` }))");
        browser.eventually(() -> assertThat(browser.complaints()).anyMatch(line -> line.contains("script-src")));
    }
}
