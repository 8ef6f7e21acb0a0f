package io.unbundle.viewer.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.analysis.page.PageIds;
import io.unbundle.viewer.Showroom;
import io.unbundle.viewer.Viewer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A browser on the viewer of the showroom. The report shares most views, which are tested in the viewer. */
abstract class ShowroomPages extends ViewerPages {
    static final String PIXELS =
            "(c => c.getContext('2d').getImageData(0, 0, c.width, 1).data)(document.querySelector('.sheet canvas'))";

    @TempDir
    static Path folder;

    @BeforeAll
    static void start() throws IOException {
        Showroom.writeTo(folder.resolve("build"));
        build = Build.open(folder.resolve("build"));
        viewer = Viewer.start(build, new Viewer.Options().title("Showroom"));
        browser = new Browser(folder);
        browser.load(viewer.address().toString());
    }

    @BeforeEach
    void widen() {
        browser.resize(1280);
    }

    /** The damaged texture is refused with status 422, which the console shows too. */
    @AfterEach
    void nothingFailedOrRan() {
        assertThat(browser.complaints()).allMatch(line -> line.contains("status of 422"));
        assertThat(browser.run("return document.title")).isNotEqualTo("ran");
    }

    static String place(String type, String name) {
        return new PageIds(build)
                .of(build.select(asset ->
                                asset.type().equals(type) && asset.name().equals(name))
                        .get(0));
    }

    static void show(String type, String name) {
        browser.go("objects?o=" + place(type, name));
        browser.expect(".panel h2", name);
    }
}
