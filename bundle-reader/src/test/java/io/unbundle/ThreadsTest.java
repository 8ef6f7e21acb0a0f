package io.unbundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.unbundle.container.Compression;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ThreadsTest {
    @TempDir
    static Path folder;

    private static List<String> expected = List.of();

    @BeforeAll
    static void writeBuild() {
        for (int i = 0; i < 80; i++) {
            BundleFixture bundle = Builds.withText("b" + i).compression(Compression.values()[i % 4]);
            Assets.texture(bundle, "t" + i, i < 4 ? 256 : 8, i);
            bundle.writeTo(folder);
        }
        try (Build build = open(1)) {
            expected = answers(build);
        }
    }

    /** The cache is too small on purpose, so that blocks are evicted and spilled while others read them. */
    private static Build open(int threads) {
        return Build.open(List.of(folder), new BuildOptions().threads(threads).cacheBytes(100_000));
    }

    private static List<String> answers(Build build) {
        List<String> answers = new ArrayList<>();
        build.map(asset -> true, ThreadsTest::describe, (asset, answer) -> answers.add(answer));
        return answers;
    }

    private static String describe(Asset asset) {
        return asset.id()
                + asset.name()
                + asset.container()
                + asset.read().size()
                + Arrays.hashCode(asset.stream().readAll(asset.limits()));
    }

    @Test
    void manyThreadsGiveTheAnswersOfOneWhileOthersAreInterrupted() throws Exception {
        ExecutorService users = Executors.newFixedThreadPool(6);
        try (Build build = open(4)) {
            Future<?> disturbing = users.submit(() -> build.assets().forEach(ThreadsTest::readInterrupted));
            Callable<List<String>> user = () -> answers(build);
            for (Future<List<String>> result : users.invokeAll(Collections.nCopies(5, user))) {
                assertThat(result.get()).hasSize(240).isEqualTo(expected);
            }
            disturbing.get();
            assertThat(build.problems()).isEmpty();
        } finally {
            users.shutdown();
        }
    }

    private static void readInterrupted(Asset asset) {
        Thread.currentThread().interrupt();
        try {
            describe(asset);
        } catch (CancellationException e) {
            assertThat(Thread.currentThread().isInterrupted()).isTrue();
        }
        Thread.interrupted();
    }

    @Test
    void closingLeavesNoThreadAndNoOpenFile() throws IOException {
        File[] before = new File("/proc/self/fd").listFiles();
        assumeTrue(before != null);
        Build build = open(4);
        answers(build);
        answers(build);
        Asset asset = build.assets().get(0);
        assertThat(openFiles())
                .anyMatch(file -> file.contains("unbundle-"))
                .anyMatch(file -> file.startsWith(folder.toString()));

        build.close();

        assertThat(openFiles()).noneMatch(file -> file.contains("/unbundle-") || file.startsWith(folder.toString()));
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("unbundle-"));
        assertThatThrownBy(asset::read).isInstanceOf(IllegalStateException.class);
    }

    private static List<String> openFiles() throws IOException {
        List<String> files = new ArrayList<>();
        for (File descriptor : new File("/proc/self/fd").listFiles()) {
            Path link = descriptor.toPath();
            if (Files.isSymbolicLink(link)) {
                files.add(Files.readSymbolicLink(link).toString());
            }
        }
        return files.stream().filter(file -> !file.endsWith(".jar")).toList();
    }
}
