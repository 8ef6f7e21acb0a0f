package io.unbundle.analysis.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.unbundle.Build;
import io.unbundle.analysis.graph.Builds;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.sqlite.Index;
import io.unbundle.analysis.sqlite.IndexedBuild;
import io.unbundle.container.Compression;
import io.unbundle.serialized.Asset;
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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class BuildDiffTest {
    @RegisterExtension
    final Builds builds = new Builds();

    @TempDir
    Path folder;

    /** One of the two builds. The new one has other path ids, stream offsets and compression throughout. */
    private record Version(boolean isNew, List<FileFixture> files) {
        BundleFixture bundle(String name) {
            BundleFixture bundle = new BundleFixture(name).compression(isNew ? Compression.LZMA : Compression.LZ4);
            bundle.nextPathId(isNew ? 3 : 2);
            bundle.stream(new byte[isNew ? 100 : 0]);
            files.add(bundle);
            return bundle;
        }

        FileFixture scene(Engine engine) {
            FileFixture scene = new FileFixture("level0", engine);
            files.add(scene);
            return scene;
        }

        <T> T pick(T old, T fresh) {
            return isNew ? fresh : old;
        }
    }

    @Test
    void orderOfObjectsAndPreloadsIsNoDifference() {
        BuildDiff diff = diff(v -> {
            BundleFixture art = v.bundle("art");
            BundleFixture props = v.bundle("props");
            for (String name : v.pick(List.of("a", "b"), List.of("b", "a"))) {
                Handle material = Builds.material(art, "twin", Assets.texture(art, "twin", 4, 0));
                props.publish(name, Builds.prop(props, "twin", material));
            }
        });

        assertThat(diff.isEmpty()).isTrue();
        assertThat(diff.causes()).extracting(PatchCause::reason).containsExactly(PatchCause.Reason.STORAGE);
    }

    @Test
    void aChangedTextureChangesNothingThatRefersToIt() {
        BuildDiff diff = diff(v -> {
            BundleFixture art = v.bundle("art");
            BundleFixture props = v.bundle("props");
            Handle material = Builds.material(props, "Wood", Assets.texture(art, "Grain", 8, v.pick(0, 1)));
            props.publish("crate", Builds.prop(props, "Crate", material));
        });

        assertThat(rows(diff)).containsExactly("CHANGED Texture2D Grain [] stream");
        assertThat(diff.bundles()).extracting(BuildDiffTest::nameOf).containsExactly("art");
        assertThat(diff.causes())
                .extracting(PatchCause::description, cause -> cause.files().size())
                .containsExactlyInAnyOrder(
                        tuple("Texture2D Grain changed", 1), tuple("only the needed bundle art changed", 1));
    }

    @Test
    void findsAddedRemovedMovedAndRenamedAssets() {
        BuildDiff diff = diff(v -> {
            BundleFixture a = v.bundle("a");
            BundleFixture b = v.bundle("b");
            a.publish(v.pick("gone", "new"), Assets.text(a, v.pick("gone", "new"), v.pick("x", "y")));
            v.pick(a, b).publish("moves", Assets.text(v.pick(a, b), "moves", "m"));
            a.publish(v.pick("here", "there"), Assets.text(a, "repathed", "p"));
            a.publish("renamed", Assets.text(a, v.pick("Old", "New"), "r"));
        });

        assertThat(rows(diff))
                .containsExactlyInAnyOrder(
                        "ADDED TextAsset new []",
                        "REMOVED TextAsset gone []",
                        "MOVED TextAsset moves []",
                        "CHANGED TextAsset repathed [] container",
                        "CHANGED TextAsset New [m_Name]");
    }

    @Test
    void seesAReferenceTurnToANamesake() {
        BuildDiff diff = diff(v -> {
            BundleFixture a = v.bundle("a");
            Handle first = a.publish("1", Assets.texture(a, "same", 4, 0));
            Handle second = a.publish("2", Assets.texture(a, "same", 4, 0));
            a.publish("m", Builds.material(a, "m", v.pick(first, second)));
        });

        assertThat(rows(diff)).containsExactly("CHANGED Material m [m_SavedProperties.m_TexEnvs[0].second.m_Texture]");
    }

    @Test
    void seesAReferenceTurnToAnIdenticalSibling() {
        BuildDiff diff = diff(v -> {
            BundleFixture a = v.bundle("a");
            Handle root = a.publish("p", Assets.gameObject(a, "Root"));
            Handle target = v.pick(Builds.child(root, "twin"), Builds.child(root, "twin"));
            Assets.attach(root, Builds.node(Assets.script(a, "Aim"), "", 0, List.of(target)));
        });

        assertThat(rows(diff)).containsExactly("CHANGED MonoBehaviour Root [targets[0]]");
    }

    @Test
    void followsASceneWhosePathIdsHaveShifted() {
        BuildDiff diff = diff(v -> {
            FileFixture scene = v.scene(Engine.DEFAULT);
            Handle forest = Assets.gameObject(scene, "Forest");
            Handle park = Assets.gameObject(scene, "Park");
            for (int x : v.pick(List.of(1, 2, 3), List.of(0, 1, 2, 3))) {
                Assets.transformOf(Builds.child(forest, "Tree")).fields().put("m_LocalPosition", List.of(x, 0, 0));
            }
            Builds.child(v.pick(forest, park), "Fox");
        });

        assertThat(rows(diff))
                .containsExactlyInAnyOrder(
                        "ADDED GameObject Tree []",
                        "ADDED Transform Tree []",
                        "CHANGED Transform Forest [m_Children[0], m_Children[1], m_Children[2], m_Children[3]]",
                        "CHANGED Transform Park [m_Children]",
                        "CHANGED Transform Fox [m_Father]");
    }

    @Test
    void aRenamedChildIsOneChange() {
        BuildDiff diff = diff(v -> Builds.child(Assets.gameObject(v.scene(Engine.DEFAULT), "Root"), v.pick("A", "B")));

        assertThat(rows(diff)).containsExactly("CHANGED GameObject B [m_Name]");
    }

    @Test
    void aBundleWhoseTargetMovedMustBeFetchedAgain() {
        BuildDiff diff = diff(v -> {
            BundleFixture art = v.bundle(v.pick("art", "shared"));
            Builds.material(v.bundle("props"), "m", art.publish("t", Assets.texture(art, "t", 4, 0)));
        });

        assertThat(rows(diff)).containsExactly("MOVED Texture2D t []");
        assertThat(diff.bundles())
                .extracting(change -> change.change() + " " + nameOf(change) + change.addedDependencies()
                        + change.removedDependencies())
                .containsExactly("CHANGED props[shared][art]", "ADDED shared[][]", "REMOVED art[][]");
    }

    @Test
    void aBundleThatIsGoneChangesNothingThatReferredToIt() {
        BuildDiff diff = diff(v -> {
            BundleFixture art = v.isNew() ? new BundleFixture("art") : v.bundle("art");
            Builds.material(v.bundle("props"), "m", Assets.texture(art, "t", 4, 0));
        });

        assertThat(rows(diff)).containsExactly("REMOVED Texture2D t []");
        assertThat(diff.bundles()).extracting(BundleChange::change).containsExactly(Change.REMOVED);
    }

    @Test
    void pairsHashNamedBundlesByContent() {
        BuildDiff diff = diff(v -> {
            BundleFixture art = v.bundle(v.pick("11111111aaaaaaaa", "99999999bbbbbbbb") + ".bundle");
            BundleFixture props = v.bundle(v.pick("22222222cccccccc", "00000000dddddddd") + ".bundle");
            BundleFixture data = v.bundle(v.pick("33333333eeeeeeee", "44444444ffffffff") + ".bundle");
            props.publish("m", Builds.material(props, "m", art.publish("t", Assets.texture(art, "t", 4, 0))));
            data.publish("d", Assets.text(data, "d", v.pick("1", "2")));
        });

        assertThat(rows(diff)).containsExactly("CHANGED TextAsset d [m_Script]");
        assertThat(diff.bundles())
                .singleElement()
                .satisfies(
                        change -> assertThat(change.oldSource().orElseThrow()).contains("3333"));
    }

    @Test
    void namesTheShaderVariantsThatDiffer() {
        BuildDiff diff = diff(v -> new ShaderFixture("Lit")
                .pass("FORWARD")
                .variant(ShaderPlatform.GLES3, ShaderStage.VERTEX, List.of(), new byte[] {1})
                .variant(ShaderPlatform.GLES3, ShaderStage.VERTEX, List.of("FOG"), new byte[v.pick(2, 3)])
                .variant(ShaderPlatform.GLES3, ShaderStage.VERTEX, List.of(v.pick("OLD", "NEW")), new byte[] {4})
                .addTo(v.bundle("shaders")));

        assertThat(diff.objects().get(0).details().variants())
                .extracting(change -> change.change() + " " + change.variant().keywords())
                .containsExactly("CHANGED [FOG]", "ADDED [NEW]", "REMOVED [OLD]");
    }

    @Test
    void aTableDiffersOnlyInWhatNothingElseShows() {
        BuildDiff diff =
                diff(v -> new Handle(v.bundle("a"), 1).fields().putAll(Fields.of("m_PathFlags", v.pick(0, 7))));

        assertThat(rows(diff)).containsExactly("CHANGED AssetBundle a [m_PathFlags]");
    }

    @Test
    void comparesTheBytesOfWhatItCannotReadAndSaysSo() {
        BuildDiff diff = diff(v -> {
            FileFixture scene = v.scene(Engine.DEFAULT.withoutTrees());
            Builds.node(Assets.script(scene, "Config"), "Speed", v.pick(1, 2), List.of());
        });

        assertThat(rows(diff)).containsExactly("CHANGED MonoBehaviour Speed []");
        assertThat(diff.isComplete()).isFalse();
    }

    @Test
    void anIdenticalBundleIsNotDecodedAgain() throws IOException {
        for (String version : List.of("old", "new")) {
            BundleFixture same = new BundleFixture("same").compression(Compression.LZMA);
            same.publish("wall", Assets.texture(same, "Wall", 512, 0));
            BundleFixture edited = new BundleFixture("edited").compression(Compression.NONE);
            edited.publish("note", Assets.text(edited, "Note", version));
            same.writeTo(Files.createDirectories(folder.resolve(version)));
            edited.writeTo(folder.resolve(version));
        }
        try (Build before = Build.open(folder.resolve("old"));
                Build after = Build.open(folder.resolve("new"))) {
            assertThat(rows(BuildDiff.of(before, after))).containsExactly("CHANGED TextAsset Note [m_Script]");
            assertThat(after.decodedBytes()).isLessThan(before.decodedBytes() / 10);
            assertThat(after.find("wall")).extracting(Asset::name).containsExactly("Wall");
        }
    }

    private BuildDiff diff(Consumer<Version> fill) {
        Function<Boolean, ReferenceGraph> scan = isNew -> {
            Version version = new Version(isNew, new ArrayList<>());
            fill.accept(version);
            return builds.scan(folder, version.files.toArray(FileFixture[]::new));
        };
        ReferenceGraph before = scan.apply(false);
        ReferenceGraph after = scan.apply(true);
        BuildDiff diff = BuildDiff.of(before, after);
        Index.write(before, folder.resolve("old.db"));
        assertThat(withoutFields(BuildDiff.of(IndexedBuild.read(folder.resolve("old.db")), after)))
                .isEqualTo(withoutFields(diff));
        return diff;
    }

    /** Returns all that an index of the old build must tell too. */
    static List<Object> withoutFields(BuildDiff diff) {
        List<?> objects = diff.objects().stream()
                .map(row -> List.of(
                        row.change(),
                        row.oldPlace(),
                        row.place(),
                        row.name(),
                        row.sizeChange(),
                        row.details().stream(),
                        row.details().container(),
                        row.details().variants()))
                .toList();
        return List.of(
                objects, diff.types(), diff.bundles(), diff.files(), diff.addresses(), diff.causes(), diff.total());
    }

    private static String nameOf(BundleChange bundle) {
        return String.valueOf(Path.of(bundle.source()).getFileName());
    }

    private static List<String> rows(BuildDiff diff) {
        return diff.objects().stream()
                .map(row -> row.change() + " " + row.asset().type() + " " + row.name() + " "
                        + row.details().fields() + (row.details().stream() ? " stream" : "")
                        + (row.details().container() ? " container" : ""))
                .toList();
    }
}
