package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.testdata.Assets;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.testdata.SampleBuild;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectCommandTest {
    private static final String SCENE = "Assets/Scenes/Start.unity";
    private static final String STUB = "Assets/Scripts/Assembly-CSharp/Walker.cs";

    @TempDir
    Path folder;

    @Test
    void aMonoPlayerGetsItsScenesSettingsPluginsAndStubs() throws IOException {
        Path data = monoPlayer();
        Path out = folder.resolve("out");
        Run run = Run.of("project", "--json", "-o", out, data);
        assertThat(run.status()).isZero();
        assertThat(run.column("output"))
                .filteredOn(path -> !path.toString().endsWith(".meta"))
                .containsExactlyInAnyOrder(
                        SCENE,
                        STUB,
                        "Assets/Scripts/Assembly-UnityScript/Walker.cs",
                        "Assets/Plugins/Assembly-CSharp-firstpass/Fader.cs",
                        "Assets/Plugins/Tweens.dll",
                        "Packages/manifest.json",
                        "ProjectSettings/TagManager.asset",
                        "ProjectSettings/EditorBuildSettings.asset",
                        "ProjectSettings/ProjectVersion.txt");
        assertThat(out.resolve(SCENE))
                .content()
                .contains("m_TagString: Enemy", "SceneRoots:", "{fileID: 11500000, " + guidOf(out.resolve(STUB)))
                .contains(guidOf(out.resolve("Assets/Plugins/Tweens.dll")));
        assertThat(out.resolve(STUB)).content().doesNotContain("namespace");
        assertThat(out.resolve("Assets/Scripts/Assembly-UnityScript/Walker.cs"))
                .content()
                .contains("namespace FromUnityScript");
        assertThat(out.resolve("ProjectSettings/ProjectVersion.txt")).hasContent("m_EditorVersion: 2022.3.20f1");
        assertThat(Run.of("project", "--json", "-o", out, data).column("status"))
                .containsOnly("unchanged");
    }

    @Test
    void aProjectOfAnEarlierReleaseLosesItsPredefinedPluginsAndNothingOfTheUsers() throws IOException {
        Path out = earlierProject();
        Files.writeString(out.resolve("Assets/Plugins/Assembly-CSharp.dll"), "patched");
        Path mine = out.resolve("Assets/Mine.unity");
        String scene = Files.readString(out.resolve(SCENE)).replaceFirst("\n", "\n" + "#\n".repeat(70_000));
        Files.writeString(mine, scene);

        Run run = Run.of("project", "-o", out, monoPlayer());
        assertThat(run.status()).isZero();
        assertThat(out.resolve("Assets/Plugins")).isDirectoryNotContaining("glob:**/Assembly-*.dll*");
        assertThat(out.resolve("Assets/Plugins/Tweens.dll")).exists();
        assertThat(out.resolve("Superseded/Assembly-CSharp.dll")).hasContent("patched");
        assertThat(out.resolve(SCENE)).content().contains(guidOf(out.resolve(STUB)));
        assertThat(mine).content().isEqualTo(scene);
        assertThat(run.err())
                .contains("assign them again (Assets/Mine.unity)", "(Superseded/")
                .doesNotContain("still there");
        assertThat(Run.of("project", "-o", out, monoPlayer()).err()).doesNotContain("Superseded");
    }

    @Test
    void theUsersOwnSourceTakesThePlaceOfAStub() throws IOException {
        Path out = earlierProject();
        Path walker = Files.writeString(out.resolve("Assets/Walker.cs"), "class Walker {}");
        Files.writeString(out.resolve("Assets/Fader.cs"), "class Fader {}");
        Files.writeString(out.resolve("Assets/Fader.cs.meta"), "guid: " + "ab".repeat(16));

        for (int runs = 0; runs < 2; runs++) {
            Run run = Run.of("project", "-o", out, monoPlayer());
            assertThat(run.status()).isZero();
            assertThat(run.err()).doesNotContain("still there");
            assertThat(out.resolve(STUB)).doesNotExist();
            assertThat(out.resolve(SCENE)).content().contains(guidOf(walker), "guid: " + "ab".repeat(16));
            assertThat(walker).hasContent("class Walker {}");
        }
    }

    @Test
    void aFilterChoosesFilesAndTheRunEndsWithWhatIsNotRestored() {
        Path build = folder.resolve("build");
        Path out = folder.resolve("out");
        SampleBuild.writeTo(build);
        Run run = Run.of("project", "-o", out, "--type", "Shader", build);
        assertThat(run.out()).contains(".shader").doesNotContain(".prefab");
        assertThat(run.err()).containsOnlyOnce("not restored: the code of shaders");
        assertThat(Run.of("project", "-o", out, "--project", out, build).status())
                .isEqualTo(2);
    }

    private Path monoPlayer() throws IOException {
        Path data = Files.createDirectories(folder.resolve("Game_Data/Managed")).getParent();
        FileFixture managers = new FileFixture("globalgamemanagers", Engine.DEFAULT);
        managers.add("BuildSettings", Fields.of("scenes", List.of("Assets/Scenes/Start.unity")));
        managers.add("TagManager", Fields.of("tags", List.of("Ball", "Enemy")));
        FileFixture level = new FileFixture("level0", Engine.DEFAULT);
        Handle object = Assets.gameObject(level, "Slime");
        object.fields().put("m_Tag", 20_001);
        List<String> assemblies = List.of(
                "Assembly-CSharp",
                "Assembly-UnityScript",
                "Assembly-CSharp-firstpass",
                "Tweens",
                "UnityEngine.CoreModule",
                "mscorlib");
        List<String> classes = List.of("Walker", "Walker", "Fader", "Tween");
        for (int i = 0; i < classes.size(); i++) {
            Handle script = Assets.script(managers, classes.get(i));
            script.fields().put("m_AssemblyName", assemblies.get(i) + ".dll");
            Assets.attach(object, level.addBehaviour(script, List.of(), Fields.of()));
        }
        for (String name : assemblies) {
            Files.writeString(data.resolve("Managed/" + name + ".dll"), "MZ" + name);
        }
        for (FileFixture file : List.of(managers, level)) {
            Files.write(data.resolve(file.fileName()), file.fileBytes().stream().readAllBytes());
        }
        return data;
    }

    /** Returns what release 0.2.0 made of that player. */
    private Path earlierProject() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(Path.of("src/test/resources/project-0.2.0.zip"))) {
            return ImportCommandTest.copy(zip.getPath("/"), folder.resolve("out"));
        }
    }

    private static String guidOf(Path asset) throws IOException {
        return Files.readAllLines(Path.of(asset + ".meta")).get(1);
    }
}
