package io.unbundle.analysis.variants;

import io.unbundle.analysis.variants.StrippingCandidate.Kind;
import io.unbundle.shader.Shader;
import io.unbundle.shader.ShaderVariant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Gathers what is asked of each shader, and finds the variants that are left over. */
final class UnusedVariants {
    private final Map<ShippedShader, Set<Set<String>>> asked = new HashMap<>();

    /** A material's keywords also pick the variants of its shader's fallback and used passes. */
    void add(KeywordNeeds needs) {
        Deque<ShippedShader> reached = new ArrayDeque<>(List.of(needs.shader()));
        while (!reached.isEmpty()) {
            ShippedShader shader = reached.pop();
            if (asked.computeIfAbsent(shader, key -> new HashSet<>()).add(needs.own())) {
                reached.addAll(shader.dependencies);
            }
        }
    }

    /** Different shaders may be worked on at once. */
    List<StrippingCandidate> candidatesOf(ShippedShader shipped) {
        Set<Set<String>> neededSets = asked.getOrDefault(shipped, Set.of());
        Map<StageSlot, Set<Set<String>>> kept = new HashMap<>();
        shipped.stages.forEach((slot, stage) -> kept.put(slot, keptOf(stage, neededSets)));
        boolean allKept = shipped.stages.values().stream()
                .allMatch(stage -> stage.ownSets().stream().allMatch(own -> isKept(own, stage.slot, kept)));
        return allKept ? List.of() : measure(shipped, neededSets, kept);
    }

    private List<StrippingCandidate> measure(
            ShippedShader shipped, Set<Set<String>> neededSets, Map<StageSlot, Set<Set<String>>> kept) {
        Set<String> keptKeywords = new HashSet<>();
        kept.values().forEach(sets -> sets.forEach(keptKeywords::addAll));
        neededSets.forEach(keptKeywords::addAll);

        Map<List<String>, Set<String>> owns = new HashMap<>();
        List<ShaderVariant> variants = shipped.asset.as(Shader.TYPE).variants();
        List<StrippingCandidate> candidates = new ArrayList<>();
        Function<ShaderVariant, Collection<String>> unaskedKeywords = variant -> KeywordSets.where(
                owns.computeIfAbsent(variant.keywords(), KeywordSets::own), keyword -> !keptKeywords.contains(keyword));
        Function<ShaderVariant, Collection<Set<String>>> unaskedSet = variant -> {
            Set<String> own = owns.computeIfAbsent(variant.keywords(), KeywordSets::own);
            return isKept(own, StageSlot.of(variant).deciding(), kept) ? List.of() : List.of(own);
        };
        VariantTotals.by(variants, unaskedKeywords)
                .forEach((keyword, tally) -> candidates.add(candidate(shipped, Kind.KEYWORD, Set.of(keyword), tally)));
        VariantTotals.by(variants, unaskedSet)
                .forEach((own, tally) -> candidates.add(candidate(shipped, Kind.VARIANTS, own, tally)));
        return candidates;
    }

    /** The variant without keywords is what a new material gets, so it is never a candidate. */
    private static boolean isKept(Set<String> own, StageSlot slot, Map<StageSlot, Set<Set<String>>> kept) {
        return own.isEmpty() || kept.getOrDefault(slot, Set.of()).contains(own);
    }

    /** Where a needed set has no exact variant, any that may stand in for it is kept. */
    private static Set<Set<String>> keptOf(StageVariants stage, Set<Set<String>> neededSets) {
        Set<Set<String>> kept = new HashSet<>();
        for (Set<String> needs : neededSets) {
            Set<String> wanted = KeywordSets.where(needs, stage.keywords::contains);
            if (kept.add(wanted) && stage.engineSetsWith(wanted).isEmpty()) {
                kept.addAll(stage.extensionsOf(wanted, keyword -> false));
                kept.addAll(stage.settlementsOf(wanted, true));
                kept.add(stage.nearestTo(wanted));
            }
        }
        return kept;
    }

    private StrippingCandidate candidate(ShippedShader shader, Kind kind, Set<String> keywords, VariantTotals tally) {
        return new StrippingCandidate(
                shader.asset,
                shader.name,
                kind,
                KeywordSets.sorted(keywords),
                tally.variants,
                tally.savedBytes,
                asked.containsKey(shader));
    }
}
