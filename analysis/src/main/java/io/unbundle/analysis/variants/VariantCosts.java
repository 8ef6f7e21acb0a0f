package io.unbundle.analysis.variants;

import io.unbundle.Build;
import io.unbundle.analysis.variants.KeywordCost.Effect;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.CompiledShader;
import io.unbundle.shader.ComputeShader;
import io.unbundle.shader.ShaderKeyword;
import io.unbundle.shader.ShaderKeyword.Scope;
import io.unbundle.shader.ShaderPass;
import io.unbundle.shader.ShaderVariant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    private final Map<String, VariantTotals> tallies = new HashMap<>();
    private final Map<String, Integer> shaders = new HashMap<>();

    private record KeywordFacts(
            Map<String, VariantTotals> tallies, Map<String, Effect> effects, List<ShaderKeyword> declared) {}

    private VariantCosts() {}

    /** Returns the cost of each keyword. A variant counts for each keyword that it has. */
    public static List<KeywordCost> byKeyword(Build build, Predicate<Asset> filter) {
        VariantCosts totals = new VariantCosts();
        Map<String, Effect> effects = new HashMap<>();
        Map<String, Scope> scopes = new HashMap<>();
        build.map(shadersAmong(filter), asset -> keywordsOf(asset.as(CompiledShader.ANY)), (asset, facts) -> {
            totals.add(facts.tallies);
            facts.effects.forEach((keyword, effect) -> effects.merge(keyword, effect, Effect::and));
            facts.declared.stream()
                    .filter(keyword -> facts.tallies.containsKey(keyword.name()))
                    .forEach(keyword -> scopes.merge(
                            keyword.name(), keyword.scope(), (some, other) -> some == Scope.GLOBAL ? some : other));
        });
        return totals.tallies.entrySet().stream()
                .map(each -> new KeywordCost(
                        totals.costOf(each.getKey(), each.getValue()),
                        scopes.getOrDefault(each.getKey(), Scope.UNKNOWN),
                        EngineKeywords.contains(each.getKey()),
                        each.getValue().savedBytes(),
                        effects.getOrDefault(each.getKey(), Effect.UNKNOWN)))
                .sorted(Comparator.comparing(KeywordCost::cost, LARGEST_FIRST))
                .toList();
    }

    /**
     * Returns the cost of each kind of pass, over all shaders. A group is named by the passes' name and type, as in
     * {@code FORWARD (ForwardAdd)}.
     */
    public static List<Cost> byPass(Build build, Predicate<Asset> filter) {
        return total(build, shadersAmong(filter), asset -> {
            CompiledShader shader = asset.as(CompiledShader.ANY);
            Map<List<Integer>, List<String>> labels = new HashMap<>();
            shader.passes()
                    .forEach(pass ->
                            labels.put(List.of(pass.subShader(), pass.index()), List.of(labelOf(pass, shader))));
            return VariantTotals.by(
                    shader.variants(),
                    variant -> labels.getOrDefault(List.of(variant.subShader(), variant.pass()), List.of()));
        });
    }

    /** Returns the cost of each graphics API. */
    public static List<Cost> byPlatform(Build build, Predicate<Asset> filter) {
        return total(
                build,
                shadersAmong(filter),
                asset -> VariantTotals.by(
                        variantsOf(asset), variant -> List.of(variant.platform().name())));
    }

    /** Returns the cost of each bundle or file of a player. */
    public static List<Cost> byBundle(Build build, Predicate<Asset> filter) {
        return total(build, shadersAmong(filter), asset -> {
            List<String> source = List.of(asset.file().source());
            return VariantTotals.by(variantsOf(asset), variant -> source);
        });
    }

    static Predicate<Asset> shadersAmong(Predicate<Asset> filter) {
        return asset -> asset.is(CompiledShader.ANY) && filter.test(asset);
    }

    private static List<ShaderVariant> variantsOf(Asset asset) {
        return asset.as(CompiledShader.ANY).variants();
    }

    private static KeywordFacts keywordsOf(CompiledShader shader) {
        Map<List<String>, Set<String>> distinct = new HashMap<>();
        return new KeywordFacts(
                VariantTotals.by(
                        shader.variants(), variant -> distinct.computeIfAbsent(variant.keywords(), Set::copyOf)),
                KeywordEffects.of(shader.variants()),
                shader.declaredKeywords());
    }

    private static String labelOf(ShaderPass pass, CompiledShader shader) {
        String type =
                shader instanceof ComputeShader ? "compute" : PassType.of(pass).toString();
        return (pass.name() + " (" + type + ")").strip();
    }

    private static List<Cost> total(
            Build build, Predicate<Asset> filter, Function<Asset, Map<String, VariantTotals>> groups) {
        VariantCosts totals = new VariantCosts();
        build.map(filter, groups, (asset, ofShader) -> totals.add(ofShader));
        return totals.tallies.entrySet().stream()
                .map(each -> totals.costOf(each.getKey(), each.getValue()))
                .sorted(LARGEST_FIRST)
                .toList();
    }

    private void add(Map<String, VariantTotals> ofShader) {
        ofShader.forEach((name, tally) -> {
            tallies.computeIfAbsent(name, key -> new VariantTotals()).add(tally);
            shaders.merge(name, 1, Integer::sum);
        });
    }

    private Cost costOf(String name, VariantTotals tally) {
        return new Cost(name, shaders.getOrDefault(name, 0), tally.variants(), tally.uniquePrograms(), tally.bytes());
    }
}
