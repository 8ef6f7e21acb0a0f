package io.unbundle;

import static io.unbundle.Builds.texts;
import static io.unbundle.Builds.write;
import static io.unbundle.testdata.CatalogFixture.LOCAL;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import io.unbundle.model.TextAsset;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.CatalogFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Folders in which earlier builds have left bundles and catalogs. */
class LeftoversTest {
    private static final String OLD = "0".repeat(32);
    private static final String NEW = "1".repeat(32);
    private static final String CDN = "https://example.com/cdn/";
    private static final String STORY = "Assets/Story.txt";

    @TempDir
    Path folder;

    /** Writes a bundle that has the same text at each of some paths. */
    private void bundle(String file, String name, String text, String... paths) {
        BundleFixture bundle = new BundleFixture(name);
        List.of(paths).forEach(path -> bundle.publish(path, Assets.text(bundle, "story", text)));
        write(folder, file, bundle.bytes());
    }

    private void twoVersions() {
        bundle("story_" + OLD, "story", "old", STORY);
        bundle("story_" + NEW, "story", "new", STORY);
    }

    private Path catalog(String file, String hash) {
        return new CatalogFixture().bundle(CDN + "story_" + hash, hash, STORY).writeTo(folder.resolve(file));
    }

    private static List<String> textsAt(Build build, String path) {
        return build.find(path).stream()
                .map(asset -> asset.as(TextAsset.TYPE).text())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aReferenceLeadsToTheCatalogsBundle(boolean keep) {
        bundle("story_" + OLD, "story", "old", STORY);
        BundleFixture story = new BundleFixture("story");
        Handle text = story.publish(STORY, Assets.text(story, "story", "new"));
        BundleFixture user = new BundleFixture("user");
        user.add("Material", Fields.of("m_Name", "user", "m_Shader", text));
        write(folder, "story_" + NEW, story.bytes());
        user.writeTo(folder);
        new CatalogFixture()
                .bundle(CDN + "story_" + NEW, NEW, STORY)
                .bundle(CDN + "user", "")
                .writeTo(folder.resolve("catalog_1.json"));

        try (Build build =
                Build.open(List.of(folder), keep ? new BuildOptions().keepUnreferenced(true) : new BuildOptions())) {
            assertThat(build.dependencies().of(Builds.bundle(build, "user")))
                    .extracting(Bundle::relativePath)
                    .containsExactly("story_" + NEW);
            assertThat(textsAt(build, STORY)).isEqualTo(keep ? List.of("old", "new") : List.of("new"));
            assertThat(build.unreferenced())
                    .extracting(UnreferencedBundle::relativePath, UnreferencedBundle::leftover)
                    .containsExactly(tuple("story_" + OLD, true));
            assertThat(build.notes()).hasSize(keep ? 0 : 1);
            assertThat(build.problems()).isEmpty();
        }
    }

    @Test
    void renamedAndRemovedGroupsAndBackupsGoButAGamesOwnBundleStays() {
        bundle("story_" + NEW, "story", "new", STORY);
        bundle("renamed", "renamed", "renamed", STORY);
        bundle("removed_" + OLD, "removed", "removed", "Assets/Removed.txt");
        bundle("backup/story_" + NEW, "story", "backup", STORY);
        bundle("own", "own", "own", "Assets/Own.txt");
        catalog("catalog_1.json", NEW);
        assertThat(texts(Build.open(folder))).containsExactly("own", "new");
    }

    @Test
    void aCatalogThatLacksBundlesDoesNotRuleOutOthers() {
        bundle("story_" + NEW, "story", "new", STORY);
        bundle("later_" + NEW, "later", "later", "Assets/Later.txt");
        new CatalogFixture()
                .bundle(CDN + "story_" + NEW, NEW, STORY)
                .bundle(CDN + "later_" + OLD, OLD, "Assets/Later.txt")
                .writeTo(folder.resolve("catalog_1.json"));
        assertThat(texts(Build.open(folder))).containsExactly("later", "new");
    }

    @Test
    void anOldVersionDoesNotStandInForAMissingBundleInSilence() {
        bundle("story_" + OLD, "story", "old", STORY);
        catalog("catalog_1.json", NEW);
        try (Build build = Build.open(folder)) {
            assertThat(build.notes()).singleElement().asString().contains("does not list story_" + OLD);
            assertThat(texts(build)).containsExactly("old");
        }
    }

    @Test
    void theOldCopyThatAContentUpdateLeavesLosesItsPath() {
        bundle("fixed", "fixed", "old", STORY, "Assets/Same.txt");
        bundle("update", "update", "new", STORY);
        new CatalogFixture()
                .bundle(CDN + "fixed", OLD, "Assets/Same.txt")
                .bundle(CDN + "update", NEW, STORY)
                .writeTo(folder.resolve("catalog_1.json"));
        try (Build build = Build.open(folder)) {
            assertThat(textsAt(build, STORY)).containsExactly("new");
            assertThat(textsAt(build, "Assets/Same.txt")).containsExactly("old");
        }
    }

    @ParameterizedTest
    @CsvSource({"catalog_1.9.json,catalog_1.10.json", "catalog_2023.12.31.json,catalog_2024.01.02.json"})
    void theHigherVersionIsCurrentUnlessTheOtherIsGiven(String older, String newer) {
        twoVersions();
        Path old = catalog(older, OLD);
        catalog(newer, NEW);
        try (Build build = Build.open(folder)) {
            assertThat(build.catalogs()).singleElement().asString().endsWith(newer);
            assertThat(build.notes()).anyMatch(note -> note.reason().contains("higher version"));
            assertThat(texts(build)).containsExactly("new");
        }
        assertThat(texts(Build.open(folder, old))).containsExactly("old");
    }

    @Test
    void aPlayerLoadsTheRemoteCatalogThatItsSettingsName() {
        twoVersions();
        catalog("aa/catalog.json", OLD);
        catalog("catalog_1.json", NEW);
        catalog("catalog_2.json", OLD);
        write(folder, "aa/settings.json", CatalogFixture.settings(CDN + "catalog_1.hash", LOCAL + "catalog.json"));
        assertThat(texts(Build.open(folder))).containsExactly("new");
    }

    @ParameterizedTest
    @CsvSource({"catalog_a.json,catalog_b.json", "catalog_1.0.json,catalog_2024.01.02.json"})
    void catalogsWithoutAnOrderAreAProblem(String one, String other) {
        twoVersions();
        catalog(one, OLD);
        catalog(other, NEW);
        assertThat(Builds.problem(Build.open(folder))).contains(one, other, "nothing says which is current");
    }

    @Test
    void catalogsOfOtherContentAllCount() {
        bundle("story_" + NEW, "story", "new", STORY);
        bundle("dlc_" + NEW, "dlc", "dlc", "Assets/Dlc.txt");
        catalog("catalog_1.json", NEW);
        new CatalogFixture()
                .bundle(CDN + "dlc_" + NEW, NEW, "Assets/Dlc.txt")
                .writeTo(folder.resolve("catalog_2.json"));
        assertThat(texts(Build.open(folder))).containsExactly("dlc", "new");
    }

    @Test
    void nothingIsLeftOutBesideACatalogThatCannotBeRead() {
        twoVersions();
        catalog("catalog_1.json", OLD);
        write(folder, "catalog_2.json", "{\"m_LocatorId\":\"Main\",\"m_InternalIds\":[".getBytes(UTF_8));
        try (Build build = Build.open(folder)) {
            assertThat(build.bundles()).hasSize(2);
            assertThat(build.catalogs()).hasSize(1);
            assertThat(build.problems()).singleElement().asString().contains("catalog_2.json");
        }
    }

    @Test
    void yooAssetsVersionFileGoesBeforeTheNames() {
        bundle(OLD + ".bundle", "story", "old", STORY);
        bundle(NEW + ".bundle", "story", "new", STORY);
        String manifest = """
                {"FileVersion": "2.0.0", "EnableAddressable": true, "OutputNameStyle": 0, "BuildPipeline": "",
                "AssetList": [{"Address": "story", "AssetPath": "Assets/Story.txt", "AssetTags": [], "BundleID": 0}],
                "BundleList": [
                {"BundleName": "story.bundle", "UnityCRC": 0, "FileHash": "%s", "FileSize": 1, "DependIDs": []}]}
                """;
        write(folder, "Main_1.0.json", manifest.replace("%s", OLD).getBytes(UTF_8));
        write(folder, "Main_1.1.json", manifest.replace("%s", NEW).getBytes(UTF_8));
        assertThat(texts(Build.open(folder))).containsExactly("new");
        write(folder, "Main.version", "1.0\r\n".getBytes(UTF_8));
        assertThat(texts(Build.open(folder))).containsExactly("old");
    }

    @Test
    void aManifestsBundleWinsAndOneThatItDoesNotListKeepsItsOtherAssets() {
        twoVersions();
        bundle("apart", "apart", "apart", STORY, "Assets/Apart.txt");
        Assets.manifest("all", List.of(new BundleFixture("story_" + NEW))).writeTo(folder);
        try (Build build = Build.open(folder)) {
            assertThat(textsAt(build, STORY)).containsExactly("new");
            assertThat(textsAt(build, "Assets/Apart.txt")).containsExactly("apart");
            assertThat(build.unreferenced())
                    .extracting(UnreferencedBundle::relativePath, UnreferencedBundle::leftover)
                    .containsExactly(tuple("apart", false), tuple("story_" + OLD, true));
        }
    }

    @Test
    void theCatalogPicksAmongCachedVersions() {
        bundle("cache/story/" + OLD + "/__data", "story", "old", STORY);
        bundle("cache/story/" + NEW + "/__data", "story", "new", STORY);
        catalog("catalog_1.json", NEW);
        assertThat(texts(Build.open(folder))).containsExactly("new");
    }

    @Test
    void anEmptyPathIsNotTheCurrentFolder() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Build.open(Path.of("")))
                .withMessageContaining("empty");
    }
}
