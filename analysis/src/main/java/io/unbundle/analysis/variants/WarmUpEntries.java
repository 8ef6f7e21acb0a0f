package io.unbundle.analysis.variants;

import io.unbundle.error.LimitExceededException;
import io.unbundle.shader.ShaderPlatform;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Works out the entries of a collection for some materials: their keywords with each engine set that shipped. */
final class WarmUpEntries {
    private static final String INSTANCING = "INSTANCING_ON";

    /** Stages multiply their choices, so a small file could ask for any number. */
    private static final int MOST_COMBINATIONS = 1 << 16;

    private final Map<Use, Integer> materials = new HashMap<>();

    private record Use(KeywordNeeds needs, Set<String> disabledPasses, boolean instancing) {}

    private record Entry(String shader, PassType type, List<String> keywords) {}

    void add(VariantRequest material, KeywordNeeds needs) {
        materials.merge(new Use(needs, material.disabledPasses(), material.instancing()), 1, Integer::sum);
    }

    List<NeededVariant> variants() {
        Map<Entry, NeededVariant> needed = new HashMap<>();
        materials.forEach((use, count) -> entriesOf(use).forEach((entry, shipped) -> {
            NeededVariant variant = new NeededVariant(entry.shader, entry.type, entry.keywords, count, shipped);
            needed.merge(entry, variant, WarmUpEntries::combine);
        }));
        return needed.values().stream()
                .sorted(Comparator.comparing(NeededVariant::shader)
                        .thenComparing(NeededVariant::passType)
                        .thenComparing(variant -> String.join(" ", variant.keywords())))
                .toList();
    }

    private static NeededVariant combine(NeededVariant some, NeededVariant other) {
        return new NeededVariant(
                some.shader(),
                some.passType(),
                some.keywords(),
                some.materials() + other.materials(),
                some.shipped() && other.shipped());
    }

    /** Returns the entries for one use of a shader, and whether each shipped. */
    private static Map<Entry, Boolean> entriesOf(Use use) {
        Map<Entry, Boolean> entries = new HashMap<>();
        ShippedShader shader = use.needs.shader();
        MaterialCheck.drawnPasses(shader, use.disabledPasses).forEach((platform, subShaders) -> {
            for (ShippedPass pass : subShaders.stream().flatMap(List::stream).toList()) {
                for (Set<String> keywords : keywordSetsOf(pass, platform, use.needs)) {
                    if (use.instancing || !keywords.contains(INSTANCING)) {
                        Entry entry = new Entry(shader.name, pass.type, KeywordSets.sorted(keywords));
                        entries.merge(entry, pass.hasExactly(platform, keywords), Boolean::logicalAnd);
                    }
                }
            }
        });
        return entries;
    }

    /** An entry names the keywords of all stages at once, so it joins sets that agree where their stages overlap. */
    private static List<Set<String>> keywordSetsOf(ShippedPass pass, ShaderPlatform platform, KeywordNeeds needs) {
        Set<String> own = KeywordSets.where(needs.own(), pass.declared::contains);
        Map<Integer, List<StageVariants>> byTier =
                pass.stagesOn(platform).stream().collect(Collectors.groupingBy(stage -> stage.slot.tier()));
        List<Set<String>> all = new ArrayList<>();
        for (List<StageVariants> stages : byTier.values()) {
            List<Set<String>> joined = List.of(Set.of());
            Set<String> decided = new HashSet<>();
            for (StageVariants stage : stages) {
                Map<Set<String>, List<Set<String>>> byOverlap = choicesOf(stage, own, needs).stream()
                        .collect(Collectors.groupingBy(choice -> KeywordSets.where(choice, decided::contains)));
                joined = joined.stream()
                        .flatMap(set ->
                                byOverlap
                                        .getOrDefault(KeywordSets.where(set, stage.keywords::contains), List.of())
                                        .stream()
                                        .map(choice -> KeywordSets.union(set, choice)))
                        .limit(MOST_COMBINATIONS + 1)
                        .toList();
                if (joined.size() > MOST_COMBINATIONS) {
                    throw new LimitExceededException(needs.shader().name + ": " + pass + " has over "
                            + MOST_COMBINATIONS + " combinations of keywords for one material");
                }
                decided.addAll(stage.keywords);
            }
            Set<String> stripped = pass.strippedOn(platform, own);
            joined.forEach(set -> all.add(KeywordSets.union(set, stripped)));
        }
        return all;
    }

    /** Returns the keyword sets that a stage can be asked for, which did not all ship if the variant is missing. */
    private static List<Set<String>> choicesOf(StageVariants stage, Set<String> own, KeywordNeeds needs) {
        Set<String> wanted = KeywordSets.where(own, stage.keywords::contains);
        List<Set<String>> standIns = List.of(wanted);
        if (stage.engineSetsWith(wanted).isEmpty()) {
            standIns = stage.extensionsOf(wanted, needs.shader()::isLeftToScripts);
        }
        if (standIns.isEmpty()) {
            standIns = stage.settlementsOf(wanted, needs.compiledFor());
        }
        if (standIns.isEmpty()) {
            return stage.engineSets.stream()
                    .map(engine -> KeywordSets.union(wanted, engine))
                    .toList();
        }
        return standIns.stream()
                .flatMap(set -> stage.engineSetsWith(set).stream().map(engine -> KeywordSets.union(set, engine)))
                .toList();
    }
}
