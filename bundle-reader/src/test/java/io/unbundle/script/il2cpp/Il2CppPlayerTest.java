package io.unbundle.script.il2cpp;

import static io.unbundle.script.il2cpp.Il2CppGame.binary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.Build;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.script.dotnet.PlayerFile;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.LayoutProof;
import io.unbundle.testdata.Archives;
import io.unbundle.typetree.Hash128;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Players as each platform lays them out, with nothing but their path given. */
class Il2CppPlayerTest {
    private static final String METADATA = "/Metadata/global-metadata.dat";

    @TempDir
    Path folder;

    private final Map<String, byte[]> files = new TreeMap<>();

    private static byte[] level(String release, Hash128 hash) {
        // The fields are first, items, path, mode and any, and then the registry.
        ByteWriter fields = new ByteWriter().i32(42).i32(1).i32(4).text("gold").i32(0);
        return PlayerFile.of(release, hash, fields.i32(3).i64(-2).i32(2).i32(0));
    }

    private void addPlayer(String data, String metadataFolder, int version) throws IOException {
        Hash128 hash = Il2CppGame.script(Il2CppGame.metadata(310), "game.wasm", binary("game.wasm"))
                .hash();
        files.put(data + "/level0", level("2022.3.9f1", hash));
        files.put(data + "/" + metadataFolder + METADATA, Il2CppGame.metadata(version));
    }

