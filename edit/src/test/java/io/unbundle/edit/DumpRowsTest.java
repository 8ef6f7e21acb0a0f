package io.unbundle.edit;

import static io.unbundle.edit.Written.hexOf;
import static io.unbundle.edit.Written.named;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.unbundle.Build;
import io.unbundle.export.json.ValueJson;
import io.unbundle.serialized.Asset;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.Value;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DumpRowsTest {
    private static final TypeNode HP = TypeNode.leaf("int", "hp", 4);
    private static final TypeNode TREE = TypeNode.struct(
            "TextAsset",
            "Base",
            List.of(
                    TypeNode.string("m_Name"),
                    TypeNode.string("raw"),
                    TypeNode.leaf("bool", "flag", 1).aligned(),
                    TypeNode.leaf("UInt64", "big", 8),
                    TypeNode.leaf("SInt64", "link", 8),
                    TypeNode.vector("floats", TypeNode.leaf("float", "", 4)),
                    TypeNode.struct("Twice", "twice", List.of(HP, HP)),
                    TypeNode.struct("Decoy", "decoy", List.of(TypeNode.string("base64")))));

    @TempDir
    Path folder;

    private Build build;
    private Asset asset;
    private Edit edit;
    private String row;

    @BeforeEach
    void dumpAnAwkwardObject() {
        BundleFixture bundle = new BundleFixture("things");
        bundle.add(
                49,
                TREE,
                Map.ofEntries(
                        Map.entry("m_Name", "odd é😀"),
                        Map.entry("raw", new byte[] {-1}),
                        Map.entry("flag", (byte) 7),
                        Map.entry("big", new BigInteger("18446744073709551615")),
                        Map.entry("link", -8765432109876543211L),
                        Map.entry("floats", new float[] {1.1f, Float.intBitsToFloat(0xFFC00123), -0f, 1 / 0f}),
                        Map.entry("twice", List.of(1, 2)),
                        Map.entry("decoy", List.of("AAAA"))));
        build = Build.open(bundle.writeTo(folder));
        asset = named(build, "odd*");
        edit = Edit.of(build, asset);
        row = "{\"pathId\":2,\"id\":\"" + asset.id() + "\",\"type\":\"TextAsset\",\"value\":"
                + ValueJson.toString(asset.read()) + "}\n";
    }

    @AfterEach
    void close() {
        build.close();
    }

    @Test
    void anUneditedRowChangesNothingHoweverItWasSaved() throws IOException {
        List<byte[]> files = List.of(
                row.getBytes(StandardCharsets.UTF_8),
                ("\uFEFF[" + row.replace(",", ",\r\n  ").replace("\"NaN\"", "NaN") + "]")
                        .getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + row).getBytes(StandardCharsets.UTF_16LE),
                (row.replace("-0.0", "-0") + "{\"id\":\"x:1\",\"error\":\"no layout\"}")
                        .getBytes(StandardCharsets.UTF_8));
        for (byte[] file : files) {
            assertThat(edit.applyDump(Files.write(folder.resolve("row.json"), file)))
                    .isEmpty();
        }
    }

    @Test
    void onlyEditedFieldsChangeTheirBytes() throws IOException {
        apply(row.replace("[1.1,", "[0.0,-0.0,1.1,")
                .replace("\"hp#1\":1", "\"hp#1\":3")
                .replace("551615", "551614"));

        Value value = edit.read(asset);
        assertThat(hexOf(value.get("floats").encoded()))
                .isEqualTo("06000000" + "00000000" + "00000080" + "cdcc8c3f" + "2301c0ff" + "00000080" + "0000807f");
        assertThat(value.get("twice").asInts()).containsExactly(3, 2);
        assertThat(value.get("big").asLong()).isEqualTo(-2);
        for (String field : List.of("m_Name", "raw", "flag", "link", "decoy")) {
            assertThat(hexOf(value.get(field).encoded()))
                    .isEqualTo(hexOf(asset.read().get(field).encoded()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "flag":true          | "flag":null          | flag: true or false is needed, not null
            "flag":true,         | ''                   | flag: a value is needed
            "flag":true          | "flag":true,"more":1 | more: TextAsset has no such field
            "flag":true          | "flag":1,"flag":0    | flag: it is given twice
            1.1                  | 1e99                 | floats[0]: a number within the range
            1.1                  | 1e99999999999        | the exponent of 1e99999999999 is out of range
            -8765432109876543211 | -8765432109876543000 | link: -8765432109876543000 is -8765432109876543211 as a JSON
            "type":"TextAsset"   | "type":"Mesh"        | the row is of a Mesh
            "pathId":2           | "pathId":1           | does not agree with its id
            :2"                  | :9"                  | has no object with the id
            "value"              | "values"             | a row of dump --json is needed
            "AAAA"}}}            | "AAAA"}              | not valid JSON
            """)
    void refusesWithTheLineAndTheCause(String old, String edited, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> apply("\n" + row.strip().replace(old, edited)))
                .withMessageContaining("row.json, line 2: ")
                .withMessageContaining(message);
    }

    @Test
    void oneRefusedRowStopsAll() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> apply(row.replace("odd", "even") + row))
                .withMessageContaining("this is the second row for");
        assertThatIllegalArgumentException().isThrownBy(() -> apply("")).withMessageContaining("holds no row");
        assertThat(edit.read(asset).get("m_Name").asString()).startsWith("odd");
    }

    private void apply(String text) throws IOException {
        edit.applyDump(Files.writeString(folder.resolve("row.json"), text));
    }
}
