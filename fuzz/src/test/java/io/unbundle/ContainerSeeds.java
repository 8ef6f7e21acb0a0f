package io.unbundle;

import io.unbundle.container.BundleHeader;
import io.unbundle.container.Compression;
import io.unbundle.container.Entry;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.crypto.ChinaCipher;
import io.unbundle.crypto.ChinaEncryptor;
import io.unbundle.crypto.XorSource;
import io.unbundle.fuzz.Reach;
import io.unbundle.fuzz.Seed;
import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.Lz4;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.testdata.Archives;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.FileFixture;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Every kind of container, around the smallest file that holds an object. */
public final class ContainerSeeds {
    private static final byte[] JUNK = "a studio's own header".getBytes(StandardCharsets.UTF_8);

    /** WebGL data with one sentence in it, packed by {@code brotli -q 11}, so that it has prefix codes. */
    private static final byte[] BROTLI = HexFormat.of()
            .parseHex("a1c004002996b7931aa1fc085d884c3e63fb2f9f3ea093e383e2e5df028fbc8bc6a1e53cece9b923"
                    + "8ad933f6996ef1d7dd9dc1261505001ed2cea12b5387dae960ccca48cf76e3c38803fd64818a214b00");

    private static final byte[] FILE = file();
    private static final byte[] BUNDLE = bundle(6, 0, Compression.NONE);
    private static final byte[] WEB_DATA =
            Archives.webData("UnityWebData1.0", Map.of("data.unity3d", BUNDLE, "level0", FILE));

    private ContainerSeeds() {}

    public static List<Seed> unityFs() {
        List<Seed> seeds = new ArrayList<>();
        for (Compression compression : List.of(Compression.NONE, Compression.LZ4, Compression.LZMA, Compression.ZSTD)) {
            seeds.add(whole("UnityFS 6 " + compression, bundle(6, compression.applyTo(0), compression)));
            seeds.add(whole(
                    "UnityFS 8 " + compression,
                    bundle(8, BundleHeader.TABLES_AT_END | BundleHeader.PADDED_BLOCKS, compression)));
        }
        Collections.addAll(
                seeds,
                whole("UnityFS 9", BlockOffsetsTest.outOfOrder()),
                whole("junk prefix", Builds.join(JUNK, BUNDLE)),
                whole("decoy header", Builds.join(Arrays.copyOf(BUNDLE, 40), BUNDLE)),
                whole("repeated head", Builds.join(Arrays.copyOf(BUNDLE, 200), BUNDLE)),
                Seed.of("end to end", Builds.join(FILE, FILE, BUNDLE), ContainerSeeds::read),
                Seed.of("two bundles", Builds.join(BUNDLE, new byte[5], BUNDLE), ContainerSeeds::read));
        return seeds;
    }

    public static List<Seed> legacyBundles() throws IOException {
        return List.of(
                whole("UnityRaw", Packing.legacyBundle("UnityRaw", 3, FILE)),
                whole("UnityWeb", Packing.legacyBundle("UnityWeb", 5, FILE)));
    }

    public static List<Seed> ciphers() {
        byte[] hidden = new XorSource(ByteSource.of(BUNDLE), Reach.KEY).readAll(Limits.DEFAULT);
        return List.of(whole("China cipher", encrypted(FILE)), whole("XOR", hidden));
    }

    public static List<Seed> webData() {
        return List.of(
                whole("WebGL data", WEB_DATA), Seed.whole("inside gzip", WEB_DATA, input -> read(Packing.gzip(input))));
    }

    public static List<Seed> archives() throws IOException {
        Map<String, byte[]> apk = Map.of(
                "level0.split0",
                Arrays.copyOf(FILE, 50),
                "level0.split1",
                Arrays.copyOfRange(FILE, 50, FILE.length),
                "b",
                BUNDLE);
        return List.of(
                whole("stored zip", Archives.zip(apk, false)),
                whole("deflated zip", Archives.zip(apk, true)),
                Seed.of("tar", Packing.tar(Map.of("b", BUNDLE), StandardCharsets.UTF_8), ContainerSeeds::read),
                whole("gzip bundle", Packing.gzip(BUNDLE)),
                Seed.of("gzip WebGL data", Packing.gzip(WEB_DATA), ContainerSeeds::read),
                Seed.of("Brotli WebGL data", Archives.brotli(WEB_DATA), ContainerSeeds::read),
                Seed.of(
                        "packed Brotli",
                        BROTLI,
                        input -> read(Archives.zip(Map.of("a.data.br", input, "b", BUNDLE), false))));
    }

    private static byte[] file() {
        FileFixture fixture = new FileFixture("CAB-a", Engine.DEFAULT.withoutTrees());
        Assets.text(fixture, "a", "text");
        return Builds.bytes(fixture);
    }

    private static byte[] bundle(int version, int flags, Compression compression) {
        return new UnityFsWriter(
                        BundleHeader.unityFs(version, "2022.3.20f1").withFlags(BundleHeader.COMBINED_TABLES | flags))
                .compression(compression)
                .add("CAB-a", Entry.SERIALIZED_FILE, ByteSource.of(FILE))
                .add("CAB-a.resS", 0, ByteSource.of(JUNK))
                .toByteArray();
    }

    private static byte[] encrypted(byte[] file) {
        ChinaEncryptor cipher = new ChinaEncryptor(Reach.KEY, 1);
        byte[] block = cipher.encrypt(Lz4.encode(file), 0);
        ByteWriter tables = new ByteWriter().order(ByteOrder.BIG_ENDIAN).zeros(16);
        tables.i32(1).i32(file.length).i32(block.length).i16(Compression.LZ4.applyTo(ChinaCipher.BLOCK_FLAG));
        tables.i32(1).i64(0).i64(file.length).i32(Entry.SERIALIZED_FILE).cString("CAB-a");
        ByteWriter out =
                new ByteWriter().order(ByteOrder.BIG_ENDIAN).cString("UnityFS").i32(7);
        int sizeAt = out.cString("5.x.x").cString("2022.3.2f1c1").size();
        out.i64(0).i32(tables.size()).i32(tables.size()).i32(BundleHeader.COMBINED_TABLES | BundleHeader.ENCRYPTED);
        out.bytes(cipher.header()).align(16).bytes(tables.toByteArray()).bytes(block);
        return out.setI32(sizeAt + 4, out.size()).toByteArray();
    }

    private static Seed whole(String name, byte[] bytes) {
        return Seed.whole(name, bytes, ContainerSeeds::read);
    }

    private static void read(byte[] input) {
        Reach.open(ByteSource.of(input), Reach::containers);
    }
}
