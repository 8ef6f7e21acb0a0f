package io.unbundle;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.internal.ByteWriter;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Catalogs and manifests, as a build matches them to its bundles. */
class ListingsTest {
    private static final String NEW = "0123456789abcdef0123456789abcdef";
    private static final String OLD = "fedcba9876543210fedcba9876543210";
    private static final String HEROES = "heroes_" + NEW + ".bundle";
    private static final String SHARED = "shared_" + NEW + ".bundle";
    private static final String PREFAB = "Assets/Hero.prefab";

    @TempDir
    Path folder;

    private final BundleFixture shared = new BundleFixture("group2.bundle");
    private final BundleFixture heroes = new BundleFixture("group1.bundle");

    /** A catalog of two bundles, and of a prefab in the first that needs the second. */
    private static String catalog() {
        List<String> keyTexts = List.of(HEROES, SHARED, "hero", "preload");
        int[][] entriesOfKeys = {{0}, {1}, {2}, {2}, {0, 1}};
        ByteWriter keys = new ByteWriter().i32(entriesOfKeys.length);
        ByteWriter buckets = new ByteWriter().i32(entriesOfKeys.length);
        for (int i = 0; i < entriesOfKeys.length; i++) {
            ints(buckets.i32(keys.size()).i32(entriesOfKeys[i].length), entriesOfKeys[i]);
            if (i < keyTexts.size()) {
                keys.u8(0).i32(keyTexts.get(i).length()).text(keyTexts.get(i));
            } else {
                keys.u8(4).i32(77);
            }
        }
        ByteWriter extra = new ByteWriter();
        ByteWriter entries = new ByteWriter().i32(3);
        ints(entries, 0, 0, -1, 0, options(extra, "group1", 1234), 0, 0);
        ints(entries, 1, 0, -1, 0, options(extra, "group2", 0), 1, 0);
        ints(entries, 2, 0, 4, 77, -1, 2, 1);
        return """
                {"m_LocatorId":"Main","m_InternalIds":["{Root}/%s","{Root}/%s","%s"],
                "m_KeyDataString":"%s","m_BucketDataString":"%s","m_EntryDataString":"%s","m_ExtraDataString":"%s",
                "m_resourceTypes":[{"m_ClassName":"UnityEngine.ResourceManagement.ResourceProviders.IAssetBundleResource"},
                {"m_ClassName":"UnityEngine.GameObject"}]}
                """.formatted(HEROES, SHARED, PREFAB, base64(keys), base64(buckets), base64(entries), base64(extra));
    }

    private static int options(ByteWriter extra, String name, int crc) {
        int offset = extra.size();
        byte[] json = ("{\"m_Crc\":" + crc + ",\"m_BundleName\":\"" + name + "\"}").getBytes(StandardCharsets.UTF_16LE);
        extra.u8(7).u8(0).u8(0).i32(json.length).bytes(json);
        return offset;
    }

    private static void ints(ByteWriter writer, int... values) {
        Arrays.stream(values).forEach(writer::i32);
    }

    private static String base64(ByteWriter writer) {
        return Base64.getEncoder().encodeToString(writer.toByteArray());
    }

    private void writeHeroesAndCatalog() throws IOException {
        heroes.publish(PREFAB, Assets.gameObject(heroes, "Hero"));
        Builds.write(folder, HEROES, heroes.bytes());
        Files.writeString(folder.resolve("catalog.json"), catalog());
    }

    private List<String> absent() {
        try (Build build = Build.open(folder)) {
            List<String> names =
                    build.absentBundles().stream().map(AbsentBundle::name).toList();
            assertThat(build.problems()).isEmpty();
            return names;
        }
    }

    @Test
    void aCatalogGivesAddressesLabelsCrcsAndDependencies(@TempDir Path cdn) throws IOException {
        writeHeroesAndCatalog();
        Builds.write(cdn, "cdn/" + SHARED, shared.bytes());
        try (Build build = Build.open(folder, cdn)) {
            Bundle bundle = Builds.bundle(build, HEROES);
            assertThat(build.addressOf(build.find("hero").get(0))).contains(new Address("hero", List.of("preload")));
            assertThat(build.expectedCrcs(bundle)).extracting(ExpectedCrc::crc).containsExactly(1234L);
            assertThat(build.dependencies().declaredBy(bundle)).containsExactly(Builds.bundle(build, "cdn/" + SHARED));
            assertThat(build.absentBundles()).isEmpty();
        }
    }

    @Test
    void aCatalogNamesTheBundleOfAMissingFile() throws IOException {
        heroes.add("Material", Fields.of("m_Shader", Assets.text(shared, "any", "")));
        writeHeroesAndCatalog();
        try (Build build = Build.open(folder)) {
            assertThat(build.dependencies().missing(Builds.bundle(build, HEROES)))
                    .containsExactly(new Dependencies.Missing(SHARED, shared.fileName()));
        }
        assertThat(absent()).containsExactly(SHARED);
    }

    @Test
    void aCatalogInABundleIsRead() throws IOException {
        writeHeroesAndCatalog();
        Files.delete(folder.resolve("catalog.json"));
        BundleFixture packed = new BundleFixture("catalog.bundle");
        Assets.text(packed, "catalog", catalog());
        packed.writeTo(folder);
        assertThat(absent()).containsExactly(SHARED);
    }

