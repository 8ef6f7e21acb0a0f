package io.unbundle.viewer.browser;

import io.unbundle.Build;
import io.unbundle.viewer.Viewer;
import io.unbundle.viewer.Workshop;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where the rows and tiles of Sizes lead. */
class SizesViewTest extends ViewerPages {

    @BeforeAll
    static void start(@TempDir Path game, @TempDir Path downloads) throws IOException {
        Workshop.writeShared(game);
        build = Build.open(game);
        viewer = Viewer.start(build);
        browser = new Browser(downloads);
        browser.resize(1280);
        browser.load(viewer.address().toString());
    }

    @Test
    void aRowLeadsToTheObjectsThatItCounts() {
        new SizeLinks(browser).expectEachGroupingToAgree();
    }

    @Test
    void aRootListsItsShareOfWhatOthersPullInToo() {
        new SizeLinks(browser).expectBothRootsToListWhatTheyShare();
        browser.reload();
        browser.expectWithin(".foot .hint", "3 objects and a share of 2 more");
        browser.click(".chip.removes", "Boat.prefab");
        browser.expectWithin(NAMES, "Sign");
    }

    @Test
    void theFacetsCountOnlyTheObjectsOfTheRow() {
        browser.go("sizes?by=root");
        browser.click(SizeLinks.NAMES, "Cart.prefab");
        browser.click(".facets .row", "Texture2D");
        browser.expect(NAMES, "Wood");
        browser.expect(".facets .row", "GameObject1", "Material1", "MeshRenderer1", "Texture2D1", "Transform1");
        browser.click(".facets a", "Bundle");
        browser.expect(".facets .row", "packs/art1");
    }

    @Test
    void theHeadingSaysThatItsBytesAreNotOnlyThoseOfBundles() {
        browser.expectWithin(".totals", "2 bundles", "stored with other files");
    }

    @Test
    void bundlesStandByThemselvesAndAKindOfFileLeadsToItsFiles() {
        browser.go("sizes?by=bundle");
        browser.expect(SizeLinks.NAMES, "packs/props", "packs/art", "loader.js");
        browser.click(".segments a", "Type");
        browser.click(SizeLinks.NAMES, "(code)");
        browser.expect(SizeLinks.NAMES, "loader.js");
    }

    @Test
    void theTileOfTheOthersLeadsToThem() {
        browser.go("sizes?by=root&q=texts/");
        browser.click(".treemap a[title^='10 others']", "");
        browser.expectValue("document.querySelectorAll('.treemap a').length", "10");
        browser.expectValue("document.querySelector('.sizes .row .name').title", "texts/9");
        browser.click(".chip.removes", "Without the 60 largest");
        browser.expectWithin(SizeLinks.NAMES, "texts/69");
    }
}
