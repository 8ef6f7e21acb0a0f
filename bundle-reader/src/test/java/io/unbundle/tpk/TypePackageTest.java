package io.unbundle.tpk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.NotUnityException;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.Lz4;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.UnityVersion;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.LZMAOutputStream;

class TypePackageTest {
    private static final String LONG_NAME = "n".repeat(200);
    private static final TypeNode SAMPLE = node("Light", "Base", node("float", LONG_NAME), node("int", "m_Type"));

    private final PackageWriter writer = new PackageWriter();

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void readsEachCompression(int compression) throws IOException {
        TypePackage types = read(sample(compression));

        assertThat(types.treeOf(108, UnityVersion.of(2018, 4, 0))).contains(SAMPLE);
        assertThat(types.find(108, SAMPLE.hash())).contains(SAMPLE);
        assertThat(types.find(108, Hash128.ZERO)).isEmpty();
        assertThat(types.treeOf(1, UnityVersion.of(2018, 4, 0))).isEmpty();
        assertThat(types.find(1, SAMPLE.hash())).isEmpty();
    }

    @Test
    void givesAReleaseItsOwnTreeOrTheNearest() {
        int a = writer.node("A", "Base");
        int b = writer.node("B", "Base");
        int c = writer.node("C", "Base");
        int d = writer.node("D", "Base");
        TypePackage types = read(writer.type(1, a, b, b, c, -1, a, d).stored());

        assertThat(IntStream.of(5, 2018, 2020, 2021, 2022, 2023, 6000))
                .extracting(year -> types.treeOf(1, UnityVersion.of(year, 3, 0))
                        .orElseThrow()
                        .type())
                .containsExactly("A", "A", "B", "C", "C", "A", "D");
    }

    @Test
    void readsFormat2() {
        writer.type(108, writer.node("Light", "Base"));
        byte[] file = with(PackageWriter.stored(writer.content(2)), 4, 2);

        assertThat(read(file).find(108, node("Light", "Base").hash())).isPresent();
    }

    @Test
    void givesAllThreadsTheSameTree() throws IOException {
        TypePackage types = read(sample(0));
        List<TypeNode> trees = IntStream.range(0, 64)
                .parallel()
                .mapToObj(i -> types.find(108, SAMPLE.hash()).orElseThrow())
                .toList();

        assertThat(trees).allSatisfy(tree -> assertThat(tree).isSameAs(trees.get(0)));
    }

