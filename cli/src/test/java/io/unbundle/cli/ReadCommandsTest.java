package io.unbundle.cli;

import static io.unbundle.cli.Run.SAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.container.BundleHeader;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.io.ByteSource;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.typetree.TypeNode;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that show what is in the files: info, ls, dump and unpack. */
class ReadCommandsTest {
    @TempDir
    Path folder;

    @Test
    void lsRowsStartWithTheObjectsIdentity() {
        Map<String, Object> row =
                Run.of("ls", "--json", "--name", "ramp", SAMPLE).rows().get(0);

        assertThat(row.keySet()).startsWith("source", "file", "pathId", "id");
        assertThat(row)
                .containsAllEntriesOf(Map.of(
                        "source", "../testdata/sample/textures",
                        "classId", 28L,
                        "type", "Texture2D",
                        "streamSize", 16384L,
                        "container", "assets/textures/ramp.png"));
        assertThat(Run.of("ls", "--json", "--id", row.get("id"), SAMPLE).rows()).containsExactly(row);
    }

    @Test
    void theOutputIsTheSameAtAnyThreadCount() {
        Run one = Run.of("dump", "--json", "--threads", 1, SAMPLE);
        assertThat(one.rows()).hasSize(26);
        assertThat(Run.of("dump", "--json", "--threads", 7, SAMPLE)).isEqualTo(one);
    }

    @Test
    void theDefaultIsATable() {
        assertThat(Run.of("ls", "--type", "textasset,Shader", SAMPLE)
                        .out()
                        .lines()
                        .map(line -> line.substring(0, Math.min(line.length(), 29))))
                .containsExactly(
                        "TYPE       NAME          SIZE",
                        "TextAsset  greeting      32 B",
                        "Shader     Sample/Lit  2.8 kB",
                        "2 objects, 2.9 kB");
        assertThat(Run.of("dump", "--name", "Items", SAMPLE).out())
                .contains("    [1]:\n      name: \"Potion\"\n      price: 15\n");
    }

    @Test
    void dumpPrintsALongTextWholeAndGoesOnAfterOneThatIsTooLong() {
        BundleFixture bundle = new BundleFixture("a");
        String faces = "a" + "\uD83D\uDE00".repeat(10_000);
        Assets.text(bundle, "tooLong", "b".repeat(400_000));
        Assets.text(bundle, "faces", faces + "\1");

        Run run = Run.of("dump", "--limit", "buffer-bytes=1000000", bundle.writeTo(folder));

        assertThat(run.out()).contains("m_Script: \"" + faces + "\\u0001\"\n");
        assertThat(run.err().lines()).singleElement().asString().contains("TextAsset 2", "--limit buffer-bytes");
        assertThat(run.status()).isEqualTo(3);
    }

    @Test
    void dumpWritesValuesWithoutLoss() {
        BundleFixture bundle = new BundleFixture("a");
        List<TypeNode> fields = List.of(
                TypeNode.vector("floats", TypeNode.leaf("float", "data", 4)),
                TypeNode.leaf("UInt64", "big", 8),
                TypeNode.string("notText"),
                TypeNode.vector("bytes", TypeNode.leaf("UInt8", "data", 1)).aligned());
        bundle.addBehaviour(
                Assets.script(bundle, "S"),
                fields,
                Fields.of(
                        "floats", new float[] {1, 0.1f, -0f, 1e-20f, Float.NaN, Float.NEGATIVE_INFINITY},
                        "big", BigInteger.TWO.pow(64).subtract(BigInteger.ONE),
                        "notText", new byte[] {-1},
                        "bytes", new byte[] {1, 2, 3}));

        assertThat(Run.of("dump", "--json", "--type", "MonoBehaviour", bundle.writeTo(folder))
                        .out())
                .endsWith("""
                        "m_Script":{"m_FileID":0,"m_PathID":2},"m_Name":"",\
                        "floats":[1.0,0.1,-0.0,1.0E-20,"NaN","-Infinity"],"big":18446744073709551615,\
                        "notText":{"base64":"/w=="},"bytes":{"base64":"AQID"}}}
                        """);
    }

