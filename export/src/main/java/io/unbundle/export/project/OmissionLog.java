package io.unbundle.export.project;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Gathers what cannot be restored, so that each kind is said once. Threads may share it. */
final class OmissionLog {
    private final Map<String, Set<String>> outputs = new TreeMap<>();

    void add(String what, Piece piece) {
        add(what, piece.file().path);
    }

    synchronized void add(String what, String output) {
        outputs.computeIfAbsent(what, key -> new TreeSet<>()).add(output);
    }

    synchronized List<Omission> list() {
        return outputs.entrySet().stream()
                .map(entry -> new Omission(entry.getKey(), List.copyOf(entry.getValue())))
                .toList();
    }
}