    @Test
    void refusesWhatIsNotAKnownKindOfPackage() throws IOException {
        byte[] file = sample(0);

        assertRefused(new byte[0], NotUnityException.class, "TPK*");
        assertRefused(with(file, 4, 3), UnsupportedFormatException.class, "format 3");
        assertRefused(with(file, 5, 4), UnsupportedFormatException.class, "compression 4");
        assertRefused(with(file, 6, 5), UnsupportedFormatException.class, "kind 5");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void refusesAWrongSize(int compression) throws IOException {
        byte[] file = sample(compression);

        assertRefused(with(file, 16, file[16] + 1), CorruptDataException.class, "");
        assertRefused(with(file, 16, file[16] - 1), CorruptDataException.class, "");
        assertRefused(with(file, 19, 0x10), LimitExceededException.class, "EXPANSION_RATIO");
        assertRefused(Arrays.copyOf(file, file.length - 1), CorruptDataException.class, "cut short");
    }

    @Test
    void refusesACycle() {
        writer.node("A", "Base", 1);
        writer.node("B", "b", 0);

        assertRefused(writer.type(1, 0).stored(), CorruptDataException.class, "contains itself");
    }

    @Test
    void refusesATreeThatDoublesAtEachLevel() {
        assertRefused(writer.type(1, doubling(64)).stored(), CorruptDataException.class, "expands");
    }

    @Test
    void refusesManyLargeTreesInASmallFile() {
        int large = doubling(18);

        assertRefused(
                writer.type(1, large, large - 1, large).stored(), LimitExceededException.class, "EXPANSION_RATIO");
    }

    @Test
    void refusesADeepTreeEvenWhenItsLowerPartIsShared() {
        int node = writer.node("int", "leaf");
        for (int level = 0; level < 20_000; level++) {
            node = writer.node(0, 1, node);
        }

        assertRefused(writer.type(1, 100, 200).stored(), LimitExceededException.class, "TREE_DEPTH");
        assertThatThrownBy(() -> TypePackage.read(
                        ByteSource.of(writer.type(2, 20_000).stored()), Limits.DEFAULT.with(Limit.TREE_DEPTH, 300)))
                .hasMessageContaining("is 301");
    }

    @Test
    void refusesAMissingNode() {
        assertRefused(writer.type(1, 7).stored(), CorruptDataException.class, "node 7 of 0");
    }

    @Test
    void refusesAMissingString() {
        assertRefused(writer.type(1, writer.node(3, 3)).stored(), CorruptDataException.class, "string 3 of 0");
    }

    @Test
    void refusesAnEndlessStringLength() {
        byte[] content = new ByteWriter().zeros(28).i32(1).i64(-1).toByteArray();

        assertRefused(PackageWriter.stored(content), CorruptDataException.class, "no end");
    }

    @Test
    void refusesMoreNodesThanAnIndexReaches() {
        IntStream.range(0, 65_537).forEach(i -> writer.node(0, 0));

        assertRefused(writer.stored(), CorruptDataException.class, "65537 nodes");
    }

    @Test
    void refusesTooManyTrees() {
        int[] roots = IntStream.range(0, 60_000).map(i -> i % 2).toArray();
        IntStream.range(0, 5).forEach(classId -> writer.type(classId, roots));

        assertRefused(writer.stored(), CorruptDataException.class, "lists more than");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void givesTreesOrAClearErrorForAnyDamage(int compression) throws IOException {
        byte[] file = sample(compression);
        Random random = new Random(compression);
        int refused = 0;
        for (int round = 0; round < 500; round++) {
            TypePackage types;
            try {
                types = read(with(file, random.nextInt(file.length), random.nextInt(256)));
            } catch (UnbundleException e) {
                refused++;
                continue;
            }
            assertThat(types.find(108, Hash128.ZERO)).isEmpty();
        }
        assertThat(refused).isPositive();
    }

    private int doubling(int levels) {
        int node = writer.node("int", "x");
        for (int level = 0; level < levels; level++) {
            node = writer.node(0, 1, node, node);
        }
        return node;
    }

    private byte[] sample(int compression) throws IOException {
        int root = writer.node("Light", "Base", writer.node("float", LONG_NAME), writer.node("int", "m_Type"));
        byte[] content = writer.type(108, root).content();
        byte[] packed = switch (compression) {
            case 0 -> content;
            case 1 -> Lz4.encode(content);
            case 2 -> lzma(content);
            default -> brotli(content);
        };
        return PackageWriter.file(compression, packed, content.length);
    }

    private static byte[] lzma(byte[] content) throws IOException {
        LZMA2Options options = new LZMA2Options(0);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (LZMAOutputStream out = new LZMAOutputStream(packed, options, false)) {
            packed.write(new ByteWriter()
                    .u8(out.getProps())
                    .i32(options.getDictSize())
                    .toByteArray());
            out.write(content);
        }
        return packed.toByteArray();
    }

    /** One uncompressed meta-block, then an empty last one (RFC 7932, section 9.2). */
    private static byte[] brotli(byte[] content) {
        int header = (content.length - 1) << 4 | 1 << 20;
        return new ByteWriter()
                .i16(header)
                .u8(header >> 16)
                .bytes(content)
                .u8(3)
                .toByteArray();
    }

    private static TypeNode node(String type, String name, TypeNode... children) {
        return new TypeNode(type, name, 4, 0, 2, 0x4001, List.of(children));
    }

    private static byte[] with(byte[] file, int offset, int value) {
        byte[] copy = file.clone();
        copy[offset] = (byte) value;
        return copy;
    }

    private static TypePackage read(byte[] file) {
        return TypePackage.read(ByteSource.of(file), Limits.DEFAULT);
    }

    private static void assertRefused(byte[] file, Class<? extends UnbundleException> kind, String words) {
        assertThatThrownBy(() -> read(file)).isInstanceOf(kind).hasMessageContaining(words);
    }
}
