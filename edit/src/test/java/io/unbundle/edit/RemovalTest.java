package io.unbundle.edit;

import static io.unbundle.edit.Written.named;
import static io.unbundle.edit.Written.objectsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import io.unbundle.Build;
import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;
import io.unbundle.model.AssetBundle;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.TypeNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RemovalTest {
    @TempDir
    Path folder;

    private final BundleFixture bundle = new BundleFixture("things");
    private final Handle note = bundle.publish("a.txt", Assets.text(bundle, "note", "hello"));
    private final Handle wall = Assets.texture(bundle, "wall", 4, 0);
    private final Handle paint = bundle.publish("b.mat", Assets.material(bundle, "paint", wall, List.of(), Map.of()));

    @Test
    void takesTheObjectOutOfTheContainerAndMovesThePreloadRanges() {
        try (Build build = Build.open(bundle.writeTo(folder))) {
            removing(build, "note").saveAs(output());
        }

        try (Build build = Build.open(output())) {
            AssetBundle table = build.bundles().get(0).assetBundle().orElseThrow();
            assertThat(table.entries()).containsExactly(new AssetBundle.Entry("b.mat", to(paint), 0, 2));
            assertThat(table.preloadTable()).containsExactly(to(paint), to(wall));
            assertThat(build.files().get(0).find(note.pathId())).isEmpty();
        }
    }

    @Test
    void takesTheObjectOutOfAScenesPreloadData() {
        bundle.add("PreloadData", Fields.of("m_Name", "preload", "m_Assets", List.of(note, wall)));
        try (Build build = Build.open(bundle.writeTo(folder))) {
            removing(build, "note").saveAs(output());
        }

        assertThat(Written.valueOf(output(), "preload").get("m_Assets"))
                .extracting(value -> value.asReference().pathId())
                .containsExactly(wall.pathId());
    }

    @Test
    void isRefusedWhileAnObjectRefersToIt() {
        try (Build build = Build.open(bundle.writeTo(folder))) {
            assertRefused(removing(build, "wall"), "Material 4 refers to the object 3");

            removing(build, "wall").force().saveAs(output());
            assertThat(objectsOf(output())).containsOnlyKeys(1L, 2L, 4L);
        }
    }

    @Test
    void judgesTheEditAsAWhole() {
        try (Build build = Build.open(bundle.writeTo(folder))) {
            Asset material = named(build, "paint");

            removing(build, "wall").remove(material).saveAs(output());
            assertThat(objectsOf(output())).containsOnlyKeys(1L, 2L);

            removing(build, "wall")
                    .set(material, "m_Shader", new Reference(0, 0))
                    .saveAs(output(), StandardCopyOption.REPLACE_EXISTING);
            assertThat(objectsOf(output())).containsOnlyKeys(1L, 2L, 4L);

            Edit edit = removing(build, "note");
            edit.addLike(material, material.read().with("m_Shader", to(note)));
            assertRefused(edit, "Material 5 refers to the object 2");
        }
    }

    @Test
    void seesReferencesFromOtherOpenFiles() {
        BundleFixture other = new BundleFixture("other");
        Assets.material(other, "far", note, List.of(), Map.of());
        try (Build build = Build.open(bundle.writeTo(folder), other.writeTo(folder))) {
            assertRefused(removing(build, "note"), other.fileName() + ": Material 2 refers to the object 2");
        }
    }

    @Test
    void searchesTheBytesOfObjectsWithoutALayout() {
        BundleFixture other = new BundleFixture("other", Engine.DEFAULT.withoutTrees());
        TypeNode link = TypeNode.struct(
                "PPtr<Object>",
                "link",
                List.of(TypeNode.leaf("int", "m_FileID", 4), TypeNode.leaf("SInt64", "m_PathID", 8)));
        other.addBehaviour(Assets.script(other, "Holder"), List.of(link), Fields.of("link", note));
        try (Build build = Build.open(bundle.writeTo(folder), other.writeTo(folder))) {
            assertRefused(removing(build, "note"), "cannot be read, and seems to refer to the object 2");
        }
    }

    @Test
    void isRefusedWhereAFileCouldNotBeSearched() throws IOException {
        try (Build build = Build.open(bundle.writeTo(folder), Files.writeString(folder.resolve("cut"), "UnityFS"))) {
            assertRefused(removing(build, "note"), "not all files could be searched");
        }
    }

    @Test
    void asksForTheKeyOfAFileThatCouldNotBeSearched() throws IOException {
        try (Build build = Build.open(bundle.writeTo(folder), Written.encrypted(folder))) {
            assertThatExceptionOfType(UsageException.class)
                    .isThrownBy(removing(build, "note")::saveInPlace)
                    .returns(Remedy.KEY, UsageException::remedy)
                    .extracting(UsageException::reason, STRING)
                    .startsWith("nothing is removed (unless forced): not all files could be searched")
                    .doesNotContain("BuildOptions");
        }
    }

    @Test
    void guardsTheTableOfContentsAndEntriesInUse() {
        String stream = bundle.fileName() + ".resS";
        try (Build build = Build.open(bundle.writeTo(folder))) {
            assertRefused(removing(build, "things"), "is the table of contents");
            assertRefused(Edit.of(build, build.bundles().get(0)).removeEntry(stream), "Texture2D 3 has its data in");

            removing(build, "wall")
                    .remove(named(build, "paint"))
                    .removeEntry(stream)
                    .saveAs(output());
        }
        try (Build build = Build.open(output())) {
            assertThat(build.bundles().get(0).entries()).hasSize(1);
        }
    }

    @Test
    void aRemovedObjectCannotBeChanged() {
        try (Build build = Build.open(bundle.writeTo(folder))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> removing(build, "note").set(named(build, "note"), "m_Name", ""))
                    .withMessageEndingWith("has been removed");
        }
    }

    private void assertRefused(Edit edit, String reason) {
        Path refused = folder.resolve("refused");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> edit.saveAs(refused))
                .withMessageContaining(reason);
        assertThat(refused).doesNotExist();
    }

    private static Edit removing(Build build, String name) {
        Asset asset = named(build, name);
        return Edit.of(build, asset).remove(asset);
    }

    private static Reference to(Handle object) {
        return new Reference(0, object.pathId());
    }

    private Path output() {
        return folder.resolve("out");
    }
}
