package io.unbundle.analysis.sqlite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import io.unbundle.testdata.SampleBuild;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class IndexTest {
    @TempDir
    Path input;

    @TempDir
    Path output;

    private Path file;

    @BeforeEach
    void nameFile() {
        file = output.resolve("index.db");
    }

    private void index() {
        try (Build build = Build.open(input)) {
            Index.write(build, file);
        }
    }

    private List<String> query(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
                Statement statement = connection.createStatement();
                ResultSet results = statement.executeQuery(sql)) {
            List<String> rows = new ArrayList<>();
            while (results.next()) {
                StringJoiner row = new StringJoiner("|");
                for (int i = 1; i <= results.getMetaData().getColumnCount(); i++) {
                    row.add(results.getString(i));
                }
                rows.add(row.toString());
            }
            return rows;
        }
    }

    @Test
    void theSampleBuildIsDescribed() throws SQLException {
        SampleBuild.writeTo(input);
        index();
        assertThat(query("PRAGMA user_version")).containsExactly("3");
        assertThat(query("SELECT name, script FROM assets WHERE script IS NOT NULL"))
                .containsExactly("Items|ItemTable");
        assertThat(query("SELECT game_object FROM assets WHERE type = 'MeshRenderer'"))
                .containsExactly("Body", "Body");
        assertThat(query("PRAGMA integrity_check")).containsExactly("ok");
        assertThat(query("PRAGMA foreign_key_check")).isEmpty();
        assertThat(query("SELECT * FROM problems")).isEmpty();
        assertThat(query("SELECT compression FROM bundles WHERE path = 'textures'"))
                .containsExactly("lzma");
        assertThat(query("SELECT b.path FROM dependencies d JOIN bundles b ON b.bundle = needs WHERE d.bundle = 0"))
                .containsExactlyInAnyOrder("shaders", "textures");
        assertThat(query("SELECT objects, stream_size FROM types WHERE type = 'Texture2D'"))
                .containsExactly("3|" + 4 * (64 * 64 + 2 * 32 * 32));
        assertThat(query("SELECT name, copies, json_array_length(sources) FROM duplicates"))
                .containsExactly("Noise|2|2");
        assertThat(query("SELECT name, width, height, format, readable FROM textures WHERE container IS NOT NULL"))
                .containsExactly("Ramp|64|64|RGBA32|0");
        assertThat(query("SELECT keyword, shaders, variants FROM keywords"))
                .containsExactlyInAnyOrder("FOG_LINEAR|1|2", "_EMISSION|1|2");
        assertThat(query("SELECT pass_name, stage, keywords FROM variants WHERE pass = 1"))
                .containsExactly("SHADOWCASTER|vertex|");
        assertThat(query("SELECT t.name FROM objects m JOIN refs USING (object) JOIN objects t ON t.object = target"
                        + " WHERE m.type = 'Material' AND m.name = 'Hero'"))
                .containsExactlyInAnyOrder("Sample/Lit", "Ramp", "Noise");
    }

    @Test
    void meshesSoundsAndWhatIsMissingAreDescribed() throws SQLException {
        BundleFixture bundle = new BundleFixture("art").declare("gone");
        Object subMeshes = List.of(Fields.of("indexCount", 6), Fields.of("indexCount", 3));
        bundle.add(
                "Mesh",
                Fields.of("m_Name", "Rock", "m_SubMeshes", subMeshes, "m_VertexData", Fields.of("m_VertexCount", 5)));
        bundle.add(
                "AudioClip",
                Fields.of("m_Name", "Hum", "m_Channels", 2, "m_Frequency", 8000, "m_Length", 1.5, "m_LoadType", 2));
        bundle.add("Material", Fields.of("m_Shader", new Handle(bundle, 99)));
        bundle.writeTo(input);
        index();
        assertThat(query("SELECT name, vertices, indices, sub_meshes FROM meshes"))
                .containsExactly("Rock|5|9|2");
        assertThat(query("SELECT name, channels, sample_rate, seconds, load_type FROM audio"))
                .containsExactly("Hum|2|8000|1.5|streaming");
        assertThat(query("SELECT path_id, cause FROM outside_refs")).containsExactly("99|missing-object");
        assertThat(query("SELECT needs, missing FROM dependencies")).containsExactly("null|gone");
    }

    @Test
    void namesIdsAndAll64BitsOfFingerprintsAreKept() throws SQLException {
        BundleFixture bundle = new BundleFixture("texts");
        bundle.nextPathId(Long.MIN_VALUE);
        IntStream.range(0, 300).forEach(i -> Assets.text(bundle, "'); DROP TABLE objects; -- 世界" + i, ""));
        bundle.writeTo(input);
        try (Build build = Build.open(input)) {
            ReferenceGraph graph = ReferenceGraph.of(build);
            Index.write(graph, file);
            List<String> expected = build.assets().stream()
                    .map(asset -> asset.id() + "|" + asset.name() + "|"
                            + HexFormat.of().toHexDigits(graph.fingerprint(asset)))
                    .toList();
            assertThat(query("SELECT id, name, fingerprint FROM assets ORDER BY object"))
                    .isEqualTo(expected);
        }
        assertThat(query("SELECT min(fingerprint) < 0 FROM objects")).containsExactly("1");
    }

    @Test
    void aFilterLeavesNoLooseEnds() throws SQLException {
        SampleBuild.writeTo(input);
        try (Build build = Build.open(input)) {
            Index.write(build, Select.types(List.of("Material", "Shader")), file);
        }
        assertThat(query("SELECT count(*) FROM objects UNION ALL SELECT count(*) FROM refs"))
                .containsExactly("3", "2");
        assertThat(query("PRAGMA foreign_key_check")).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPathIsNotTakenForOptions() throws SQLException {
        SampleBuild.writeTo(input);
        file = output.resolve("a?mode=memory&b %41#/索引.db");
        index();
        assertThat(file).isNotEmptyFile();
        assertThat(query("SELECT count(*) FROM bundles")).containsExactly("6");
    }

    @Test
    void anIndexIsReplacedOnlyByACompleteOne() throws IOException, SQLException {
        SampleBuild.writeTo(input);
        index();
        byte[] before = Files.readAllBytes(file);
        Build build = Build.open(input);
        ReferenceGraph graph = ReferenceGraph.of(build);
        build.close();
        assertThatThrownBy(() -> Index.write(graph, file)).isInstanceOf(RuntimeException.class);
        assertThat(file).hasBinaryContent(before);
        assertThat(output.toFile().list()).containsExactly("index.db");

        Files.write(input.resolve("data"), "UnityFS\0".getBytes(StandardCharsets.US_ASCII));
        index();
        assertThat(query("SELECT count(*) FROM bundles UNION ALL SELECT count(*) FROM problems"))
                .containsExactly("5", "1");
    }

    @Test
    void aDatabaseInUseAndAFileOfAnotherKindAreLeftAlone() throws IOException {
        SampleBuild.writeTo(input);
        Files.createFile(output.resolve("index.db-wal"));
        assertThatThrownBy(this::index).hasMessageContaining("in use");
        file = input.resolve("data");
        assertThatIllegalArgumentException().isThrownBy(this::index).withMessageContaining("is not an earlier output");
    }
}
