package io.unbundle.viewer.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.END;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.SPACE;
import static org.openqa.selenium.Keys.TAB;

import java.io.IOException;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The list of objects, and how the page keeps one's place. */
class ObjectListTest extends ShowroomPages {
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
        browser.focus("input[type=search]");
        browser.press("characters/");
        browser.reload();
        browser.expect(".sizes .row > :first-child", "characters/hero", "characters/slime");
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
}
