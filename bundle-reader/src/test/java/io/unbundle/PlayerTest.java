package io.unbundle;

import static io.unbundle.Builds.named;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFileWriter;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.TypeTree;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files without type trees. */
class PlayerTest {
    private static final Engine PLAYER = Engine.DEFAULT.withoutTrees();
    private static final int TEXT_ASSET = 49;

    /** As many bytes as a TextAsset has, in another order. */
    private static final TypeNode FORKED = TypeNode.struct(
            "TextAsset", "Base", List.of(TypeNode.string("m_Name"), TypeNode.leaf("int", "m_Extra", 4)));

    @TempDir
    Path folder;

    private Path write(FileFixture file) {
        return Builds.write(folder, file.fileName(), Builds.bytes(file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.0.0", "2017.4.1f1", "6000.9.0f1"})
    void theHashPicksTheLayoutWhateverTheVersionSays(String claimed) {
        TypeNode tree = Engine.of("2020.3.5f1", 22).layout("Texture2D");
        byte[] texture = TypeTree.of(tree).encode(Fields.of("m_Width", 3, "m_MipCount", 7), () -> ByteOrder.BIG_ENDIAN);
        SerializedFileWriter writer = SerializedFileWriter.create(22, ByteOrder.BIG_ENDIAN, claimed, 0);
        writer.add(1, writer.addType(28, tree), ByteSource.of(texture));
        try (Build build = Builds.open(writer.stripTrees().write().readAll(Limits.DEFAULT))) {
            assertThat(build.assets().get(0).read().get("m_MipCount").asInt()).isEqualTo(7);
        }
    }

    @Test
    void aForksLayoutIsNeverGuessedButIsTakenFromAnotherFile() {
        FileFixture player = new FileFixture("resources.assets", PLAYER);
        player.add(TEXT_ASSET, FORKED, Fields.of("m_Name", "forked"));
        write(player);
        try (Build build = Build.open(folder)) {
            assertThatThrownBy(named(build, "forked")::read)
                    .isInstanceOf(UnsupportedFormatException.class)
                    .hasMessageContaining("BuildOptions.typePackage");
            assertThat(build.problems()).isEmpty();
        }
        BundleFixture withTrees = new BundleFixture("other");
        withTrees.add(TEXT_ASSET, FORKED, Fields.of());
        withTrees.writeTo(folder);
        try (Build build = Build.open(folder)) {
            assertThat(named(build, "forked").read().fieldNames()).containsExactly("m_Name", "m_Extra");
        }
    }

    @Test
    void aScriptListsWithoutItsAssemblyAndSaysWhatWouldHelp() {
        FileFixture player = new FileFixture("level0", PLAYER);
        player.addBehaviour(
                Assets.script(player, "Door"), List.of(TypeNode.leaf("int", "code", 4)), Fields.of("m_Name", "front"));
        try (Build build = Build.open(write(player))) {
            Asset door = named(build, "front");
            assertThat(door.peek("m_Script")
                            .flatMap(door::resolve)
                            .orElseThrow()
                            .name())
                    .isEqualTo("Door");
            assertThatThrownBy(door::read)
                    .hasMessageContaining("whole player")
                    .hasMessageContaining("BuildOptions.assemblies");
        }
    }

    @Test
    void containersComeFromTheResourcesTableAndScenesFromTheBuildSettings() {
        FileFixture resources = new FileFixture("resources.assets", PLAYER);
        Handle text = Assets.text(resources, "intro", "hello");
        FileFixture managers = new FileFixture("globalgamemanagers", PLAYER);
        managers.add("ResourceManager", Fields.of("m_Container", List.of(Fields.pair("texts/intro", text))));
        managers.add("BuildSettings", Fields.of("scenes", List.of("Assets/Menu.unity", "Assets/Game.unity")));
        FileFixture level = new FileFixture("level1", PLAYER);
        Assets.gameObject(level, "Camera");
        List.of(resources, managers, level).forEach(this::write);
        try (Build all = Build.open(folder);
                Build alone = Build.open(folder.resolve("resources.assets"))) {
            assertThat(all.find("texts/intro")).containsExactly(named(all, "intro"));
            assertThat(all.scenes()).extracting(Scene::path).containsExactly("Assets/Game.unity");
            assertThat(named(alone, "intro").container()).isEqualTo("texts/intro");
            assertThat(alone.assets()).hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"globalgamemanagers, level0 level2", "mainData, level0"})
    void aListedSceneWhoseFileIsGoneIsAbsent(String settings, String absent) {
        FileFixture managers = new FileFixture(settings, PLAYER);
        managers.add("BuildSettings", Fields.of("scenes", List.of("A.unity", "B.unity", "C.unity")));
        FileFixture level = new FileFixture("level1", PLAYER);
        Assets.gameObject(level, "Camera");
        List.of(managers, level).forEach(this::write);
        try (Build build = Build.open(folder)) {
            assertThat(build.absentBundles()).extracting(AbsentBundle::name).containsExactly(absent.split(" "));
        }
        try (Build alone = Build.open(folder.resolve(settings))) {
            assertThat(alone.absentBundles()).isEmpty();
        }
    }
}
