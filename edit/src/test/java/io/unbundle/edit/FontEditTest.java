package io.unbundle.edit;

import static io.unbundle.edit.Written.named;
import static io.unbundle.edit.Written.valueOf;
import static io.unbundle.testdata.FontFixture.TRUE_TYPE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import io.unbundle.Build;
import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FontFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.Value;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FontEditTest {
    private static final byte[] OLD = FontFixture.font(2048, TRUE_TYPE);
    private static final byte[] NEW = FontFixture.font(1000, TRUE_TYPE);
    private static final TypeNode POINTER =
            Engine.DEFAULT.layout("MonoBehaviour").children().get(0);

    @TempDir
    Path folder;

    private final BundleFixture fonts = new BundleFixture("fonts");
    private final Handle font = fonts.add(
            "Font",
            Fields.of(
                    "m_Name",
                    "Sans",
                    "m_FontData",
                    OLD,
                    "m_LineSpacing",
                    18,
                    "m_FontNames",
                    List.of("Sans"),
                    "m_KerningValues",
                    List.of(List.of(List.of(65, 86), -1))));

    @ParameterizedTest
    @CsvSource({"4165, '[0,0,63,31]'", "4117, '[0,0,64,32]'"})
    void aDynamicFontAssetForgetsTheOldFont(int renderMode, String free) {
        fontAsset(fonts, "SDF", 1).put("m_AtlasRenderMode", renderMode);
        Path file = fonts.writeTo(folder);

        assertThat(replace(file, NEW)).singleElement().asString().contains("SDF", "cleared");

        Value cleared = valueOf(file, "SDF");
        assertThat(Stream.of("m_GlyphTable", "m_CharacterTable", "m_UsedGlyphRects", "m_FontFeatureTable.m_Ligatures"))
                .allMatch(table -> cleared.at(table).size() == 0);
        assertThat(cleared.get("m_FreeGlyphRects").stream().map(FontEditTest::numbersOf))
                .containsExactly(free);
        assertThat(cleared.get("m_AtlasTextures").size()).isOne();
        assertThat(cleared.get("m_AtlasTextureIndex").asInt()).isZero();
        assertThat(cleared.get("m_FaceInfo").toJson())
                .isEqualTo("{\"m_FaceIndex\":0,\"m_FamilyName\":\"Sans\",\"m_UnitsPerEM\":1000,\"m_LineHeight\":99}");
        for (String atlas : List.of("SDF Atlas", "SDF Atlas 1")) {
            Value texture = valueOf(file, atlas);
            assertThat(Stream.of("m_Width", "m_Height", "m_CompleteImageSize", "m_StreamData.size"))
                    .allMatch(field -> texture.at(field).asInt() == 0);
            assertThat(texture.get("m_IsReadable").asBoolean()).isTrue();
        }
    }

    @Test
    void aFontLosesItsKerningAndKeepsItsLines() {
        Path file = fonts.writeTo(folder);

        assertThat(replace(file, NEW)).isEmpty();

        Value saved = valueOf(file, "Sans");
        assertThat(saved.get("m_FontData").asBytes()).isEqualTo(NEW);
        assertThat(saved.get("m_KerningValues").size()).isZero();
        assertThat(saved.get("m_LineSpacing").asFloat()).isEqualTo(18);
    }

    @Test
    void aFontAssetKeepsItsFaceOfACollection() {
        fontAsset(fonts, "SDF", 1);
        Path file = fonts.writeTo(folder);

        replace(file, FontFixture.collection(1000, 256));

        assertThat(valueOf(file, "SDF").get("m_FaceInfo").toJson())
                .contains("\"m_FaceIndex\":1", "\"m_UnitsPerEM\":256");
    }

    @Test
    void theSameFileChangesNothing() {
        fontAsset(fonts, "SDF", 1);
        try (Build build = Build.open(fonts.writeTo(folder))) {
            assertThat(editOf(build).replaceContent(named(build, "Sans"), OLD).changes())
                    .isEmpty();
        }
    }

    @Test
    void aStaticFontAssetIsNamedAndThatOfAnotherFontIsLeft() {
        fontAsset(fonts, "Baked", 0).put("m_SourceFontFile", List.of(0, 0));
        fontAsset(fonts, "Other", 1).put("m_SourceFontFile", fonts.add("Font", Fields.of("m_Name", "Serif")));
        try (Build build = Build.open(fonts.writeTo(folder))) {
            Edit edit = editOf(build).replaceContent(named(build, "Sans"), NEW);

            assertThat(edit.changes()).containsExactly(named(build, "Sans"));
            assertThat(edit.notes()).singleElement().asString().contains("Baked", "static", "old letters");
        }
    }

    @Test
    void aFontAssetInAnotherBundleIsClearedWhereThatMayChange() {
        BundleFixture ui = new BundleFixture("ui");
        fontAsset(ui, "SDF", 1);
        fonts.writeTo(folder);
        Path other = ui.writeTo(folder);
        try (Build build = Build.open(folder)) {
            assertNeedsForce(build, "SDF");

            Edits.of(build).replaceContent(named(build, "Sans"), NEW).saveInPlace();
        }
        assertThat(valueOf(other, "SDF").get("m_GlyphTable").size()).isZero();
    }

    @Test
    void aFontAssetInAnUnopenedNeighbourIsAnObstacleUnlessItIsEmpty() {
        BundleFixture ui = new BundleFixture("ui");
        Map<String, Object> fields = fontAsset(ui, "SDF", 1);
        ui.writeTo(folder);
        Path file = fonts.writeTo(folder);
        try (Build build = Build.open(file)) {
            assertNeedsForce(build, "SDF");
        }

        List.of("m_GlyphTable", "m_FontFeatureTable", "m_FaceInfo").forEach(fields::remove);
        ui.writeTo(folder);
        assertThat(replace(file, NEW)).isEmpty();
    }

    @Test
    void aScriptWithoutALayoutIsAnObstacleIfItMayBeAFontAsset() {
        BundleFixture ui = new BundleFixture("ui", Engine.DEFAULT.withoutTrees());
        fontAsset(ui, "SDF", 1);
        try (Build build = Build.open(fonts.writeTo(folder), ui.writeTo(folder))) {
            assertNeedsForce(build, "may be a font asset");
        }
    }

    @Test
    void anEncryptedFileIsAnObstacleThatItsKeyRemoves() throws IOException {
        try (Build build = Build.open(fonts.writeTo(folder), Written.encrypted(folder))) {
            assertThatExceptionOfType(UsageException.class)
                    .isThrownBy(() -> editOf(build).replaceContent(named(build, "Sans"), NEW))
                    .returns(Remedy.KEY, UsageException::remedy)
                    .extracting(UsageException::reason, STRING)
                    .contains("(unless forced): not all files could be searched for font assets")
                    .doesNotContain("BuildOptions");
        }
    }

    @Test
    void anotherScriptWithoutALayoutIsNamed() {
        BundleFixture ui = new BundleFixture("ui", Engine.DEFAULT.withoutTrees());
        ui.addBehaviour(Assets.script(ui, "Text"), List.of(POINTER.named("m_Font")), Fields.of("m_Font", font));
        ui.writeTo(folder);

        assertThat(replace(fonts.writeTo(folder), NEW))
                .singleElement()
                .asString()
                .contains("cannot be read");
    }

    @Test
    void whatIsNoWholeFontIsNamed() {
        Path file = fonts.writeTo(folder);
        Map.of(
                        "true story".getBytes(ISO_8859_1),
                        "not a TrueType or OpenType font",
                        "wOF2 and more".getBytes(ISO_8859_1),
                        "a WOFF2 web font",
                        "PK\3\4 and more".getBytes(ISO_8859_1),
                        "a zip archive",
                        new byte[0],
                        "not a TrueType or OpenType font",
                        Arrays.copyOf(NEW, NEW.length - 1),
                        "cut short",
                        Arrays.copyOf(FontFixture.collection(1, 1), NEW.length + 400),
                        "cut short",
                        FontFixture.font(0, TRUE_TYPE),
                        "has no scale",
                        FontFixture.font(1, TRUE_TYPE.subList(1, 7)),
                        "lacks the table cmap",
                        FontFixture.font(1, List.of("cmap", "head", "hhea", "hmtx", "maxp")),
                        "neither outlines")
                .forEach((bytes, message) -> assertThatIllegalArgumentException()
                        .isThrownBy(() -> replace(file, bytes))
                        .withMessageContaining(message));
    }

    private static void assertNeedsForce(Build build, String obstacle) {
        Asset font = named(build, "Sans");
        Edit edit = editOf(build);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> edit.replaceContent(font, NEW))
                .withMessageContainingAll("Edit.force", obstacle);
        assertThat(edit.changes()).isEmpty();

        assertThat(edit.force().replaceContent(font, NEW).changes()).containsExactly(font);
        assertThat(edit.notes()).singleElement().asString().contains("wrong letters", obstacle);
    }

    private static Edit editOf(Build build) {
        return Edit.of(build, named(build, "Sans"));
    }

    /** Returns the notes. */
    private static List<String> replace(Path file, byte[] bytes) {
        try (Build build = Build.open(file)) {
            Edit edit = editOf(build).replaceContent(named(build, "Sans"), bytes);
            edit.saveInPlace();
            return edit.notes();
        }
    }

    private static String numbersOf(Value struct) {
        return struct.stream().map(Value::asInt).toList().toString().replace(" ", "");
    }

    /** Adds one with two full atlases, and returns its fields. */
    private Map<String, Object> fontAsset(BundleFixture bundle, String name, int mode) {
        TypeNode rect = TypeNode.struct(
                "GlyphRect", "data", List.of(integer("m_X"), integer("m_Y"), integer("m_Width"), integer("m_Height")));
        List<TypeNode> face = List.of(
                integer("m_FaceIndex"),
                TypeNode.string("m_FamilyName"),
                integer("m_UnitsPerEM"),
                integer("m_LineHeight"));
        List<TypeNode> layout = List.of(
                POINTER.named("m_SourceFontFile"),
                integer("m_AtlasPopulationMode"),
                TypeNode.struct("FaceInfo", "m_FaceInfo", face),
                integers("m_GlyphTable"),
                integers("m_CharacterTable"),
                TypeNode.vector("m_AtlasTextures", POINTER),
                integer("m_AtlasTextureIndex"),
                TypeNode.vector("m_UsedGlyphRects", rect),
                TypeNode.vector("m_FreeGlyphRects", rect),
                integer("m_AtlasWidth"),
                integer("m_AtlasHeight"),
                integer("m_AtlasRenderMode"),
                TypeNode.struct("FontFeatureTable", "m_FontFeatureTable", List.of(integers("m_Ligatures"))));
        List<Handle> atlases = Stream.of(name + " Atlas", name + " Atlas 1")
                .map(atlas -> Assets.texture(bundle, atlas, TextureFormat.ALPHA8, 64, 32, new byte[64 * 32]))
                .toList();
        Map<String, Object> fields = Fields.of("m_Name", name, "m_SourceFontFile", font, "m_AtlasPopulationMode", mode);
        fields.putAll(Map.of("m_FaceInfo", List.of(1, "Sans", 2048, 99), "m_FontFeatureTable", List.of(List.of(7))));
        fields.putAll(Map.of("m_GlyphTable", List.of(51), "m_CharacterTable", List.of(80)));
        fields.putAll(Map.of("m_AtlasTextures", atlases, "m_AtlasTextureIndex", 1, "m_AtlasWidth", 64));
        fields.putAll(Map.of("m_AtlasHeight", 32, "m_UsedGlyphRects", List.of(List.of(0, 0, 63, 31))));
        return bundle.addBehaviour(Assets.script(bundle, "TMP_FontAsset"), layout, fields)
                .fields();
    }

    private static TypeNode integer(String name) {
        return TypeNode.leaf("int", name, 4);
    }

    private static TypeNode integers(String name) {
        return TypeNode.vector(name, integer("data"));
    }
}
