package io.unbundle.analysis.variants;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Searches some sets of keywords by how they overlap another. Answers list the smallest set first, then by name. */
final class SetIndex {
    private final List<Set<String>> sets;
    private final int[] sizes;

    /** The positions of the sets that have each keyword. */
    private final Map<String, int[]> holders = new HashMap<>();

    private final Map<String, Set<String>> companions = new HashMap<>();

    SetIndex(Collection<Set<String>> unordered) {
        sets = unordered.stream()
                .map(set -> Map.entry(KeywordSets.text(set), set))
                .sorted(Comparator.<Map.Entry<String, Set<String>>>comparingInt(
                                named -> named.getValue().size())
                        .thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getValue)
                .toList();
        sizes = sets.stream().mapToInt(Set::size).toArray();
        Map<String, IntStream.Builder> positions = new HashMap<>();
        for (int i = 0; i < sizes.length; i++) {
            for (String keyword : sets.get(i)) {
                positions.computeIfAbsent(keyword, key -> IntStream.builder()).add(i);
            }
        }
        positions.forEach((keyword, found) -> holders.put(keyword, found.build().toArray()));
    }

    List<Set<String>> supersetsOf(Set<String> wanted) {
        return select(wanted, true);
    }

    List<Set<String>> subsetsOf(Set<String> wanted) {
        return select(wanted, false);
    }

    /** Returns the set that differs in the fewest keywords. There must be one. */
    Set<String> nearestTo(Set<String> wanted) {
        int[] shared = overlaps(wanted);
        int best = 0;
        for (int i = 1; i < sizes.length; i++) {
            if (sizes[i] - 2 * shared[i] < sizes[best] - 2 * shared[best]) {
                best = i;
            }
        }
        return sets.get(best);
    }

    /** Returns all keywords of the sets that have one, itself included. */
    Set<String> companionsOf(String keyword) {
        return companions.computeIfAbsent(keyword, key -> {
            Set<String> seenWith = new HashSet<>();
            for (int position : holdersOf(key)) {
                seenWith.addAll(sets.get(position));
            }
            return Set.copyOf(seenWith);
        });
    }

    private List<Set<String>> select(Set<String> wanted, boolean supersets) {
        int[] shared = overlaps(wanted);
        List<Set<String>> selected = new ArrayList<>();
        for (int i = 0; i < sizes.length; i++) {
            if (shared[i] == (supersets ? wanted.size() : sizes[i])) {
                selected.add(sets.get(i));
            }
        }
        return selected;
    }

    private int[] overlaps(Set<String> wanted) {
        int[] shared = new int[sizes.length];
        for (String keyword : wanted) {
            for (int position : holdersOf(keyword)) {
                shared[position]++;
            }
        }
        return shared;
    }

    private int[] holdersOf(String keyword) {
        return holders.getOrDefault(keyword, new int[0]);
    }
}
