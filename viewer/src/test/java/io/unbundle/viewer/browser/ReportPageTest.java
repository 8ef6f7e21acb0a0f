package io.unbundle.viewer.browser;

import io.unbundle.Build;
import io.unbundle.analysis.report.Report;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.viewer.Showroom;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The report, which needs no server. */
class ReportPageTest extends ShowroomPages {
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
