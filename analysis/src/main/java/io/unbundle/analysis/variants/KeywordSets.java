package io.unbundle.analysis.variants;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Operations on sets of keywords. A keyword is a material's "own" if the engine does not set it. */
final class KeywordSets {
    private KeywordSets() {}

    static Set<String> where(Collection<String> keywords, Predicate<String> test) {
        List<String> kept = new ArrayList<>();
        for (String keyword : keywords) {
            if (test.test(keyword)) {
                kept.add(keyword);
            }
        }
        return Set.copyOf(kept);
    }

    static Set<String> own(Collection<String> keywords) {
        return where(keywords, keyword -> !EngineKeywords.contains(keyword));
    }

    static Set<String> union(Set<String> some, Set<String> others) {
        Set<String> all = new HashSet<>(some);
        all.addAll(others);
        return Set.copyOf(all);
    }

    static List<String> sorted(Collection<String> keywords) {
        return keywords.stream().sorted().toList();
    }

    /** Writes a set for a message, or as a key to sort by. */
    static String text(Collection<String> keywords) {
        return "[" + String.join(" ", sorted(keywords)) + "]";
    }
}
