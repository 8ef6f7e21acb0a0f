package io.unbundle.export.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.export.extract.Outcome.Status;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.model.TerrainData;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A terrain of 2 by 2 cells, each 2 along X and 4 along Z. Its third stored height is the full 50. */
class TerrainWriterTest {
    private static final Offset<Float> CLOSE = within(1e-4f);
    private static final int RED = 0xFF0000FF;
    private static final int GREEN = 0x00FF00FF;
    private static final int BLUE = 0x0000FFFF;

    @TempDir
    Path folder;

    private BundleFixture file = new BundleFixture("level");
    private final Map<String, Object> heightmap = Fields.of(
            "m_Heights", List.of(0, 16_383, 32_766, 0, 0, 0, 0, 0, 0), "m_Resolution", 3, "m_Scale", List.of(2, 50, 4));
    private final Map<String, Object> splats = Fields.of();
    private final Map<String, Object> details = Fields.of();
    private final Map<String, Object> component = Fields.of("m_Enabled", true, "m_DrawHeightmap", true);

    @Test
    void makesTrianglesThatFaceUp() throws IOException {
        level();
        Models model = Models.extract(folder, file);
        GlbFile glb = model.glb();
        assertThat(glb.attribute("POSITION")).startsWith(0, 0, 0, -2, 25, 0, -4, 50, 0, 0, 0, 4);
        assertThat(glb.numbers("accessors/0/min")).containsExactly(-4, 0, 0);
        assertThat(glb.numbers("accessors/0/max")).containsExactly(0, 50, 8);
        assertThat(glb.attribute("TEXCOORD_0")).startsWith(0, 1, 0.5f, 1, 1, 1, 0, 0.5f);
        assertThat(glb.accessor("meshes/0/primitives/0/indices")).hasSize(24).startsWith(0, 1, 4, 0, 4, 3);
        // At the corner it rises by 12.5 a unit towards -X.
        assertThat(glb.attribute("NORMAL")).startsWith(new float[] {0.99682f, 0.07975f, 0}, CLOSE);
        assertThat(model.outcome().message()).isEmpty();
    }

    @Test
    void readsHeightsAlongZAndSplatPrototypesBefore20183() throws IOException {
        file = new BundleFixture("level", Engine.of("2018.2.10f1", 17));
        heightmap.remove("m_Resolution");
        heightmap.putAll(Fields.of("m_Width", 3, "m_Height", 3));
        splats.put(
                "m_Splats",
                List.of(Fields.of("texture", Models.texture(file, "", 1, BLUE), "tileSize", List.of(1, 1))));
        splats.put("m_AlphaTextures", List.of(Models.texture(file, "", 1, 0xFF000000)));
        file.publish("root", data());
        GlbFile glb = Models.extract(folder, file).glb();
        assertThat(glb.attribute("POSITION")).containsSequence(0, 25, 4).containsSequence(0, 50, 8);
        assertThat(picture(glb).getRGB(3, 3)).isEqualTo(0xFF0000FF);
    }

    @Test
    void cutsOutHoles() throws IOException {
        heightmap.put("m_Holes", new byte[] {0, -1, 0, 0});
        level();
        assertThat(Models.extract(folder, file).glb().accessor("meshes/0/primitives/0/indices"))
                .containsExactly(1, 2, 5, 1, 5, 4);
    }

    @Test
    void blendsTheLayersOfSeveralAlphaMaps() throws IOException {
        splats.put(
                "m_TerrainLayers",
                Stream.of(RED, 0, 0, GREEN, BLUE)
                        .map(colour -> layer(1, colour))
                        .toList());
        // In 16 by 16 blocks: red at the origin, green along X, blue along Z, and red with blue opposite.
        splats.put(
                "m_AlphaTextures",
                List.of(quarters(0xFF000000, 0x000000FF, 0, 0x40000000), quarters(0, 0, 0xFF000000, 0xBF000000)));
        level();
        BufferedImage picture = picture(Models.extract(folder, file).glb());
        assertThat(picture.getWidth()).isEqualTo(32);
        assertThat(List.of(picture.getRGB(4, 27), picture.getRGB(27, 27), picture.getRGB(4, 4), picture.getRGB(27, 4)))
                .containsExactly(0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFF4000BF);
    }

    @Test
    void tilesALayerAndMakesTheFileAgainWhenItChanges() throws IOException {
        Handle stripes = layer(8, RED, RED, GREEN, GREEN, GREEN, GREEN, GREEN, GREEN);
        stripes.fields().put("m_TileSize", List.of(2, 8));
        splats.put("m_TerrainLayers", List.of(stripes));
        level();
        BufferedImage picture = picture(Models.extract(folder, file).glb());
        assertThat(List.of(picture.getRGB(1, 0), picture.getRGB(2, 0), picture.getRGB(7, 0), picture.getRGB(8, 0)))
                .containsExactly(0xFFFF0000, 0xFF00FF00, 0xFF00FF00, 0xFFFF0000);
        assertThat(Models.extract(folder).outcome().status()).isEqualTo(Status.UNCHANGED);
        stripes.fields().put("m_TileOffset", List.of(0.5f, 0));
        assertThat(picture(Models.extract(folder, file).glb()).getRGB(7, 0)).isEqualTo(0xFFFF0000);
    }

