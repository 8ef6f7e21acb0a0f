package io.unbundle.viewer.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.analysis.page.PageIds;
import io.unbundle.io.Limits;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.TypeNode;
import io.unbundle.viewer.Viewer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A fresh page for each test, on a build whose lists, trees and texts are longer than a window. */
abstract class WorkshopPages extends ViewerPages {
    static final String FIELDS = ".panel .table";
    static final String CHOSEN = " [aria-selected=true]";
    static final String TALE = "很久以前，山里有一座庙。".repeat(1000) + "屠龙宝刀" + "就在庙里。".repeat(100);
    static final String LOG = "A quiet day.\r\n".repeat(100_000) + "A Comet!\r\n" + "A quiet night.\r\n".repeat(99);

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Path game = Files.createDirectories(folder.resolve("game"));
        writeScene(game);
        BundleFixture things = new BundleFixture("Build/quick");
        IntStream.range(0, 200).forEach(i -> Assets.text(things, "Note" + i, "x".repeat(300 - i)));
        Assets.text(things, "Log", LOG);
        Assets.text(things, "Guide", "The largest that has the letters.");
        Assets.text(things, "UI skin", "");
        things.publish(
                "assets/ui/frame.txt", Assets.text(things, "Frame", "Larger than both that have it in their names."));
        things.publish("assets/fruit/plum.txt", Assets.text(things, "Plum", "Ripe"));
        Handle lamp = things.publish("assets/lamp.prefab", Assets.gameObject(things, "Lamp"));
        Assets.parent(Assets.gameObject(things, "Camera mount"), lamp);
        List<String> lines = IntStream.range(0, 1200)
                .mapToObj(i -> i == 777 ? TALE : "Line " + i)
                .toList();
        things.addBehaviour(
                Assets.script(things, "Story"),
                List.of(TypeNode.vector("lines", TypeNode.string("data"))),
                Fields.of("m_Name", "Saga", "lines", lines));
        things.writeTo(game);
        BundleFixture more = new BundleFixture("more");
        Assets.text(more, "Plum", "Ripe");
        more.writeTo(game);
        build = Build.open(game);
        viewer = Viewer.start(build);
        browser = new Browser(folder);
    }

    private static void writeScene(Path game) throws IOException {
        FileFixture managers = new FileFixture("globalgamemanagers", Engine.DEFAULT);
        managers.add("BuildSettings", Fields.of("scenes", List.of("Assets/Town.unity")));
        FileFixture scene = new FileFixture("level0", Engine.DEFAULT);
        Handle street = Assets.gameObject(scene, "Street");
        IntStream.range(0, 100).forEach(i -> Assets.parent(Assets.gameObject(scene, "House" + i), street));
        Handle tower = Assets.gameObject(scene, "Tower");
        Assets.parent(tower, street);
        Handle camera = Assets.gameObject(scene, "Main Camera");
        Assets.parent(camera, tower);
        Assets.attach(camera, scene.add("MeshFilter", Fields.of()));
        for (FileFixture file : List.of(managers, scene)) {
            Files.write(game.resolve(file.fileName()), file.fileBytes().readAll(Limits.DEFAULT));
        }
    }

    @BeforeEach
    void load() {
        browser.resize(1280);
        browser.load(viewer.address().toString());
    }

    @AfterEach
    void nothingFailed() {
        assertThat(browser.complaints()).isEmpty();
    }

    static String place(String name) {
        return new PageIds(build)
                .of(build.select(asset -> asset.name().equals(name)).get(0));
    }

    /** Waits until the screen shows an element from its left end to its right: nothing clips or covers it. */
    static void expectInSight(String selector) {
        browser.expectValue(
                "(e => e && (box => [box.left + 2, box.right - 2].every(x => e.contains("
                        + "document.elementFromPoint(x, box.top + box.height / 2))))(e.getClientRects()[0]))"
                        + "(document.querySelector('" + selector + "'))",
                "true");
    }
}