    @Test
    void aRenamedBundleIsPresentAndAnOlderVersionIsNot() throws IOException {
        writeHeroesAndCatalog();
        Path renamed = Builds.write(folder, "cache/__data", shared.bytes());
        assertThat(absent()).isEmpty();
        Files.move(renamed, folder.resolve("shared_" + OLD + ".bundle"));
        assertThat(absent()).containsExactly(SHARED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s.tmp", "%S", "old/%s"})
    void aBundleThatAGameWouldNotFindIsAbsent(String pattern) throws IOException {
        writeHeroesAndCatalog();
        Path misplaced = Builds.write(folder, pattern.formatted(SHARED), shared.bytes());
        assertThat(absent()).containsExactly(SHARED);

        Files.delete(folder.resolve("catalog.json"));
        Files.delete(misplaced);
        heroes.writeTo(folder);
        Assets.manifest("all", List.of(heroes, shared)).writeTo(folder);
        Builds.write(folder, pattern.formatted(shared.name()), shared.bytes());
        try (Build build = Build.open(folder)) {
            assertThat(build.absentBundles()).singleElement().satisfies(absent -> {
                assertThat(absent.name()).isEqualTo(shared.name());
                assertThat(absent.foundAs().orElseThrow()).endsWith(pattern.formatted(shared.name()));
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"%s.tmp,2", "%S,2", "bundles/%s,0", "%s.ab,0"})
    void aWholeBuildMayBeMovedOrRenamedButNotLeftHalfDone(String pattern, int absent) {
        Assets.manifest("all", List.of(heroes, shared)).writeTo(folder);
        List.of(heroes, shared)
                .forEach(bundle -> Builds.write(folder, pattern.formatted(bundle.name()), bundle.bytes()));
        assertThat(absent()).hasSize(absent);
    }

    @Test
    void aYooAssetManifestIsACatalog() throws IOException {
        heroes.publish("assets/hero.prefab", Assets.gameObject(heroes, "Hero"));
        Builds.write(folder, "aa.bundle", heroes.bytes());
        Files.writeString(folder.resolve("Default_1.json"), """
                {"FileVersion": "2.0.0", "EnableAddressable": true, "OutputNameStyle": 0, "BuildPipeline": "",
                "AssetList": [{"Address": "hero", "AssetPath": "Assets/Hero.prefab", "AssetTags": ["t"], "BundleID": 0}],
                "BundleList": [
                {"BundleName": "group1.bundle", "UnityCRC": 5, "FileHash": "aa", "FileSize": 1, "DependIDs": [1]},
                {"BundleName": "group2.bundle", "UnityCRC": 6, "FileHash": "bb", "FileSize": 1, "DependIDs": []}]}
                """);
        assertThat(absent()).containsExactly("bb.bundle");
        Builds.write(folder, "bb.bundle", shared.bytes());
        try (Build build = Build.open(folder)) {
            Bundle bundle = Builds.bundle(build, "aa.bundle");
            assertThat(build.addressOf(build.find("hero").get(0))).contains(new Address("hero", List.of("t")));
            assertThat(build.expectedCrcs(bundle)).extracting(ExpectedCrc::crc).containsExactly(5L);
            assertThat(build.dependencies().declaredBy(bundle)).containsExactly(Builds.bundle(build, "bb.bundle"));
        }
    }

    @Test
    void aRootManifestAndItsBundleListEachAbsentBundleOnce() throws IOException {
        heroes.writeTo(folder);
        Files.writeString(folder.resolve("all.manifest"), """
                ManifestFileVersion: 0
                AssetBundleManifest:
                  AssetBundleInfos:
                    Info_0:
                      Name: group1.bundle
                      Dependencies: {}
                    Info_1:
                      Name: group2.bundle
                      Dependencies: {}
                """);
        assertThat(absent()).containsExactly("group2.bundle");
        Assets.manifest("all", List.of(heroes, shared)).writeTo(folder);
        assertThat(absent()).containsExactly("group2.bundle");
    }

    @Test
    void theManifestOfAHashNamedBundleIsThatOfItsNewestVersion() throws IOException {
        Builds.write(folder, "ui_" + NEW + ".unity3d", heroes.bytes());
        Builds.write(folder, "ui_" + OLD + ".unity3d", heroes.bytes());
        Files.writeString(folder.resolve("ui.unity3d.manifest"), """
                ManifestFileVersion: 0
                CRC: 7
                Hashes:
                  AssetFileHash:
                    Hash: %s
                Assets: []
                Dependencies: []
                """.formatted(NEW));
        try (Build build = Build.open(List.of(folder), new BuildOptions().keepUnreferenced(true))) {
            assertThat(build.unreferenced())
                    .extracting(UnreferencedBundle::relativePath)
                    .containsExactly("ui_" + OLD + ".unity3d");
            assertThat(build.bundles())
                    .extracting(bundle -> build.expectedCrcs(bundle).size())
                    .containsExactly(1, 0);
        }
    }
}
