package io.unbundle.analysis.variants;

import static io.unbundle.analysis.variants.TwoBundles.code;
import static io.unbundle.analysis.variants.TwoBundles.pass;
import static io.unbundle.analysis.variants.TwoBundles.shader;
import static io.unbundle.analysis.variants.TwoBundles.with;
import static io.unbundle.analysis.variants.TwoBundles.words;
import static io.unbundle.shader.ShaderPlatform.D3D11;
import static io.unbundle.shader.ShaderPlatform.GLES3;
import static io.unbundle.shader.ShaderStage.FRAGMENT;
import static io.unbundle.shader.ShaderStage.VERTEX;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.analysis.variants.KeywordCost.Effect;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.ShaderKeyword.Scope;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Engine;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import io.unbundle.testdata.ShaderFixture;
import io.unbundle.typetree.UnityVersion;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariantCostsTest {
    @TempDir
    Path folder;

    private TwoBundles bundles = new TwoBundles(Engine.DEFAULT);

    private <T> List<T> ask(BiFunction<Build, Predicate<Asset>, List<T>> question) {
        return bundles.ask(folder, build -> question.apply(build, Select.all()));
    }

    @Test
    void countsASharedEntryOnceAndSavesItOnlyWithAllItsVariants() {
        new ShaderFixture("Lit")
                .pass("Main")
                .local("A")
                .variant(D3D11, FRAGMENT, words(""), code("plain"))
                .sharedVariant(words("FOG_EXP"))
                .variant(D3D11, FRAGMENT, words("A"), code("with a bump"))
                .sharedVariant(words("A FOG_EXP"))
                .variant(D3D11, FRAGMENT, words("A B C"), code("with a bump"))
                .addTo(bundles.shaders);
        assertThat(ask(VariantCosts::byKeyword))
                .containsExactly(
                        new KeywordCost(new Cost("A", 1, 3, 1, 22), Scope.LOCAL, false, 22, Effect.CHANGES_CODE),
                        new KeywordCost(new Cost("FOG_EXP", 1, 2, 2, 16), Scope.GLOBAL, true, 0, Effect.NONE),
                        new KeywordCost(new Cost("B", 1, 1, 1, 11), Scope.GLOBAL, false, 11, Effect.UNKNOWN),
                        new KeywordCost(new Cost("C", 1, 1, 1, 11), Scope.GLOBAL, false, 11, Effect.UNKNOWN));
    }

    /** Noise does not compress, so a keyword's code takes as much of the download as it has bytes. */
    @Test
    void estimatesWhatAKeywordSavesOfTheDownload() {
        Random random = new Random(1);
        ShaderFixture shader = new ShaderFixture("Lit").pass("Main");
        Map.of("", 600_000, "A", 300_000, "B", 100_000).forEach((keywords, size) -> {
            byte[] noise = new byte[size];
            random.nextBytes(noise);
            shader.variant(D3D11, FRAGMENT, words(keywords), noise);
        });
        shader.variant(D3D11, VERTEX, words("A"), code("")).addTo(bundles.shaders);
        new ShaderFixture("Flat")
                .pass("Main")
                .variant(D3D11, FRAGMENT, words("B"), new byte[500_000])
                .addTo(bundles.shaders);
        Map<String, KeywordUse> uses = new HashMap<>();
        ask((build, all) ->
                VariantCosts.byKeyword(build, all, use -> uses.put(use.shader().name() + " " + use.keyword(), use)));
        assertThat(uses).containsOnlyKeys("Lit A", "Lit B", "Flat B");
        assertThat(uses.get("Lit A").variants()).isEqualTo(2);
        assertThat(uses.get("Lit A").downloadSaved()).isBetween(270_000L, 330_000L);
        assertThat(uses.get("Lit B").downloadSaved()).isBetween(90_000L, 110_000L);
        assertThat(uses.get("Flat B").savedBytes()).isEqualTo(500_000);
        assertThat(uses.get("Flat B").downloadSaved()).isBetween(1L, 5_000L);
    }

    @Test
    void comparesCodeOnlyWithinAStageAndOverAllShaders() {
        shader("", "A", "B").variant(D3D11, VERTEX, words(""), code("vertex")).addTo(bundles.shaders);
        shader("")
                .local("B")
                .variant(D3D11, FRAGMENT, words("B"), code("other"))
                .addTo(bundles.materials);
        assertThat(ask(VariantCosts::byKeyword))
                .extracting(KeywordCost::keyword, KeywordCost::effect, KeywordCost::scope)
                .containsExactly(tuple("B", Effect.CHANGES_CODE, Scope.GLOBAL), tuple("A", Effect.NONE, Scope.GLOBAL));
    }

    @Test
    void totalsByPassPlatformAndBundle() {
        pass(shader("", "A"), "ShadowCaster", "").addTo(bundles.shaders);
        with(shader(""), GLES3, VERTEX, "")
                .variant(GLES3, FRAGMENT, words(""), code(""))
                .addTo(bundles.materials);
        assertThat(ask(VariantCosts::byPass))
                .containsExactly(
                        new Cost("Main (Normal)", 2, 5, 1, 40), new Cost("ShadowCaster (ShadowCaster)", 1, 1, 1, 10));
        assertThat(ask(VariantCosts::byPlatform))
                .containsExactly(new Cost("d3d11", 2, 4, 1, 40), new Cost("gles3", 1, 2, 1, 10));
        assertThat(ask(VariantCosts::byBundle))
                .extracting(cost -> Path.of(cost.name()), Cost::variants, Cost::codeSize)
                .containsExactly(tuple(folder.resolve("shaders"), 3, 30L), tuple(folder.resolve("materials"), 3, 20L));
    }

    @Test
    void countsComputeShaders() {
        shader("").addTo(bundles.shaders);
        Map<String, Object> kernel =
                Fields.of("name", "Blur", "uniqueVariants", List.of(Fields.of("code", new byte[7])));
        kernel.put("variantIndices", List.of(Fields.pair("", 0), Fields.pair("WIDE", 0)));
        bundles.shaders.add(
                "ComputeShader",
                Fields.of("variants", List.of(Fields.of("targetRenderer", 2, "kernels", List.of(kernel)))));
        assertThat(ask(VariantCosts::byPlatform)).containsExactly(new Cost("d3d11", 2, 3, 2, 17));
        assertThat(ask(VariantCosts::byBundle)).extracting(Cost::variants).containsExactly(3);
        assertThat(ask(VariantCosts::byPass)).endsWith(new Cost("Blur (compute)", 1, 2, 1, 7));
        assertThat(ask(VariantCosts::byKeyword))
                .extracting(KeywordCost::keyword, KeywordCost::effect)
                .containsExactly(tuple("WIDE", Effect.NONE));
    }

    @Test
    void aDamagedBlobFailsItsShaderAlone() {
        shader("", "A").addTo(bundles.shaders).fields().put("decompressedLengths", List.of(List.of(7)));
        shader("").addTo(bundles.shaders);
        assertThat(ask(VariantCosts::byPlatform)).containsExactly(new Cost("d3d11", 1, 1, 1, 10));
        assertThat(ask(KeywordCount::of)).extracting(KeywordCount::keywords).containsExactly(1, 1);
    }

    @Test
    void countsOldGlobalKeywordsWithThoseOfMaterials() {
        bundles = new TwoBundles(TwoBundles.OLD);
        String[] many = IntStream.range(0, 65).mapToObj(i -> "L" + i).toArray(String[]::new);
        Handle shader = with(shader("G").local(many), D3D11, FRAGMENT, many).addTo(bundles.shaders);
        bundles.material(shader, "G L1 STALE");
        assertThat(ask(KeywordCount::of))
                .extracting(
                        KeywordCount::isGlobal, KeywordCount::keywords, KeywordCount::limit, KeywordCount::isOverLimit)
                .containsExactly(
                        tuple(true, 2, OptionalLong.of(384), false), tuple(false, 65, OptionalLong.of(64), true));
    }

    @Test
    void countsAllKeywordsOfANewShaderAsItsOwn() {
        bundles.material(shader("G").local("L").addTo(bundles.shaders), "STALE");
        assertThat(ask(KeywordCount::of))
                .extracting(KeywordCount::keywords, KeywordCount::limit)
                .containsExactly(tuple(1, OptionalLong.of(4_294_967_294L)), tuple(2, OptionalLong.of(65_534)));
    }

    @ParameterizedTest
    @CsvSource({
        "4.7.2f1, 64, 0", "5.4.0f3, 128, 0", "2018.4.36f1, 256, 0", "2019.4.18f1, 256, 64", "2019.4.19f1, 384, 64",
        "2020.1.17f1, 256, 64", "2020.2.2f1, 256, 64", "2020.2.3f1, 384, 64", "2021.1.0f1, 384, 64",
                "6000.0.1f1, 4294967294, 65534"
    })
    void knowsTheLimitsOfEachRelease(String release, long global, long local) {
        KeywordRules rules = KeywordRules.of(UnityVersion.parse(release).orElseThrow());
        assertThat(List.of(rules.globalLimit(), rules.shaderLimit())).containsExactly(global, local);
    }

    @Test
    void tellsHowCopiesDiffer() {
        BundleFixture third = new BundleFixture("third");
        shader("", "A").addTo(bundles.materials);
        shader("", "B", "A B").addTo(bundles.shaders);
        shader("A", "").addTo(third);
        pass(new ShaderFixture("Alike"), "Always", "").addTo(third);
        pass(new ShaderFixture("Alike"), "Always", "").addTo(bundles.shaders);
        pass(new ShaderFixture("Alone"), "Always", "").addTo(third);
        third.writeTo(folder);
        assertThat(ask(ShaderCopy::of))
                .extracting(
                        ShaderCopy::name,
                        ShaderCopy::differs,
                        ShaderCopy::variantSet,
                        ShaderCopy::lackedVariants,
                        ShaderCopy::lackedKeywords)
                .containsExactly(
                        tuple("Lit", true, 1, 2, List.of("B")),
                        tuple("Lit", true, 2, 1, List.of()),
                        tuple("Lit", true, 1, 2, List.of("B")),
                        tuple("Alike", false, 1, 0, List.of()),
                        tuple("Alike", false, 1, 0, List.of()));
    }
}
