package io.unbundle.viewer.browser;

import io.unbundle.Build;
import io.unbundle.viewer.Viewer;
import org.junit.jupiter.api.AfterAll;

/** A browser on the viewer of a build. A subclass opens all three before its tests. */
abstract class ViewerPages {
    static final String NAMES = ".split > .main .row .named";
    static final String LIST = ".split > .main > .table";
    static final String FIRST_CELLS = LIST + " .row > :first-child";

    static Build build;
    static Viewer viewer;
    static Browser browser;

    @AfterAll
    static void stop() {
        browser.close();
        viewer.close();
        build.close();
    }
}
