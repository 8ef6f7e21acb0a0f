package io.unbundle.export.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.export.extract.Outcome.Status;
import io.unbundle.internal.ByteWriter;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.shader.ShaderStage;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.testdata.ShaderFixture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a material's shader decides in a prefab, and what happens if a part of the material cannot be read. */
class ShadersInModelsTest {
    private static final float[] COLOURS = {0, 0, 0, 1, 2, 0.5f, 0, 1, 0, 0, 1, 0};
    private static final byte[] GLSL = "#ifdef VERTEX\n#endif\n".getBytes(StandardCharsets.US_ASCII);

    @TempDir
    Path folder;

    private BundleFixture file = new BundleFixture("prefabs");

    @Test
    void namesTheColoursOfOneMeshByEachOfItsMaterials() throws IOException {
        Handle standard = material(new ShaderFixture("Standard").addTo(file));
        Handle sprites = material(builtIn(10753));
        Handle mesh =
                MeshFixture.triangle().subMesh(0, 2, 1, 0).floats(3, COLOURS).addTo(file);
        Handle root = file.publish("root", Assets.gameObject(file, "root"));
        Handle swapped = Assets.gameObject(file, "swapped");
        Assets.parent(swapped, root);
        Models.draw(root, mesh, standard, sprites);
        Models.draw(swapped, mesh, sprites, standard);
        GlbFile glb = Models.extract(folder, file).glb();
        for (String lit : List.of("meshes/0/primitives/0/attributes/", "meshes/1/primitives/1/attributes/")) {
            assertThat(glb.has(lit + "COLOR_0")).isFalse();
            assertThat(glb.accessor(lit + "_COLOR")).containsExactly(COLOURS);
        }
        for (String tinted : List.of("meshes/0/primitives/1/attributes/", "meshes/1/primitives/0/attributes/")) {
            assertThat(glb.accessor(tinted + "COLOR_0")).containsExactly(0, 0, 0, 1, 1, 0.5f, 0, 1, 0, 0, 1, 0);
            assertThat(glb.accessor(tinted + "_COLOR_UNCLAMPED")).containsExactly(COLOURS);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2022.3.20f1, 22, Custom/Paint, 3, true",
        "2022.3.20f1, 22, Custom/Particle, 2, false",
        "2017.4.1f1, 17, Custom/Paint, 2, true",
        "2017.4.1f1, 17, Custom/Paint, 3, false",
        "2022.3.20f1, 22, HDRP/Lit, 3, false",
        "2022.3.20f1, 22, Nature/SpeedTree8, 3, false"
    })
    void asksTheVertexProgram(String release, int format, String name, int channel, boolean shown) throws IOException {
        file = new BundleFixture("prefabs", Engine.of(release, format));
        ShaderFixture shader = vertex(new ShaderFixture(name).pass("")).channels(0, channel);
        assertThat(showsColours(material(shader.addTo(file)))).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"_PAINTED, true", "_OTHER, false"})
    void asksTheVariantOfItsKeywordsAndNoShadowPass(String keyword, boolean shown) throws IOException {
        ShaderFixture shader = new ShaderFixture("Custom/Uber").pass("Forward");
        vertex(shader, "_PAINTED").channels(0, 3);
        vertex(shader).channels(0);
        vertex(shader.pass("Shadow").tag("LIGHTMODE", "SHADOWCASTER")).channels(0, 3);
        assertThat(showsColours(Assets.material(file, "", shader.addTo(file), List.of(keyword), Map.of())))
                .isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"0, false", "15, true"})
    void passesOverAnInputThatDirect3dOnlyDeclares(int used, boolean shown) throws IOException {
        ByteWriter dxbc = new ByteWriter().bytes("DXBC".getBytes(StandardCharsets.US_ASCII));
        dxbc.zeros(20).i32(84).i32(1).i32(36).bytes("ISGN".getBytes(StandardCharsets.US_ASCII));
        dxbc.i32(40).i32(1).i32(8).i32(32).zeros(16).u8(15).u8(used).zeros(2);
        dxbc.bytes("COLOR".getBytes(StandardCharsets.US_ASCII)).zeros(3);
        ShaderFixture shader = new ShaderFixture("Custom/Surface")
                .pass("")
                .variant(ShaderPlatform.D3D11, ShaderStage.VERTEX, List.of(), dxbc.toByteArray())
                .channels(0, 3);
        assertThat(showsColours(material(shader.addTo(file)))).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"7, false", "46, false", "200, true", "211, true", "10752, false", "10770, true"})
    void knowsBuiltInShadersThatTheBuildLacks(long pathId, boolean shown) throws IOException {
        assertThat(showsColours(material(builtIn(pathId)))).isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({"_MainTex, true", "_MetallicGlossMap, false"})
    void goesByThePropertiesWithoutAShader(String map, boolean shown) throws IOException {
        Handle absent = new Handle(new BundleFixture("shaders"), 2);
        Handle texture = Models.texture(file, "", 1, -1);
        assertThat(showsColours(Assets.material(file, "", absent, List.of(), Map.of(map, texture))))
                .isEqualTo(shown);
    }

    @ParameterizedTest
    @CsvSource({
        "Universal Render Pipeline/Lit, 1, , , BLEND",
        "Universal Render Pipeline/Lit, 0, Transparent, Opaque, BLEND",
        "Universal Render Pipeline/Lit, 0, Opaque, Opaque, ",
        "Shader Graphs/Glass, 0, , Transparent, BLEND",
        "Shader Graphs/Glass, 0, Opaque, Transparent, ",
        "Custom/Leaves, 0, , TransparentCutout, MASK",
        "Standard, 1, , Opaque, ",
        "Unlit/Texture, 1, Transparent, Opaque, "
    })
    void blendsWithoutAKeyword(String name, float surface, String ownTag, String shaderTag, String mode)
            throws IOException {
        ShaderFixture shader = new ShaderFixture(name);
        Handle material = material((shaderTag == null ? shader : shader.tag("RenderType", shaderTag)).addTo(file));
        material.fields().put("m_SavedProperties", Fields.of("m_Floats", List.of(Fields.pair("_Surface", surface))));
        material.fields().put("stringTagMap", ownTag == null ? List.of() : List.of(Fields.pair("RenderType", ownTag)));
        assertThat(drawWith(material).glb().get("materials/0/alphaMode")).isEqualTo(mode == null ? List.of() : mode);
    }

    @ParameterizedTest
    @CsvSource({"m_Width, 64", "m_TextureFormat, 9999", "m_MipCount, 99"})
    void leavesOutAnUnreadableTextureAndReportsItInEveryRun(String field, int value) throws IOException {
        Handle broken = Models.texture(file, "broken", 1, -1);
        broken.fields().put(field, value);
        Map<String, Handle> maps = Map.of(
                "_MainTex", broken, "_MetallicGlossMap", broken, "_BumpMap", Models.texture(file, "bump", 1, -1));
        Models first = drawWith(Assets.material(file, "", builtIn(46), List.of("_METALLICGLOSSMAP"), maps));
        assertThat(first.glb().size("images")).isEqualTo(1);
        assertThat(first.glb().get("images/0/name")).isEqualTo("bump");
        assertThat(first.glb().get("materials/0/pbrMetallicRoughness"))
                .isEqualTo(Map.of("metallicFactor", 0.0, "roughnessFactor", 0.5));
        assertThat(first.outcome().message()).startsWith("Texture2D broken is left out: ");
        assertThat(first.problems()).hasSize(1);
        Models second = Models.extract(folder);
        assertThat(second.outcome().status()).isEqualTo(Status.UNCHANGED);
        assertThat(second.problems()).isEqualTo(first.problems());
    }

    @Test
    void leavesOutAShaderWhoseProgramsAreDamaged() throws IOException {
        Handle shader = vertex(new ShaderFixture("Custom/Paint").pass("")).addTo(file);
        shader.fields().put("compressedBlob", new byte[1]);
        Models model = drawWith(material(shader));
        assertThat(model.outcome().message()).startsWith("Shader Custom/Paint is left out: ");
        assertThat(model.problems()).hasSize(1);
    }

    private static ShaderFixture vertex(ShaderFixture shader, String... keywords) {
        return shader.variant(ShaderPlatform.GLES3, ShaderStage.VERTEX, List.of(keywords), GLSL);
    }

    private Handle material(Handle shader) {
        return Assets.material(file, "", shader, List.of(), Map.of());
    }

    private static Handle builtIn(long pathId) {
        return new Handle(new FileFixture("Resources/unity_builtin_extra", Engine.DEFAULT), pathId);
    }

    private Models drawWith(Handle material) throws IOException {
        Handle mesh = new MeshFixture(file.engine(), 3)
                .floats(0, MeshFixture.TRIANGLE)
                .floats(file.engine().version().major() < 2018 ? 2 : 3, COLOURS)
                .subMesh(0, 0, 1, 2)
                .addTo(file);
        Models.draw(file.publish("root", Assets.gameObject(file, "root")), mesh, material);
        return Models.extract(folder, file);
    }

    private boolean showsColours(Handle material) throws IOException {
        Models model = drawWith(material);
        assertThat(model.problems()).isEmpty();
        boolean shown = model.glb().has("meshes/0/primitives/0/attributes/COLOR_0");
        assertThat(model.glb().attribute(shown ? "_COLOR_UNCLAMPED" : "_COLOR")).containsExactly(COLOURS);
        return shown;
    }
}
