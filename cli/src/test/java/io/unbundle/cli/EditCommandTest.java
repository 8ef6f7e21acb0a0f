package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.unbundle.testdata.Archives;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Corpus;
import io.unbundle.testdata.Fields;
import io.unbundle.typetree.TypeNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditCommandTest {

    @TempDir
    Path folder;

    private Path data;
    private Path out;

    @BeforeEach
    void copySample() throws IOException {
        data = Files.copy(Run.SAMPLE.resolve("data"), folder.resolve("data"));
        out = folder.resolve("out");
    }

    @Test
    void setsFieldsAndPrintsTheCrc() {
        Run run = Run.of(
                "edit", data, "-o", out, "--json", "--id", 3, "--set", "items[0].price=7", "--set", "m_Name=1=a, b");

        assertThat(run.err()).isEmpty();
        assertThat(run.column("crc"))
                .isEqualTo(Run.of("info", "--crc", "--json", out).column("crc"));
        assertThat(valuesOf(out)).isEqualTo(valuesOf(data).replace("120", "7").replace("=Items", "=1=a, b"));
        assertThat(data).hasSameBinaryContentAs(Run.SAMPLE.resolve("data"));
    }

    @Test
    void blamesAnUnreadableFileAndNotTheFilters() throws IOException {
        Files.write(folder.resolve("cut"), Arrays.copyOf(Files.readAllBytes(data), 300));

        Run run = Run.of("edit", folder, "--in-place", "--type", "TextAsset", "--set", "m_Name=edited");

        assertThat(run.status()).isEqualTo(Status.UNREADABLE);
        assertThat(run.err().lines()).singleElement().asString().contains("cut: the bundle is cut short");
        assertThat(data).hasSameBinaryContentAs(Run.SAMPLE.resolve("data"));
    }

    @Test
    void appliesAWholeDumpInPlaceAndUpdatesTheManifest() throws IOException {
        String before = valuesOf(data);
        Path rows = Files.writeString(
                folder.resolve("rows.json"),
                Run.of("dump", "--json", data).out().replace("Sword", "Halberd"));
        Object crc = Run.of("info", "--crc", "--json", data).column("crc").get(0);
        Files.writeString(
                folder.resolve("data.manifest"),
                "ManifestFileVersion: 0\nCRC: " + crc + "\nAssets: []\nDependencies: []\n");

        Run run = Run.of("edit", data, "--in-place", "--apply", rows, "--json");

        assertThat(run.status()).isZero();
        assertThat(run.column("objects")).containsExactly(1L);
        assertThat(run.err()).contains("also wrote", "data.manifest");
        assertThat(folder.resolve("data.manifest"))
                .content()
                .contains("CRC: " + run.column("crc").get(0));
        assertThat(valuesOf(data)).isEqualTo(before.replace("Sword", "Halberd"));
    }

    /** Windows PowerShell decodes a program's output with the OEM code page, and saves it as UTF-16. */
    @Test
    void aDumpSurvivesWindowsPowerShell() throws IOException {
        String text = "Poción 药水 \uD83E\uDDEA\u007F";
        BundleFixture bundle = new BundleFixture("items");
        bundle.addBehaviour(
                Assets.script(bundle, "Item"),
                List.of(TypeNode.string("名称"), TypeNode.string("lore")),
                Fields.of("m_Name", "Old " + text, "名称", text, "lore", text.repeat(10_000)));
        Path file = bundle.writeTo(folder);
        String before = valuesOf(file);

        byte[] printed = Run.of("dump", "--json", file).out().getBytes(StandardCharsets.UTF_8);
        String seen = new String(printed, Charset.forName("IBM437")).replace("\n", "\r\n");
        Path rows = Files.writeString(
                folder.resolve("rows.json"), "\uFEFF" + seen.replace("Old", "New"), StandardCharsets.UTF_16LE);

        assertThat(seen).matches("[ -~\r\n]*");
        assertThat(Run.of("edit", file, "--in-place", "--apply", rows).status()).isZero();
        assertThat(Run.of("ls", "--json", file).column("name")).contains("New " + text);
        assertThat(valuesOf(file)).isEqualTo(before.replace("Old", "New"));
    }

    @Test
    void printsTheSizeOfTheFileThatHoldsTheBundle() throws IOException {
        byte[] packed = Archives.webData("UnityWebData1.0", Map.of("data.unity3d", Files.readAllBytes(data)));
        Path web = Files.write(folder.resolve("game.data.br"), Archives.brotli(packed));
        Path output = folder.resolve("new/game.data.br");

        Run run = Run.of("edit", web, "-o", output, "--json", "--name", "Items", "--set", "m_Name=A");

        assertThat(run.column("size")).containsExactly(Files.size(output)).isNotEqualTo(run.column("bundleSize"));
    }

    @Test
    void replacesATextAndAPicture() throws IOException {
        Path text = Files.write(folder.resolve("text"), new byte[] {-1, 0});
        Path png = Files.write(
                folder.resolve("dot.png"),
                Base64.getDecoder()
                        .decode(
                                "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4nGNgZGJmAQAAGQAL51pGpAAAAABJRU5ErkJggg=="));

        Run.of("edit", data, "-o", out, "--name", "greeting", "--text", text);
        assertThat(valuesOf(out)).contains("m_Script={base64=/wA=}");
        assertThat(Run.of("edit", data, "-o", text, "--name", "greeting", "--text", text)
                        .status())
                .isEqualTo(Status.USAGE);

        Run.of("edit", Run.SAMPLE.resolve("textures"), "-o", out, "--overwrite", "--name", "Ramp", "--png", png);
        assertThat(valuesOf(out)).contains("m_Width=1,", "m_TextureFormat=4,", "size=4,");

        Run.of(
                "edit",
                Run.SAMPLE.resolve("textures"),
                "-o",
                out,
                "--overwrite",
                "--name",
                "Ramp",
                "--replace",
                png,
                "--format",
                "astc_6x6",
                "--set",
                "m_PlatformBlob=@" + text,
                "--set",
                "m_Name=@" + text);
        assertThat(valuesOf(out))
                .contains("m_TextureFormat=50,", "size=16,", "m_PlatformBlob={base64=/wA=}", "m_Name=@");
    }

    @Test
    void removalLooksAtTheFurtherPaths() {
        Path textures = Run.SAMPLE.resolve("textures");

        Run refused = Run.of("edit", textures, Run.SAMPLE, "-o", out, "--name", "Ramp", "--remove");
        assertThat(refused.status()).isEqualTo(Status.USAGE);
        assertThat(refused.err()).contains("characters/hero", "--force");
        assertThat(out).doesNotExist();

        Run.of("edit", textures, Run.SAMPLE, "-o", out, "--name", "Ramp", "--remove", "--force");
        assertThat(Run.of("ls", "--json", out).column("type")).containsExactly("AssetBundle");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --id 3 --set items[0].price=cheap     | MonoBehaviour 3: items[0].price: a whole number from
            --id 3 --set items[0].cost=1          | items[0].cost: items[0] has no such field; it has name, price
            --id 3 --set m_Name                   | is not FIELD=VALUE
            --id 3 --set m_Name=\uFFFD            | use a UTF-8 locale
            --id 3 --id 99 --set m_Name=a         | --id 99 matches no object
            --name * --remove                     | the filter matches 4 objects
            --set m_Name=a                        | say which object to change
            --id 3                                | say what to change
            --id 3 --remove --set m_Name=a        | --remove goes with no other change
            --id 3 --remove --in-place            | give either -o OUT or --in-place
            --id 4 --text absent                  | --text absent: no such file
            --apply absent                        | absent: no such file
            """)
    void refusesBeforeWriting(String options, String message) {
        List<Object> args = new ArrayList<>(List.of("edit", data, "-o", out));
        args.addAll(List.of(options.split(" ", -1)));

        Run run = Run.of(args.toArray());

        assertThat(run.err()).contains(message);
        assertThat(run.status()).isEqualTo(Status.USAGE);
        assertThat(out).doesNotExist();
    }

    @Test
    void namesAFormatThatCannotBeWritten() {
        assumeTrue(Files.isDirectory(Corpus.FILES));

        Run run = Run.of(
                "edit",
                Corpus.FILES.resolve("absystem-4.6-unityraw/Assets.Prefabs.Capsule.mat.ab"),
                "-o",
                out,
                "--id",
                1,
                "--set",
                "m_Name=a");

        assertThat(run.err()).contains("UnityRaw version 3 cannot be written");
        assertThat(run.status()).isEqualTo(Status.UNREADABLE);
    }

    @Test
    void findsTheCatalogAboveABundle() {
        assumeTrue(Files.isDirectory(Corpus.FILES));

        Run run = Run.of(
                "edit",
                Corpus.FILES.resolve(
                        "minesweeper-level-rush-aa/WebGL/localization-string-tables-italian_assets_all.bundle"),
                "-o",
                out,
                "--id",
                1,
                "--set",
                "m_Name=a");

        assertThat(run.err()).contains("catalog.bin", "catalog.hash");
    }

    private static String valuesOf(Path file) {
        return Run.of("dump", "--json", file).column("value").toString();
    }
}
