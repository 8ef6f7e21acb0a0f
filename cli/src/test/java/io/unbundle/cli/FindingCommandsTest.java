package io.unbundle.cli;

import static io.unbundle.cli.Run.SAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.internal.ByteWriter;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.FileFixture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingCommandsTest {
    @TempDir
    Path folder;

    @Test
    void lsHasScriptsOwnersAndTexturesAndSortsBySize() {
        List<Map<String, Object>> rows =
                Run.of("ls", "--json", "--sort", "size", SAMPLE).rows();

        assertThat(rows.get(0))
                .containsAllEntriesOf(Map.of("name", "Ramp", "width", 64L, "format", "RGBA32", "mips", 1L));
        assertThat(rows).anyMatch(row -> "ItemTable".equals(row.get("script")));
        assertThat(Run.of("ls", "--json", "--type", "MeshRenderer", SAMPLE).column("gameObject"))
                .containsExactly("Body", "Body");
        assertThat(Run.of("ls", "--long", "--name", "Ramp", SAMPLE).out())
                .contains("64x64 RGBA32, 1 mip")
                .doesNotContain("SCRIPT");
    }

    @Test
    void treeShowsTheSceneThatIsAskedFor() throws IOException {
        FileFixture level = new FileFixture("level0", Engine.DEFAULT);
        Assets.parent(Assets.gameObject(level, "Door"), Assets.gameObject(level, "House"));
        Files.write(folder.resolve("level0"), level.fileBytes().head(1 << 20));

        assertThat(Run.of("tree", "--scene", "level0", folder, SAMPLE).out())
                .endsWith("level0\n  House\n    Door\n2 game objects\n")
                .doesNotContain("Hero");
        assertThat(Run.of("tree", "--json", folder).rows().get(1))
                .containsAllEntriesOf(Map.of(
                        "path",
                        "House/Door",
                        "depth",
                        1L,
                        "active",
                        true,
                        "scene",
                        "level0",
                        "components",
                        List.of("Transform")));
    }

    @Test
    void grepTakesItsPatternBeforeThePaths() {
        assertThat(Run.of("grep", "--json", "世界", SAMPLE).rows())
                .singleElement()
                .satisfies(row -> assertThat(row)
                        .containsAllEntriesOf(Map.of("type", "TextAsset", "field", "m_Script", "text", "Hello, 世界!")));
        assertThat(Run.of("grep", "--json", "-iE", "^BO.Y$", SAMPLE).column("gameObject"))
                .containsExactly("Hero/Body", "Slime/Body");
        assertThat(Run.of("grep", "Bo.y", SAMPLE)).isEqualTo(new Run(0, "", "unbundle: no match\n"));
        assertThat(Run.of("grep", "-E", "(", SAMPLE).status()).isEqualTo(2);
    }

    @Test
    void grepFindsTheLiteralsOfTheGamesCode() throws IOException {
        byte[] text = "Welcome\nDrink a potion!".getBytes(StandardCharsets.UTF_8);
        Files.copy(SAMPLE.resolve("data"), folder.resolve("data"));
        // The header of version 31, as far as the table of literals and their text, and that table's one row.
        ByteWriter metadata =
                new ByteWriter().i32(0xFAB1_1BAF).i32(31).i32(24).i32(8).i32(32).i32(text.length);
        Files.write(
                folder.resolve("global-metadata.dat"),
                metadata.i32(text.length).i32(0).bytes(text).toByteArray());

        Run run = Run.of("grep", "--json", "-i", "potion", folder);

        assertThat(run.status()).isZero();
        assertThat(run.column("text")).containsExactly("Potion", "Drink a potion!");
        assertThat(run.rows().get(1)).containsEntry("type", "code").containsEntry("id", null);
        assertThat(run.rows().get(1).keySet())
                .containsExactlyElementsOf(run.rows().get(0).keySet());
        assertThat(Run.of("grep", "Drink", folder).out())
                .containsPattern("code .* Drink a potion! +global-metadata.dat");
        assertThat(Run.of("grep", "--no-code", "Drink", folder).err()).contains("no match");
        assertThat(Run.of("grep", "--type", "MonoBehaviour", "Drink", folder).err())
                .contains("no match");
    }

    @Test
    void theOutlineSaysWhatAReferenceLeadsTo() {
        assertThat(Run.of("dump", "--bundle", "*hero", SAMPLE).out())
                .contains("m_Shader: Shader \"Sample/Lit\" (CAB-", "component: MeshRenderer on \"Body\" (CAB-");
        assertThat(Run.of("dump", SAMPLE.resolve("characters/hero")).out()).contains("m_Shader: not opened (CAB-");
    }

    @Test
    void filtersSelectByScriptAndBundle() {
        assertThat(Run.of("ls", "--json", "--script", "item*", SAMPLE).column("name"))
                .containsExactly("Items");
        assertThat(Run.of("ls", "--json", "--bundle", "textures", SAMPLE).column("name"))
                .containsExactly("textures", "Ramp");
        assertThat(Run.of("info", "--json", "--bundle", "characters/*", SAMPLE).rows())
                .hasSize(2);
    }

    @Test
    void dependenciesAreWhatWhyFindsInTheWholeGraph() {
        assertThat(Run.of("ls", "--json", "--container", "*/hero.prefab", "--with-dependencies", SAMPLE)
                        .column("id"))
                .hasSize(9)
                .containsExactlyInAnyOrderElementsOf(
                        Run.of("why", "--json", "--reverse", "--container", "*/hero.prefab", SAMPLE)
                                .column("id"));
    }

    @Test
    void aPrefabIsExtractedWithItsDependenciesAndThoseThatLackAreNamed() {
        assertThat(Run.of("extract", "-o", folder, "--container", "*/hero.prefab", SAMPLE)
                        .out())
                .contains("add --with-dependencies");

        Run run = Run.of(
                "extract",
                "-o",
                folder,
                "--container",
                "*/hero.prefab",
                "--with-dependencies",
                SAMPLE.resolve("characters/hero"));

        assertThat(run.out()).contains("Noise.png");
        assertThat(run.err()).contains("which is not among the open files");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    void aManifestIsListedButHoldsNothingForOtherCommands() throws IOException {
        Path manifest = Files.writeString(folder.resolve("ui.manifest"), """
                ManifestFileVersion: 0
                CRC: 5
                Assets:
                - Assets/Menu.prefab
                Dependencies:
                - C:/Game/Bundles/fonts
                """);

        assertThat(Run.of("ls", manifest)).isEqualTo(new Run(0, """
                CONTAINER           BUNDLE
                Assets/Menu.prefab  ui

                BUNDLE  DEPENDENCIES
                ui      fonts
                """, ""));
        assertThat(Run.of("check", manifest).status()).isEqualTo(3);
        assertThat(Run.of("ls", "--catalog", SAMPLE).status()).isEqualTo(2);
    }
}
