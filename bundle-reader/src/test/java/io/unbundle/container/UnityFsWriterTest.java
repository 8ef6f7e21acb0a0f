package io.unbundle.container;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.Splice;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

class UnityFsWriterTest {
    private static final int CHUNK = 1 << 17;
    private static final BundleHeader HEADER = BundleHeader.unityFs(8, "2022.3.20f1");

    @Property(seed = "20250705", tries = 40)
    void anyFramingAndCompressionReadsBack(
            @ForAll @IntRange(min = 6, max = 8) int version,
            @ForAll Compression tables,
            @ForAll Compression from,
            @ForAll Compression to,
            @ForAll boolean tablesAtEnd,
            @ForAll Random random) {
        BundleHeader plain = BundleHeader.unityFs(version, "2022.3.20f1");
        BundleHeader header =
                plain.withFlags(tables.applyTo(plain.flags()) | (tablesAtEnd ? BundleHeader.TABLES_AT_END : 0));
        byte[] data = text(1 + random.nextInt(CHUNK + 5000), random);
        byte[] first = new UnityFsWriter(header)
                .compression(from)
                .add("a.resS", 0, ByteSource.of(data))
                .toByteArray();

        open(first, bundle -> {
            SeekableInMemoryByteChannel out = new SeekableInMemoryByteChannel();
            CRC32 crc = new CRC32();
            crc.update(data);
            assertThat(writeTo(UnityFsWriter.copyOf(bundle).compression(to), out))
                    .isEqualTo(crc.getValue());
            open(Arrays.copyOf(out.array(), (int) out.size()), copy -> {
                assertThat(copy.header()).isEqualTo(header);
                assertThat(copy.stored().size()).isEqualTo(out.size());
                assertThat(bytesOf(copy.entries().get(0).data())).isEqualTo(data);
            });
        });
    }

    @Example
    void anInsertionRecompressesOnlyTheBlockThatItFallsIn() {
        byte[] data = text(40 * CHUNK, new Random(1));
        byte[] original = stream(data, Compression.LZ4).toByteArray();

        open(original, bundle -> {
            ByteSource old = bundle.entries().get(0).data();
            long at = 3L * CHUNK + 10;
            ByteSource changed = new Splice(old)
                    .keep(0, at)
                    .add(ByteSource.of(new byte[7]))
                    .keep(at, old.size() - at)
                    .toSource();
            open(UnityFsWriter.copyOf(bundle).replace("a.resS", changed).toByteArray(), copy -> {
                assertThat(Arrays.mismatch(bytesOf(copy.data()), bytesOf(changed)))
                        .isEqualTo(-1);
                assertThat(copy.blocks()).hasSize(41);
                assertThat(copy.blocks().get(4).size()).isEqualTo(7);
                for (int i = 4; i < 40; i++) {
                    assertThat(Arrays.equals(storedBlock(copy, i + 1), storedBlock(bundle, i)))
                            .isTrue();
                }
            });
        });
    }

    @Example
    void threadsDoNotChangeTheResult() {
        byte[] data = text(70 * CHUNK, new Random(2));
        byte[] alone = stream(data, Compression.LZ4).toByteArray();

        try (Build build = Build.open("bundle", ByteSource.of(alone), new BuildOptions().threads(4))) {
            byte[] parallel =
                    stream(data, Compression.LZ4).threads(build::forEachIndex).toByteArray();
            assertThat(Arrays.mismatch(parallel, alone)).isEqualTo(-1);
        }
    }

    @Example
    void gapsSurviveARepackAndKeepEntriesAlignedInAnEdit() {
        ByteSource data = ByteSource.of(text(48, new Random(3)));
        List<Entry> entries =
                List.of(new Entry("b.resS", 32, 0, data.slice(32, 5)), new Entry("a.resS", 0, 0, data.slice(0, 20)));
        BundleFile gappy = new BundleFile(HEADER, true, false, List.of(), entries, data, data);

        open(UnityFsWriter.copyOf(gappy).compression(Compression.LZMA).toByteArray(), copy -> {
            assertThat(bytesOf(copy.data())).isEqualTo(bytesOf(data));
            assertThat(copy.entries()).extracting(Entry::offset).containsExactly(32L, 0L);
        });
        UnityFsWriter edit = UnityFsWriter.copyOf(gappy)
                .replace("a.resS", ByteSource.of(new byte[33]))
                .add("c.resS", 0, ByteSource.of(new byte[1]));
        open(edit.toByteArray(), copy -> {
            assertThat(copy.entries()).extracting(Entry::offset).containsExactly(48L, 0L, 64L);
            assertThat(bytesOf(copy.entries().get(0).data())).isEqualTo(bytesOf(data.slice(32, 5)));
        });
    }

    @Example
    void aDamagedBlockIsNotCopied() {
        byte[] bytes = stream(text(CHUNK, new Random(4)), Compression.LZ4HC).toByteArray();
        Arrays.fill(bytes, bytes.length - 100, bytes.length, (byte) -1);

        open(
                bytes,
                bundle -> assertThatThrownBy(UnityFsWriter.copyOf(bundle)::toByteArray)
                        .isInstanceOf(CorruptDataException.class));
    }

    @Example
    void refusesOtherContainersAndUnclearEntries() {
        assertThatThrownBy(() -> new UnityFsWriter(new BundleHeader("UnityWeb", 3, "3.x.x", "4.6.0f1", 0)))
                .isInstanceOf(UnsupportedFormatException.class)
                .hasMessageContaining("UnityWeb version 3 cannot be written");
        ByteSource one = ByteSource.of(new byte[1]);
        UnityFsWriter writer = new UnityFsWriter(HEADER).add("a", 0, one).add("a", 0, one);
        assertThatIllegalArgumentException().isThrownBy(() -> writer.remove("a"));
        assertThatIllegalArgumentException().isThrownBy(() -> writer.replace("b", one));
        assertThatIllegalArgumentException().isThrownBy(() -> writer.add("a\0b", 0, one));
    }

    private static UnityFsWriter stream(byte[] data, Compression compression) {
        return new UnityFsWriter(HEADER).compression(compression).add("a.resS", 0, ByteSource.of(data));
    }

    private static long writeTo(UnityFsWriter writer, SeekableInMemoryByteChannel out) {
        try {
            return writer.writeTo(out);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private static void open(byte[] bytes, Consumer<BundleFile> check) {
        try (Build build = Build.open("bundle", ByteSource.of(bytes), new BuildOptions().threads(1))) {
            assertThat(build.problems()).isEmpty();
            check.accept(build.bundles().get(0).archive().orElseThrow());
        }
    }

    private static byte[] text(int size, Random random) {
        byte[] bytes = new byte[size];
        for (int at = 0; at < size; at += 16) {
            Arrays.fill(bytes, at, Math.min(size, at + 16), (byte) random.nextInt());
        }
        return bytes;
    }

    private static byte[] storedBlock(BundleFile bundle, int index) {
        Block block = bundle.blocks().get(index);
        return bundle.stored().read(block.offset(), (int) block.storedSize());
    }

    private static byte[] bytesOf(ByteSource source) {
        return source.readAll(Limits.DEFAULT);
    }
}
