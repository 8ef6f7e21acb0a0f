package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.CatalogFixture;
import io.unbundle.testdata.Fields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands on a folder that still has the bundle of an earlier build. */
class ServerFolderTest {
    private static final String OLD = "hero_" + "0".repeat(32) + ".bundle";
    private static final String NEW = "hero_" + "1".repeat(32) + ".bundle";

    @TempDir
    Path folder;

    private Path clean = Path.of("");
    private Path mixed = Path.of("");

    @BeforeEach
    void writeBuilds() throws IOException {
        clean = folder.resolve("clean");
        mixed = folder.resolve("mixed");
        for (Path build : new Path[] {clean, mixed}) {
            new CatalogFixture()
                    .bundle("https://example.com/" + NEW, "", "Assets/Hero.prefab", "Assets/Story.txt")
                    .writeTo(build.resolve("catalog_1.json"));
            Files.write(build.resolve(NEW), hero("Current"));
        }
        Files.write(mixed.resolve(OLD), hero("Stale"));
    }

    private static byte[] hero(String name) {
        BundleFixture bundle = new BundleFixture("hero");
        bundle.publish("Assets/Hero.prefab", Assets.gameObject(bundle, name));
        bundle.publish("Assets/Story.txt", Assets.text(bundle, "Story", name));
        bundle.add("Material", Fields.of("m_Name", "Same"));
        return bundle.bytes();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tree", "why", "size", "dupes", "dump", "deps", "check", "ls --container=*"})
    void answersAreThoseOfTheCleanBuild(String command) {
        Run run = Run.of((Object[]) (command + " " + mixed).split(" "));
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .isEqualTo(Run.of((Object[]) (command + " " + clean).split(" ")).out());
        assertThat(run.err()).contains("note: ", OLD, "--keep-unreferenced");
    }

    @ParameterizedTest
    @ValueSource(strings = {"extract", "project"})
    void theCurrentAssetHasTheName(String command) {
        assertThat(Run.of(command, "-o", folder.resolve("out"), mixed).status()).isZero();
        assertThat(folder.resolve("out/Assets/Story.txt")).hasContent("Current");
    }

    @Test
    void aLeftoverIsNoChange() {
        Run run = Run.of("diff", clean, mixed);
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains(OLD);
    }

    @Test
    void leftoversAreListedAndCanFailACheck() {
        assertThat(Run.of("info", "--json", mixed).column("unreferenced")).containsExactly(true, false);
        assertThat(Run.of("ls", "--json", mixed).rows())
                .filteredOn(row -> row.containsKey("unreferenced"))
                .isNotEmpty()
                .allMatch(row -> String.valueOf(row.get("source")).endsWith(OLD));
        assertThat(Run.of("tree", "--keep-unreferenced", mixed).out()).contains("Stale", "Current");

        Run check = Run.of("check", "--json", "--no-unreferenced-bundles", mixed);
        assertThat(check.status()).isEqualTo(Status.FINDINGS);
        assertThat(check.column("rule")).containsExactly("unreferenced-bundle");
        assertThat(check.column("key")).containsExactly(OLD);
        assertThat(Run.of("check", "--no-unreferenced-bundles", clean).status()).isZero();
    }
}
