package io.unbundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.container.Compression;
import io.unbundle.io.ByteSource;
import io.unbundle.model.TextAsset;
import io.unbundle.testdata.Archives;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class InterruptTest {
    private static final byte[] ZIP = zip();

    /** Interrupts the thread that made it when a number of reads have passed. */
    private record Tripwire(ByteSource bytes, AtomicInteger readsLeft, Thread user) implements ByteSource {
        Tripwire(byte[] bytes, int reads) {
            this(ByteSource.of(bytes), new AtomicInteger(reads), Thread.currentThread());
        }

        @Override
        public long size() {
            return bytes.size();
        }

        @Override
        public boolean isInMemory() {
            return true;
        }

        @Override
        public void read(long position, byte[] target, int offset, int length) {
            if (readsLeft.getAndDecrement() == 0) {
                user.interrupt();
            }
            bytes.read(position, target, offset, length);
        }
    }

    private static byte[] zip() {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (Compression compression : Compression.values()) {
            BundleFixture bundle = Builds.withText("b" + compression).compression(compression);
            Assets.texture(bundle, "t", 256, 1);
            files.put(bundle.name(), bundle.bytes());
        }
        files.put("inner.zip", Archives.zip(Map.of("c", Builds.withText("c").bytes()), true));
        return Archives.zip(files, false);
    }

    private static List<String> answers(Build build) {
        List<String> answers = new ArrayList<>();
        build.map(
                asset -> true,
                asset -> asset.id()
                        + asset.container()
                        + Arrays.hashCode(asset.stream().readAll(asset.limits())),
                (asset, answer) -> answers.add(answer));
        build.stream(TextAsset.TYPE).forEach(text -> answers.add(text.text()));
        answers.add(build.dependencies().loadOrder() + " " + build.find("assets/c.txt") + build.problems());
        return answers;
    }

    private static void assertStops(ThrowingCallable work) {
        assertThatThrownBy(work).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void anInterruptAtAnyReadLeavesTheBuildAsGoodAsNew(int threads) {
        BuildOptions options = new BuildOptions().threads(threads);
        List<String> expected;
        try (Build build = Build.open("in", ByteSource.of(ZIP), options)) {
            expected = answers(build);
        }
        int stopped = 0;
        for (int reads = 0; ; reads++) {
            Tripwire source = new Tripwire(ZIP, reads);
            try (Build build = Build.open("in", source, options)) {
                try {
                    answers(build);
                } catch (CancellationException e) {
                    stopped++;
                }
                if (source.readsLeft.get() >= 0) {
                    break;
                }
                assertThat(Thread.interrupted()).isTrue();
                assertThat(answers(build)).isEqualTo(expected);
            } catch (CancellationException whileOpening) {
                assertThat(Thread.interrupted()).isTrue();
            }
        }
        assertThat(stopped).isGreaterThan(10);
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("unbundle-"));
    }

    @Test
    void stopsWorkThatNeedsNoMoreBytes() {
        try (Build build = Build.open(Builds.SAMPLE)) {
            assertStops(() -> build.stream(TextAsset.TYPE).findAny().ifPresent(text -> {
                Thread.currentThread().interrupt();
                build.stream(TextAsset.TYPE).toList();
            }));
            Thread.currentThread().interrupt();
            assertStops(() -> Build.open("in", ZIP));
            assertThat(build.problems()).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"LZMA", "LZ4"})
    void stopsALongDecodeNearWhereItIs(Compression compression) {
        BundleFixture bundle = new BundleFixture("long").compression(compression);
        Assets.texture(bundle, "t", 1024, 1);
        Tripwire source = new Tripwire(bundle.bytes(), Integer.MAX_VALUE);
        try (Build build = Build.open("in", source, new BuildOptions().threads(1))) {
            ByteSource data = build.bundles().get(0).data();
            source.readsLeft.set(0);

            assertStops(() -> data.writeTo(OutputStream.nullOutputStream()));

            assertThat(build.decodedBytes()).isLessThan(data.size() / 8);
        }
    }

    @Test
    void reachesWorkThatWaitsOnTheCallersExecutorAndLeavesItsThreadUninterrupted() throws Exception {
        Thread user = Thread.currentThread();
        CountDownLatch never = new CountDownLatch(1);
        CompletableFuture<Boolean> flagAfterwards = new CompletableFuture<>();
        Executor executor = work -> new Thread(() -> {
                    work.run();
                    if (Thread.currentThread().getName().equals("waited")) {
                        flagAfterwards.complete(Thread.interrupted());
                    }
                })
                .start();
        try (Build build =
                Build.open(Builds.SAMPLE, new BuildOptions().threads(2).executor(executor))) {
            assertStops(() -> build.forEachIndex(2, index -> {
                try {
                    if (Thread.currentThread() != user) {
                        Thread.currentThread().setName("waited");
                        user.interrupt();
                    }
                    never.await();
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            }));
            assertThat(flagAfterwards.get()).isFalse();
        }
    }
}
