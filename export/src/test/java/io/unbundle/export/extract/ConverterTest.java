package io.unbundle.export.extract;

import static io.unbundle.export.extract.Extractions.red;
import static io.unbundle.testdata.Assets.resource;
import static io.unbundle.testdata.Assets.sprite;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.export.image.Sprites;
import io.unbundle.internal.ByteArrays;
import io.unbundle.model.TextureFormat;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.TypeNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which file each class becomes. */
class ConverterTest {
    private final BundleFixture bundle = new BundleFixture("b");
    private Extractions job;

    @BeforeEach
    void chooseFolders(@TempDir Path root) {
        job = Extractions.under(root);
    }

    @ParameterizedTest
    @CsvSource({
        "data/items.json, items, 7b7d, data/items.json",
        "data/ui.atlas.txt, ui.atlas, 41, data/ui.atlas.txt",
        "data/empty.bytes, empty, '', data/empty.bytes",
        "strings.en, Strings.en, efbbbf410d0a, strings.en.txt",
        "'', notes, e4b896, b/TextAsset/notes.txt",
        "'', table.csv, 41, b/TextAsset/table.csv",
        "'', blob, 41ff, b/TextAsset/blob.bytes",
        "'', zeros, 4100, b/TextAsset/zeros.bytes"
    })
    void aTextAssetKeepsItsBytes(String container, String name, String hex, String output) {
        byte[] bytes = HexFormat.of().parseHex(hex);
        bundle.publish(container, Assets.text(bundle, name, bytes));
        assertThat(run()).containsExactly("written " + output);
        assertThat(job.out().resolve(output)).hasBinaryContent(bytes);
    }

    @ParameterizedTest
    @CsvSource({"00010000ff, ttf", "4f54544f, otf", "74746366, ttc", "0102, dfont"})
    void aFontIsNamedByItsContent(String hex, String extension) {
        byte[] bytes = HexFormat.of().parseHex(hex);
        bundle.publish("sans.dfont", bundle.add("Font", Fields.of("m_Name", "Sans", "m_FontData", bytes)));
        assertThat(run()).containsExactly("written sans." + extension);
        assertThat(job.out().resolve("sans." + extension)).hasBinaryContent(bytes);
    }

    @ParameterizedTest
    @CsvSource({"1a45dfa3, webm", "00000018667479706d703432, mp4", "000000146674797071742020, mov", "3026b275, wmv"})
    void aVideoIsNamedByItsContent(String hex, String extension) {
        byte[] bytes = HexFormat.of().parseHex(hex);
        Map<String, Object> clip = Fields.of("m_Name", "Intro", "m_OriginalPath", "Assets/Intro.wmv");
        clip.put("m_ExternalResources", resource(bundle, bytes));
        bundle.add("VideoClip", clip);
        assertThat(run()).containsExactly("written b/VideoClip/Intro." + extension);
        assertThat(job.out().resolve("b/VideoClip/Intro." + extension)).hasBinaryContent(bytes);
    }

    @Test
    void aSoundThatCannotBeConvertedIsKeptWithANote() {
        byte[] ogg = "OggS....".getBytes(StandardCharsets.US_ASCII);
        byte[] oldBank = "FSB4....".getBytes(StandardCharsets.US_ASCII);
        bundle.publish("a.wav", bundle.add("AudioClip", Fields.of("m_Resource", resource(bundle, ogg))));
        bundle.publish("b.wav", bundle.add("AudioClip", Fields.of("m_Resource", resource(bundle, oldBank))));
        List<String> rows = run();
        assertThat(rows.get(0)).isEqualTo("written a.ogg");
        assertThat(rows.get(1)).startsWith("written b.fsb: ").contains("not supported");
    }

    @Test
    void whatHoldsNothingIsSkippedWithAReason() {
        Assets.texture(bundle, "Font Texture", TextureFormat.ALPHA8, 0, 0, new byte[0]);
        List.of("Font", "VideoClip", "AudioClip", "Sprite", "Mesh").forEach(type -> bundle.add(type, Fields.of()));
        assertThat(run())
                .containsExactly(
                        "skipped: the texture is empty",
                        "skipped: the font holds no font file",
                        "skipped: the clip holds no video",
                        "skipped: the clip has no samples",
                        "skipped: the sprite has no texture or no area",
                        "skipped: the mesh is empty");
        assertThat(job.files()).isEmpty();
    }