    @Test
    void dumpsLargeDataInOneStringAndEscapesFieldNames() {
        byte[] bytes = new byte[100_001];
        new Random(1).nextBytes(bytes);
        BundleFixture bundle = new BundleFixture("large");
        bundle.addBehaviour(
                Assets.script(bundle, "Large"),
                List.of(TypeNode.string("a\"b"), TypeNode.string("c\u009B")),
                Fields.of("a\"b", bytes, "c\u009B", "d"));

        assertThat(Run.of("dump", "--json", bundle.writeTo(folder)).out())
                .contains("\"a\\\"b\":{\"base64\":\"" + Base64.getEncoder().encodeToString(bytes)
                        + "\"},\"c\\u009B\":\"d\"}}");
    }

    @Test
    void aBadFileGetsOneLineAndTheRestIsStillListed() throws IOException {
        byte[] whole = Files.readAllBytes(SAMPLE.resolve("data"));
        Files.write(folder.resolve("bad"), Arrays.copyOf(whole, 1000));
        Files.write(folder.resolve("good"), whole);

        Run run = Run.of("ls", "--json", folder);

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.rows()).hasSize(4);
        assertThat(run.err().lines()).singleElement().asString().contains("bad: the bundle is cut short");
    }

    @Test
    void aBadObjectGetsAnErrorRow() throws IOException {
        byte[] bytes = Files.readAllBytes(SAMPLE.resolve("data"));
        bytes[bytes.length - 17] = 0x7F;

        Run run = Run.of("dump", "--json", Files.write(folder.resolve("data"), bytes));

        assertThat(run.status()).isEqualTo(3);
        assertThat(run.rows()).filteredOn(row -> row.containsKey("value")).hasSize(3);
        assertThat(run.column("error").get(3)).asString().contains("m_Script declares");
        assertThat(run.err()).contains("TextAsset 4");
    }

    @Test
    void namesCannotControlTheTerminal() {
        BundleFixture bundle = new BundleFixture("a");
        Assets.text(bundle, "x\u001b[2J\ny\u009b\u202e", "");
        Path file = bundle.writeTo(folder);

        assertThat(Run.of("ls", file).out()).contains("x\\u001b[2J\\ny\\u009b\\u202e");
        assertThat(Run.of("dump", file).out()).doesNotContain("\u001b", "\u009b");
        assertThat(Run.of("ls", "--json", file).out()).doesNotContain("\u001b", "\u009b", "\u202e");
        assertThat(Run.of("ls", "--json", file).column("name")).contains("x\u001b[2J\ny\u009b\u202e");
    }

    @Test
    void infoGivesTheCrcOfWhatUnpackWrites() throws IOException {
        Path bundle = SAMPLE.resolve("textures");
        CRC32 crc = new CRC32();
        for (Object output : Run.of("unpack", "--json", "-o", folder, bundle).column("output")) {
            crc.update(Files.readAllBytes(folder.resolve(output.toString())));
        }
        assertThat(Run.of("info", "--json", "--crc", bundle).rows().get(0))
                .containsAllEntriesOf(
                        Map.of("format", "UnityFS", "compression", "lzma", "entries", 2L, "crc", crc.getValue()))
                .containsEntry("size", Files.size(bundle));
    }

    @Test
    void unpackStaysInItsFolderAndGivesEachEntryItsOwnFile() throws IOException {
        List<String> names =
                List.of("../../escape", "/etc/escape", "C:\\escape", "same", "SAME", "same", "same/below", "", "..");
        UnityFsWriter writer = new UnityFsWriter(BundleHeader.unityFs(8, "2022.3.1f1"));
        for (int i = 0; i < names.size(); i++) {
            writer.add(names.get(i), 0, ByteSource.of(new byte[] {(byte) i}));
        }
        Path out = folder.resolve("deep/out");

        Run run = Run.of("unpack", "--json", "-o", out, Files.write(folder.resolve("evil"), writer.toByteArray()));

        assertThat(run.column("entry")).isEqualTo(names);
        for (int i = 0; i < names.size(); i++) {
            Path file = out.resolve(run.column("output").get(i).toString());
            assertThat(file).startsWith(out).hasBinaryContent(new byte[] {(byte) i});
        }
    }

    @Test
    void unpackDoesNotFollowALinkOutOfItsFolder() throws IOException {
        Path outside = Files.createDirectory(folder.resolve("outside"));
        Path out = Files.createDirectory(folder.resolve("out"));
        Files.createSymbolicLink(out.resolve("data"), outside);

        assertThat(Run.of("unpack", "-o", out, SAMPLE.resolve("data")).status()).isEqualTo(3);
        assertThat(outside).isEmptyDirectory();
    }
}
