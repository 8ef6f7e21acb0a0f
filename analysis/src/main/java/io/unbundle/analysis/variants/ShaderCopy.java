package io.unbundle.analysis.variants;

import io.unbundle.Build;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.CompiledShader;
import io.unbundle.shader.ShaderVariant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * One copy of a shader that was compiled into several bundles. Where copies differ, a keyword that a script sets works
 * for some materials and not for others.
 *
 * @param shader this copy
 * @param name the name that the copies share
 * @param copies how many there are
 * @param variantSet a number from 1 that copies with the same variants share
 * @param variantSets how many different sets of variants the copies have
 * @param variants how many variants this copy has
 * @param lackedVariants how many variants other copies have and this one does not
 * @param lackedKeywords the keywords that only variants of other copies have, sorted
 */
public record ShaderCopy(
        Asset shader,
        String name,
        int copies,
        int variantSet,
        int variantSets,
        int variants,
        int lackedVariants,
        List<String> lackedKeywords) {
    /** Bundles for different build targets never meet in one game. */
    private record Family(String name, int classId, int buildTarget) {
        static Family of(Asset shader) {
            return new Family(shader.name(), shader.classId(), shader.file().platform());
        }
    }

    private record Key(StageSlot slot, Set<String> keywords) {}

    private record Contents(Asset shader, int variants, Set<Key> keys) {}

    /**
     * Finds the shaders that pass a filter and share their name with one in another bundle for the same build target,
     * without decompressing code. Those whose copies differ come first, and then they go by name. What cannot be read
     * joins the build's problems.
     */
    public static List<ShaderCopy> of(Build build, Predicate<Asset> filter) {
        Map<Asset, Family> families = new HashMap<>();
        Map<Family, Set<String>> sources = new HashMap<>();
        build.map(VariantCosts.shadersAmong(filter), Family::of, (asset, family) -> {
            families.put(asset, family);
            sources.computeIfAbsent(family, key -> new HashSet<>())
                    .add(asset.file().source());
        });
        families.values()
                .removeIf(family -> family.name.isEmpty()
                        || sources.getOrDefault(family, Set.of()).size() < 2);

        Map<Family, List<Contents>> members = new LinkedHashMap<>();
        // Most copies are alike, and so share one set in memory.
        Map<Set<Key>, Set<Key>> shared = new HashMap<>();
        build.map(families::containsKey, ShaderCopy::contentsOf, (asset, contents) -> {
            Set<Key> keys = shared.computeIfAbsent(contents.keys, own -> own);
            members.computeIfAbsent(families.get(asset), key -> new ArrayList<>())
                    .add(new Contents(asset, contents.variants, keys));
        });
        List<ShaderCopy> copies = new ArrayList<>();
        members.forEach((family, all) -> copies.addAll(compare(family.name, all)));
        copies.sort(Comparator.comparing((ShaderCopy copy) -> !copy.differs()).thenComparing(ShaderCopy::name));
        return List.copyOf(copies);
    }

    /** Tells whether the copies of this shader do not all have the same variants. */
    public boolean differs() {
        return variantSets > 1;
    }

    private static Contents contentsOf(Asset asset) {
        List<ShaderVariant> variants = asset.as(CompiledShader.ANY).variants();
        Map<List<String>, Set<String>> sets = new HashMap<>();
        Map<StageSlot, StageSlot> slots = new HashMap<>();
        return new Contents(
                asset,
                variants.size(),
                variants.stream()
                        .map(variant -> new Key(
                                slots.computeIfAbsent(StageSlot.of(variant), slot -> slot),
                                sets.computeIfAbsent(variant.keywords(), Set::copyOf)))
                        .collect(Collectors.toSet()));
    }

    private static List<ShaderCopy> compare(String name, List<Contents> all) {
        Map<Set<Key>, Integer> numbers = new HashMap<>();
        all.forEach(copy -> numbers.putIfAbsent(copy.keys, numbers.size() + 1));
        Set<Key> anywhere = new HashSet<>();
        numbers.keySet().forEach(anywhere::addAll);
        Set<String> keywords = keywordsOf(anywhere);
        List<ShaderCopy> copies = new ArrayList<>();
        for (Contents copy : all) {
            Set<String> had = keywordsOf(copy.keys);
            List<String> lacked = KeywordSets.sorted(KeywordSets.where(keywords, keyword -> !had.contains(keyword)));
            copies.add(new ShaderCopy(
                    copy.shader,
                    name,
                    all.size(),
                    numbers.getOrDefault(copy.keys, 0),
                    numbers.size(),
                    copy.variants,
                    anywhere.size() - copy.keys.size(),
                    lacked));
        }
        return copies;
    }

    private static Set<String> keywordsOf(Set<Key> keys) {
        Set<String> keywords = new HashSet<>();
        keys.forEach(key -> keywords.addAll(key.keywords));
        return keywords;
    }
}
