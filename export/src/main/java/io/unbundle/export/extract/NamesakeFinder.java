package io.unbundle.export.extract;

import io.unbundle.export.output.StateEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the extracted files that a new file is named after. */
final class NamesakeFinder {
    private final Map<LooseName, List<StateEntry>> byName = new HashMap<>();
    private final Map<LooseName, List<StateEntry>> byNameInAnyFormat = new HashMap<>();
    private final Map<List<String>, List<StateEntry>> byFolderAndStem = new HashMap<>();
    private final Map<List<String>, List<StateEntry>> byKindAndStem = new HashMap<>();
    private final Set<String> folders = new HashSet<>();

    NamesakeFinder(List<StateEntry> entries) {
        for (StateEntry entry : entries) {
            LooseName name = LooseName.of(entry.output());
            add(byName, name, entry);
            add(byNameInAnyFormat, name.inAnyFormat(), entry);
            add(byFolderAndStem, List.of(name.folder(), name.wantedStem()), entry);
            add(byKindAndStem, List.of(name.kind(), name.wantedStem()), entry);
            folders.add(name.folder());
        }
    }

    private static <K> void add(Map<K, List<StateEntry>> index, K key, StateEntry entry) {
        index.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(entry);
    }

    /** Returns the file that a new one stands in for, with an entry for each of its objects, unless in doubt. */
    List<StateEntry> replacedBy(LooseName name) {
        List<StateEntry> alike =
                byName.getOrDefault(name, byNameInAnyFormat.getOrDefault(name.inAnyFormat(), List.of()));
        List<StateEntry> first = alike.stream()
                .filter(entry -> entry.output().equals(alike.get(0).output()))
                .toList();
        return objectsOf(first).equals(objectsOf(alike)) ? first : List.of();
    }

    private static Set<String> objectsOf(List<StateEntry> entries) {
        Set<String> objects = new HashSet<>();
        entries.forEach(
                entry -> objects.add(entry.key().origin() + ":" + entry.key().pathId()));
        return objects;
    }

    /** Returns the files that may have got a higher number because this one was in their way. */
    List<StateEntry> displacedBy(LooseName name) {
        return byFolderAndStem.getOrDefault(List.of(name.folder(), name.wantedStem()), List.of()).stream()
                .filter(entry -> {
                    LooseName other = LooseName.of(entry.output());
                    return other.extension().equals(name.extension()) && other.number() > name.number();
                })
                .toList();
    }

    /** Returns the files whose name is a part of this one: those in its folder, or else those of its kind. */
    List<StateEntry> of(LooseName name) {
        List<String> phrases = name.phrases();
        String kind = name.kind();
        return Stream.concat(
                        phrases.stream().map(stem -> byFolderAndStem.get(List.of(name.folder(), stem))),
                        phrases.stream().map(stem -> byKindAndStem.get(List.of(kind, stem))))
                .flatMap(Stream::ofNullable)
                .findFirst()
                .orElse(List.of());
    }

    boolean liesAmongThem(LooseName name) {
        return folders.contains(name.folder());
    }
}
