package io.unbundle.analysis.diff;

import io.unbundle.Address;
import io.unbundle.analysis.diff.PairTable.Ties;
import io.unbundle.analysis.internal.Digest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Pairs the Addressables catalogs of two builds, and compares the addresses and labels of each pair. */
final class CatalogComparison {
    /** Platforms have catalogs of one name, in folders such as {@code Android/aa}. */
    private static final int MOST_PATH_PARTS = 4;

    final List<String> added = new ArrayList<>();
    final List<String> removed = new ArrayList<>();
    final List<AddressChange> addresses = new ArrayList<>();
    final boolean inBothOrNeither;

    CatalogComparison(Map<String, Map<String, Set<Address>>> before, Map<String, Map<String, Set<Address>>> after) {
        List<String> olds = List.copyOf(before.keySet());
        List<String> news = List.copyOf(after.keySet());
        inBothOrNeither = olds.isEmpty() == news.isEmpty();
        PairTable pairs = pair(olds, news);
        for (int fresh = 0; fresh < news.size(); fresh++) {
            String catalog = news.get(fresh);
            if (pairs.oldOf(fresh) == PairTable.NONE) {
                added.add(catalog);
            } else {
                compare(
                        catalog,
                        before.getOrDefault(olds.get(pairs.oldOf(fresh)), Map.of()),
                        after.getOrDefault(catalog, Map.of()));
            }
        }
        IntStream.of(pairs.unpairedOld()).forEach(old -> removed.add(olds.get(old)));
    }

    /** Pairs by the longest common end of their paths, and then in order, since a name can hold a version. */
    private static PairTable pair(List<String> olds, List<String> news) {
        PairTable pairs = new PairTable(olds.size(), news.size());
        for (int count = MOST_PATH_PARTS; count >= 0; count--) {
            int parts = count;
            pairs.matchRest(old -> endOf(olds.get(old), parts), fresh -> endOf(news.get(fresh), parts), Ties.IN_ORDER);
        }
        return pairs;
    }

    private static long endOf(String source, int parts) {
        List<String> all = List.of(source.split("/", -1));
        return Digest.of(
                all.subList(Math.max(0, all.size() - parts), all.size()).toString());
    }

    private void compare(String catalog, Map<String, Set<Address>> before, Map<String, Set<Address>> after) {
        Map<String, List<Address>> gone = without(before, after);
        Map<String, List<Address>> fresh = without(after, before);
        fresh.forEach((path, entries) -> {
            List<Address> olds = gone.getOrDefault(path, List.of());
            for (Address entry : entries) {
                Optional<Address> old = olds.isEmpty() ? Optional.empty() : Optional.of(olds.remove(0));
                addresses.add(new AddressChange(
                        old.isEmpty() ? Change.ADDED : Change.CHANGED, catalog, path, old, Optional.of(entry)));
            }
        });
        gone.forEach((path, entries) -> entries.forEach(entry ->
                addresses.add(new AddressChange(Change.REMOVED, catalog, path, Optional.of(entry), Optional.empty()))));
    }

    private static Map<String, List<Address>> without(
            Map<String, Set<Address>> some, Map<String, Set<Address>> others) {
        Map<String, List<Address>> rest = new LinkedHashMap<>();
        some.forEach((path, entries) -> {
            Set<Address> known = others.getOrDefault(path, Set.of()).stream()
                    .map(CatalogComparison::withSortedLabels)
                    .collect(Collectors.toCollection(HashSet::new));
            entries.stream()
                    .map(CatalogComparison::withSortedLabels)
                    .filter(known::add)
                    .forEach(entry ->
                            rest.computeIfAbsent(path, key -> new ArrayList<>()).add(entry));
        });
        return rest;
    }

    private static Address withSortedLabels(Address entry) {
        return new Address(entry.address(), entry.labels().stream().sorted().toList());
    }
}
