package io.unbundle.viewer.browser;

import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.ESCAPE;
import static org.openqa.selenium.Keys.SHIFT;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Scrolling, open branches, the focus and ticks. */
class KeptPlaceTest extends WorkshopPages {
    private static final String NOTES = "objects?q=note&sort=name";

    private static void scroll(String table, int top) {
        browser.run("return new Promise(done => { const table = document.querySelector('" + table + "');"
                + " table.addEventListener('scroll', () => done()); table.scrollTop = " + top + " })");
    }

    private static void expectScrolled(String table, int top) {
        browser.expectValue("document.querySelector('" + table + "')?.scrollTop", String.valueOf(top));
    }

    private static void expectFocusOn(String name) {
        browser.expect(LIST + ":focus .cursor .named", name);
    }

    @ParameterizedTest
    @ValueSource(ints = {390, 1280})
    void closeAndBackFindTheListAsItWasLeft(int width) {
        browser.resize(width);
        browser.go(NOTES);
        scroll(LIST, 3600);
        browser.click(NAMES, "Note105");
        browser.click(".panel .tool", "✕");
        expectScrolled(LIST, 3600);
        expectFocusOn("Note105");

        browser.click(NAMES, "Note106");
        browser.click(".panel .facts a", "TextAsset");
        expectScrolled(LIST, 0);
        browser.back();
        browser.expect(".panel h2", "Note106");
        browser.back();
        browser.expect(".panel");
        expectScrolled(LIST, 3600);

        browser.click(".tabs a", "Sizes");
        browser.click(".tabs a", "Objects");
        expectScrolled(LIST, 3600);
        browser.click(".head a", "Name");
        expectScrolled(LIST, 0);
    }

    @Test
    void fieldsKeepTheirBranchesAndTheirScrolling() {
        browser.go("objects?q=saga");
        browser.click(NAMES, "Saga");
        browser.click(FIELDS + " .row", "lines");
        browser.click(FIELDS + " .row", "[500 … 999]");
        browser.expectWithin(FIELDS, "Line 500");
        scroll(FIELDS, 2800);
        browser.click(".panel .facts a", "Story");
        browser.expect(".panel");
        browser.back();
        browser.expectWithin(FIELDS, "Line 600");
        expectScrolled(FIELDS, 2800);

        browser.press(ESCAPE);
        browser.expect(".panel");
        browser.press(ENTER);
        browser.expectWithin(FIELDS, "Line 600");
    }

    @Test
    void backFindsAPreviewWhereItWasScrolledTo() {
        browser.go("objects?o=" + place("Log"));
        browser.expectWithin(".panel pre", "A quiet day");
        scroll(".panel pre", 900);
        browser.click(".panel .facts a", "TextAsset");
        browser.expect(".panel");
        browser.back();
        expectScrolled(".panel pre", 900);
    }

    @Test
    void backKeepsATreeWhereItWasAndALinkShowsItsObjectAgain() {
        browser.go("hierarchy?o=" + place("Main Camera"));
        expectInSight(LIST + CHOSEN);
        scroll(LIST, 320);
        browser.click(".panel .facts a", "GameObject");
        browser.back();
        browser.expectWithin(NAMES, "House10");
        browser.expectWithin(".whereabouts", "Tower");
        browser.expect(LIST + "[aria-busy=true]");
        expectScrolled(LIST, 320);

        browser.go("objects?o=" + place("Main Camera"));
        browser.click(".panel a", "Show in Hierarchy");
        expectInSight(LIST + CHOSEN);
    }

    @Test
    void inANarrowWindowArrowsMoveAndEnterOpens() {
        browser.resize(390);
        browser.go(NOTES);
        browser.focus(LIST);
        browser.press(ARROW_DOWN, ARROW_DOWN);
        expectFocusOn("Note1");
        browser.expect(".panel");
        browser.press(ENTER);
        browser.expect(".panel:focus h2", "Note1");
        browser.press(ESCAPE, ARROW_DOWN);
        expectFocusOn("Note2");
    }

    @Test
    void escapeClosesAnyPanelButFirstClearsASearch() {
        browser.go("dependencies?q=quick");
        browser.click(FIRST_CELLS, "quick");
        browser.focus("input[type=search]");
        browser.press(ESCAPE);
        browser.expectValue("document.querySelector('input').value", "");
        browser.expect(".panel h2", "Build/quick");
        browser.press(ESCAPE);
        browser.expect(".panel");
        browser.expect(LIST + ":focus .cursor > :first-child", "Build/quick");
    }

    @Test
    void aClickWithShiftTicksOrClearsARange() {
        String ticked = LIST + " .row:has(:checked) .named";
        browser.go(NOTES);
        browser.click(".row:nth-child(6) input", "");
        browser.holding(SHIFT, () -> browser.click(".row:nth-child(2) input", ""));
        browser.expect(ticked, "Note1", "Note2", "Note3", "Note4", "Note5");
        browser.holding(SHIFT, () -> browser.click(NAMES, "Note3"));
        browser.expect(ticked, "Note4", "Note5");
        browser.expect(".panel");

        scroll(LIST, 3600);
        browser.holding(SHIFT, () -> browser.click(NAMES, "Note102"));
        browser.expect(".download button", "Download 100");
    }
}
