package io.unbundle.viewer.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.viewer.Showroom;
import org.junit.jupiter.api.Test;

/** Dependencies, duplicates, problems and shader variants. */
class FindingsTest extends ShowroomPages {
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
}
