package io.unbundle;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.container.BundleHeader;
import io.unbundle.container.Entry;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A material, the texture that it refers to, that texture's stream, and a scene. */
public class ContentDirectoryTest {
    private static final String TEXTURE = "a".repeat(32);
    private static final String MATERIAL = "b".repeat(32);
    private static final String SCENE = "c".repeat(32);
    private static final String STREAM = "d".repeat(32);
    private static final String HASH = "e".repeat(32);
    private static final byte[] PIXELS = {1, 2, 3, 4};

    public static final String MANIFEST = """
            {"Version":2,"BuildInfo":{"BuildName":"x"},
            "LoadableScenes":[{"Path":"Assets/Menu.unity","SerializedFile":3}],"SerializedFiles":[
            {"Index":0,"StableId":"Library/unity default resources","IsBuiltIn":true,"SerializedFileDependencies":[]},
            {"Index":1,"StableId":"11","SerializedFileDependencies":[],"ContentHash":"%s"},
            {"Index":2,"StableId":"22","SerializedFileDependencies":[1],"ContentHash":"%s"},
            {"Index":3,"StableId":"33","SerializedFileDependencies":[0],"ContentHash":"%s"}]}""".formatted(TEXTURE, MATERIAL, SCENE);

    @TempDir
    Path folder;

    private final Map<String, byte[]> files = new LinkedHashMap<>();

    @BeforeEach
    void makeFiles() throws IOException {
        FileFixture texture = new FileFixture("11.cfid", Engine.DEFAULT);
        Handle red = texture.add(
                "Texture2D",
                Fields.of("m_Name", "red", "m_StreamData", Fields.of("size", 4, "path", "cah:/" + STREAM)));
        FileFixture material = new FileFixture("22.cfid", Engine.DEFAULT);
        material.add("Material", Fields.of("m_Name", "skin", "m_Shader", red));
        FileFixture scene = new FileFixture("33.cfid", Engine.DEFAULT);
        Assets.gameObject(scene, "Camera");
        files.put(TEXTURE + ".cf", Builds.bytes(texture));
        files.put(MATERIAL + ".cf", Builds.bytes(material));
        files.put(SCENE + ".cf", Builds.bytes(scene));
        files.put(STREAM + ".resS", PIXELS);
        files.put(HASH + ".json", MANIFEST.getBytes(StandardCharsets.UTF_8));
        Files.writeString(folder.resolve("BuildManifestHash.txt"), HASH);
    }

    @Test
    void aFileOfAnEarlierBuildIsLeftOut() {
        String old = "f".repeat(32) + ".cf";
        files.put(old, Builds.bytes(new FileFixture("11.cfid", Engine.DEFAULT)));
        write(false);
        try (Build build = Build.open(folder)) {
            assertThat(build.bundles()).hasSize(3);
            assertThat(build.unreferenced())
                    .extracting(UnreferencedBundle::relativePath)
                    .containsExactly(old);
        }
    }

    private void write(boolean archived) {
        if (!archived) {
            files.forEach((name, bytes) -> Builds.write(folder, name, bytes));
            return;
        }
        UnityFsWriter archive = new UnityFsWriter(BundleHeader.unityFs(8, "6000.6.0f1"));
        files.forEach((name, bytes) ->
                archive.add(name, name.endsWith(".cf") ? Entry.SERIALIZED_FILE : 0, ByteSource.of(bytes)));
        Builds.write(folder, "content0.archive", archive.toByteArray());
    }

    private static void assertLeadsToPixels(Build build) {
        Asset skin = Builds.named(build, "skin");
        assertThat(skin.resolve(skin.read().get("m_Shader")).orElseThrow().stream()
                        .head(9))
                .isEqualTo(PIXELS);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void referencesStreamsAndScenesGoThroughTheManifest(boolean archived) {
        write(archived);
        try (Build build = Build.open(folder)) {
            assertLeadsToPixels(build);
            assertThat(build.scenes()).extracting(Scene::path).containsExactly("Assets/Menu.unity");
            assertThat(build.bundles())
                    .allMatch(bundle -> build.dependencies().missing(bundle).isEmpty());
            assertThat(build.absentBundles()).isEmpty();
            assertThat(build.problems()).isEmpty();
        }
    }

    @Test
    void aFileOfVersion1OpenedAloneFindsTheRest() {
        String first =
                MANIFEST.replace("\"Version\":2", "\"Version\":1").replaceAll("StableId\":\"(\\d+)", "ID\":\"$1.cfid");
        files.put(HASH + ".json", first.getBytes(StandardCharsets.UTF_8));
        write(false);
        try (Build build = Build.open(folder.resolve(MATERIAL + ".cf"))) {
            assertLeadsToPixels(build);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aListedFileThatIsGoneIsAbsent(boolean archived) {
        files.remove(SCENE + ".cf");
        write(archived);
        try (Build build = Build.open(folder)) {
            assertThat(build.absentBundles()).extracting(AbsentBundle::name).containsExactly(SCENE + ".cf");
        }
    }

    @Test
    void aManifestThatIsGoneIsAProblem() {
        files.remove(HASH + ".json");
        write(false);
        try (Build build = Build.open(folder)) {
            assertThat(build.absentBundles()).isEmpty();
            assertThat(build.problems()).singleElement().asString().endsWith(HASH + ".json is missing");
        }
    }
}
