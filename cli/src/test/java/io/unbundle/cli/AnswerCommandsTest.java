package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.container.Compression;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.typetree.TypeNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands why, deps, dupes and diff. */
class AnswerCommandsTest {
    private static final String HERO = "assets/characters/hero.prefab";
    private static final String SLIME = "assets/characters/slime.prefab";

    @TempDir
    Path folder;

    @Test
    void whyGivesARowForEachRoot() {
        Run run = Run.of("why", "--json", "--name", "Ramp", Run.SAMPLE);

        assertThat(run.status()).isZero();
        assertThat(run.column("root")).containsExactly("assets/textures/ramp.png", HERO, SLIME);
        assertThat((List<?>) run.column("chain").get(1)).hasSize(7);
        assertThat(run.column("via").get(1).toString())
                .startsWith("GameObject Hero .m_Component[0]")
                .endsWith("m_Texture -> Texture2D Ramp");
        assertThat(Run.of("why", "--name", "Rump", Run.SAMPLE).err()).contains("nothing is selected");
    }

    @Test
    void whyInReverseAddsUpSizes() {
        Run run = Run.of("why", "--json", "--reverse", "--container", HERO, Run.SAMPLE);

        long total = run.rows().stream()
                .mapToLong(row -> (Long) row.get("size") + (Long) row.get("streamSize"))
                .sum();
        assertThat(run.column("name")).hasSize(9).contains("Sample/Lit", "Ramp", "Noise");
        assertThat(run.column("totalSize")).containsOnly(total);
    }

    @Test
    void depsGivesClosuresInLoadOrder() throws IOException {
        Run run = Run.of("deps", "--json", "--transitive", "--order", "--bundle", "*hero", Run.SAMPLE);

        long size = 0;
        for (Object source : run.column("source")) {
            size += Files.size(Path.of((String) source));
        }
        assertThat(run.column("source"))
                .containsExactly(source("shaders"), source("textures"), source("characters/hero"));
        assertThat(run.rows().get(2))
                .containsEntry("downloadSize", size)
                .containsEntry("transitive", List.of(source("shaders"), source("textures")));
    }

    @Test
    void depsFindsCyclesAndTheReferencesBehindAnEdge() {
        Path a = new BundleFixture("a").declare("b").writeTo(folder);
        Path b = new BundleFixture("b").declare("a").writeTo(folder);
        new BundleFixture("c").declare("a").writeTo(folder);

        assertThat(Run.of("deps", "--json", "--cycles", folder).column("cycle"))
                .containsExactly(List.of(slashed(a), slashed(b)));
        assertThat(Run.of("deps", "--json", "--bundle", "*slime", "--to", "shaders", Run.SAMPLE)
                        .column("field"))
                .containsExactly("m_Shader");
        assertThat(Run.of("deps", "--dot", folder).out()).startsWith("digraph").contains("[style=dashed]");
        assertThat(Run.of("deps", "--mermaid", folder).out()).startsWith("flowchart");
    }

    @Test
    void dupesListsAndPlans() {
        Map<String, Object> row = Run.of("dupes", "--json", Run.SAMPLE).rows().get(0);

        assertThat(row)
                .containsEntry("name", "Noise")
                .containsEntry("type", "Texture2D")
                .containsEntry("copies", 2L)
                .containsEntry("pulledInBy", List.of(HERO, SLIME));
        assertThat(Run.of("dupes", "--json", "--plan", Run.SAMPLE).column("saved"))
                .containsExactly(row.get("wasted"));
        assertThat(Run.of("dupes", "--plan", "--min-bundles", 3, Run.SAMPLE).out())
                .isEmpty();
        assertThat(Run.of("dupes", "--type", "Mesh", Run.SAMPLE).out()).isEmpty();
    }

    @Test
    void aPlanIsInWords() {
        assertThat(Run.of("dupes", "--plan", Run.SAMPLE).out())
                .startsWith("Assign to a new bundle, shared-1:")
                .contains("kB  Texture2D Noise", "used by characters/hero, characters/slime")
                .endsWith("of the 46.5 kB download.\n");
    }

