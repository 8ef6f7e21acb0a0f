package io.unbundle.viewer.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ESCAPE;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From a search or a link to an object's place in its hierarchy, and to the place of some words in an object. */
class FindingTheWayTest extends WorkshopPages {
    private static void expectChosenInTree(String name) {
        browser.expect(LIST + "[role=treegrid]" + CHOSEN + " .named", name);
        expectInSight(LIST + CHOSEN);
    }

    @Test
    void namesComeFirstAndFoldersMatchOnlyByTheirWords() {
        browser.go("objects?type=TextAsset&q=ui");
        browser.expect(NAMES, "UI skin", "Guide", "Frame");
        browser.expect(LIST + " mark", "UI", "ui", "ui");
        expectInSight(LIST + " .row:nth-child(3) mark");
        browser.click(".head a", "Decoded");
        browser.expect(NAMES, "Frame", "Guide", "UI skin");

        browser.go("objects?q=build+plum");
        browser.expectWithin(LIST + " .notice", "Nothing matches");
        browser.go("objects?q=build/+plum");
        browser.expect(NAMES, "Plum");
        browser.go("objects?q=(plum");
        browser.expectWithin(LIST + " .notice", "Nothing matches");
    }

    @Test
    void otherListsMatchTheMiddleOfANameButNotOfAPath() {
        browser.go("duplicates");
        browser.expect(NAMES, "Plum");
        browser.go("duplicates?q=ui");
        browser.expectWithin(LIST + " .notice", "Nothing matches");
        browser.go("duplicates?q=lum+quick");
        browser.expect(NAMES, "Plum");
    }

    @Test
    void aComponentGivesItsPathAndOpensInHierarchy() {
        browser.go("objects?type=MeshFilter");
        browser.click(NAMES, "Main Camera");
        browser.expect(".whereabouts .trail a", "Assets/Town.unity", "Street", "Tower", "Main Camera");
        browser.click(".panel a", "Show in Hierarchy");
        expectChosenInTree("Main Camera");
        browser.expectWithin(".panel .facts", "MeshFilter");

        browser.go("objects?o=" + place("Camera mount"));
        browser.expect(".whereabouts .trail a", "assets/lamp.prefab", "Lamp", "Camera mount");
        browser.click(".panel a", "Show in Hierarchy");
        expectChosenInTree("Camera mount");
    }

    @Test
    void inANarrowWindowTheTreeTakesThePlaceOfThePanel() {
        browser.resize(390);
        browser.go("objects?o=" + place("Main Camera"));
        browser.click(".without-panel", "Show in Hierarchy");
        expectChosenInTree("Main Camera");
        browser.expect(LIST + ":focus .cursor .named", "Main Camera");
    }

    @Test
    void theTreeFollowsLinksAlsoWhileAPanelHidesIt() {
        browser.go("hierarchy?o=" + place("House0"));
        expectChosenInTree("House0");
        browser.click(".panel .link", "Street");
        expectChosenInTree("Street");

        browser.resize(390);
        browser.go("hierarchy?o=" + place("Main Camera"));
        browser.expectWithin(NAMES, "Main Camera");
        browser.press(ESCAPE);
        browser.expect(LIST + ":focus .cursor .named", "Main Camera");
        expectInSight(LIST + " .cursor");
    }

    @Test
    void hierarchyFindsWhatIsInsideScenesAndPrefabs() {
        browser.go("hierarchy?q=town");
        browser.expect(NAMES, "Assets/Town.unity");
        browser.go("hierarchy?q=camera");
        browser.eventually(
                () -> assertThat(browser.texts(NAMES)).containsExactlyInAnyOrder("Main Camera", "Camera mount"));
        browser.expectWithin(LIST, "Street/Tower", "assets/lamp.prefab");
        browser.go("hierarchy?q=town+camera");
        browser.expect(NAMES, "Main Camera");
        browser.click(NAMES, "Main Camera");
        browser.click(".panel a", "Show in Hierarchy");
        expectChosenInTree("Main Camera");
    }

    @ParameterizedTest
    @ValueSource(ints = {390, 1280})
    void aMatchOpensAtItsFieldWhichIsShownWhole(int width) {
        browser.resize(width);
        browser.go("text?q=屠龙宝刀");
        expectInSight(LIST + " mark");
        browser.click(LIST + " mark", "屠龙宝刀");
        browser.expect(FIELDS + CHOSEN + " > :first-child", "[777]");
        expectInSight(FIELDS + CHOSEN);
        browser.expect(".reader pre", TALE);
        expectInSight(".reader mark");
        browser.expectValue("(pre => pre.scrollWidth - pre.clientWidth)(document.querySelector('.reader pre'))", "0");

        browser.click(FIELDS + " .row", "Line 778");
        browser.expect(".reader pre", "Line 778");
        browser.click(FIELDS + " .row", "Line 778");
        browser.expect(".reader");
    }

    @Test
    void aMatchInATextAssetIsMarkedEvenPastItsPreview() {
        browser.go("text?q=comet");
        browser.click(LIST + " mark", "Comet");
        browser.expect(".reader mark", "Comet");
        expectInSight(".reader mark");
        browser.expect(".reader .hint", "Part 15 of 15");
        browser.click(".reader button", "Previous");
        browser.expect(".reader pre", LOG.substring(1_300_000, 1_400_000));

        browser.go("text?q=night");
        browser.click(LIST + " .row:nth-child(3) mark", "night");
        browser.expect(".reader mark", "night");
        browser.expectValue("document.querySelector('.reader mark').previousSibling.data.split('night').length", "3");
    }
}
