package io.unbundle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.unbundle.model.TextureFormat;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Handle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExtractCommandTest {
    @TempDir
    private Path folder;

    @Test
    void everyObjectGetsARowAndASecondRunTheSameOutputs() {
        Run first = extract(Run.SAMPLE);
        assertThat(first.status()).isZero();
        assertThat(first.err()).isEmpty();
        assertThat(first.column("id"))
                .isEqualTo(Run.of("ls", "--json", Run.SAMPLE).column("id"));
        assertThat(first.rows()).allMatch(row -> row.containsKey("output") != row.containsKey("skipped"));
        assertThat(first.column("output").stream().filter(Objects::nonNull))
                .containsExactlyInAnyOrder(
                        "assets/data/greeting.txt",
                        "assets/data/items.json",
                        "assets/shaders/lit.shader",
                        "assets/textures/ramp.png",
                        "characters/hero/Material/Hero.json",
                        "characters/hero/Texture2D/Noise.png",
                        "characters/slime/Material/Slime.json",
                        "characters/slime/Texture2D/Noise.png");

        Run second = extract(Run.SAMPLE);
        assertThat(second.column("output")).isEqualTo(first.column("output"));
        assertThat(second.column("status")).containsOnly("unchanged", "skipped");
    }

    @Test
    void aClassThatIsNamedBecomesJson() throws IOException {
        Run run = extract(Run.SAMPLE, "--type", "GameObject", "--name", "Hero");
        assertThat(run.column("output")).containsExactly("assets/characters/hero.json");
        assertThat(Run.parse(Files.readString(out().resolve("assets/characters/hero.json"))))
                .extracting("m_Name")
                .isEqualTo("Hero");
    }

    @Test
    void prefabsAreOnRequest() {
        assertThat(extract(Run.SAMPLE, "--prefabs", "--name", "Hero", "--type", "GameObject")
                        .column("skipped"))
                .containsExactly("nothing in its hierarchy draws a mesh or a sprite");
    }

    @Test
    void texturesFollowTheirOptions() {
        BundleFixture bundle = new BundleFixture("b");
        Handle texture = Assets.texture(bundle, "t", TextureFormat.R8, 2, 2, new byte[5]);
        bundle.publish("t.tga", texture).fields().put("m_MipCount", 2);
        Path in = bundle.writeTo(folder);
        assertThat(extract(in, "--name", "t", "--mip", "all").rows().get(0))
                .containsAllEntriesOf(Map.of("output", "t.png", "outputs", List.of("t.png", "t.mip1.png")));
        assertThat(extract(in, "--name", "t", "--raw-textures").column("output"))
                .containsExactly("t.ktx2");
    }

    @Test
    void aFailureIsARowAMessageAndStatus3() {
        BundleFixture bundle = new BundleFixture("b");
        Assets.texture(bundle, "Short", TextureFormat.RGBA32, 8, 8, new byte[10]);
        Assets.text(bundle, "fine", "text");
        Run run = extract(bundle.writeTo(folder), "--type", "Texture2D,TextAsset");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.rows().get(0)).containsEntry("status", "failed").doesNotContainKey("output");
        assertThat(run.err()).contains("Texture2D 2: " + run.rows().get(0).get("error"));
        assertThat(out().resolve("b/TextAsset/fine.txt")).hasContent("text");
    }

    @Test
    void theTableGivesOutputsAndReasons() {
        Run run = Run.of("extract", "-o", out(), Run.SAMPLE.resolve("data"));
        assertThat(run.out())
                .containsPattern("written +TextAsset +assets/data/greeting.txt")
                .containsPattern("\\d+  .*MonoScript.*no standard file");
    }

    @ParameterizedTest
    @CsvSource({
        "--mip=-1, 2, --mip -1",
        "--face=top, 2, --face top",
        "--type=Texture3, 2, no class",
        "--mesh-format=fbx, 2, fbx",
        "--vorbis-headers=absent.json, 3, absent.json"
    })
    void aWrongOptionWritesNothing(String option, int status, String message) {
        Run run = extract(Run.SAMPLE, option);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(message);
        assertThat(out()).doesNotExist();
    }

    @Test
    void anOutputThatIsAFileIsAnError() throws IOException {
        Files.writeString(out(), "mine");
        Run run = extract(Run.SAMPLE);
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("a file is in the way");
    }

    private Run extract(Object... args) {
        return Run.of(Stream.concat(Stream.of("extract", "--json", "-o", out()), Stream.of(args))
                .toArray());
    }

    private Path out() {
        return folder.resolve("out");
    }
}
