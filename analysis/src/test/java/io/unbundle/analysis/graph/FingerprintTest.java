package io.unbundle.analysis.graph;

import static io.unbundle.analysis.graph.Builds.indexOf;
import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.container.Compression;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.typetree.Reference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class FingerprintTest {
    @RegisterExtension
    final Builds builds = new Builds();

    @TempDir
    Path folder;

    private final BundleFixture bundle = new BundleFixture("main");
    private final Handle script = Assets.script(bundle, "Node");

    @Test
    void ignoresCompressionStreamOffsetsExternalOrderAndPathIds() {
        BundleFixture left = new BundleFixture("left");
        BundleFixture right = new BundleFixture("right");
        Handle a = Assets.text(left, "a", "A");
        Handle b = Assets.text(right, "b", "B");
        Handle plain = Builds.node(script, "n", 0, List.of(a, b, Assets.texture(bundle, "t", 8, 1)));
        BundleFixture other = new BundleFixture("a much longer name").compression(Compression.LZMA);
        other.nextPathId(-7_000_000_000L);
        Handle otherScript = Assets.script(other, "Node");
        Builds.node(otherScript, "takes the first external", 0, List.of(b, Assets.texture(other, "first", 4, 0)));
        Handle shuffled = Builds.node(otherScript, "n", 0, List.of(a, b, Assets.texture(other, "t", 8, 1)));

        assertThat(distinct(builds.scan(folder, bundle, other, left, right), plain, shuffled))
                .isOne();
        assertThat(distinct(builds.scan(folder, bundle, other), plain, shuffled))
                .isOne();
    }

    @Test
    void coversStreamedBytesAndWhatIsReferredTo() {
        Handle red = Assets.texture(bundle, "same name", 8, 1);
        Handle blue = Assets.texture(bundle, "same name", 8, 2);
        Handle[] all = {red, blue, Builds.material(bundle, "m", red), Builds.material(bundle, "m", blue)};

        assertThat(distinct(builds.scan(folder, bundle), all)).isEqualTo(4);
    }

    @Test
    void tellsIdenticalSiblingsApart() {
        Handle[] prefabs = new Handle[3];
        for (int i = 0; i < prefabs.length; i++) {
            prefabs[i] = Assets.gameObject(bundle, "root");
            List<Handle> twins = List.of(Builds.child(prefabs[i], "twin"), Builds.child(prefabs[i], "twin"));
            Assets.attach(prefabs[i], Builds.node(script, "", 0, List.of(twins.get(i % 2))));
        }
        ReferenceGraph graph = builds.scan(folder, bundle);

        assertThat(distinct(graph, prefabs[0], prefabs[1])).isEqualTo(2);
        assertThat(distinct(graph, prefabs[0], prefabs[2])).isOne();
    }

    @Test
    void knowsOutsideTargetsByFileAndNumberAndNullsByPosition() {
        FileFixture absent = new BundleFixture("absent");
        Reference none = new Reference(0, 0);
        Handle[] nodes = Stream.of(
                        List.of(new Handle(absent, 5), none),
                        List.of(none, new Handle(absent, 5)),
                        List.of(new Handle(absent, 6), none),
                        List.of(new Handle(new BundleFixture("gone"), 5), none))
                .map(targets -> Builds.node(script, "n", 0, targets))
                .toArray(Handle[]::new);

        assertThat(distinct(builds.scan(folder, bundle), nodes)).isEqualTo(4);
    }

    @Test
    void isTheSameWithAndWithoutThePlayersBuiltInResources() {
        FileFixture builtIn = new FileFixture("Resources/unity_builtin_extra", Engine.DEFAULT);
        Handle node = Builds.node(script, "n", 0, List.of(Assets.text(builtIn, "t", "")));
        ReferenceGraph alone = builds.scan(folder, bundle);
        ReferenceGraph together = builds.scan(folder, bundle, builtIn);

        assertThat(ObjectGraph.of(together).references(indexOf(together, node))).hasSize(2);
        assertThat(ObjectGraph.of(together).fingerprint(indexOf(together, node)))
                .isEqualTo(ObjectGraph.of(alone).fingerprint(indexOf(alone, node)));
    }

    @Test
    void onlyTheNamelessOneIgnoresAName() {
        Handle[] copies = {Assets.texture(bundle, "a", 8, 1), Assets.texture(bundle, "a longer one", 8, 1)};
        ReferenceGraph graph = builds.scan(folder, bundle);

        assertThat(distinct(graph, copies)).isEqualTo(2);
        assertThat(ObjectGraph.of(graph).namelessFingerprint(indexOf(graph, copies[0])))
                .isEqualTo(ObjectGraph.of(graph).namelessFingerprint(indexOf(graph, copies[1])));
    }

    /** Small rings with a random further edge each, in few colours, so that many are equal in another order. */
    @Test
    void isEqualExactlyForCyclesThatAreEqualInSomeOrder() {
        Random random = new Random(1);
        Map<Long, String> shapes = new HashMap<>();
        for (int round = 0; round < 1500; round++) {
            int size = 2 + random.nextInt(4);
            int[] colours = random.ints(size, 0, 1 + round % 2).toArray();
            int[] chords = random.ints(size, 0, size).toArray();
            List<Handle> nodes = new ArrayList<>();
            IntStream.of(colours).forEach(colour -> nodes.add(Builds.node(script, "n", colour, List.of())));
            for (int i = 0; i < size; i++) {
                nodes.get(i).fields().put("targets", List.of(nodes.get((i + 1) % size), nodes.get(chords[i])));
                StringBuilder seenFromHere = new StringBuilder();
                for (int step = 0; step < size; step++) {
                    int at = (i + step) % size;
                    seenFromHere.append(colours[at]).append(Math.floorMod(chords[at] - i, size));
                }
                shapes.put(nodes.get(i).pathId(), seenFromHere.toString());
            }
        }
        ReferenceGraph graph = builds.scan(folder, bundle);

        Map<String, Long> prints = new HashMap<>();
        for (int object = 0; object < ObjectGraph.of(graph).size(); object++) {
            String shape = shapes.get(ObjectGraph.of(graph).asset(object).pathId());
            long print = ObjectGraph.of(graph).fingerprint(object);
            if (shape != null) {
                assertThat(prints.computeIfAbsent(shape, first -> print)).isEqualTo(print);
            }
        }
        assertThat(Set.copyOf(prints.values())).hasSize(prints.size()).hasSizeBetween(500, shapes.size() - 500);
    }

    private static long distinct(ReferenceGraph graph, Handle... objects) {
        return Stream.of(objects)
                .map(object -> ObjectGraph.of(graph).fingerprint(indexOf(graph, object)))
                .distinct()
                .count();
    }
}
