package io.unbundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.io.ByteSource;
import io.unbundle.testdata.Archives;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import java.net.SocketTimeoutException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** Reading from a source for which each read is a request. */
class OwnSourceTest {
    private static final int MEGABYTE = 1 << 20;

    private final List<Long> requests = new CopyOnWriteArrayList<>();

    private ByteSource remote(byte[] bytes) {
        return ByteSource.of(bytes.length, (position, length) -> {
            requests.add(position / MEGABYTE);
            return Arrays.copyOfRange(bytes, (int) position, (int) position + length);
        });
    }

    private static byte[] bundle(String name, int noise) {
        BundleFixture bundle = Builds.withText(name);
        byte[] bytes = new byte[noise];
        new Random(1).nextBytes(bytes);
        Assets.resource(bundle, bytes);
        return bundle.bytes();
    }

    @Test
    void asksOnceForEachMegabyteOfAZipOfManyBundles() {
        Map<String, byte[]> files = new HashMap<>();
        for (int i = 0; i < 50; i++) {
            files.put("b" + i, bundle("b" + i, 50_000));
        }

        assertThat(Builds.texts(Build.open("in", remote(Archives.zip(files, true)))))
                .containsExactlyInAnyOrderElementsOf(files.keySet());
        assertThat(requests).containsExactlyInAnyOrder(0L, 1L, 2L);
    }

    @Test
    void doesNotAskForWhatIsNotRead() {
        assertThat(Builds.texts(Build.open("in", remote(bundle("b", 5 * MEGABYTE)))))
                .containsExactly("b");
        assertThat(requests).containsExactly(0L);
    }

    @Test
    void aFailedOrWrongAnswerIsAProblem() {
        assertThat(Builds.problem(Build.open("in", ByteSource.of(100, (position, length) -> new byte[200]))))
                .isEqualTo("in: 200 bytes came for the 100 at offset 0");
        assertThat(Builds.problem(Build.open("in", ByteSource.of(100, (position, length) -> {
                    throw new SocketTimeoutException("no answer");
                }))))
                .isEqualTo("in: no answer");
    }

    @Test
    void anInterruptedRequestEndsTheCall() {
        ByteSource source = ByteSource.of(100, (position, length) -> {
            throw new InterruptedException();
        });

        assertThatThrownBy(() -> Build.open("in", source)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
