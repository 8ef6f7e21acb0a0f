package io.unbundle.viewer.browser;

import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.ARROW_LEFT;
import static org.openqa.selenium.Keys.ARROW_RIGHT;
import static org.openqa.selenium.Keys.END;

import io.unbundle.viewer.Showroom;
import org.junit.jupiter.api.Test;

/** Fields, hierarchies and the search for text. */
class TreesTest extends ShowroomPages {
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
}
