package io.unbundle.analysis.variants;

import io.unbundle.internal.Lazy;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The keyword sets that shipped for one {@link StageSlot}. */
final class StageVariants {
    /** Unity's Standard shaders declare these as one set, which their names do not show. */
    private static final Set<String> BLEND_MODES =
            Set.of("_ALPHATEST_ON", "_ALPHABLEND_ON", "_ALPHAPREMULTIPLY_ON", "_ALPHAMODULATE_ON");

    /** Prefixes of unrelated switches. */
    private static final Set<String> VERBS = Set.of("", "USE", "_USE", "ENABLE", "_ENABLE", "DISABLE", "_DISABLE");

    final StageSlot slot;

    /** All keywords that any of the variants has. */
    final Set<String> keywords = new HashSet<>();

    /** For each set of own keywords, the sets of engine keywords that it shipped with. */
    private final Map<Set<String>, Set<Set<String>>> shipped = new HashMap<>();

    /** Only a request without an exact variant needs it. */
    private final Lazy<SetIndex> index;

    final Set<Set<String>> engineSets = new HashSet<>();
    private final Map<String, Boolean> inSetWithoutOff = new HashMap<>();

    StageVariants(StageSlot slot) {
        index = new Lazy<>(() -> new SetIndex(shipped.keySet()));
        this.slot = slot;
    }

    void add(Set<String> own, Set<String> engine) {
        keywords.addAll(own);
        keywords.addAll(engine);
        engineSets.add(engine);
        shipped.computeIfAbsent(own, key -> new HashSet<>()).add(engine);
    }

    /** Returns the sets of engine keywords that shipped with exactly these own keywords. */
    Set<Set<String>> engineSetsWith(Set<String> own) {
        return shipped.getOrDefault(own, Set.of());
    }

    Set<Set<String>> ownSets() {
        return shipped.keySet();
    }

    /** Returns the shipped sets that add to the wanted keywords only what may be on without the material saying so. */
    List<Set<String>> extensionsOf(Set<String> wanted, Predicate<String> scriptMaySet) {
        return index.get().supersetsOf(wanted).stream()
                .filter(own -> own.stream()
                        .allMatch(keyword ->
                                wanted.contains(keyword) || scriptMaySet.test(keyword) || mayBeDefault(keyword)))
                .toList();
    }

    /**
     * Returns the shipped sets that lack only such wanted keywords as seem to exclude one that they have.
     *
     * @param compiledForThem whether Unity knew the wanted keywords when it built the shader, so that it would have
     *     combined them if it could
     */
    List<Set<String>> settlementsOf(Set<String> wanted, boolean compiledForThem) {
        return index.get().subsetsOf(wanted).stream()
                .filter(own -> wanted.stream()
                        .allMatch(keyword -> own.contains(keyword) || hasRival(keyword, own, compiledForThem)))
                .toList();
    }

    Set<String> nearestTo(Set<String> wanted) {
        return index.get().nearestTo(wanted);
    }

    /** Files do not record sets. Of one without an "off" member, every variant has one keyword and none has two. */
    private boolean mayBeDefault(String keyword) {
        Set<String> seenWith = index.get().companionsOf(keyword);
        return inSetWithoutOff.computeIfAbsent(
                keyword,
                key -> shipped.keySet().stream().allMatch(own -> own.contains(key) || !seenWith.containsAll(own)));
    }

    private boolean hasRival(String keyword, Collection<String> among, boolean compiledForThem) {
        Set<String> seenWith = index.get().companionsOf(keyword);
        return among.stream()
                .anyMatch(other -> !seenWith.contains(other)
                        && ((compiledForThem && keywords.contains(keyword)) || areNamedAlike(keyword, other)));
    }

    /** A {@code KeywordEnum} property names its keywords {@code PROPERTY_VALUE}. */
    private static boolean areNamedAlike(String keyword, String other) {
        return (BLEND_MODES.contains(keyword) && BLEND_MODES.contains(other))
                || (!VERBS.contains(prefixOf(keyword)) && prefixOf(keyword).equals(prefixOf(other)));
    }

    private static String prefixOf(String keyword) {
        return keyword.substring(0, Math.max(0, keyword.lastIndexOf('_')));
    }
}
