package io.unbundle.analysis.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.analysis.graph.Builds;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.container.Compression;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.shader.ShaderStage;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.FileFixture;
import io.unbundle.testdata.Handle;
import io.unbundle.testdata.SampleBuild;
import io.unbundle.testdata.ShaderFixture;
import io.unbundle.typetree.TypeNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesTest {
    @TempDir
    Path folder;

    private CheckResult check(Rules rules, BundleFixture... bundles) {
        Arrays.stream(bundles).forEach(bundle -> bundle.writeTo(folder));
        try (Build build = Build.open(folder)) {
            return rules.check(build);
        }
    }

    private List<String> found(Rules rules, BundleFixture... bundles) {
        CheckResult result = check(rules, bundles);
        assertThat(result.problems()).isEmpty();
        return result.findings().stream()
                .map(finding -> finding.rule() + " " + finding.key())
                .toList();
    }

    private static BundleFixture bundle(String name, String... needs) {
        BundleFixture bundle = new BundleFixture(name);
        bundle.publish("assets/" + name + ".txt", Assets.text(bundle, "text", name));
        Arrays.stream(needs).forEach(bundle::declare);
        return bundle;
    }

    private static Handle material(BundleFixture bundle, String name, Handle texture) {
        return Assets.material(bundle, name, new Handle(bundle, 0), List.of(), Map.of("_MainTex", texture));
    }

    @Test
    void aSoundBuildPasses() {
        SampleBuild.writeTo(folder);
        CheckResult result = check(
                new Rules().noCycles().noMissingVariants().noReadableTextures().noMissingAssetPaths());
        assertThat(result.passed()).isTrue();
        assertThat(result.rules()).hasSize(7);
    }

    @Test
    void aMissingBundleIsOneFindingHoweverMuchNeedsIt() {
        BundleFixture shared = new BundleFixture("shared");
        BundleFixture hero = new BundleFixture("hero");
        BundleFixture slime = new BundleFixture("slime");
        for (int i = 0; i < 50; i++) {
            material(i % 2 == 0 ? hero : slime, "M" + i, Assets.texture(shared, "T" + i, 2, i));
        }
        CheckResult result = check(new Rules(), hero, slime, Assets.manifest("all", List.of(shared, hero, slime)));
        assertThat(result.findings())
                .extracting(Finding::message)
                .containsExactly("shared is missing; needed by hero, slime");
        assertThat(found(new Rules().skip(Rule.MISSING_BUNDLE))).isEmpty();
    }

    @Test
    void aListedBundleThatNothingNeedsIsMissedToo() {
        BundleFixture kept = bundle("kept");
        assertThat(found(new Rules(), kept, Assets.manifest("all", List.of(kept, bundle("lost")))))
                .containsExactly("missing-bundle lost");
    }

    @Test
    void referencesToAbsentObjectsDangleButThoseToBuiltInResourcesDoNot() {
        BundleFixture shared = bundle("shared");
        BundleFixture hero = new BundleFixture("hero");
        Handle builtIn = new Handle(new FileFixture("Resources/unity_builtin_extra", Engine.DEFAULT), 46);
        Map<String, Handle> textures = Map.of("_A", new Handle(shared, 98), "_B", new Handle(hero, 99));
        hero.add("Material", Fields.of("m_Name", "Fine", "m_Shader", builtIn));
        Assets.material(hero, "Skin", builtIn, List.of(), textures);
        assertThat(check(new Rules(), shared, hero).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo(Rule.DANGLING_REFERENCE);
            assertThat(finding.key()).isEqualTo("hero: Material Skin m_SavedProperties.m_TexEnvs[].second.m_Texture");
            assertThat(finding.amount()).isEqualTo(2);
            assertThat(finding.message()).contains(shared.fileName() + ":98");
        });
    }

    @Test
    void anAmbiguousFileMakesTheResultIncomplete() {
        BundleFixture shared = new BundleFixture("shared");
        BundleFixture hero = new BundleFixture("hero");
        material(hero, "Skin", Assets.texture(shared, "T", 2, 0));
        shared.writeTo(folder.resolve("one"));
        shared.writeTo(folder.resolve("two"));
        CheckResult result = check(new Rules(), hero);
        assertThat(result.findings()).isEmpty();
        assertThat(result.passed()).isFalse();
        assertThat(result.problems().toString()).contains("ambiguous");
    }

    @Test
    void aCutFileMakesTheResultIncomplete() throws IOException {
        Files.write(folder.resolve("cut"), Arrays.copyOf(bundle("cut").bytes(), 200));
        assertThat(check(new Rules(), bundle("whole")).isComplete()).isFalse();
    }

    @Test
    void aCutBundleIsNotCalledMissing() throws IOException {
        Files.write(folder.resolve("cut"), Arrays.copyOf(bundle("cut").bytes(), 200));
        String unnamed = "CAB-" + "0".repeat(32);
        assertThat(check(new Rules(), bundle("whole", "cut", "ui/cut", unnamed)).findings())
                .extracting(Finding::message)
                .containsExactlyInAnyOrder(
                        "cut is there, but cannot be read; needed by whole",
                        "ui/cut is missing; needed by whole",
                        unnamed + " is missing, or is in a file that cannot be read; needed by whole");
    }

    @Test
    void aScannedBuildGivesTheSameFindings() throws IOException {
        BundleFixture hero = bundle("hero", "lost");
        material(hero, "Skin", new Handle(hero, 99));
        Files.writeString(
                folder.resolve("hero.manifest"), "ManifestFileVersion: 0\nCRC: 1\nAssets: []\nDependencies: []\n");
        List<Finding> findings = check(new Rules(), hero).findings();
        assertThat(findings)
                .extracting(Finding::rule)
                .containsExactly(Rule.MISSING_BUNDLE, Rule.DANGLING_REFERENCE, Rule.CRC);
        try (Build build = Build.open(folder)) {
            assertThat(new Rules().check(ReferenceGraph.of(build)).findings()).isEqualTo(findings);
        }
    }

    @Test
    void crcsAreHeldAgainstManifests() throws IOException {
        BundleFixture bundle = bundle("ui").compression(Compression.LZMA);
        bundle.bytes();
        CRC32 crc = new CRC32();
        crc.update(bundle.fileBytes().head(1 << 20));
        String manifest = "ManifestFileVersion: 0\nCRC: %s\nAssets: []\nDependencies: []\n";
        Files.writeString(folder.resolve("ui.manifest"), manifest.formatted(crc.getValue()));
        assertThat(found(new Rules(), bundle)).isEmpty();

        Files.writeString(folder.resolve("ui.manifest"), manifest.formatted(crc.getValue() ^ 1));
        assertThat(found(new Rules())).containsExactly("crc ui");
        assertThat(found(new Rules().skip(Rule.DANGLING_REFERENCE))).containsExactly("crc ui");
        assertThat(found(new Rules().skip(Rule.CRC))).isEmpty();
    }

    @Test
    void cyclesFailOnRequest() {
        assertThat(found(new Rules(), bundle("a", "b"), bundle("b", "c"), bundle("c", "a"), bundle("d", "a")))
                .isEmpty();
        assertThat(found(new Rules().noCycles())).containsExactly("cycle a, b, c");
    }

    @Test
    void forbiddenDependenciesAreFollowedThroughOtherBundles() {
        Rules rules = new Rules().forbidDependency("UI/*", "levels/*");
        List<String> found = found(
                rules,
                bundle("ui/hud", "levels/one"),
                bundle("ui/menu", "common"),
                bundle("ui/root", "ui/hud"),
                bundle("common", "levels/one"),
                bundle("levels/one"),
                bundle("levels/two", "ui/hud"));
        assertThat(found)
                .containsExactly(
                        "forbidden-dependency ui/hud -> levels/one",
                        "forbidden-dependency ui/menu -> common -> levels/one");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> check(new Rules().forbidDependency("gui/*", "*")))
                .withMessageContaining("no bundle matches gui/*");
    }

    @Test
    void aBudgetFailsOnlyAboveItsFigure() throws IOException {
        SampleBuild.writeTo(folder);
        long largest = 0;
        for (String name : List.of("shaders", "textures", "data", "sample", "characters/hero", "characters/slime")) {
            largest = Math.max(largest, Files.size(folder.resolve(name)));
        }
        assertThat(found(new Rules()
                        .maxBundleSize(largest)
                        .maxVariants(5)
                        .maxShaderVariants(5)
                        .maxKeywords(2)))
                .isEmpty();
        assertThat(check(new Rules().maxBundleSize(largest - 1)).findings())
                .extracting(Finding::amount)
                .containsExactly(largest);
        assertThat(found(new Rules().maxVariants(4).maxShaderVariants(4).maxKeywords(1)))
                .containsExactly(
                        "variants build",
                        "shader-variants shaders: Shader Sample/Lit (assets/shaders/lit.shader)",
                        "keywords build");
        // Two bundles hold a texture of 32 by 32 pixels.
        assertThat(found(new Rules().maxDuplicateBytes(4 * 32 * 32))).containsExactly("duplicate-bytes build");
        assertThat(found(new Rules().maxDuplicateBytes(2 * 4 * 32 * 32))).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> new Rules().maxKeywords(-1));
    }

    @Test
    void oversizedAndReadableTexturesAreFound() {
        BundleFixture bundle = new BundleFixture("art");
        Assets.texture(bundle, "Fits", 16, 0);
        Assets.texture(bundle, "Large", 17, 0);
        Assets.texture(bundle, "Mask", 4, 0).fields().put("m_IsReadable", true);
        bundle.add("Texture2D", Fields.of("m_Name", "Font Texture", "m_IsReadable", true));
        assertThat(found(new Rules().maxTextureSize(16).noReadableTextures(), bundle))
                .containsExactly("texture-size art: Texture2D Large", "readable-texture art: Texture2D Mask");
        assertThat(found(new Rules().maxTextureSize(16).noReadableTextures().only(Select.name("M*"))))
                .containsExactly("readable-texture art: Texture2D Mask");
    }

    @Test
    void aStrippedVariantIsFound() {
        BundleFixture bundle = new BundleFixture("art");
        Handle shader = new ShaderFixture("Lit")
                .pass("FORWARD")
                .declare("_GLOW")
                .variant(ShaderPlatform.GLES3, ShaderStage.VERTEX, List.of(), new byte[] {1})
                .addTo(bundle);
        Assets.material(bundle, "Plain", shader, List.of(), Map.of());
        Assets.material(bundle, "Lamp", shader, List.of("_GLOW"), Map.of());
        assertThat(found(new Rules().noMissingVariants(), bundle))
                .containsExactly("missing-variant art: Material Lamp Lit _GLOW");
    }

    @Test
    void pathsInScriptsMustBeProvided() throws IOException {
        FileFixture player = new FileFixture("globalgamemanagers", Engine.DEFAULT);
        Handle tips = Assets.text(player, "tips", "");
        player.add("ResourceManager", Fields.of("m_Container", List.of(Fields.pair("ui/tips", tips))));
        Files.write(folder.resolve("globalgamemanagers"), player.fileBytes().head(1 << 20));
        BundleFixture data = bundle("data");
        List<String> strings = List.of(
                "Assets/Data.txt",
                "Assets\\data.txt[part]",
                "Assets/Game/Resources/UI/Tips.txt",
                "UI/Tips",
                "UI/Gone",
                "Assets/Gone.prefab",
                "Assets/Resources/Gone.png",
                "Assets/Items/{0}.prefab",
                "Assets/Folder",
                "Assets/StreamingAssets/intro.mp4",
                "Use the assets/ folder. Then play");
        data.addBehaviour(
                Assets.script(data, "Table"),
                List.of(TypeNode.vector("paths", TypeNode.string("data"))),
                Fields.of("m_Name", "Table", "paths", strings));
        String prefix = "asset-path data: MonoBehaviour Table ";
        assertThat(found(new Rules().noMissingAssetPaths(), data))
                .containsExactly(prefix + "Assets/Gone.prefab", prefix + "Assets/Resources/Gone.png");
        assertThat(check(new Rules().noMissingAssetPaths("ui/*")).findings())
                .hasSize(3)
                .first()
                .satisfies(finding ->
                        assertThat(finding.message()).startsWith("paths[4] ").contains("UI/Gone"));
    }

    @Test
    void aFilterTakesInWhatItsObjectsPullIn() {
        BundleFixture ui = new BundleFixture("ui");
        BundleFixture art = new BundleFixture("art");
        Handle skin = material(art, "Skin", Assets.texture(art, "Large", 32, 0));
        ui.publish("assets/ui/hud.prefab", Builds.prop(ui, "Hud", skin));
        ui.publish("assets/ui/menu.prefab", Builds.prop(ui, "Menu", new Handle(art, 99)));
        Assets.texture(ui, "Unused", 32, 1);
        Rules rules =
                new Rules().maxTextureSize(16).only(asset -> asset.container().startsWith("assets/ui/"));

        assertThat(found(rules, ui, art))
                .containsExactly(
                        "dangling-reference ui: MeshRenderer Menu m_Materials[]", "texture-size art: Texture2D Large");
        assertThat(found(rules.skip(Rule.DANGLING_REFERENCE))).containsExactly("texture-size art: Texture2D Large");
        assertThatIllegalArgumentException().isThrownBy(() -> check(rules.only(Select.name("Typo"))));
    }
}
