package io.unbundle.analysis.graph;

import static io.unbundle.analysis.graph.Builds.indexOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.analysis.graph.OutsideTarget.Cause;
import io.unbundle.analysis.references.Reasons;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.model.ClassIds;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.TypeNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ObjectGraphTest {
    @RegisterExtension
    final Builds builds = new Builds();

    @TempDir
    Path folder;

    private final BundleFixture bundle = new BundleFixture("main");

    @Test
    void agreesWithReadingEveryObject() {
        ReferenceGraph graph = builds.scan(Path.of("../testdata/sample"));

        assertThat(ObjectGraph.of(graph).size())
                .isEqualTo(graph.build().assets().size());
        assertThat(graph.isComplete()).isTrue();
        graph.build().assets().forEach(asset -> {
            int object = ObjectGraph.of(graph).indexOf(asset);
            List<Integer> targets = new ArrayList<>();
            asset.read()
                    .forEachReference((path, reference) -> targets.add(ObjectGraph.of(graph)
                            .indexOf(asset.file().resolve(reference).orElseThrow())));
            assertThat(ObjectGraph.of(graph).asset(object)).isEqualTo(asset);
            assertThat(ObjectGraph.of(graph).links(object)).containsExactly(targets.toArray(Integer[]::new));
            assertThat(ObjectGraph.of(graph).name(object)).isEqualTo(asset.name());
            assertThat(ObjectGraph.of(graph).streamSize(object)).isEqualTo(asset.streamSize());
            targets.forEach(target ->
                    assertThat(ObjectGraph.of(graph).referrers(target)).containsOnlyOnce(object));
        });
    }

    @Test
    void tellsMissingTargetsFromBuiltInOnes() {
        Handle absent = Assets.text(new BundleFixture("absent"), "a", "");
        Handle builtIn = new Handle(new FileFixture("Library/unity default resources", Engine.DEFAULT), 10_202);
        Handle node = Builds.node(
                Assets.script(bundle, "Node"), "n", 0, List.of(absent, builtIn, new Handle(bundle, 99), absent));

        ReferenceGraph graph = builds.scan(folder, bundle);

        assertThat(IntStream.of(ObjectGraph.of(graph).links(indexOf(graph, node)))
                        .filter(link -> link < 0)
                        .mapToObj(ObjectGraph.of(graph)::outside)
                        .filter(OutsideTarget::isMissing)
                        .distinct())
                .containsExactly(
                        new OutsideTarget(absent.file().fileName(), absent.pathId(), Cause.MISSING_FILE),
                        new OutsideTarget(bundle.fileName(), 99, Cause.MISSING_OBJECT));
        assertThat(ObjectGraph.of(graph)
                        .outside(ObjectGraph.of(graph).links(indexOf(graph, node))[2])
                        .cause())
                .isEqualTo(Cause.BUILT_IN);
    }

    @Test
    void keepsTheEngineFieldsOfAScriptWithoutALayout() {
        FileFixture level = new FileFixture("level0", Engine.DEFAULT.withoutTrees());
        Handle script = Assets.script(level, "Node");
        Handle owner = Assets.gameObject(level, "Player");
        Handle first = Assets.attach(owner, Builds.node(script, "", 1, List.of(owner)));
        Handle second = Assets.attach(owner, Builds.node(script, "", 2, List.of()));

        ReferenceGraph graph = builds.scan(folder, level);

        assertThat(graph.isComplete()).isFalse();
        assertThat(IntStream.range(0, ObjectGraph.of(graph).size())
                        .filter(object -> !ObjectGraph.of(graph).isRead(object)))
                .containsExactly(indexOf(graph, first), indexOf(graph, second));
        assertThat(ObjectGraph.of(graph).links(indexOf(graph, first)))
                .containsExactly(indexOf(graph, owner), indexOf(graph, script));
        assertThat(graph.build().problems()).singleElement().asString().contains("level0", "and 1 more");
    }

    @Test
    void aStreamThatIsCutShortLeavesItsObjectUnread() {
        Handle texture = Assets.texture(bundle, "t", 4, 0);
        var pointer = bundle.stream(new byte[8]);
        pointer.put("size", 1 << 30);
        texture.fields().put("m_StreamData", pointer);

        ReferenceGraph graph = builds.scan(folder, bundle);

        assertThat(ObjectGraph.of(graph).isRead(indexOf(graph, texture))).isFalse();
        assertThat(graph.build().problems()).singleElement().asString().contains("cut short");
    }

    @Test
    void findsTheTopOfAHierarchyEvenIfFathersFormARing() {
        Handle top = Assets.gameObject(bundle, "top");
        Handle leaf = Builds.child(Builds.child(top, "middle"), "leaf");
        Handle ring = Assets.gameObject(bundle, "ring");
        Handle other = Builds.child(ring, "other");
        Assets.parent(ring, other);

        ReferenceGraph graph = builds.scan(folder, bundle);

        assertThat(ObjectGraph.of(graph).top(indexOf(graph, Assets.transformOf(leaf))))
                .isEqualTo(indexOf(graph, top));
        assertThat(ObjectGraph.of(graph).top(indexOf(graph, other)))
                .isEqualTo(ObjectGraph.of(graph).top(indexOf(graph, ring)));
    }

    @Test
    void workAlongsideTheScanMayFailWithoutHidingABundle() {
        try (Build build = Build.open(bundle.writeTo(folder))) {
            ReferenceGraph graph =
                    ReferenceGraph.of(build, scanned -> scanned.data().read(-1, 1));

            assertThat(ObjectGraph.of(graph).size()).isOne();
            assertThat(build.problems()).singleElement().asString().contains("main", "cut short");
        }
    }

    @Test
    void aLongChainNeedsNoStack() {
        Handle script = Assets.script(bundle, "Node");
        Handle first = Builds.node(script, "n", 0, List.of());
        Handle last = first;
        for (int i = 0; i < 20_000; i++) {
            Handle next = Builds.node(script, "n", 0, List.of());
            last.fields().putAll(Fields.of("targets", List.of(next)));
            last = next;
        }
        bundle.publish("first", first);

        ReferenceGraph graph = builds.scan(folder, bundle);

        assertThat(Reasons.of(graph).nearestRoots(Builds.assetOf(graph, last))).hasSize(1);
        assertThat(ObjectGraph.of(graph).fingerprint(indexOf(graph, first)))
                .isNotEqualTo(ObjectGraph.of(graph).fingerprint(indexOf(graph, first) + 1));
    }

    @Test
    void aPointerAfterTheFatherIsNoParent() {
        TypeNode usual = Engine.DEFAULT.layout("Transform");
        List<TypeNode> fields = new ArrayList<>(usual.children());
        fields.add(TypeNode.struct("PPtr<Transform>", "m_Other", fields.get(0).children()));
        TypeNode tree = TypeNode.struct("Transform", "Base", fields);
        Handle other =
                bundle.add(ClassIds.TRANSFORM, tree, Fields.of("m_GameObject", bundle.add("GameObject", Fields.of())));
        Handle root = bundle.add("GameObject", Fields.of("m_Name", "root"));
        bundle.add(ClassIds.TRANSFORM, tree, Fields.of("m_GameObject", root, "m_Other", other));
        ReferenceGraph graph = builds.scan(folder, bundle);

        assertThat(ObjectGraph.of(graph).links(indexOf(graph, root) + 1)).endsWith(indexOf(graph, other));
        assertThat(ObjectGraph.of(graph).top(indexOf(graph, root))).isEqualTo(indexOf(graph, root));
    }
}