    @Test
    void otherClassesAreJsonOnRequest() {
        Assets.gameObject(bundle, "Hero");
        assertThat(run()).hasSize(2).allMatch(row -> row.startsWith("skipped: its class has no standard file"));
        assertThat(job.run(new ExtractOptions().otherClasses(true)))
                .containsExactly("written b/GameObject/Hero.json", "written b/Transform/Transform_3.json");
    }

    @Test
    void jsonNamesWhatReferencesPointAt() {
        BundleFixture other = new BundleFixture("other");
        Handle icon = other.publish("ui/icon.png", red(other, "Icon", 1));
        other.writeTo(job.in());
        BundleFixture absent = new BundleFixture("absent");
        TypeNode pointer = TypeNode.struct(
                "PPtr<$Object>",
                "data",
                List.of(TypeNode.leaf("int", "m_FileID", 4), TypeNode.leaf("SInt64", "m_PathID", 8)));
        Handle transform = Assets.transformOf(Assets.gameObject(bundle, "Hero"));
        bundle.addBehaviour(
                Assets.script(bundle, "Spawner"),
                List.of(TypeNode.vector("links", pointer), TypeNode.leaf("float", "rate", 4)),
                Fields.of("links", List.of(icon, transform, red(absent, "Lost", 1)), "rate", 1.5f));
        run();
        assertThat(job.out().resolve("b/MonoBehaviour/Spawner_5.json"))
                .content()
                .isEqualTo("""
                {
                  "m_GameObject": {
                    "m_FileID": 0,
                    "m_PathID": 0
                  },
                  "m_Enabled": 1,
                  "m_Script": {
                    "m_FileID": 0,
                    "m_PathID": 4,
                    "type": "MonoScript",
                    "name": "Spawner"
                  },
                  "m_Name": "",
                  "links": [ {
                    "m_FileID": 1,
                    "m_PathID": 2,
                    "file": "OTHER",
                    "type": "Texture2D",
                    "name": "Icon",
                    "container": "ui/icon.png"
                  }, {
                    "m_FileID": 0,
                    "m_PathID": 3,
                    "type": "Transform",
                    "gameObject": "Hero"
                  }, {
                    "m_FileID": 2,
                    "m_PathID": 2,
                    "file": "ABSENT",
                    "missing": true
                  } ],
                  "rate": 1.5
                }
                """.replace("OTHER", other.fileName()).replace("ABSENT", absent.fileName()));
    }

    @Test
    void anyMipAndFaceIsAFileOfItsOwn() throws IOException {
        Map<String, Object> cube = Fields.of("m_Width", 2, "m_Height", 2, "m_MipCount", 2, "m_ImageCount", 6);
        byte[] pixels = new byte[30];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (byte) i;
        }
        cube.putAll(Fields.of("m_TextureFormat", TextureFormat.R8.id(), "image data", pixels));
        bundle.publish("sky.exr", bundle.add("Cubemap", cube));

