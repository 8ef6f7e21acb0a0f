package io.unbundle.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.LimitExceededException;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ByteSourceTest {
    private static final byte[] DIGITS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};

    @TempDir
    Path folder;

    @Test
    void joinedPartsReadAsTheWholeAtEveryRange() {
        ByteSource all = ByteSource.of(DIGITS);
        ByteSource joined = ByteSource.concat(List.of(all.slice(0, 3), all.slice(3, 0), all.slice(3, 1), all.from(4)));
        for (int from = 0; from <= DIGITS.length; from++) {
            for (int to = from; to <= DIGITS.length; to++) {
                assertThat(joined.read(from, to - from)).isEqualTo(Arrays.copyOfRange(DIGITS, from, to));
            }
        }
    }

    @Test
    void aSliceDoesNotReachItsNeighbours() {
        ByteSource slice = ByteSource.of(DIGITS).slice(2, 4).slice(1, 2);
        assertThat(slice.stream()).hasBinaryContent(new byte[] {3, 4});
        assertThatThrownBy(() -> slice.read(1, 2)).isInstanceOf(CorruptDataException.class);
        assertThatThrownBy(() -> slice.slice(Long.MAX_VALUE, 2)).isInstanceOf(CorruptDataException.class);
    }

    @Test
    void aLimitNamesTheOptionThatRaisesIt() {
        assertThatThrownBy(() -> ByteSource.of(DIGITS).readAll(Limits.DEFAULT.with(Limit.BUFFER_BYTES, 9)))
                .isInstanceOf(LimitExceededException.class)
                .hasMessageContaining("Limit.BUFFER_BYTES");
    }

    @Test
    void readsAChannel() throws IOException {
        try (SeekableByteChannel channel = Files.newByteChannel(Files.write(folder.resolve("a"), DIGITS))) {
            assertThat(ByteSource.of(channel).read(7, 3)).containsExactly(7, 8, 9);
        }
    }

    @Test
    void aPoolReadsMoreFilesThanItKeepsOpen() throws IOException {
        List<ByteSource> sources = new ArrayList<>();
        try (FilePool pool = new FilePool()) {
            for (int i = 0; i < 200; i++) {
                sources.add(pool.open(Files.write(folder.resolve("f" + i), new byte[] {(byte) i})));
            }
            new Random(1)
                    .ints(2000, 0, 200)
                    .forEach(i -> assertThat(sources.get(i).head(1)).containsExactly(i));
        }
        assertThatThrownBy(() -> sources.get(0).head(1)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aFileReadsTheSameInPiecesOfAnySize() throws IOException {
        Random random = new Random(2);
        byte[] bytes = new byte[200_001];
        random.nextBytes(bytes);
        try (FilePool pool = new FilePool()) {
            ByteSource file = pool.open(Files.write(folder.resolve("a"), bytes));
            for (int i = 0; i < 5000; i++) {
                int from = random.nextInt(bytes.length + 1);
                int to = Math.min(bytes.length, from + random.nextInt(3000));
                assertThat(file.read(from, to - from)).isEqualTo(Arrays.copyOfRange(bytes, from, to));
            }
        }
    }

    @Test
    void anInterruptedReadLeavesTheFileReadable() throws IOException {
        try (FilePool pool = new FilePool()) {
            ByteSource source = pool.open(Files.write(folder.resolve("a"), DIGITS));
            Thread.currentThread().interrupt();
            assertThatThrownBy(() -> source.head(1)).isInstanceOf(CancellationException.class);
            assertThat(Thread.interrupted()).isTrue();
            assertThat(source.head(10)).isEqualTo(DIGITS);
        }
    }
}
