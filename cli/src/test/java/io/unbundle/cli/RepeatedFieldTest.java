package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.Build;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A script whose class repeats a field of its base class. */
class RepeatedFieldTest {
    @TempDir
    Path folder;

    private Path file;
    private Path edited;

    @BeforeEach
    void writeAQuest() {
        TypeNode title = TypeNode.string("title");
        BundleFixture bundle = new BundleFixture("quests");
        bundle.publish(
                "assets/quest.asset",
                bundle.addBehaviour(
                        Assets.script(bundle, "Quest"),
                        List.of(title, title),
                        Fields.of("m_Name", "Quest", "title#1", "Base", "title", "Derived")));
        file = bundle.writeTo(folder.resolve("build"));
        edited = folder.resolve("new/quests");
    }

    @ParameterizedTest
    @ValueSource(strings = {"title#1", "title"})
    void aRowHasBothValuesAndGoesBackIn(String firstKey) throws IOException {
        String row = Run.of("dump", "--json", "--type", "MonoBehaviour", file).out();
        assertThat(row).contains("\"title#1\":\"Base\",\"title\":\"Derived\"");

        Path rows = Files.writeString(
                folder.resolve("row.json"), row.replace("title#1\":\"Base", firstKey + "\":\"Changed"));
        assertThat(Run.of("edit", file, "--apply", rows, "-o", edited).status()).isZero();
        assertThat(titles()).containsExactly("Changed", "Derived");
    }

    @Test
    void anExtractedFileIsImported() throws IOException {
        Run.of("extract", file, "-o", folder.resolve("x"));
        Path json = folder.resolve("x/assets/quest.json");
        Files.writeString(json, Files.readString(json).replace("\"title#1\": \"Base", "\"title#1\": \"Changed"));

        Run.of("import", folder.resolve("x"), file, "-o", folder.resolve("new"));
        assertThat(titles()).containsExactly("Changed", "Derived");
    }

    @Test
    void pathsNameEachField() {
        assertThat(Run.of("grep", "--json", "Base", file).column("field")).containsExactly("title#1");
        assertThat(Run.of("grep", "--json", "Derived", file).column("field")).containsExactly("title");

        Run.of("edit", file, "--type", "MonoBehaviour", "--set", "title#1=A", "--set", "title=B", "-o", edited);
        assertThat(titles()).containsExactly("A", "B");
        assertThat(Run.of("diff", "--json", file, edited).column("fields")).contains(List.of("title#1", "title"));
    }

    @Test
    void aTextAssetKeepsTheNamesThatUnityReads() {
        Run.of("project", "-o", folder.resolve("project"), file);
        assertThat(folder.resolve("project/Assets/Quest.asset"))
                .content()
                .endsWith("  title: Base\n  title: Derived\n");
    }

    private List<String> titles() {
        try (Build build = Build.open(edited)) {
            Value quest = build.scripts("Quest").get(0).value();
            return List.of(quest.get(4).asString(), quest.get(5).asString());
        }
    }
}
