package io.unbundle;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.io.ByteSource;
import io.unbundle.model.GameObject;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What paths, scenes and hierarchies mean. */
class MeaningTest {
    private final BundleFixture bundle = new BundleFixture("b");

    private Build open() {
        return Build.open("b", ByteSource.of(bundle.bytes()), new BuildOptions());
    }

    private List<String> mainObjects() {
        try (Build build = open()) {
            return build.select(asset -> !asset.container().isEmpty() && !asset.isSubAsset()).stream()
                    .map(Asset::name)
                    .toList();
        }
    }

    /** Real bundles list a model's root before its other game objects, and a file's object before all others. */
    @Test
    void theMainObjectIsListedFirstWhateverItsClassAndPlace() {
        Handle part = Assets.gameObject(bundle, "Lid");
        Handle root = Assets.gameObject(bundle, "Chest");
        Handle material = bundle.add("Material", Fields.of("m_Name", "Overlay"));
        bundle.publish("chest.fbx", root);
        bundle.publish("chest.fbx", part);
        bundle.publish("notes.asset", Assets.text(bundle, "Notes", ""));
        bundle.publish("notes.asset", material);
        assertThat(mainObjects()).containsExactly("Chest", "Notes");
    }

    @Test
    void aSpriteStandsForItsPathOnlyWhenItIsAlone() {
        Handle page = Assets.texture(bundle, "Page", 4, 0);
        bundle.publish("coin.png", Assets.sprite(bundle, "Coin", page));
        bundle.publish("walk.png", Assets.sprite(bundle, "Walk0", page));
        bundle.publish("walk.png", Assets.sprite(bundle, "Walk1", page));
        assertThat(mainObjects()).containsExactly("Coin");
    }

    @Test
    void aRenamedLevelIsStillAScene() {
        FileFixture level = new FileFixture("backup", Engine.DEFAULT);
        level.add("RenderSettings", Fields.of());
        try (Build renamed = Build.open("backup", level.fileBytes(), new BuildOptions());
                Build other = open()) {
            assertThat(renamed.scenes()).extracting(Scene::path).containsExactly("backup.unity");
            assertThat(renamed.sceneOf(renamed.files().get(0)))
                    .hasValue(renamed.scenes().get(0));
            assertThat(other.sceneOf(other.files().get(0))).isEmpty();
        }
    }

    @Test
    void aWalkReportsACycleAndGoesOnBesideIt() {
        Handle root = Assets.gameObject(bundle, "Root");
        Handle broken = Assets.gameObject(bundle, "Broken");
        Handle sound = Assets.gameObject(bundle, "Sound");
        Assets.parent(broken, root);
        Assets.parent(sound, root);
        Assets.parent(Assets.gameObject(bundle, "Leaf"), sound);
        Assets.transformOf(broken).fields().put("m_Children", List.of(Assets.transformOf(root)));
        try (Build build = open()) {
            List<String> paths = new ArrayList<>();
            build.stream(GameObject.TYPE).toList().get(0).walk("", (member, above) -> {
                paths.add(above + member.name());
                return Optional.of(above + member.name() + "/");
            });
            assertThat(paths).containsExactly("Root", "Root/Broken", "Root/Sound", "Root/Sound/Leaf");
            assertThat(build.problems()).singleElement().asString().contains("reaches it twice");
        }
    }
}
