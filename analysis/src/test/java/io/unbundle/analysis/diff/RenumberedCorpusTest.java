package io.unbundle.analysis.diff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.unbundle.Bundle;
import io.unbundle.analysis.graph.Builds;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.container.BundleHeader;
import io.unbundle.container.Compression;
import io.unbundle.container.Entry;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.serialized.SerializedFileWriter;
import io.unbundle.testdata.Corpus;
import io.unbundle.typetree.Reference;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real builds against copies in which every object has another path id and position, and no block is the same. */
class RenumberedCorpusTest {
    @RegisterExtension
    final Builds builds = new Builds();

    @ParameterizedTest
    @ValueSource(strings = {"adressables-test-task-bundles", "unitydatatools-data/AssetBundles/2023.1.0a16"})
    void nothingDiffers(String name, @TempDir Path folder) throws IOException {
        Path original = Corpus.FILES.resolve(name);
        assumeTrue(Files.exists(original));
        ReferenceGraph before = builds.scan(original);
        writeCopy(before, folder);
        for (String catalog : before.build().catalogs()) {
            Files.copy(Path.of(catalog), folder.resolve(External.baseName(catalog)));
        }
        ReferenceGraph after = builds.scan(folder);

        assertThat(ObjectGraph.of(after).size())
                .isEqualTo(ObjectGraph.of(before).size())
                .isGreaterThan(50);
        for (int object = 0; object < ObjectGraph.of(before).size(); object++) {
            Asset asset = ObjectGraph.of(before).asset(object);
            SerializedFile file =
                    after.build().files().get(before.build().files().indexOf(asset.file()));
            int copy = ObjectGraph.of(after)
                    .indexOf(file.find(renumber(asset.pathId())).orElseThrow());
            assertThat(ObjectGraph.of(after).fingerprint(copy))
                    .isEqualTo(ObjectGraph.of(before).fingerprint(object));
        }
        assertThat(BuildDiff.of(before, after).isEmpty()).isTrue();
    }

    static void writeCopy(ReferenceGraph graph, Path folder) throws IOException {
        for (Bundle bundle : graph.build().bundles()) {
            UnityFsWriter writer =
                    new UnityFsWriter(BundleHeader.unityFs(6, bundle.unityVersion())).compression(Compression.LZ4);
            for (Entry entry : bundle.entries()) {
                ByteSource data = bundle.file(External.baseName(entry.path()))
                        .map(RenumberedCorpusTest::renumber)
                        .orElse(entry.data());
                writer.add(entry.path(), entry.flags(), data);
            }
            Path file = folder.resolve(bundle.relativePath());
            Files.createDirectories(file.getParent());
            Files.write(file, writer.toByteArray());
        }
    }

    private static long renumber(long pathId) {
        return -pathId;
    }

    private static ByteSource renumber(SerializedFile file) {
        SerializedFileWriter writer = SerializedFileWriter.copyOf(file);
        List<Asset> assets = new ArrayList<>(file.assets());
        assets.forEach(asset -> writer.remove(asset.pathId()));
        Collections.shuffle(assets, new Random(1));
        for (Asset asset : assets) {
            ByteBuffer bytes =
                    ByteBuffer.wrap(asset.bytes().head(Integer.MAX_VALUE)).order(file.order());
            asset.scan((start, end, fileId, pathId) -> {
                if (file.resolve(new Reference(fileId, pathId)).isPresent()) {
                    bytes.putLong((int) start + 4, renumber(pathId));
                }
            });
            writer.add(
                    renumber(asset.pathId()),
                    file.types().indexOf(asset.serializedType()),
                    ByteSource.of(bytes.array()));
        }
        return writer.write();
    }
}