    @ParameterizedTest
    @CsvSource({"_EnableHeightBlend, FFFFBA00", "_Other, FFFFFFFF"})
    void tintsLayersWhereTheMaterialDoes(String property, String colour) throws IOException {
        Handle white = layer(1, -1);
        white.fields().put("m_DiffuseRemapMax", List.of(1, 0.5f, 0, 1));
        splats.put("m_TerrainLayers", List.of(white));
        Object properties = Fields.of("m_Floats", List.of(Fields.pair(property, 0)));
        component.put("m_MaterialTemplate", file.add("Material", Fields.of("m_SavedProperties", properties)));
        level();
        assertThat(picture(Models.extract(folder, file).glb()).getRGB(0, 0))
                .isEqualTo(Integer.parseUnsignedInt(colour, 16));
    }

    @Test
    void takesNoRotationOrScaleFromItsGameObject() throws IOException {
        Assets.transformOf(level())
                .fields()
                .putAll(Fields.of("m_LocalScale", List.of(2, 2, 2), "m_LocalRotation", List.of(0, 0.6f, 0, 0.8f)));
        GlbFile glb = Models.extract(folder, file).glb();
        assertThat(glb.numbers("nodes/0/rotation")).containsExactly(new float[] {0, -0.6f, 0, 0.8f}, CLOSE);
        assertThat(glb.numbers("nodes/1/rotation")).containsExactly(new float[] {0, 0.6f, 0, 0.8f}, CLOSE);
        assertThat(glb.numbers("nodes/1/scale")).containsExactly(new float[] {0.5f, 0.5f, 0.5f}, CLOSE);
    }

    @Test
    void saysWhatItLeavesOut() throws IOException {
        details.put("m_TreeInstances", List.of(Fields.of(), Fields.of()));
        details.put("m_Patches", List.of(Fields.of(), Fields.of("layerIndices", new byte[1])));
        Handle broken = layer(1, RED);
        ((Handle) broken.fields().get("m_DiffuseTexture")).fields().put("m_Width", 9);
        splats.put("m_TerrainLayers", List.of(broken));
        level();
        Models model = Models.extract(folder, file);
        assertThat(model.outcome().message())
                .startsWith("the trees of terrain Hill are left out: 2; "
                        + "the grass and details of terrain Hill are left out; Texture2D tile is left out: ");
        assertThat(model.problems()).hasSize(1);
        assertThat(picture(model.glb()).getRGB(0, 0)).isEqualTo(0xFF808080);
    }

    @Test
    void writesTheRestOfALevelWhoseTerrainIsDamaged() throws IOException {
        heightmap.put("m_Resolution", 4097);
        Models.draw(level(), MeshFixture.triangle().addTo(file));
        Models model = Models.extract(folder, file);
        assertThat(model.glb().size("meshes")).isEqualTo(1);
        assertThat(model.problems().get(0).reason()).isEqualTo("the terrain has 9 heights for a side of 4097");
    }

    @Test
    void writesFarMoreThanItHoldsAndThinsOnRequest() throws IOException {
        heightmap.putAll(Fields.of("m_Heights", Collections.nCopies(257 * 257, 7), "m_Resolution", 257));
        file.publish("root", data());
        BuildOptions options = new BuildOptions().limits(Limits.DEFAULT.with(Limit.BUFFER_BYTES, 1 << 20));
        try (Build build = Build.open("level", ByteSource.of(file.bytes()), options)) {
            PrefabWriter writer = new PrefabWriter(build, ClipCatalog.NONE);
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            assertThat(writer.writeGlb(build.find("root", TerrainData.TYPE).orElseThrow(), out)
                            .leftOut())
                    .isEmpty();
            assertThat(out.size()).isGreaterThan(3 << 20);
            out.reset();
            assertThat(writer.withTerrainCells(20)
                            .writeGlb(build.find("root", TerrainData.TYPE).orElseThrow(), out)
                            .leftOut())
                    .containsExactly("terrain Hill has 5 of its 257 heights a side");
            assertThat(new GlbFile(out.toByteArray()).attribute("POSITION"))
                    .hasSize(75)
                    .contains(-512, 1024);
        }
    }

    private Handle data() {
        return file.add(
                "TerrainData",
                Fields.of(
                        "m_Name",
                        "Hill",
                        "m_Heightmap",
                        heightmap,
                        "m_SplatDatabase",
                        splats,
                        "m_DetailDatabase",
                        details));
    }

    private Handle level() {
        Handle root = file.publish("root", Assets.gameObject(file, "root"));
        component.put("m_TerrainData", data());
        Assets.attach(root, file.add("Terrain", component));
        return root;
    }

    private Handle layer(int width, int... pixels) {
        Handle texture = Models.texture(file, "tile", width, pixels);
        return file.add("TerrainLayer", Fields.of("m_DiffuseTexture", texture, "m_TileSize", List.of(1, 1)));
    }

    private Handle quarters(int... weights) {
        int[] pixels = new int[32 * 32];
        Arrays.setAll(pixels, i -> weights[i % 32 / 16 + i / 512 * 2]);
        return Models.texture(file, "weights", 32, pixels);
    }

    private static BufferedImage picture(GlbFile glb) throws IOException {
        byte[] png = glb.view("images/0");
        BufferedImage read = ImageIO.read(new ByteArrayInputStream(png));
        // The JDK would take the levels of a grey file for linear.
        BufferedImage rgb = new BufferedImage(read.getWidth(), read.getHeight(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < read.getHeight(); y++) {
            for (int x = 0; x < read.getWidth(); x++) {
                int[] levels = read.getRaster().getPixel(x, y, (int[]) null);
                rgb.setRGB(x, y, levels[0] << 16 | levels[1 % levels.length] << 8 | levels[2 % levels.length]);
            }
        }
        return rgb;
    }
}
