package io.unbundle.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.analysis.page.PageIds;
import io.unbundle.io.Limits;
import io.unbundle.testdata.ArcadeFixture;
import io.unbundle.testdata.Archives;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import java.io.ByteArrayInputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewerTest {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static Build build;
    private static Viewer viewer;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        Showroom.writeTo(folder);
        build = Build.open(folder);
        viewer = Viewer.start(build);
        assertThat(text("parts")).endsWith("{\"task\":\"\"}\n");
    }

    @AfterAll
    static void stop() {
        viewer.close();
        build.close();
    }

    private static String place(String name) {
        return new PageIds(build)
                .of(build.select(asset -> asset.name().equals(name)).get(0));
    }

    private static HttpResponse<byte[]> get(String route) throws Exception {
        return CLIENT.send(
                HttpRequest.newBuilder(viewer.address().resolve(route)).build(),
                HttpResponse.BodyHandlers.ofByteArray());
    }

    private static String text(String route) throws Exception {
        return new String(get(route).body(), StandardCharsets.UTF_8);
    }

    @Test
    void thePageRunsOnlyItsOwnScripts() throws Exception {
        assertThat(get("").headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("default-src 'none'", "script-src 'sha256-", "frame-ancestors 'none'")
                .doesNotContain("unsafe-", "http", "*");
        assertThat(text("three/loaders/GLTFLoader.js")).contains("class GLTFLoader");
        assertThat(get("three/../Viewer.class").statusCode()).isEqualTo(404);
    }

    @Test
    void markupFromTheBuildIsNeverAPage() throws Exception {
        HttpResponse<byte[]> file = get("file?o=" + place(Showroom.MARKUP));
        assertThat(file.body()).asString().isEqualTo(Showroom.MARKUP);
        assertThat(file.headers().firstValue("Content-Type")).hasValue("application/octet-stream");
        assertThat(file.headers().firstValue("Content-Disposition").orElseThrow())
                .startsWith("attachment;")
                .endsWith(".html");
        assertThat(file.headers().firstValue("Content-Security-Policy").orElseThrow())
                .contains("sandbox");
        assertThat(text("preview?o=" + place(Showroom.MARKUP)) + text("parts")).doesNotContain("<");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "file",
                "file?o=../pom.xml",
                "file?o=999.0",
                "object?o=0.999",
                "object?o=-1.0",
                "object?o=99999999999.0",
                "pixels?o=FLAG&mip=2",
                "pixels?o=0.0",
                "fields?o=FLAG&path=99",
                "children?scene=1",
                "variants?o=FLAG"
            })
    void refusesWhatIsNotInTheBuild(String route) throws Exception {
        assertThat(get(route.replace("FLAG", place("Flag"))).statusCode()).isEqualTo(400);
    }

    @Test
    void aDamagedObjectFailsByItself() throws Exception {
        assertThat(get("pixels?o=" + place("Torn")).statusCode()).isEqualTo(422);
        assertThat(text("object?o=" + place("Torn"))).contains("8×8 RGBA32");
        assertThat(get("pixels?mip=1&o=" + place("Flag")).body()).containsExactly(0, 0, 0, 1, 0, 0, 0, 1, 9, 9, 9, -1);
    }

    @Test
    void aSelectionIsAZipFileThatNamesWhatItLacks() throws Exception {
        String places = Stream.of("Flag", "Torn", "../../blob", "Flag", "Sail", "Body")
                .map(ViewerTest::place)
                .collect(Collectors.joining("+"));
        HttpRequest request = HttpRequest.newBuilder(viewer.address().resolve("files"))
                .POST(HttpRequest.BodyPublishers.ofString("objects=" + places))
                .build();
        Map<String, byte[]> files = Archives.unzip(
                CLIENT.send(request, HttpResponse.BodyHandlers.ofByteArray()).body());
        assertThat(files.keySet())
                .containsExactly(
                        "Texture2D/Flag.png",
                        "TextAsset/.._.._blob.bytes",
                        "Texture2D/Flag~2.png",
                        "GameObject/Sail.glb",
                        "GameObject/Body.json",
                        "NOT-INCLUDED.txt");
        assertThat(ImageIO.read(new ByteArrayInputStream(files.get("Texture2D/Flag.png")))
                        .getRGB(0, 0))
                .isEqualTo(0xFF0000FF);
        assertThat(files.get("NOT-INCLUDED.txt"))
                .asString()
                .startsWith("Texture2D Torn (")
                .hasLineCount(1);
    }

    @Test
    void aCubemapIsAZipFileOfItsFaces() throws Exception {
        assertThat(Archives.unzip(get("file?o=" + place("Sky")).body()))
                .hasSize(6)
                .containsKey("Cubemap/Sky.face5.png");
    }

    @Test
    void aSceneIsOneModelUnlessThatWouldBeEmpty(@TempDir Path game) throws Exception {
        assertThat(get("file?scene=0").statusCode()).isEqualTo(422);
        assertThat(text("file?scene=0")).contains("the scene has no mesh, sprite or tile");
        FileFixture managers = new FileFixture("globalgamemanagers", Engine.DEFAULT);
        managers.add("BuildSettings", Fields.of("scenes", List.of("Assets/Main.unity")));
        for (FileFixture file : List.of(managers, ArcadeFixture.scene())) {
            Files.write(game.resolve(file.fileName()), file.fileBytes().readAll(Limits.DEFAULT));
        }
        try (Build arcade = Build.open(game);
                Viewer other = Viewer.start(arcade)) {
            HttpResponse<byte[]> scene = get(other.address() + "file?scene=0");
            assertThat(scene.headers().firstValue("Content-Disposition").orElseThrow())
                    .endsWith("''Main.glb");
            assertThat(scene.body()).asString().startsWith("glTF").contains("Fence", "Tiles");
        }
    }

    @Test
    void optionsNarrowTheListAndRewordTheProblems() throws Exception {
        Viewer.Options options = new Viewer.Options()
                .title("Nightly")
                .only(Select.types("Shader"))
                .reword(reason -> reason.replace("git lfs pull", "fetch it"));
        try (Viewer other = Viewer.start(build, options)) {
            assertThat(text(other.address() + "parts"))
                    .contains("Nightly", "Sample/Lit", "fetch it")
                    .doesNotContain("Flag");
        }
    }
}
