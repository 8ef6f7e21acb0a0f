package io.unbundle.viewer.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.viewer.Workshop;
import java.util.List;

/** What the viewer and the report must both do in Sizes, on the build of {@link Workshop#writeShared}. */
record SizeLinks(AnyBrowser browser) {
    static final String NAMES = ".sizes .row > :first-child";
    private static final String SUMMARY = ".foot .hint";

    void expectEachGroupingToAgree() {
        for (String grouping : List.of("type", "bundle", "folder", "format", "root")) {
            expectRowsToAgree("sizes?by=" + grouping);
        }
    }

    /** Follows the first rows, and those of any folder among them. */
    private void expectRowsToAgree(String fragment) {
        browser.go(fragment);
        List<String> counts = browser.texts(".sizes .row > :nth-child(2)");
        List<String> sizes = browser.texts(".sizes .row > :nth-child(3)");
        assertThat(counts).as(fragment).isNotEmpty();
        for (int row = 0; row < Math.min(counts.size(), 10); row++) {
            browser.clickOne(NAMES, row);
            browser.settle();
            String reached = browser.run("return location.hash.slice(1)").toString();
            if (reached.startsWith("objects")) {
                assertThat(browser.texts(SUMMARY).get(0))
                        .as(reached)
                        .startsWith(counts.get(row) + " object")
                        .endsWith(" · " + sizes.get(row));
            } else if (reached.equals(fragment)) {
                assertThat(browser.texts(NAMES).get(row)).isEqualTo("loader.js");
            } else {
                expectRowsToAgree(reached);
            }
            browser.go(fragment);
        }
    }

    void expectBothRootsToListWhatTheyShare() {
        for (String name : List.of("Cart", "Boat")) {
            browser.go("sizes?by=root");
            browser.click(".treemap a", name);
            assertThat(browser.texts(ViewerPages.NAMES)).hasSize(5).contains("Wood", "Paint", name);
            assertThat(browser.texts(ViewerPages.LIST + " .row > .number"))
                    .filteredOn(text -> text.endsWith("%"))
                    .containsExactlyInAnyOrder("50%", "50%", "100%", "100%", "100%");
            browser.expectWithin(SUMMARY, name.equals("Cart") ? "5 objects · " : "3 objects and a share of 2 more · ");
        }
    }
}