    @Test
    void diffOpensWithCausesAndShowsValues() throws IOException {
        Path old = write("old", "text", Compression.NONE);
        Path fresh = write("new", "texttext", Compression.NONE);
        List<Map<String, Object>> rows = Run.of("diff", "--json", old, fresh).rows();

        assertThat(rows.get(0))
                .containsEntry("values", List.of(Map.of("field", "m_Script", "old", "text", "new", "texttext")));
        assertThat(rows.get(1))
                .containsEntry("oldSize", Files.size(old.resolve("data")))
                .containsEntry("newSize", Files.size(fresh.resolve("data")));
        // A name and a text, each behind its length.
        assertThat(rows.get(2))
                .containsEntry(
                        "types",
                        List.of(Map.of("type", "TextAsset", "oldSize", 16L, "newSize", 20L, "sizeChange", 4L)));
        assertThat(Run.of("diff", old, fresh).out().replaceAll(" +", " "))
                .startsWith(
                        "DOWNLOAD SIZE FILES CAUSE OTHER CHANGES SOURCES\n 3.0 kB 1 TextAsset text changed 0 data\n\n")
                .contains("\nTYPE OLD SIZE NEW SIZE SIZE CHANGE\nTextAsset 16 B 20 B +4 B\n\nSOURCE ")
                .contains("m_Script: \"text\" -> \"texttext\"");
        assertThat(Run.of("diff", "--json", old, write("long", "x".repeat(2000), Compression.NONE))
                        .column("values"))
                .startsWith(List.of());
    }

    @Test
    void diffOnlyNotesARecompressedCopy() {
        Path old = write("old", "text", Compression.LZMA);

        assertThat(Run.of("diff", old, write("new", "text", Compression.NONE)))
                .isEqualTo(new Run(
                        0,
                        "",
                        "unbundle: note: no content differs, but a player would fetch 1 file with other bytes"
                                + " or names: 3.0 kB" + System.lineSeparator()));
    }

    @Test
    void diffGivesObjectsBundlesAndTheDownloadSize() throws IOException {
        Path old = write("old", "text", Compression.LZ4);
        Path fresh = write("new", "other text", Compression.LZ4);

        Run run = Run.of("diff", "--json", old, fresh);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.column("kind")).containsExactly("object", "bundle", "update");
        assertThat(run.rows().get(0)).containsEntry("change", "changed").containsEntry("fields", List.of("m_Script"));
        assertThat(run.rows().get(2)).containsEntry("downloadSize", Files.size(fresh.resolve("data")));
        assertThat(Run.of("diff", "--type", "AssetBundle", old, fresh)).isEqualTo(new Run(0, "", ""));
        assertThat(Run.of("diff", old, old, "--old", Run.SAMPLE, "--new", Run.SAMPLE)
                        .status())
                .isZero();
    }

    @Test
    void diffTakesNoMistypedPathForAnEmptyBuild() {
        Run run = Run.of("diff", Run.SAMPLE, folder.resolve("absent"));

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("absent");
    }

    @Test
    void everyAnswerSaysWhenItIsIncomplete() throws IOException {
        FileFixture level = new FileFixture("level0", Engine.DEFAULT.withoutTrees());
        level.addBehaviour(Assets.script(level, "Config"), List.of(TypeNode.string("text")), Fields.of());
        Files.write(folder.resolve("level0"), level.fileBytes().head(Integer.MAX_VALUE));

        for (Run run : List.of(
                Run.of("why", folder),
                Run.of("dupes", folder),
                Run.of("deps", "--references", folder),
                Run.of("diff", folder, folder))) {
            assertThat(run.status()).isEqualTo(3);
            assertThat(run.err()).contains("this answer is incomplete", "level0");
        }
        assertThat(Run.of("dupes", "--json", folder, Run.SAMPLE).column("incomplete"))
                .containsExactly(true);
    }

    @Test
    void refusesWrongUsage() {
        assertThat(List.of(
                        Run.of("diff", Run.SAMPLE),
                        Run.of("deps", "--dot", "--cycles", Run.SAMPLE),
                        Run.of("deps", "--dot", "--json", Run.SAMPLE),
                        Run.of("deps", "--to", "nothing", Run.SAMPLE),
                        Run.of("dupes", "--plan", "--all", Run.SAMPLE),
                        Run.of("dupes", "--min-bundles", 1, Run.SAMPLE)))
                .extracting(Run::status)
                .containsOnly(2);
    }

    private Path write(String build, String text, Compression compression) {
        BundleFixture bundle = new BundleFixture("data").compression(compression);
        bundle.publish("text.txt", Assets.text(bundle, "text", text));
        return bundle.writeTo(folder.resolve(build)).getParent();
    }

    private static String source(String name) {
        return slashed(Run.SAMPLE.resolve(name));
    }

    private static String slashed(Path path) {
        return path.toString().replace('\\', '/');
    }
}
