package io.unbundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.unbundle.container.Compression;
import io.unbundle.testdata.Archives;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.FileFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiskFilesTest {
    @TempDir
    Path folder;

    private static byte[] noise(int size) {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        return bytes;
    }

    private static byte[] bundle(String name, byte[] text) {
        BundleFixture bundle = new BundleFixture(name).compression(Compression.NONE);
        bundle.publish(name, Assets.text(bundle, name, text));
        return bundle.bytes();
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(plain);
        }
        return bytes.toByteArray();
    }

    private void write(String path, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(path).resolveSibling(""));
        Files.write(folder.resolve(path), bytes);
    }

    private static List<DiskFile.Part> partsOf(Build build) {
        return build.diskFiles().stream().flatMap(file -> file.parts().stream()).toList();
    }

    private static void assertAddsUp(Build build, long bytes) {
        assertThat(build.downloadSize()).isEqualTo(bytes);
        assertThat(partsOf(build).stream()
                                .mapToLong(DiskFile.Part::downloadSize)
                                .sum()
                        + build.bundles().stream()
                                .mapToLong(Bundle::downloadSize)
                                .sum())
                .isEqualTo(bytes);
    }

    @ParameterizedTest
    @CsvSource({
        "intro.MP4,videos",
        "Game_Data/Managed/Game.dll,code",
        "UnityPlayer.dll,native libraries",
        "Managed/Game/UnityPlayer.dll,native libraries",
        "lib/arm64-v8a/libmain.so,native libraries",
        "Build/game.wasm.br,wasm",
        "Build/game.wasm.code.unityweb,wasm",
        "Build/game.framework.js.gz,code",
        "Master.bank,sounds",
        "orphan.resS,other files"
    })
    void aFileThatIsNoUnityDataCountsByItsKind(String path, String kind) throws IOException {
        byte[] bundle = bundle("a", noise(10));
        write("a", bundle);
        write(path, noise(1000));
        try (Build build = Build.open(folder)) {
            assertThat(partsOf(build))
                    .extracting(
                            DiskFile.Part::relativePath, part -> part.kind().toString(), DiskFile.Part::downloadSize)
                    .containsExactly(tuple(path, kind, 1000L));
            assertAddsUp(build, bundle.length + 1000);
        }
    }

    @Test
    void anArchiveIsOneFileWhoseEntriesAndHeadersShareItsBytes() {
        byte[] inner = Archives.zip(Map.of("assets/a", bundle("a", noise(5000))), false);
        byte[] zip = Archives.zip(Map.of("base.apk", inner, "intro.mp4", noise(9000)), false);
        try (Build build = Build.open("game.xapk", zip)) {
            assertThat(build.diskFiles()).extracting(DiskFile::source).containsExactly("game.xapk");
            assertThat(build.bundles().get(0).downloadSize())
                    .isEqualTo(build.bundles().get(0).size());
            assertThat(partsOf(build))
                    .extracting(DiskFile.Part::kind)
                    .containsExactly(FileKind.ARCHIVE_HEADERS, FileKind.VIDEOS, FileKind.ARCHIVE_HEADERS);
            assertAddsUp(build, zip.length);
        }
    }

    @Test
    void compressedWebDataIsSharedByHowWellEachFileCompresses() throws IOException {
        byte[] dense = bundle("dense", noise(300_000));
        byte[] sparse = bundle(
                "sparse", ByteBuffer.allocate(3_000_000).put(noise(60_000)).array());
        byte[] data = gzip(Archives.webData("UnityWebData1.0", Map.of("dense", dense, "sparse", sparse)));
        try (Build build = Build.open("game.data.gz", data)) {
            assertThat(build.bundles().get(0).downloadSize()).isCloseTo(gzip(dense).length, withinPercentage(5));
            assertThat(build.bundles().get(1).downloadSize()).isCloseTo(gzip(sparse).length, withinPercentage(5));
            assertAddsUp(build, data.length);
        }
    }

    @Test
    void aBundleHasTheBytesAroundItAndThoseOfItsParts() throws IOException {
        byte[] bundle = bundle("a", noise(5000));
        write("padded", Arrays.copyOf(bundle, bundle.length + 16));
        byte[] other = bundle("b", noise(6000));
        write("b.split0", Arrays.copyOf(other, 100));
        write("b.split1", Arrays.copyOfRange(other, 100, other.length));
        try (Build build = Build.open(folder)) {
            assertThat(partsOf(build)).isEmpty();
            assertAddsUp(build, bundle.length + 16 + other.length);
        }
    }

    @Test
    void aStreamCountsForItsFileAlsoWhereThatIsOpenedAlone() throws IOException {
        FileFixture file = new FileFixture("sharedassets0.assets", Engine.DEFAULT);
        Assets.texture(file, "Wall", 16, 0);
        write("sharedassets0.assets", file.fileBytes().head(Integer.MAX_VALUE));
        write("sharedassets0.assets.resS", file.streamBytes());
        for (Path path : List.of(folder, folder.resolve("sharedassets0.assets"))) {
            try (Build build = Build.open(path)) {
                assertThat(partsOf(build)).isEmpty();
                assertAddsUp(build, file.fileBytes().size() + file.streamBytes().length);
            }
        }
    }

    @Test
    void aFileThatCannotBeReadStillCounts() throws IOException {
        write("cut", Arrays.copyOf(bundle("cut", noise(5000)), 300));
        try (Build build = Build.open(folder)) {
            assertThat(build.problems()).isNotEmpty();
            assertAddsUp(build, 300);
        }
    }
}
