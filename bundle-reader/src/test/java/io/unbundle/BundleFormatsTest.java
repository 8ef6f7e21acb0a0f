package io.unbundle;

import static io.unbundle.Builds.join;
import static io.unbundle.Builds.open;
import static io.unbundle.Builds.problem;
import static io.unbundle.Builds.texts;
import static io.unbundle.Builds.withText;
import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.container.BundleHeader;
import io.unbundle.container.Compression;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.error.ProblemKind;
import io.unbundle.internal.ByteWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.model.TextAsset;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.FileFixture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BundleFormatsTest {
    private static final byte[] JUNK = "a studio's own header".getBytes(StandardCharsets.UTF_8);
    private static final byte[] A = withText("a").bytes();

    @ParameterizedTest
    @EnumSource
    void readsEveryHeaderVariantWithoutTheEngineVersion(Compression compression) {
        for (int variant = 0; variant < 16; variant++) {
            int version = Math.max(6, 5 + variant % 4);
            int flags = BundleHeader.COMBINED_TABLES
                    | ((variant & 4) != 0 ? BundleHeader.TABLES_AT_END : 0)
                    | ((variant & 8) != 0 ? BundleHeader.PADDED_BLOCKS : 0);
            BundleHeader header = BundleHeader.unityFs(version, "0.0.0").withFlags(compression.applyTo(flags));
            UnityFsWriter writer = withText("a").compression(compression).writer(header);
            byte[] bytes = (variant % 4 == 0 ? writer.padHeader() : writer).toByteArray();

            assertThat(texts(open(bytes))).as("variant %d", variant).containsExactly("a");
            assertThat(texts(open(join(bytes, new byte[21]))))
                    .as("variant %d with padding", variant)
                    .containsExactly("a");
        }
    }

    @ParameterizedTest
    @CsvSource({"UnityRaw,1", "UnityRaw,3", "UnityWeb,2", "UnityWeb,3", "UnityWeb,5"})
    void readsLegacyBundles(String signature, int version) throws IOException {
        FileFixture file = new FileFixture("mainData", Engine.of("5.3.8f2", 15));
        Assets.text(file, "old", "old");
        byte[] serialized = Builds.bytes(file);
        byte[] bytes = Packing.legacyBundle(signature, version, serialized);

        try (Build build = open(bytes)) {
            CRC32 withoutDirectory = new CRC32();
            withoutDirectory.update(serialized);
            assertThat(build.bundles().get(0).crc()).isEqualTo(withoutDirectory.getValue());
            assertThat(texts(build)).containsExactly("old");
        }
        assertThat(problem(open(Arrays.copyOf(bytes, bytes.length - 1)))).contains("cut short");
    }

    @ParameterizedTest
    @EnumSource(names = {"LZ4HC", "LZMA"})
    void listingDecodesNoStreamedData(Compression compression) {
        BundleFixture bundle = new BundleFixture("big").compression(compression);
        Assets.texture(bundle, "big", 512, 0);
        try (Build build = open(bundle.bytes())) {
            assertThat(build.decodedBytes()).as("after opening").isLessThan(1000);
            assertThat(build.assets()).extracting(Asset::streamSize).contains(4L * 512 * 512);
            assertThat(build.decodedBytes()).isLessThan(140_000);
        }
    }

    @ParameterizedTest
    @EnumSource
    void readsAcrossManyBlocksAndGivesUnitysCrc(Compression compression) {
        byte[] content = new byte[1_300_000];
        Random random = new Random(1);
        for (int i = 0; i < content.length; i++) {
            content[i] = (byte) (i < 200_000 ? random.nextInt() : i / 1000);
        }
        BundleFixture bundle = new BundleFixture("a").compression(compression);
        Assets.text(bundle, "a", content);
        try (Build build = open(bundle.bytes(), new BuildOptions().threads(3))) {
            CRC32 expected = new CRC32();
            expected.update(Builds.bytes(bundle));
            assertThat(build.all(TextAsset.TYPE).iterator().next().bytes()).isEqualTo(content);
            assertThat(build.bundles().get(0).crc()).isEqualTo(expected.getValue());
            assertThat(build.bundles().get(0).compression()).isEqualTo(compression);
        }
    }

    @Test
    void findsABundleBehindJunkOrADecoyHeader() {
        assertThat(texts(open(join(JUNK, A)))).containsExactly("a");
        assertThat(texts(open(join(Arrays.copyOf(A, 40), A)))).containsExactly("a");
        assertThat(texts(open(join(Arrays.copyOf(A, 8), JUNK, A)))).containsExactly("a");
    }

    @Test
    void notesWhatLiesBeforeABundle() {
        try (Build disguised = open(join(JUNK, A));
                Build plain = open(A)) {
            assertThat(disguised.notes())
                    .containsExactly(new Problem(
                            "in",
                            "the " + JUNK.length + " bytes before its bundle were passed over",
                            ProblemKind.EXTRA_BYTES));
            assertThat(plain.notes()).isEmpty();
        }
    }

    @Test
    void readsSeveralBundlesOfOneFile() {
        byte[] both = join(A, new byte[5], withText("b").bytes());
        assertThat(texts(open(both))).containsExactly("a", "b");
        try (Build build = open(both)) {
            assertThat(build.bundles()).extracting(Bundle::source).containsExactly("in", "in!/@" + (A.length + 5));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRepeatedHeadIsADecoyThoughItsTablesAreGood(Compression compression) {
        byte[] bundle = withText("a").compression(compression).bytes();
        byte[] head = Arrays.copyOf(bundle, 320);
        assertThat(texts(open(join(head, bundle)))).containsExactly("a");
        assertThat(texts(open(join(head, head, bundle, new byte[3])))).containsExactly("a");
    }

    @Test
    void readsSerializedFilesThatLieEndToEnd() throws IOException {
        byte[] xml = "<linker>\r\n</linker>\r\n".getBytes(StandardCharsets.UTF_8);
        byte[] metadata = new ByteWriter()
                .i32(0xFAB11BAF)
                .i32(21)
                .i32(16)
                .i32(3)
                .text("abc")
                .toByteArray();
        byte[] all = join(serialized("x"), xml, serialized("y"), xml, metadata, A, new byte[20_000], serialized("z"));
        assertThat(texts(open(all))).containsExactly("x", "y", "a", "z");
        assertThat(texts(open(Packing.gzip(all)))).containsExactly("x", "y", "a", "z");
        assertThat(problem(open(Arrays.copyOf(all, all.length - 1)))).contains("in!/@", "cut short");
        try (Build build = open(all)) {
            assertThat(build.bundles().get(0).size()).isEqualTo(serialized("x").length);
        }
    }

    @Test
    void bytesThatAreLeftOverAreReportedAndHideNothing() {
        for (byte[] first : List.of(A, serialized("x"))) {
            String expected = "in: the " + JUNK.length + " bytes at offset " + first.length + " are neither";
            assertThat(problem(open(join(first, JUNK)))).startsWith(expected);
            Build build = open(join(first, JUNK, serialized("y")));
            assertThat(build.files()).hasSize(2);
            assertThat(problem(build)).startsWith(expected);
        }
    }

    private static byte[] serialized(String text) {
        FileFixture file = new FileFixture(text, Engine.DEFAULT);
        Assets.text(file, text, text);
        return Builds.bytes(file);
    }

    @Test
    void refusesUnknownVersionsAndCodecsByName() {
        byte[] newer = A.clone();
        newer[11] = 77;
        assertThat(problem(open(newer))).isEqualTo("in: UnityFS version 77 is not supported");
        byte[] other = A.clone();
        other["UnityFS_1234_5.x.x_2022.3.20f1".length() + 19] = 0x45;
        assertThat(problem(open(other))).contains("compression type 5 is not Zstandard");
    }

    @Test
    void aHalfDownloadedBundleSaysSo() {
        for (int length : new int[] {60, A.length / 2, A.length - 1}) {
            assertThat(problem(open(Arrays.copyOf(A, length))))
                    .isEqualTo(
                            "in: the bundle is cut short: it has " + length + " of the " + A.length + " bytes needed");
        }
    }

    @Test
    void readsXorEncryptionWithItsKeyAlone() {
        byte[] key = {0x13, 0x57, (byte) 0x9B};
        byte[] hidden = A.clone();
        for (int i = 0; i < hidden.length; i++) {
            hidden[i] ^= key[i % key.length];
        }
        assertThat(texts(open(hidden, new BuildOptions().key(key)))).containsExactly("a");
        assertThat(texts(open(A, new BuildOptions().key(key)))).containsExactly("a");
        assertThat(problem(open(hidden))).contains("BuildOptions.key");
        assertThat(problem(open(hidden, new BuildOptions().key(new byte[] {1}))))
                .contains("key is wrong");
    }

    private static byte[] xorStart(byte[] plain, byte[] key, int length) {
        byte[] hidden = plain.clone();
        for (int i = 0; i < length; i++) {
            hidden[i] ^= key[i % key.length];
        }
        return hidden;
    }

    @ParameterizedTest
    @EnumSource
    void aKeyOverTheStartAloneAsksForItsLength(Compression compression) {
        byte[] key = {0x13, 0x57, (byte) 0x9B};
        byte[] plain = withText("a").compression(compression).bytes();
        for (int length = "UnityFS\0".length(); length <= plain.length / 2; length++) {
            byte[] hidden = xorStart(plain, key, length);
            assertThat(texts(open(hidden, new BuildOptions().key(key).xorBytes(length))))
                    .containsExactly("a");
            assertThat(problem(open(hidden, new BuildOptions().key(key))))
                    .as("%d bytes", length)
                    .contains("BuildOptions.xorBytes");
        }
        assertThat(texts(open(xorStart(plain, key, plain.length), new BuildOptions().key(key))))
                .containsExactly("a");
    }

    @Test
    void aKeyThatStopsAfterTheFirstBlocksIsNoticedInTheLast() {
        byte[] key = {0x13, 0x57};
        byte[] plain =
                withText("ab".repeat(500_000)).compression(Compression.LZ4).bytes();
        assertThat(problem(open(xorStart(plain, key, plain.length * 3 / 4), new BuildOptions().key(key))))
                .contains("BuildOptions.xorBytes");
    }

    @Test
    void aKeyThatStopsDeepInUncompressedDataIsNoticedByTheZerosAfterIt() {
        byte[] key = {0x13, 0x57};
        BundleFixture bundle = new BundleFixture("a").compression(Compression.NONE);
        Assets.text(bundle, "a", new byte[50_000]);
        for (byte[] plain : List.of(bundle.bytes(), Builds.bytes(bundle))) {
            BuildOptions options = new BuildOptions().key(key);
            assertThat(problem(open(xorStart(plain, key, 20_000), options))).contains("BuildOptions.xorBytes");
            assertThat(texts(open(xorStart(plain, key, plain.length), options))).containsExactly("\0".repeat(50_000));
        }
    }

    @Test
    void aTransformUndoesAStudiosOwnScheme() {
        byte[] swapped = join(Arrays.copyOfRange(A, 100, A.length), Arrays.copyOf(A, 100));
        BuildOptions options = new BuildOptions()
                .transform((source, stored) -> ByteSource.concat(
                        List.of(stored.from(stored.size() - 100), stored.slice(0, stored.size() - 100))));
        assertThat(texts(open(swapped, options))).containsExactly("a");
    }
}
