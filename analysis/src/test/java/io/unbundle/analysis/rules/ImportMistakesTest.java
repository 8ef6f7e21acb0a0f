package io.unbundle.analysis.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.unbundle.Select;
import io.unbundle.analysis.graph.Builds;
import io.unbundle.model.TextureFormat;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.shader.ShaderStage;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.testdata.ShaderFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportMistakesTest {
    @RegisterExtension
    final Builds builds = new Builds();

    @TempDir
    Path folder;

    private final BundleFixture bundle = new BundleFixture("a");

    private List<Finding> findings(Rules rules, FileFixture... files) {
        return rules.check(builds.scan(folder, files).build()).findings();
    }

    private List<String> mistakes() {
        return findings(new Rules().noImportMistakes(), bundle).stream()
                .map(finding -> finding.rule() + " " + finding.memorySaved())
                .toList();
    }

    private Rules rulesOf(String toml) throws IOException {
        return RuleFile.read(Files.writeString(folder.resolve("rules.toml"), toml))
                .rules();
    }

    private static Handle with(Handle object, String field, Object value) {
        object.fields().put(field, value);
        return object;
    }

    @ParameterizedTest
    @CsvSource({
        "1,0,m_Channels,1,",
        "96,2,m_Channels,2,",
        "96,0,m_Channels,1,long-sound-in-memory 8267200;long-decompressed-sound 8457200",
        "1,2,m_Channels,1,short-streamed-sound 111800",
        "1,1,m_Channels,1,slow-sound-codec 0",
        "1,0,m_Channels,2,stereo-sound 88200",
        "1,0,m_Frequency,96000,high-sample-rate 96000",
        "1,0,m_CompressionFormat,3,mp3-sound 0",
        "1,0,m_PreloadAudioData,1,preloaded-sound 0"
    })
    void aSoundHasTheMistakesOfItsSettings(int seconds, int loadType, String field, int value, @Nullable String found) {
        with(Assets.sound(bundle, seconds, loadType, 10_000), field, field.contains("Preload") ? true : value);
        assertThat(String.join(";", mistakes())).isEqualTo(Objects.toString(found, ""));
    }

    @Test
    void aLargeSoundShouldLoadInTheBackgroundAndAPhoneNeedsNoStereo() {
        bundle.platform(13);
        with(Assets.sound(bundle, 96, 2, 300_000), "m_Channels", 2);
        assertThat(mistakes()).containsExactly("stereo-sound 0", "blocking-sound-load 0");
    }

    @Test
    void aBrowserIsNotToldToStream() {
        bundle.platform(20);
        with(Assets.sound(bundle, 96, 0, 150_000), "m_LoadInBackground", true);
        assertThat(mistakes()).containsExactly("long-decompressed-sound " + (96 * 44_100 * 4 - 150_000));
    }

    @Test
    void meshesAndTexturesSayWhatTheirFixSaves() {
        with(Assets.triangle(bundle, 1), "m_IsReadable", true);
        with(with(Assets.triangle(bundle, 2), "m_IndexFormat", 1), "m_Name", "Wide");
        Assets.texture(bundle, "Large", 128, 0);
        with(Assets.texture(bundle, "Small", 64, 0), "m_IsReadable", true);
        Assets.texture(bundle, "Mask", TextureFormat.ALPHA8, 128, 128, new byte[128 * 128]);

        assertThat(mistakes())
                .containsExactly(
                        "readable-texture 16384", "uncompressed-texture 49152", "readable-mesh 44", "wide-indices 6");
    }

    @ParameterizedTest
    @CsvSource({"30,empty-atlas 57344", "128,empty-atlas 32768", "129,"})
    void anAtlasPageThatIsAQuarterFullCanBeHalved(int spriteHeight, @Nullable String found) {
        Handle page = Assets.texture(bundle, "Page", TextureFormat.DXT5, 256, 256, new byte[256 * 256]);
        Map<String, Object> place = Fields.of("texture", page, "textureRect", List.of(0, 0, 128, spriteHeight));
        bundle.add(
                "SpriteAtlas", Fields.of("m_Name", "UI", "m_RenderDataMap", List.of(Fields.pair(Fields.of(), place))));
        assertThat(String.join(";", mistakes())).isEqualTo(Objects.toString(found, ""));
    }

    @Test
    void theLastTableThatNamesAMistakeHolds() throws IOException {
        BundleFixture terrain = new BundleFixture("terrain");
        for (BundleFixture each : List.of(bundle, terrain)) {
            with(Assets.triangle(each, 1), "m_IsReadable", true);
        }
        with(Assets.sound(bundle, 1, 0, 100), "m_Channels", 2);
        with(with(Assets.sound(bundle, 3, 0, 100), "m_Channels", 2), "m_Name", "Longer");
        Rules rules = rulesOf("""
                [[meshes]]
                forbid = "*"

                [[meshes]]
                bundles = "terrain"
                allow = ["readable-mesh"]

                [[sounds]]
                larger-than = 2
                forbid = ["stereo-sound"]
                """);

        assertThat(findings(rules, bundle, terrain))
                .extracting(Finding::key, Finding::message)
                .containsExactly(
                        tuple(
                                "a: Mesh Triangle",
                                "Read/Write keeps its 3 vertices twice; turning it off saves 44 bytes of memory"),
                        tuple(
                                "a: AudioClip Longer",
                                "its 3.0 s have 2 channels; Force To Mono saves 264,600 bytes of memory"));
    }

    @Test
    void aTableTakesOnlyTheRulesOfItsKind() {
        assertThatThrownBy(() -> rulesOf("[[meshes]]\nforbid = ['stereo-sound']"))
                .hasMessageContainingAll("line 2", "readable-mesh, wide-indices");
        assertThatThrownBy(() -> rulesOf("[[sounds]]\nlarger-than = 2")).hasMessageContaining("checks nothing");
    }

    @Test
    void aRootIsHeldToTheLastBudgetOfMemoryThatCoversIt() throws IOException {
        Handle music = Assets.sound(bundle, 96, 0, 100);
        for (String path : List.of("assets/ui/menu.mat", "assets/levels/boss.mat")) {
            bundle.publish(path, Builds.material(bundle, path, music));
        }
        Rules rules = rulesOf("max-memory = '8MB'\n[[budget]]\nfolder = 'Assets/Levels'\nmax-memory = '9MB'");

        assertThat(findings(rules, bundle)).singleElement().satisfies(finding -> {
            assertThat(finding.key()).isEqualTo("assets/ui/menu.mat");
            assertThat(finding.amount()).isBetween(8_467_200L, 8_468_000L);
        });
    }

    @Test
    void savingsOfAllKindsAreRankedTogether() {
        BundleFixture other = new BundleFixture("b");
        for (BundleFixture each : List.of(bundle, other)) {
            Assets.sound(each, 96, 0, 100);
        }
        ShaderFixture lit = new ShaderFixture("Lit").pass("Main");
        lit.variant(ShaderPlatform.D3D11, ShaderStage.FRAGMENT, List.of(), new byte[100]);
        lit.variant(ShaderPlatform.D3D11, ShaderStage.FRAGMENT, List.of("_GLOW"), new byte[100_000]);
        Assets.material(bundle, "Plain", lit.addTo(bundle), List.of(), Map.of());
        Assets.texture(bundle, "Large", 128, 0);

        assertThat(Savings.of(builds.scan(folder, bundle, other), Select.all()))
                .extracting(Saving::kind, saving -> saving.objects().size(), saving -> saving.memorySaved() / 10_000)
                .containsExactly(
                        tuple("long-decompressed-sound", 2, 1693L),
                        tuple("duplicate", 2, 846L),
                        tuple("unused-variants", 1, 10L),
                        tuple("uncompressed-texture", 1, 4L));
    }
}
