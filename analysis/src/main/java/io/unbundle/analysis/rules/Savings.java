package io.unbundle.analysis.rules;

import io.unbundle.analysis.duplicates.Duplicates;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.size.Sizes;
import io.unbundle.analysis.variants.StrippingCandidate;
import io.unbundle.analysis.variants.VariantAudit;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists what would make a build smaller or lighter: duplicates, unused shader variants and import mistakes. */
public final class Savings {
    private final ReferenceGraph graph;
    private final Sizes sizes;
    private final Predicate<Asset> filter;
    /** The copies of an object share an entry, since one change in the project mends them all. */
    private final Map<List<String>, List<Saving>> found = new LinkedHashMap<>();

    private Savings(ReferenceGraph graph, Predicate<Asset> filter) {
        this.graph = graph;
        this.filter = filter;
        sizes = Sizes.of(graph);
    }

    /**
     * Returns the savings among the objects that pass a filter, the largest first. Of an object's import mistakes only
     * the costliest is there. They do not add up, since a duplicate that is gone has no mistake left.
     */
    public static List<Saving> of(ReferenceGraph graph, Predicate<Asset> filter) {
        Savings savings = new Savings(graph, filter);
        savings.addMistakes();
        savings.addUnusedVariants();
        return Stream.concat(
                        savings.duplicates(), savings.found.values().stream().map(Savings::together))
                .filter(saving -> saving.bytes() > 0)
                .sorted(Comparator.comparingLong(Saving::bytes).reversed())
                .toList();
    }

    private Stream<Saving> duplicates() {
        return Duplicates.of(graph).filter(filter).plan(2).stream()
                .flatMap(fix -> fix.items().stream())
                .map(item -> new Saving(
                        "duplicate",
                        item.duplicate().copies(),
                        item.duplicate().name(),
                        "it is stored " + item.duplicate().copies().size() + " times; keep one",
                        item.removed().stream()
                                .mapToLong(copy -> sizes.groupOf(copy).memory())
                                .sum(),
                        item.downloadSaved()));
    }

    private void addMistakes() {
        MistakeFinder finder = new MistakeFinder(() -> sizes, rule -> true);
        Comparator<Mistake> cost = Comparator.comparingLong(each -> Math.max(each.memorySaved(), each.downloadSaved()));
        graph.build()
                .map(
                        asset -> !MistakeFinder.rulesOf(asset).isEmpty() && isOwn(asset),
                        asset -> finder.of(asset).stream().max(cost),
                        (asset, costliest) -> costliest.ifPresent(mistake -> add(
                                mistake.rule().toString(),
                                asset,
                                mistake.fault() + "; try " + mistake.fix(),
                                mistake.memorySaved(),
                                mistake.downloadSaved())));
    }

    /** A shader that no material uses is a script's, and so nothing is known of what it needs. */
    private void addUnusedVariants() {
        Map<Asset, List<StrippingCandidate>> byShader =
                VariantAudit.of(graph.build()).strippingCandidates(filter).stream()
                        .filter(candidate ->
                                candidate.kind() == StrippingCandidate.Kind.VARIANTS && candidate.shaderIsUsed())
                        .collect(Collectors.groupingBy(StrippingCandidate::shader));
        graph.build().map(byShader::containsKey, asset -> asset.as(Shader.TYPE).codeSize(), (shader, codeSize) -> {
            List<StrippingCandidate> unused = byShader.getOrDefault(shader, List.of());
            double share = (double) unused.stream()
                            .mapToLong(StrippingCandidate::savedBytes)
                            .sum()
                    / Math.max(1, codeSize);
            int variants =
                    unused.stream().mapToInt(StrippingCandidate::variants).sum();
            Sizes.Group now = sizes.groupOf(shader);
            add(
                    "unused-variants",
                    shader,
                    String.format(
                            Locale.ROOT, "no material asks for %,d of its variants; try stripping them", variants),
                    Math.round(share * now.memory()),
                    Math.round(share * now.downloadSize()));
        });
    }

    private boolean isOwn(Asset asset) {
        return !MistakeFinder.isBuiltIn(asset) && filter.test(asset);
    }

    private void add(String kind, Asset asset, String advice, long memory, long download) {
        String name = graph.name(asset);
        found.computeIfAbsent(
                        List.of(kind, name, advice, String.valueOf(graph.fingerprint(asset))),
                        key -> new ArrayList<>(1))
                .add(new Saving(kind, List.of(asset), name, advice, memory, download));
    }

    private static Saving together(List<Saving> copies) {
        Saving first = copies.get(0);
        return new Saving(
                first.kind(),
                copies.stream().flatMap(copy -> copy.objects().stream()).toList(),
                first.name(),
                first.advice(),
                copies.stream().mapToLong(Saving::memorySaved).sum(),
                copies.stream().mapToLong(Saving::downloadSaved).sum());
    }
}
