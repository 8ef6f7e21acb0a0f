package io.unbundle.analysis.variants;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.analysis.internal.StoredBytes;
import io.unbundle.analysis.variants.KeywordCost.Effect;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.CompiledShader;
import io.unbundle.shader.ComputeShader;
import io.unbundle.shader.ShaderKeyword;
import io.unbundle.shader.ShaderKeyword.Scope;
import io.unbundle.shader.ShaderPass;
import io.unbundle.typetree.StreamRange;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Where a build's shader variants come from.
 *
 * <p>Each method reads the shaders and compute shaders that pass a filter, such as {@code Select.all()}, in parallel, and returns the
 * largest group first. It decompresses their code, but keeps none. A shader that cannot be read is left out and added to
 * the build's problems.
 */
public final class VariantCosts {
    private static final Comparator<Cost> LARGEST_FIRST = Comparator.<Cost>comparingLong(cost -> -cost.codeSize())
            .thenComparingInt(cost -> -cost.variants())
            .thenComparing(Cost::name);

    private record KeywordFacts(
            Map<String, VariantTotals> tallies,
            Map<String, Effect> effects,
            List<ShaderKeyword> declared,
            long codeSize) {}

    private VariantCosts() {}

    /** Returns the cost of each keyword. A variant counts for each keyword that it has. */
    public static List<KeywordCost> byKeyword(Build build, Predicate<Asset> filter) {
        return totalKeywords(build, filter, (shader, facts) -> {});
    }

    /** Does the same, and also tells the calling thread what each keyword costs in each shader that has it. */
    public static List<KeywordCost> byKeyword(Build build, Predicate<Asset> filter, Consumer<KeywordUse> uses) {
        Map<Bundle, StoredBytes> blocks = new HashMap<>();
        return totalKeywords(build, filter, (shader, facts) -> {
            Bundle bundle = build.bundleOf(shader);
            long stored = blocks.computeIfAbsent(bundle, StoredBytes::new).of(shader, StreamRange.NONE);
            // Each variant also has its rows in the shader's tables, which go with its code.
            double perByteOfCode = StoredBytes.packingOf(bundle) * stored / Math.max(1, facts.codeSize);
            facts.tallies.forEach((keyword, tally) -> uses.accept(new KeywordUse(
                    keyword, shader, tally.variants, tally.savedBytes, Math.round(perByteOfCode * tally.savedBytes))));
        });
    }

    private static List<KeywordCost> totalKeywords(
            Build build, Predicate<Asset> filter, BiConsumer<Asset, KeywordFacts> ofEachShader) {
        Map<String, VariantTotals> totals = new HashMap<>();
        Map<String, Effect> effects = new HashMap<>();
        Map<String, Scope> scopes = new HashMap<>();
        build.map(shadersAmong(filter), asset -> keywordsOf(asset.as(CompiledShader.ANY)), (asset, facts) -> {
            ofEachShader.accept(asset, facts);
            add(facts.tallies, totals);
            facts.effects.forEach((keyword, effect) -> effects.merge(keyword, effect, Effect::and));
            facts.declared.stream()
                    .filter(keyword -> facts.tallies.containsKey(keyword.name()))
                    .forEach(keyword -> scopes.merge(
                            keyword.name(), keyword.scope(), (some, other) -> some == Scope.GLOBAL ? some : other));
        });
        return totals.entrySet().stream()
                .map(each -> new KeywordCost(
                        each.getValue().toCost(each.getKey()),
                        scopes.getOrDefault(each.getKey(), Scope.UNKNOWN),
                        EngineKeywords.contains(each.getKey()),
                        each.getValue().savedBytes,
                        effects.getOrDefault(each.getKey(), Effect.UNKNOWN)))
                .sorted(Comparator.comparing(KeywordCost::cost, LARGEST_FIRST))
                .toList();
    }

    /**
     * Returns the cost of each kind of pass, over all shaders. A group is named by the passes' name and type, as in
     * {@code FORWARD (ForwardAdd)}.
     */
    public static List<Cost> byPass(Build build, Predicate<Asset> filter) {
        return total(build, filter, shader -> {
            Map<List<Integer>, List<String>> labels = new HashMap<>();
            for (ShaderPass pass : shader.passes()) {
                labels.put(List.of(pass.subShader(), pass.index()), List.of(labelOf(pass, shader)));
            }
            return VariantTotals.by(
                    shader.variants(),
                    variant -> labels.getOrDefault(List.of(variant.subShader(), variant.pass()), List.of()));
        });
    }

    /** Returns the cost of each graphics API. */
    public static List<Cost> byPlatform(Build build, Predicate<Asset> filter) {
        return total(
                build,
                filter,
                shader -> VariantTotals.by(
                        shader.variants(), variant -> List.of(variant.platform().name())));
    }

    /** Returns the cost of each bundle or file of a player. */
    public static List<Cost> byBundle(Build build, Predicate<Asset> filter) {
        return total(build, filter, shader -> {
            List<String> source = List.of(shader.asset().source());
            return VariantTotals.by(shader.variants(), variant -> source);
        });
    }

    static Predicate<Asset> shadersAmong(Predicate<Asset> filter) {
        return asset -> asset.is(CompiledShader.ANY) && filter.test(asset);
    }

    private static KeywordFacts keywordsOf(CompiledShader shader) {
        Map<List<String>, Set<String>> distinct = new HashMap<>();
        return new KeywordFacts(
                VariantTotals.by(
                        shader.variants(), variant -> distinct.computeIfAbsent(variant.keywords(), Set::copyOf)),
                KeywordEffects.of(shader.variants()),
                shader.declaredKeywords(),
                shader.codeSize());
    }

    private static String labelOf(ShaderPass pass, CompiledShader shader) {
        String type =
                shader instanceof ComputeShader ? "compute" : PassType.of(pass).toString();
        return (pass.name() + " (" + type + ")").strip();
    }

    private static List<Cost> total(
            Build build, Predicate<Asset> filter, Function<CompiledShader, Map<String, VariantTotals>> groups) {
        Map<String, VariantTotals> totals = new HashMap<>();
        build.map(
                shadersAmong(filter),
                asset -> groups.apply(asset.as(CompiledShader.ANY)),
                (asset, ofShader) -> add(ofShader, totals));
        return totals.entrySet().stream()
                .map(each -> each.getValue().toCost(each.getKey()))
                .sorted(LARGEST_FIRST)
                .toList();
    }

    private static void add(Map<String, VariantTotals> ofShader, Map<String, VariantTotals> totals) {
        ofShader.forEach((name, tally) ->
                totals.computeIfAbsent(name, key -> new VariantTotals()).add(tally));
    }
}
