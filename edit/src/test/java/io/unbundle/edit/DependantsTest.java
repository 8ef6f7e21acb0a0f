package io.unbundle.edit;

import static io.unbundle.edit.Written.named;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.unbundle.Build;
import io.unbundle.BuildOptions;
import io.unbundle.internal.ByteWriter;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Handle;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only the bundle with the texture is opened. The one that uses it lies in another folder. */
class DependantsTest {
    private static final byte[] KEY = {0x5A, 0x13, 0x77};

    @TempDir
    Path folder;

    private final BundleFixture textures = new BundleFixture("art/textures");
    private final BundleFixture heroes = new BundleFixture("cast/heroes");
    private final BuildOptions options = new BuildOptions();
    private Path input;
    private Path user;

    @BeforeEach
    void writeBundles() {
        Handle wall = Assets.texture(textures, "wall", 4, 0);
        Assets.text(textures, "unused", "");
        Assets.material(heroes, "paint", wall, List.of(), Map.of());
        input = textures.writeTo(folder);
        user = heroes.writeTo(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bundle", "text", "catalog"})
    void searchesTheBundlesThatAListNames(String list) throws IOException {
        writeList(list);

        assertRefused("wall", "Material 2 refers to the object 2");
        remove("unused");
        assertThat(Written.objectsOf(input)).containsOnlyKeys(1L, 2L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bundle", "text", "catalog"})
    void isRefusedWhereAListedBundleIsDamagedOrGone(String list) throws IOException {
        writeList(list);

        Files.write(user, Arrays.copyOf(heroes.bytes(), 70));
        assertRefused("unused", "not all files could be searched");
        Files.delete(user);
        assertRefused("unused", "heroes, which may use this bundle and was not found");
    }

    @Test
    void followsAManifestThatWasOpenedToo() throws IOException {
        writeList("bundle");

        try (Build build = Build.open(List.of(input, folder.resolve("Android")), options)) {
            Asset wall = named(build, "wall");
            assertThatIllegalArgumentException()
                    .isThrownBy(Edit.of(build, wall).remove(wall)::saveInPlace)
                    .withMessageContaining("Material 2 refers to the object 2");
        }
    }

    @Test
    void searchesItsOwnFolderWithoutAList() throws IOException {
        Files.move(user, input.resolveSibling("heroes"));

        assertRefused("wall", "Material 2 refers to the object 2");
    }

    @Test
    void isNotHeldUpByStrangeFilesOrItsOwnCopy() throws IOException {
        Files.copy(input, input.resolveSibling("textures.bak"));
        Files.writeString(input.resolveSibling("catalog.json"), "{\"books\":[]}");
        Files.writeString(input.resolveSibling("README"), "The art.");
        Files.write(input.resolveSibling("Thumbs.db"), new byte[] {-48, -49, 17, -32, 1});
        Files.write(input.resolveSibling("backup.7z"), new byte[] {'7', 'z', -68, -81, 39, 28});

        remove("wall");

        assertThat(Written.objectsOf(input)).containsOnlyKeys(1L, 3L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".bundle", ".bytes"})
    void opensItsSiblingsWithTheKey(String ending) throws IOException {
        options.key(KEY);
        input = Files.write(folder.resolve("textures" + ending), encrypted(textures.bytes(), KEY));
        Path sibling = Files.write(folder.resolve("heroes" + ending), encrypted(heroes.bytes(), KEY));

        assertRefused("wall", "Material 2 refers to the object 2");
        remove("unused", edit -> edit.unwrap().saveAs(folder.resolve("out/plain")));
        assertThat(Written.objectsOf(folder.resolve("out/plain"))).containsOnlyKeys(1L, 2L);

        Files.write(sibling, encrypted(heroes.bytes(), new byte[] {9}));
        assertRefused("unused", sibling.getFileName() + ": not Unity data, or it is encrypted and the key is wrong");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bundle", "text", "catalog"})
    void readsEncryptedLists(String list) throws IOException {
        writeList(list);
        options.key(KEY);
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                Files.write(file, encrypted(Files.readAllBytes(file), KEY));
            }
        }

        assertRefused("wall", "Material 2 refers to the object 2");
    }

    @Test
    void aSiblingThatCannotBeReadStopsItUnlessForced() throws IOException {
        Path sibling = Files.write(input.resolveSibling("heroes"), encrypted(heroes.bytes(), KEY));
        assertRefused("unused", "heroes: not Unity data, or it is encrypted");

        Files.write(Files.move(sibling, sibling.resolveSibling("cut.xyz")), Arrays.copyOf(heroes.bytes(), 70));
        assertRefused("unused", "cut.xyz: ");

        remove("unused", edit -> edit.force().saveInPlace());
        assertThat(Written.objectsOf(input)).containsOnlyKeys(1L, 2L);
    }

    @Test
    void searchesABundleThatTheCatalogNoLongerLists() throws IOException {
        Files.delete(user);
        Files.write(input.resolveSibling("heroes_" + "0".repeat(32) + ".bundle"), heroes.bytes());
        new BundleFixture("cast/heroes").writeTo(folder);
        Files.writeString(
                input.resolveSibling("catalog.json"),
                catalog().replace("cast/heroes", "heroes").replace("art/textures", "textures"));
        Files.move(user, input.resolveSibling("heroes"));
        try (Build build = Build.open(input.resolveSibling(""))) {
            assertThat(build.bundles()).hasSize(2);
        }

        assertRefused("wall", "Material 2 refers to the object 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"around the file", "around the link", "above a linked folder"})
    @DisabledOnOs(OS.WINDOWS)
    void followsSymbolicLinks(String place) throws IOException {
        Path elsewhere = Files.createDirectories(folder.resolve("far/from/the/build"));
        Path real = input;
        input = Files.createSymbolicLink(elsewhere.resolve("textures"), real);
        switch (place) {
            case "around the file" -> Files.move(user, real.resolveSibling("heroes"));
            case "around the link" -> Files.move(user, input.resolveSibling("heroes"));
            default -> {
                writeList("catalog");
                input = Files.createSymbolicLink(elsewhere.resolve("art"), real.resolveSibling(""))
                        .resolve("textures");
            }
        }

        assertRefused("wall", "Material 2 refers to the object 2");
    }

    private static byte[] encrypted(byte[] plain, byte[] key) {
        byte[] bytes = plain.clone();
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] ^= key[i % key.length];
        }
        return bytes;
    }

    private void assertRefused(String name, String reason) throws IOException {
        byte[] before = Files.readAllBytes(input);
        assertThatIllegalArgumentException().isThrownBy(() -> remove(name)).withMessageContaining(reason);
        assertThat(input).hasBinaryContent(before);
    }

    private void remove(String name) {
        remove(name, Edit::saveInPlace);
    }

    private void remove(String name, Consumer<Edit> save) {
        try (Build build = Build.open(List.of(input), options)) {
            Asset asset = named(build, name);
            save.accept(Edit.of(build, asset).remove(asset));
        }
    }

    private void writeList(String kind) throws IOException {
        switch (kind) {
            case "bundle" ->
                Assets.manifest("Android", List.of(textures, heroes)).writeTo(folder);
            case "text" -> Files.writeString(folder.resolve("Android.manifest"), """
                    ManifestFileVersion: 0
                    AssetBundleManifest:
                      AssetBundleInfos:
                        Info_0:
                          Name: cast/heroes
                          Dependencies:
                            Dependency_0: art/textures
                    """);
            default -> Files.writeString(folder.resolve("catalog.json"), catalog());
        }
    }

    /** Two bundles and an asset. The first key leads to both bundles, and the second to the asset. */
    private static String catalog() {
        ByteWriter keys = ints(2).u8(4).i32(7).u8(0).i32(1).bytes("a".getBytes(StandardCharsets.UTF_8));
        ByteWriter buckets = ints(2, 4, 2, 0, 1, 9, 1, 2);
        ByteWriter entries = ints(3, 0, 0, -1, 0, -1, 0, 0, 1, 0, -1, 0, -1, 0, 0, 2, 0, 0, 7, -1, 1, 1);
        return """
                {"m_LocatorId":"Main","m_InternalIds":["{Root}/cast/heroes","{Root}/art/textures","paint.mat"],
                "m_KeyDataString":"%s","m_BucketDataString":"%s","m_EntryDataString":"%s","m_ExtraDataString":"",
                "m_resourceTypes":[{"m_ClassName":"UnityEngine.ResourceManagement.ResourceProviders.IAssetBundleResource"},
                {"m_ClassName":"UnityEngine.Material"}]}
                """.formatted(base64(keys), base64(buckets), base64(entries));
    }

    private static ByteWriter ints(int... values) {
        ByteWriter writer = new ByteWriter();
        Arrays.stream(values).forEach(writer::i32);
        return writer;
    }

    private static String base64(ByteWriter writer) {
        return Base64.getEncoder().encodeToString(writer.toByteArray());
    }
}
