package io.unbundle.analysis.references;

import static io.unbundle.analysis.graph.Builds.assetOf;
import static io.unbundle.analysis.graph.Builds.indexOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.analysis.graph.Builds;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.container.BundleHeader;
import io.unbundle.container.Entry;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Corpus;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ReasonsTest {
    @RegisterExtension
    final Builds builds = new Builds();

    @TempDir
    Path folder;

    private final BundleFixture art = new BundleFixture("art");
    private final BundleFixture props = new BundleFixture("props");
    private final Handle texture = Assets.texture(art, "Wood", 8, 0);
    private final Handle material = art.publish("wood.mat", Builds.material(art, "Wood", texture));
    private final Handle crate = props.publish("crate.prefab", Builds.prop(props, "Crate", material));

    @Test
    void givesAChainWithFieldsFromEachRootAndNoneFromThePreloadTable() {
        ReferenceGraph graph = builds.scan(folder, art, props);
        Reasons reasons = Reasons.of(graph);

        List<Reasons.Chain> chains = reasons.chainsTo(assetOf(graph, texture));

        assertThat(chains).extracting(chain -> chain.root().path()).containsExactly("wood.mat", "crate.prefab");
        assertThat(chains.get(1).steps())
                .extracting(step -> step.asset().type() + " " + step.field())
                .containsExactly(
                        "GameObject m_Component[1].component",
                        "MeshRenderer m_Materials[0]",
                        "Material m_SavedProperties.m_TexEnvs[0].second.m_Texture",
                        "Texture2D ");
        assertThat(reasons.nearestRoots(assetOf(graph, texture)))
                .extracting(Root::path)
                .containsExactly("wood.mat");
    }

    @Test
    void aSceneIsARootAndAnUnusedObjectHasNone() {
        FileFixture level = new FileFixture("level0", Engine.DEFAULT);
        Builds.prop(level, "Floor", material);
        Builds.prop(level, "Wall", material);
        Handle unused = Assets.text(art, "unused", "");
        ReferenceGraph graph = builds.scan(folder, art, level);
        Reasons reasons = Reasons.of(graph);

        assertThat(reasons.chainsTo(assetOf(graph, texture)))
                .extracting(chain -> chain.root().kind() + " " + chain.root().path())
                .containsExactly("ASSET wood.mat", "SCENE level0");
        assertThat(reasons.chainsTo(assetOf(graph, unused))).isEmpty();
        assertThat(reasons.pulledInBy(reasons.scenes().get(0))).hasSize(8).endsWith(assetOf(graph, texture));
    }

    @Test
    void aPlayersSettingsAndBuiltInResourcesAreRoots() {
        FileFixture builtIn = new FileFixture("unity_builtin_extra", Engine.DEFAULT);
        FileFixture settings = new FileFixture("globalgamemanagers", Engine.DEFAULT);
        Handle white = Assets.text(builtIn, "White", "");
        Builds.node(Assets.script(settings, "Settings"), "", 0, List.of(white));
        ReferenceGraph graph = builds.scan(folder, builtIn, settings);

        assertThat(Reasons.of(graph).chainsTo(assetOf(graph, white)))
                .extracting(chain -> chain.root().kind())
                .containsExactly(Root.Kind.BUILT_IN, Root.Kind.SETTINGS);
    }

    @Test
    void aRootHasItsAddressFromTheCatalog() {
        Path addressables = Corpus.FILES.resolve("minesweeper-level-rush-aa");
        assumeTrue(Files.exists(addressables));
        ReferenceGraph graph = builds.scan(addressables);
        Reasons reasons = Reasons.of(graph);

        assertThat(graph.select(Select.types(List.of("Texture2D"))).stream()
                        .map(reasons::chainsTo)
                        .flatMap(List::stream))
                .isNotEmpty()
                .allSatisfy(chain -> assertThat(graph.build().find(chain.root().address()))
                        .containsAnyElementsOf(graph.build().find(chain.root().path())));
    }

    @Test
    void addsUpAllThatAnAssetPullsIn() {
        Assets.texture(art, "Unrelated", 64, 0);
        ReferenceGraph graph = builds.scan(folder, art, props);
        Reasons reasons = Reasons.of(graph);

        List<Asset> pulled = reasons.pulledInBy(assetOf(graph, crate));

        long serialized = graph.build().assets().stream()
                .filter(asset ->
                        !asset.type().equals("AssetBundle") && !asset.name().equals("Unrelated"))
                .mapToLong(asset -> asset.size())
                .sum();
        assertThat(pulled).hasSize(5);
        assertThat(reasons.sizeOf(pulled)).isEqualTo(serialized + 8 * 8 * 4);
    }

    @Test
    void namesTheReferenceBehindADependency() {
        ReferenceGraph graph = builds.scan(folder, art, props);

        assertThat(Crossing.of(graph, ObjectGraph.of(graph).bundle(indexOf(graph, crate)), bundle -> true))
                .containsExactly(new Crossing(
                        ObjectGraph.of(graph).asset(indexOf(graph, crate) + 2),
                        "m_Materials[0]",
                        assetOf(graph, material)));
    }

    @Test
    void anEntitiesSubsceneLeadsToWhatItsArchiveHolds() throws IOException {
        String id = "0123456789abcdef0123456789abcdef";
        String subscene = "fedcba9876543210fedcba9876543210";
        FileFixture file = new FileFixture(id, Engine.DEFAULT);
        Handle stone = Builds.material(file, "Stone", texture);
        Builds.node(Assets.script(file, "ReferencedUnityObjects"), "", 0, List.of(stone));
        Files.write(
                folder.resolve(id),
                new UnityFsWriter(BundleHeader.unityFs(8, Engine.DEFAULT.release()))
                        .add(id, Entry.SERIALIZED_FILE, file.fileBytes())
                        .toByteArray());
        Files.writeString(
                folder.resolve("archive_dependencies.txt"),
                "Archive: " + id + "\r\n\tFile: " + id + "\r\n\t\tObject: " + subscene + ":0\r\n");
        ReferenceGraph graph = builds.scan(folder);
        Reasons reasons = Reasons.of(graph);

        assertThat(reasons.chainsTo(assetOf(graph, stone))).singleElement().satisfies(chain -> {
            assertThat(chain.root().path()).isEqualTo(subscene);
            assertThat(chain.steps()).extracting(Reasons.Step::field).containsExactly("targets[0]", "");
        });
        assertThat(reasons.loadable()).extracting(Asset::type).containsExactly("MonoBehaviour");
    }

    @Test
    void theGraphSpeaksOfAssetsOfItsOwnBuild() {
        ReferenceGraph graph = builds.scan(folder, art, props);
        Asset foreign = assetOf(builds.scan(folder, art), texture);

        assertThat(graph.references(assetOf(graph, material))).containsExactly(assetOf(graph, texture));
        assertThat(graph.referrers(assetOf(graph, texture))).contains(assetOf(graph, material));
        assertThatIllegalArgumentException().isThrownBy(() -> graph.fingerprint(foreign));
    }

    @Test
    void aPlayersDownloadHasItsStreamFiles() throws IOException {
        FileFixture shared = new FileFixture("sharedassets0.assets", Engine.DEFAULT);
        FileFixture level = new FileFixture("level0", Engine.DEFAULT);
        Builds.prop(level, "Floor", Assets.text(shared, "text", ""));
        for (FileFixture file : List.of(shared, level)) {
            Files.write(folder.resolve(file.fileName()), file.fileBytes().head(1 << 20));
        }
        Files.write(folder.resolve("sharedassets0.assets.resS"), new byte[1000]);
        Files.write(folder.resolve("sharedassets0.resource"), new byte[200]);
        Files.write(folder.resolve("sharedassets1.resource"), new byte[30]);
        Build build = builds.scan(folder).build();

        assertThat(Closure.of(build, build.bundles().get(0)).downloadSize())
                .isEqualTo(level.fileBytes().size() + shared.fileBytes().size() + 1200);
    }
}
