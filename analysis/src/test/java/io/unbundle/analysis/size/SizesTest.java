package io.unbundle.analysis.size;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.analysis.graph.Builds;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.size.Sizes.By;
import io.unbundle.analysis.size.Sizes.Group;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Corpus;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SizesTest {

    @RegisterExtension
    final Builds builds = new Builds();

    @TempDir
    Path folder;

    private final BundleFixture bundle = new BundleFixture("a");

    @Test
    void everyGroupingAddsUpToTheObjectsAndTheFilesOnDisk() {
        Path sample = Path.of("../testdata/sample");
        try (Build build = Build.open(sample)) {
            long size = build.assets().stream().mapToLong(Asset::totalSize).sum();
            long onDisk = build.bundles().stream()
                    .mapToLong(each -> new File(each.source()).length())
                    .sum();
            Sizes sizes = Sizes.of(build);

            assertThat(Stream.of(By.values())
                            .map(by -> sizes.by(by).stream().reduce(new Group("all", 0, 0, 0, 0), Group::plus)))
                    .extracting(Group::objects, Group::size, Group::downloadSize)
                    .containsOnly(tuple((long) build.assets().size(), size, onDisk));
            assertThat(sizes.by(By.BUNDLE))
                    .allMatch(group -> group.downloadSize() == new File(group.key()).length())
                    .isSortedAccordingTo((first, second) -> Long.compare(second.size(), first.size()));
        }
    }

    @Test
    void anObjectWithoutAPathIsChargedToThoseThatPullItIn() {
        Handle shared = Assets.texture(bundle, "Shared", 32, 0);
        Handle published = bundle.publish("assets/art/own.png", Assets.texture(bundle, "Own", 8, 1));
        bundle.publish("assets/props/a.prefab", Builds.prop(bundle, "A", Builds.material(bundle, "A", shared)));
        bundle.publish("assets/props/b.prefab", Builds.prop(bundle, "B", Builds.material(bundle, "B", shared)));
        bundle.publish("assets/ui/c.mat", Builds.material(bundle, "C", published));
        Handle orphan = Assets.texture(bundle, "Orphan", 4, 2);
        bundle.add("AudioClip", Fields.of("m_CompressionFormat", 1));
        ReferenceGraph graph = builds.scan(folder, bundle);
        Sizes textures = Sizes.of(graph).filter(Select.types("Texture2D"));

        assertThat(textures.by(By.ROOT))
                .extracting(Group::key, Group::size)
                .containsExactly(
                        tuple("assets/props/a.prefab", sizeOf(graph, shared) / 2),
                        tuple("assets/props/b.prefab", sizeOf(graph, shared) / 2),
                        tuple("assets/art/own.png", sizeOf(graph, published)),
                        tuple("(unreferenced)", sizeOf(graph, orphan)));
        assertThat(textures.by(By.FOLDER))
                .extracting(Group::key, Group::objects)
                .containsExactly(tuple("assets/props", 1L), tuple("assets/art", 1L), tuple("(unreferenced)", 1L));
        assertThat(Sizes.of(graph).by(By.FORMAT)).extracting(Group::key).contains("RGBA32", "Vorbis", "(Material)");
    }

    @Test
    void theFirstRootCountsAllThatASharedObjectPullsIn() {
        Handle material = Builds.material(bundle, "Shared", Assets.texture(bundle, "Shared", 32, 0));
        bundle.publish("a.prefab", Builds.prop(bundle, "A", material));
        bundle.publish("b.prefab", Builds.prop(bundle, "B", material));
        Sizes shared = Sizes.of(builds.scan(folder, bundle)).filter(Select.types("Material", "Texture2D"));

        assertThat(shared.by(By.ROOT))
                .extracting(Group::key, Group::objects)
                .containsExactly(tuple("a.prefab", 2L), tuple("b.prefab", 0L));
    }

    @Test
    void bytesThatDoNotCompressGetMoreOfTheDownload() {
        byte[] noise = new byte[1 << 20];
        new Random(1).nextBytes(noise);
        bundle.publish("noise", Assets.text(bundle, "noise", noise));
        bundle.publish("zeros", Assets.text(bundle, "zeros", new byte[2 << 20]));

        List<Group> groups = Sizes.of(builds.scan(folder, bundle)).by(By.ROOT);

        assertThat(groups.get(0).key()).isEqualTo("zeros");
        assertThat(groups.get(0).downloadSize()).isLessThan(50_000);
        assertThat(groups.get(1).downloadSize()).isBetween(1_000_000L, 1_100_000L);
    }

    @Test
    void aRootHasTheMemoryOfAllThatItPullsIn() {
        Handle shared = Assets.texture(bundle, "Shared", 32, 0);
        Handle own = bundle.publish("assets/art/own.png", Assets.texture(bundle, "Own", 8, 1));
        Handle prefab =
                bundle.publish("assets/props/a.prefab", Builds.prop(bundle, "A", Builds.material(bundle, "A", shared)));
        Assets.parent(Builds.prop(bundle, "Child", Builds.material(bundle, "C", own)), prefab);
        bundle.publish("assets/props/b.prefab", Builds.prop(bundle, "B", Builds.material(bundle, "B", shared)));
        Assets.texture(bundle, "Orphan", 4, 2);
        Sizes textures = Sizes.of(builds.scan(folder, bundle)).filter(Select.types("Texture2D"));

        assertThat(textures.by(By.ROOT))
                .extracting(Group::key, Group::memory)
                .containsExactlyInAnyOrder(
                        tuple("assets/props/a.prefab", 4096L + 256),
                        tuple("assets/props/b.prefab", 4096L),
                        tuple("assets/art/own.png", 256L),
                        tuple("(unreferenced)", 64L));
        assertThat(textures.by(By.FOLDER).get(0).memory()).isEqualTo(4096 + 256);
        assertThat(textures.total().memory()).isEqualTo(4096 + 256 + 64);
    }

    @Test
    void theDownloadsOfEveryRealBuildAddUpToItsFiles() throws IOException {
        assumeTrue(Files.isDirectory(Corpus.FILES));
        try (Stream<Path> suites = Files.list(Corpus.FILES)) {
            assertThat(suites).isNotEmpty().allSatisfy(suite -> {
                try (Build build = Build.open(suite);
                        Stream<Path> files = Files.walk(suite)) {
                    assertThat(Sizes.of(build).total().downloadSize())
                            .isEqualTo(files.map(Path::toFile)
                                    .filter(File::isFile)
                                    .mapToLong(File::length)
                                    .sum());
                }
            });
        }
    }

    private static long sizeOf(ReferenceGraph graph, Handle object) {
        return Builds.assetOf(graph, object).totalSize();
    }
}