        assertThat(run())
                .containsExactly(
                        "written sky.png sky.face1.png sky.face2.png sky.face3.png sky.face4.png sky.face5.png");
        assertThat(job.run(new ExtractOptions().face(2).mip(ExtractOptions.ALL)))
                .containsExactly("written sky.face2.png sky.face2.mip1.png: only face 2 of its 6 faces");
        assertThat(job.run(new ExtractOptions().mip(2))).containsExactly("skipped: the texture has no mip 2");
        assertThat(job.run(new ExtractOptions().layer(1))).containsExactly("skipped: the texture has no layer 1");
        assertThat(job.run(new ExtractOptions().rawTextures(true))).containsExactly("written sky.ktx2");
        assertThat(Extractions.firstRed(job.out().resolve("sky.face2.mip1.png")))
                .isEqualTo(14);
        assertThat(Files.readAllBytes(job.out().resolve("sky.ktx2"))).startsWith(0xAB, 'K', 'T', 'X');
    }

    @Test
    void optionsThatMakeNoSenseAreRefused() {
        run();
        assertThatIllegalArgumentException().isThrownBy(() -> new ExtractOptions().layer(-2));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> job.run(new ExtractOptions().rawTextures(true).mip(1)));
    }

    @Test
    void aSpriteHasItsOriginalSizeOnRequest() throws IOException {
        bundle.publish("dot.png", sprite(bundle, "Dot", red(bundle, "Atlas", 9)));
        run();
        assertThat(widthOf("dot.png")).isEqualTo(1);
        assertThat(job.run(new ExtractOptions().spriteSize(Sprites.Size.ORIGINAL)))
                .containsExactly("unchanged b/Texture2D/Atlas.png", "written dot.png");
        assertThat(widthOf("dot.png")).isEqualTo(4);
    }

    @Test
    void meshesAreGlbOrObj() throws IOException {
        bundle.publish("tri.asset", Assets.triangle(bundle, 1));
        assertThat(run()).containsExactly("written tri.glb");
        assertThat(job.run(new ExtractOptions().meshFormat(ExtractOptions.MeshFormat.OBJ)))
                .containsExactly("written tri.obj");
        assertThat(ByteArrays.matches(Files.readAllBytes(job.out().resolve("tri.glb")), 0, "glTF"))
                .isTrue();
        assertThat(Files.readAllLines(job.out().resolve("tri.obj")))
                .filteredOn(line -> line.startsWith("v "))
                .hasSize(3);
    }

    @Test
    void aPrefabIsOneFileThatFollowsItsParts() {
        BundleFixture meshes = new BundleFixture("meshes");
        Handle root = bundle.publish("hero.prefab", Assets.gameObject(bundle, "Hero"));
        Handle body = Assets.gameObject(bundle, "Body");
        Assets.parent(body, root);
        Assets.attach(body, bundle.add("MeshFilter", Fields.of("m_Mesh", Assets.triangle(meshes, 1))));
        Assets.attach(body, bundle.add("MeshRenderer", Fields.of("m_Enabled", true)));
        Assets.gameObject(bundle, "Light");
        bundle.writeTo(job.in());

        List<String> withoutMesh = prefabs();
        assertThat(withoutMesh.get(0)).startsWith("failed: none of its meshes").contains("Mesh 2");
        assertThat(withoutMesh.subList(1, 3))
                .containsExactly(
                        "skipped: it is part of its root's hierarchy",
                        "skipped: nothing in its hierarchy draws a mesh or a sprite");
        assertThat(job.files()).isEmpty();
        meshes.writeTo(job.in());
        assertThat(prefabs().get(0)).isEqualTo("written hero.glb");
        BundleFixture larger = new BundleFixture("meshes");
        Assets.triangle(larger, 2);
        larger.writeTo(job.in());
        assertThat(prefabs().get(0)).isEqualTo("written hero.glb");
    }

    @Test
    void aPrefabThatLacksSomeMeshesSaysSoInEveryRun() {
        Handle root = bundle.publish("hero.prefab", drawing(Assets.triangle(bundle, 1)));
        Assets.parent(drawing(Assets.triangle(new BundleFixture("meshes"), 1)), root);
        bundle.writeTo(job.in());
        String first = prefabs().get(0);
        assertThat(first).startsWith("written hero.glb: ").contains("Mesh 2");
        assertThat(prefabs().get(0)).isEqualTo(first.replace("written", "unchanged"));
        try (Build build = Build.open(job.in())) {
            new Converter(build, new ExtractOptions().prefabs(true))
                    .convert(build.find("hero.prefab").get(0));
            assertThat(build.problems()).singleElement().asString().contains("its model lacks meshes");
        }
    }

    @Test
    void aPrefabOfEmptyMeshesIsSkipped() {
        drawing(bundle.add("Mesh", Fields.of()));
        bundle.writeTo(job.in());
        assertThat(prefabs()).containsExactly("skipped: nothing in its hierarchy draws a mesh or a sprite");
    }

    private Handle drawing(Handle mesh) {
        Handle owner = Assets.gameObject(bundle, "Part");
        Assets.attach(owner, bundle.add("MeshFilter", Fields.of("m_Mesh", mesh)));
        Assets.attach(owner, bundle.add("MeshRenderer", Fields.of("m_Enabled", true)));
        return owner;
    }

    @Test
    void oneCallGivesAFileForAStream() throws IOException {
        try (Build build = Build.open(Path.of("../testdata/sample"))) {
            AssetFile file = new Converter(build)
                    .convert(build.find("assets/shaders/lit.shader").get(0))
                    .files()
                    .get(0);
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            assertThat(file.writeTo(out)).isEmpty();
            assertThat(file.extension()).isEqualTo("shader");
            assertThat(out.toString(StandardCharsets.UTF_8)).contains("Shader \"Sample/Lit\"");
        }
    }

    private List<String> prefabs() {
        return Extractions.describe(
                job.run(new ExtractOptions().prefabs(true), Select.types(List.of("GameObject")), 2));
    }

    private List<String> run() {
        bundle.writeTo(job.in());
        return job.run();
    }

    private int widthOf(String png) throws IOException {
        return ByteBuffer.wrap(Files.readAllBytes(job.out().resolve(png))).getInt(16);
    }
}