    /** Writes the files. A {@code !} in a path ends the name of an archive. */
    private Build open(String path) throws IOException {
        for (Map.Entry<String, byte[]> file : packed(files).entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).resolveSibling(""));
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        return Build.open(folder.resolve(path));
    }

    private static Map<String, byte[]> packed(Map<String, byte[]> files) throws IOException {
        Map<String, byte[]> result = new TreeMap<>();
        Map<String, Map<String, byte[]>> archives = new TreeMap<>();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            String[] parts = file.getKey().split("!/", 2);
            (parts.length == 1 ? result : archives.computeIfAbsent(parts[0], name -> new TreeMap<>()))
                    .put(parts[parts.length - 1], file.getValue());
        }
        for (Map.Entry<String, Map<String, byte[]>> archive : archives.entrySet()) {
            Map<String, byte[]> entries = packed(archive.getValue());
            result.put(
                    archive.getKey(),
                    archive.getKey().contains(".data") ? webData(entries) : Archives.zip(entries, true));
        }
        for (Map.Entry<String, byte[]> file : result.entrySet()) {
            file.setValue(file.getKey().matches(".*(gz|unityweb)") ? gzip(file.getValue()) : file.getValue());
        }
        return result;
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(plain);
        }
        return bytes.toByteArray();
    }

    private static byte[] webData(Map<String, byte[]> entries) {
        int start = 20
                + entries.keySet().stream().mapToInt(name -> 12 + name.length()).sum();
        ByteWriter out = new ByteWriter().cString("UnityWebData1.0").i32(start);
        ByteWriter body = new ByteWriter();
        entries.forEach((name, bytes) -> {
            out.i32(start + body.size()).i32(bytes.length).i32(name.length()).text(name);
            body.bytes(bytes);
        });
        return out.bytes(body.toByteArray()).toByteArray();
    }

    private void assertReads(String path, LayoutProof proof) throws IOException {
        try (Build build = open(path)) {
            Asset script = build.assets().get(1);

            assertThat(script.read().at("items[0].label").asString()).isEqualTo("gold");
            assertThat(script.layoutProof()).isEqualTo(proof);
            assertThat(build.problems()).isEmpty();
        }
    }

    private void assertFails(String... causes) throws IOException {
        try (Build build = open("")) {
            assertThat(build.problems()).isEmpty();
            assertThatThrownBy(build.assets().get(1)::read)
                    .hasMessageContainingAll(causes)
                    .hasMessageContaining("BuildOptions.assemblies");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            g.apk!/assets/bin/Data            | Managed     | g.apk!/lib/arm64-v8a/libil2cpp.so                | arm64.so    | g.apk
            base.apk!/assets/bin/Data         | Managed     | split_config.arm64_v8a.apk!/lib/a/libil2cpp.so   | arm64.so    | ''
            base.apk!/assets/bin/Data         | Managed     | split_config.arm64_v8a.apk!/lib/a/libil2cpp.so   | arm64.so    | base.apk
            g.xapk!/g.apk!/assets/bin/Data    | Managed     | g.xapk!/config.armeabi_v7a.apk!/lib/libil2cpp.so | armv7.so    | g.xapk
            g.aab!/base/assets/bin/Data       | Managed     | g.aab!/base/lib/x86_64/libil2cpp.so              | x86-64.so   | g.aab
            g/assets/bin/Data                 | Managed     | g/lib/arm64-v8a/libil2cpp.so                     | arm64.so    | g/assets
            g.ipa!/Payload/G.app/Data         | Managed     | g.ipa!/Payload/G.app/F/UnityFramework            | arm64.dylib | g.ipa
            g.ipa!/Payload/G.app/Data         | Managed     | g.ipa!/Payload/G.app/G                           | fat.dylib   | g.ipa
            G.app/Contents/Resources/Data     | il2cpp_data | G.app/Contents/Frameworks/GameAssembly.dylib     | fat.dylib   | G.app/Contents/Resources
            G_Data                            | il2cpp_data | GameAssembly.dll                                 | x86-64.dll  | ''
            G_Data                            | il2cpp_data | GameAssembly.dll                                 | x86-64.dll  | G_Data
            G_Data                            | il2cpp_data | GameAssembly.so                                  | x86-64.so   | G_Data/level0
            Build/g.data!                     | Il2CppData  | Build/g.wasm                                     | game.wasm   | ''
            Build/1.data.gz!                  | Il2CppData  | Build/2.wasm.gz                                  | game.wasm   | Build/1.data.gz
            Build/g.data.unityweb!            | Il2CppData  | Build/g.wasm.code.unityweb                       | game.wasm   | Build
            """)
    void findsTheMetadataAndTheBinary(String data, String metadataFolder, String path, String binary, String opened)
            throws IOException {
        addPlayer(data, metadataFolder, 310);
        files.put(path, binary(binary));

        assertReads(opened, LayoutProof.HASH);
    }

    @Test
    void findsTheMetadataAmongTheNamelessFilesOfAnOldWebBuild() throws IOException {
        ByteWriter data = new ByteWriter().bytes(level("2021.3.1f1", Hash128.ZERO));
        data.bytes("<linker></linker>".getBytes(StandardCharsets.UTF_8)).bytes(Il2CppGame.metadata(210));
        files.put("Release/g.datagz", data.toByteArray());
        files.put("Release/g.memgz", binary("before-27.mem"));

        assertReads("", LayoutProof.LENGTH);
    }

    @Test
    void passesOverBinariesThatDoNotFit() throws IOException {
        addPlayer("g.apk!/assets/bin/Data", "Managed", 310);
        files.put("g.apk!/lib/arm64-v8a/libil2cpp.so", new byte[100]);
        files.put("g.apk!/lib/armeabi-v7a/libil2cpp.so", binary("armv7.so"));

        assertReads("", LayoutProof.HASH);
    }

    @Test
    void aListingNeverOpensTheBinary() throws IOException {
        addPlayer("g.data!", "Il2CppData", 310);
        files.put("g.wasm.br", new byte[] {1, 2, 3});

        try (Build build = open("")) {
            assertThat(build.assets()).extracting(Asset::name).containsExactly("", "");
            assertThat(build.problems()).isEmpty();
        }
        assertFails("g.wasm.br, which cannot be used: it is damaged or cut short");
    }

    @Test
    void saysThatTheBinaryIsMissing() throws IOException {
        addPlayer("G_Data", "il2cpp_data", 310);

        assertFails("the game's binary (libil2cpp.so, GameAssembly, UnityFramework or the .wasm file) is missing");

        files.put("GameAssembly.dll", "version https://git-lfs.github.com/spec/v1\n".getBytes(StandardCharsets.UTF_8));
        assertFails("GameAssembly.dll, which cannot be used: this is a Git LFS pointer");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            G_Data                 | GameAssembly.dll                  | ''
            G_Data                 | GameAssembly.dll                  | G_Data
            G_Data                 | GameAssembly.dll                  | G_Data/level0
            g.apk!/assets/bin/Data | g.apk!/lib/arm64-v8a/libil2cpp.so | g.apk
            Build/g.data!          | Build/g.wasm                      | Build/g.data
            """)
    void saysThatTheMetadataIsMissing(String data, String binary, String opened) throws IOException {
        files.put(data + "/level0", level("2022.3.9f1", new Hash128(1, 2)));
        files.put(binary, binary("x86-64.dll"));

        try (Build build = open(opened)) {
            assertThatThrownBy(build.assets().get(1)::read).hasMessageContaining("global-metadata.dat is missing");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1070, 1080, 1100})
    void theNewestVersionsAreKnown(int version) throws IOException {
        addPlayer("G_Data", "il2cpp_data", version);
        files.put("GameAssembly.dll", binary("x86-64-optimized.dll"));
        files.put("G_Data/level0", level("2022.3.9f1", Hash128.ZERO));

        assertReads("", LayoutProof.LENGTH);
    }

    private static List<String> literalsOf(Build build) {
        List<String> found = new ArrayList<>();
        build.forEachLiteral((source, text) -> found.add(source.substring(source.lastIndexOf('/') + 1) + " " + text));
        return found;
    }

    @ParameterizedTest
    @ValueSource(ints = {160, 240, 310, 350, 390, 1100})
    void givesTheStringLiterals(int version) throws IOException {
        addPlayer("g.data!", "Il2CppData", 310);
        files.put(
                "g.data!/Il2CppData" + METADATA,
                new MetadataWriter(version, 2).literals("", "Game Over", "世界").write());

        try (Build build = open("")) {
            assertThat(literalsOf(build)).containsExactly("global-metadata.dat Game Over", "global-metadata.dat 世界");
            assertThat(build.problems()).isEmpty();
        }
    }

    /** Each case sets one member of the first literal's row. */
    @ParameterizedTest
    @CsvSource({"310, 0, 99", "310, 0, 8", "310, 4, -1", "390, 0, 6", "390, 4, 99"})
    void literalsThatOverlapOrLeaveTheirTableAreAProblem(int version, int offset, int value) throws IOException {
        byte[] metadata =
                new MetadataWriter(version, 2).literals("Game", "Over").write();
        ByteArrays.putI32(metadata, ByteArrays.i32(metadata, 8) + offset, value);
        addPlayer("G_Data", "il2cpp_data", 310);
        files.put("G_Data/il2cpp_data" + METADATA, metadata);

        try (Build build = open("")) {
            assertThat(literalsOf(build)).isEmpty();
            assertThat(build.problems()).singleElement().asString().contains("string literals that overlap");
        }
    }

    @Test
    void theLiteralsOfAGameWithoutItsMetadataAreAProblem() throws IOException {
        files.put("G_Data/level0", level("2022.3.9f1", Hash128.ZERO));
        files.put("GameAssembly.dll", binary("x86-64.dll"));

        try (Build build = open("")) {
            assertThat(literalsOf(build)).isEmpty();
            assertThat(build.problems()).singleElement().asString().contains("global-metadata.dat, which is missing");
        }
    }

    @Test
    void saysThatTheMetadataIsEncrypted() throws IOException {
        addPlayer("G_Data", "il2cpp_data", 310);
        files.put("G_Data/il2cpp_data" + METADATA, gzip(Il2CppGame.metadata(310)));

        assertFails("global-metadata.dat, which cannot be used", "may be encrypted");
    }

    @Test
    void anUnknownVersionIsReadOnlyWithProof() throws IOException {
        addPlayer("G_Data", "il2cpp_data", 1110);
        files.put("GameAssembly.dll", binary("x86.dll"));
        assertReads("", LayoutProof.HASH);

        files.put("G_Data/level0", level("6000.6.0f1", new Hash128(1, 2)));
        assertFails("IL2CPP metadata of version 111 is not supported");
    }
}
