package io.unbundle.viewer.browser;

import static io.unbundle.testdata.ArcadeFixture.BLACK;
import static io.unbundle.testdata.ArcadeFixture.BLUE;
import static io.unbundle.testdata.ArcadeFixture.GREEN;
import static io.unbundle.testdata.ArcadeFixture.RED;
import static io.unbundle.testdata.ArcadeFixture.SKY;
import static io.unbundle.testdata.ArcadeFixture.WHITE;
import static io.unbundle.testdata.ArcadeFixture.YELLOW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.unbundle.Build;
import io.unbundle.analysis.page.PageIds;
import io.unbundle.io.Limits;
import io.unbundle.testdata.ArcadeFixture;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.ClipFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.testdata.UiFixture;
import io.unbundle.viewer.Viewer;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the screen shows of the arcade, whose canvas has 400 by 200 units, and 20 of them to a unit of the world. */
class DrawnPixelsTest extends ViewerPages {
    private static final String SCREEN = ".screen[aria-busy=false] canvas";
    private static final String SCENE = "hierarchy?at=scene0";

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Path game = Files.createDirectories(folder.resolve("game"));
        writePlayer(game, 0);
        writeReed(game);
        build = Build.open(game);
        viewer = Viewer.start(build);
        browser = new Browser(folder);
        browser.resize(1280);
    }

    private static void writePlayer(Path game, int colourSpace) throws IOException {
        FileFixture managers = new FileFixture("globalgamemanagers", Engine.DEFAULT);
        managers.add("BuildSettings", Fields.of("scenes", List.of("Arcade.unity", "Empty.unity")));
        managers.add("PlayerSettings", Fields.of("m_ActiveColorSpace", colourSpace));
        FileFixture empty = new FileFixture("level1", Engine.DEFAULT);
        Assets.gameObject(empty, "Loader");
        for (FileFixture file : List.of(managers, ArcadeFixture.scene(), empty)) {
            Files.write(game.resolve(file.fileName()), file.fileBytes().readAll(Limits.DEFAULT));
        }
    }

    /** A red square whose upper corners follow a bone. Nothing refers to the clip that moves that bone. */
    private static void writeReed(Path game) {
        BundleFixture models = new BundleFixture("models");
        Handle reed = models.publish("reed.prefab", Assets.gameObject(models, "Reed"));
        Handle tip = Assets.gameObject(models, "Tip");
        Assets.parent(tip, reed);
        ByteBuffer vertices = ByteBuffer.allocate(4 * 16).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, 4)
                .forEach(i ->
                        vertices.putFloat(i % 2).putFloat(i >> 1).putFloat(0).putInt(i >> 1));
        List<Object> channels = new ArrayList<>(Collections.nCopies(14, Fields.of()));
        channels.set(0, Fields.of("dimension", 3));
        channels.set(13, Fields.of("dimension", 1, "offset", 12, "format", 10));
        List<Integer> identity = List.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
        Handle mesh = models.add("Mesh", Fields.of("m_IndexBuffer", new byte[] {0, 0, 1, 0, 2, 0, 2, 0, 1, 0, 3, 0}));
        UiFixture.with(
                mesh,
                "m_SubMeshes",
                List.of(Fields.of("indexCount", 6, "vertexCount", 4)),
                "m_BindPose",
                List.of(identity, identity));
        UiFixture.with(
                mesh,
                "m_VertexData",
                Fields.of("m_VertexCount", 4, "m_Channels", channels, "m_DataSize", vertices.array()));
        Object properties = Fields.of(
                "m_Colors",
                List.of(Fields.pair("_Color", UiFixture.colour(RED))),
                "m_Floats",
                List.of(Fields.pair("_Cull", 0)));
        Handle paint = models.add("Material", Fields.of("m_SavedProperties", properties));
        new UiFixture(models)
                .component(
                        reed,
                        "SkinnedMeshRenderer",
                        "m_Mesh",
                        mesh,
                        "m_Materials",
                        List.of(paint),
                        "m_Bones",
                        List.of(Assets.transformOf(reed), Assets.transformOf(tip)));
        models.writeTo(game);
        BundleFixture clips = new BundleFixture("clips");
        new ClipFixture("Sway", 2)
                .transform("Tip", 1)
                .streamed(0, 0, 0, 0.2f, 0, 2, 0, 0, 0, 0.4f)
                .constant(0, 0)
                .addTo(clips);
        new ClipFixture("Wag", 1).transform("Tail", 1).constant(0, 0, 0).addTo(clips);
        clips.writeTo(game);
    }

    @BeforeEach
    void load() {
        browser.load(viewer.address().toString());
    }

    @AfterEach
    void nothingFailed() {
        assertThat(browser.complaints()).isEmpty();
    }

    private static void show(String name) {
        browser.go("objects?o="
                + new PageIds(build)
                        .of(build.select(asset -> asset.name().equals(name)).get(0)));
    }

    private static BufferedImage picture(String selector) {
        try {
            return ImageIO.read(new ByteArrayInputStream(browser.picture(selector)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for colours at some points of a picture of some size. Each has an x, a y from the top, and a colour. */
    private static void expectColours(int width, int height, int... points) {
        browser.eventually(() -> {
            BufferedImage picture = picture(SCREEN);
            assertThat((double) picture.getWidth() / picture.getHeight())
                    .isCloseTo((double) width / height, within(0.03));
            for (int i = 0; i < points.length; i += 3) {
                int rgb = picture.getRGB(
                        points[i] * picture.getWidth() / width, points[i + 1] * picture.getHeight() / height);
                for (int shift = 0; shift < 24; shift += 8) {
                    assertThat(rgb >> shift & 255)
                            .as("%06x at %d, %d", rgb & 0xFFFFFF, points[i], points[i + 1])
                            .isCloseTo(points[i + 2] >> shift + 8 & 255, within(2));
                }
            }
        });
    }

    private static void expectColour(int x, int y, int colour) {
        expectColours(400, 200, x, y, colour);
    }

    private static void clickAt(int x, int y) {
        expectColour(395, 195, SKY);
        double zoom = picture(SCREEN).getWidth() / 400.0;
        browser.clickAt(SCREEN, (int) (zoom * (x - 200)), (int) (zoom * (y - 100)));
    }

    @Test
    void aSceneOfSpritesAndTilesIsSeenThroughItsCamera() {
        browser.go(SCENE);
        expectColours(400, 200, 30, 130, RED, 50, 130, GREEN, 30, 110, BLUE, 50, 110, YELLOW, 10, 120, SKY);
        expectColours(400, 200, 90, 130, GREEN, 110, 110, BLUE);
        expectColours(400, 200, 160, 120, GREEN, 145, 120, RED);
        expectColours(400, 200, 210, 130, RED, 230, 130, GREEN, 250, 130, RED, 270, 110, YELLOW, 290, 120, SKY);
        expectColours(400, 200, 170, 190, RED, 190, 170, YELLOW, 220, 180, SKY, 260, 180, BLACK);
        browser.expectWithin(".panel .remark", "before any script");
    }

    @Test
    void aCanvasIsLaidOutMaskedAndLettered() {
        browser.go(SCENE);
        expectColours(400, 200, 12, 12, BLACK, 157, 57, BLACK, 163, 30, SKY, 25, 45, RED, 45, 25, YELLOW);
        expectColours(400, 200, 95, 45, GREEN, 75, 45, BLACK, 95, 25, BLACK, 135, 35, 0x808080FF);
        expectColours(400, 200, 200, 20, RED, 200, 40, SKY, 175, 20, SKY);
        expectColours(400, 200, 250, 32, WHITE, 274, 32, YELLOW, 250, 16, SKY, 290, 32, SKY, 360, 30, WHITE);
        browser.expectWithin(".panel .remark", "font of this computer");
    }

    @Test
    void aProjectInLinearSpaceBlendsAmountsOfLight(@TempDir Path game) throws IOException {
        writePlayer(game, 1);
        try (Build linear = Build.open(game);
                Viewer other = Viewer.start(linear)) {
            browser.load(other.address() + "#" + SCENE);
            expectColours(400, 200, 135, 35, 0xBCBCBCFF, 10, 120, SKY, 200, 20, RED, 200, 40, SKY);
            browser.load(viewer.address().toString());
        }
    }

    @Test
    void theScreenSizeAndInactiveObjectsAreChosen() {
        browser.go(SCENE);
        expectColour(340, 120, SKY);
        browser.click(".panel button", "Inactive (1)");
        expectColour(340, 120, WHITE);
        browser.click(".panel option", "1024×768");
        expectColours(400, 300, 25, 45, RED, 140, 180, GREEN, 200, 20, RED);
    }

    @Test
    void aClickLeadsToWhatIsSeenThere() {
        browser.go(SCENE);
        clickAt(160, 120);
        browser.expect(".panel h2", "Far, but sorted last");
        browser.back();
        clickAt(200, 20);
        browser.expect(".panel h2", "Landscape");
        browser.expectWithin(LIST + " [aria-selected=true]", "Landscape");
        expectColours(60, 60, 3, 3, RED, 57, 57, RED);
        browser.back();
        clickAt(25, 45);
        browser.expect(".panel h2", "Badge");
        expectColours(40, 40, 10, 30, RED, 30, 10, YELLOW);
    }

    @Test
    void aSceneThatDrawsNothingSaysSo() {
        browser.go("hierarchy?at=scene1");
        browser.expectWithin(".panel .notice", "Nothing here draws");
    }

    @Test
    void aClipAndTheModelThatItFitsLeadToEachOtherAndTheSkinBends() {
        show("Reed");
        browser.expect(".panel option", "Choose a clip that fits…", "Sway (fits)");
        browser.click(".panel option", "Sway");
        browser.expect(".panel option:checked", "Sway");
        show("Wag");
        browser.expectWithin(".fitted", "None in this build.");
        show("Sway");
        browser.click(".fitted a", "Reed");
        browser.expect(".panel option:checked", "Sway");
        Set<Point> tops = new HashSet<>();
        Set<Point> bottoms = new HashSet<>();
        browser.eventually(() -> {
            List<Point> red = redPointsOf(picture(".model[aria-busy=false] canvas"));
            assertThat(red).hasSizeGreaterThan(2000);
            tops.add(new Point(red.get(0).x / 10, 0));
            bottoms.add(red.get(red.size() - 1));
            assertThat(tops).hasSizeGreaterThan(3);
        });
        Point first = bottoms.iterator().next();
        assertThat(bottoms).allMatch(bottom -> bottom.distance(first) < 8);
    }

    /** Returns them row by row from the top. */
    private static List<Point> redPointsOf(BufferedImage picture) {
        return IntStream.range(0, picture.getWidth() * picture.getHeight())
                .mapToObj(i -> new Point(i % picture.getWidth(), i / picture.getWidth()))
                .filter(point -> (picture.getRGB(point.x, point.y) & 0x80C0C0) == 0x800000)
                .toList();
    }
}
