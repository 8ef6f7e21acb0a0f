package io.unbundle.export.mesh;

import static io.unbundle.testdata.ArcadeFixture.BLACK;
import static io.unbundle.testdata.ArcadeFixture.BLUE;
import static io.unbundle.testdata.ArcadeFixture.GREEN;
import static io.unbundle.testdata.ArcadeFixture.RED;
import static io.unbundle.testdata.ArcadeFixture.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.unbundle.testdata.ArcadeFixture;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.testdata.UiFixture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules for tiles and grids are those that a player of Unity 2021.3 draws by. */
class SpritesInModelsTest {
    private final BundleFixture file = new BundleFixture("sprites");
    private final UiFixture ui = new UiFixture(file);
    private final Handle root = ui.object("root", 0, 0, 0);
    private final Handle bar = ui.sprite("Bar", 2, 4, RED, GREEN, GREEN, BLUE);
    private final List<String> omissions = new ArrayList<>();

    private GlbFile export() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        omissions.addAll(Prefabs.writeGlb(MeshFixture.open(root), out));
        return new GlbFile(out.toByteArray());
    }

    private Handle child(Handle parent, String name, double z, int order) {
        Handle object = ui.object(name, 0, 0, z);
        Assets.parent(object, parent);
        ui.renderer(object, bar, "m_SortingOrder", order);
        return object;
    }

    /** Returns each x that a corner has in Unity's coordinates, from left to right. */
    private static List<Float> columnsOf(GlbFile glb) {
        float[] positions = glb.attribute("POSITION");
        return IntStream.range(0, positions.length / 3)
                .mapToObj(i -> Math.round(-1000 * positions[3 * i]) / 1000f)
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns the colour that the picture has in the middle of a triangle. */
    private static int colourIn(GlbFile glb, int triangle) throws IOException {
        float[] uvs = glb.attribute("TEXCOORD_0");
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(glb.view("images/0")));
        float u = (uvs[6 * triangle] + uvs[6 * triangle + 2] + uvs[6 * triangle + 4]) / 3;
        float v = (uvs[6 * triangle + 1] + uvs[6 * triangle + 3] + uvs[6 * triangle + 5]) / 3;
        return Integer.rotateLeft(image.getRGB((int) (u * image.getWidth()), (int) (v * image.getHeight())), 8);
    }

    @Test
    void aSpriteIsAnUnlitQuadAroundItsPivot() throws IOException {
        assertThat(Prefabs.isEmpty(MeshFixture.open(root))).isTrue();
        bar.fields().put("m_Offset", List.of(-1, 0));
        ui.renderer(root, bar, "m_FlipX", true, "m_Color", List.of(1, 0.5, 0, 0.25));
        assertThat(Prefabs.isEmpty(MeshFixture.open(root))).isFalse();
        GlbFile glb = export();
        assertThat(columnsOf(glb)).containsExactly(-1.5f, 0.5f);
        assertThat(glb.numbers("materials/0/pbrMetallicRoughness/baseColorFactor"))
                .containsExactly(new float[] {1, 0.214f, 0, 0.25f}, within(0.001f));
        assertThat(glb.get("materials/0/alphaMode")).isEqualTo("BLEND");
        assertThat(glb.has("materials/0/extensions/KHR_materials_unlit")).isTrue();
        assertThat(omissions).isEmpty();
    }

    /** Its borders are half a unit each, and its middle is one. */
    @ParameterizedTest
    @CsvSource({
        "1, 0, 5, 0.5, -2.5 -2.0 2.0 2.5",
        "1, 0, -5, 0.5, -2.5 -2.0 2.0 2.5",
        "1, 0, 0.5, 0.5, -0.25 0.0 0.25",
        "2, 0, 3.5, 0.5, -1.75 -1.25 -0.25 0.75 1.25 1.75",
        "2, 1, 3.4, 0.5, -1.7 -1.2 0.0 1.2 1.7",
        "2, 1, 3.4, 0.3, -1.7 -1.2 -0.4 0.4 1.2 1.7"
    })
    void bordersKeepTheirWidth(int mode, int adaptive, float width, float limit, String columns) throws IOException {
        bar.fields().put("m_Border", List.of(1, 0, 1, 0));
        ui.renderer(
                root,
                bar,
                "m_DrawMode",
                mode,
                "m_SpriteTileMode",
                adaptive,
                "m_Size",
                List.of(width, 0.5),
                "m_AdaptiveModeThreshold",
                limit);
        GlbFile glb = export();
        assertThat(columnsOf(glb)).map(String::valueOf).containsExactly(columns.split(" "));
        assertThat(colourIn(glb, 0)).isEqualTo(RED);
        assertThat(colourIn(glb, glb.attribute("POSITION").length / 9 - 1)).isEqualTo(BLUE);
    }

    @Test
    void aMillionTilesAreOneQuadWhosePictureRepeats() throws IOException {
        ui.renderer(root, bar, "m_DrawMode", 2, "m_Size", List.of(2000, 500));
        GlbFile glb = export();
        assertThat(glb.attribute("TEXCOORD_0")).hasSize(12).contains(1000, -999);
        assertThat(glb.integer("samplers/0/wrapS")).isEqualTo(10497);
    }

    @Test
    void spritesAreNumberedByLayerOrderAndDistanceAndAGroupTakesOnePlace() throws IOException {
        child(root, "near", -1, 0);
        child(root, "far", 1, 0);
        Handle group = child(root, "group", 0, 9);
        ui.component(group, "SortingGroup", "m_SortingOrder", 1);
        child(group, "member", 0, -9);
        child(root, "after", 5, 2);
        Handle backdrop = ui.object("backdrop", 0, 0, -5);
        Assets.parent(backdrop, root);
        ui.renderer(backdrop, bar, "m_SortingLayer", -1, "m_SortingOrder", 99);
        GlbFile glb = export();
        Map<Integer, Object> names = new TreeMap<>();
        for (int node = 1; node <= 6; node++) {
            String sprite = "nodes/"
                    + glb.integer("nodes/" + node + "/children/" + (glb.size("nodes/" + node + "/children") - 1));
            int order = glb.integer(sprite + "/extras/drawOrder");
            names.put(order, glb.get("nodes/" + node + "/name"));
            assertThat(order == 0 ? 0 : glb.numbers(sprite + "/translation")[2])
                    .isCloseTo(-0.001f * order, within(1e-6f));
        }
        assertThat(names.values()).containsExactly("backdrop", "far", "near", "member", "group", "after");
        assertThat(List.of(glb.size("meshes"), glb.size("images"))).containsOnly(1);
    }

    /** The cell is (2, 1), with sides of 2 and 1. */
    @ParameterizedTest
    @CsvSource({"0, 0, 0, 5, 1.5", "0, 0, 2, 9, 3.5", "0, 2, 0, 1.5, 5", "1, 0, 0, 6, 1.125", "2, 0, 0, 1, 2"})
    void aTileLiesInItsCell(int layout, int swizzle, float gap, float x, float y) throws IOException {
        ui.component(
                root,
                "Grid",
                "m_CellSize",
                List.of(2, 1, 0),
                "m_CellGap",
                List.of(gap, gap, 0),
                "m_CellLayout",
                layout,
                "m_CellSwizzle",
                swizzle);
        ArcadeFixture.tilemap(ui, root, List.of(bar), List.of(WHITE), new int[] {2, 1, 0, 0});
        assertThat(export().attribute("POSITION")).startsWith(new float[] {1 - x, y - 0.25f, 0});
    }

    @Test
    void tilesOfSeveralSpritesAreOnePrimitiveInTheOrderOfTheirRows() throws IOException {
        ui.component(root, "Grid", "m_CellSize", List.of(1, 1, 0));
        List<Handle> sprites =
                List.of(ui.sprite("Red", 1, 1, RED), ui.sprite("Blue", 1, 1, BLUE), new Handle(file, 999));
        ArcadeFixture.tilemap(
                ui,
                root,
                sprites,
                List.of(WHITE, BLACK),
                new int[] {0, 1, 0, 0},
                new int[] {0, 0, 1, 1},
                new int[] {1, 0, 2, 0},
                new int[] {2, 0, -1, 0});
        GlbFile glb = export();
        assertThat(glb.size("meshes/0/primitives")).isEqualTo(1);
        assertThat(List.of(colourIn(glb, 0), colourIn(glb, 2))).containsExactly(BLUE, RED);
        assertThat(glb.attribute("COLOR_0")).hasSize(48).startsWith(0, 0, 0, 1).endsWith(1, 1, 1, 1);
        assertThat(omissions).singleElement().asString().startsWith("Sprite 999 of");
    }
}
