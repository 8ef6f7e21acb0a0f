package io.unbundle.resolve;

import io.unbundle.serialized.External;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Finds the nearest things of a name, in logarithmic time however often the name repeats. Filled once, then shared. */
public final class NameIndex<T> {
    private static final int MOST_TIES = 64;

    private final Map<String, NavigableMap<String, T>> byName = new HashMap<>();

    /** Unity ignores case, and WebGL builds write the default resources' name with underscores. */
    public static String keyOf(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.endsWith("_default_resources") ? lower.replace('_', ' ') : lower;
    }

    /** Returns a source up to its last slash. */
    public static String folderOf(String source) {
        return source.substring(0, source.length() - External.baseName(source).length());
    }

    public void add(String name, String source, T value) {
        byName.computeIfAbsent(keyOf(name), key -> new TreeMap<>()).putIfAbsent(source, value);
    }

    void remove(String name, String source) {
        byName.getOrDefault(keyOf(name), new TreeMap<>()).remove(source);
    }

    int count(String name) {
        NavigableMap<String, T> bySource = byName.get(keyOf(name));
        return bySource == null ? 0 : bySource.size();
    }

    /** Returns what is in the same container, or else all that share the longest path with it. */
    public List<T> nearest(String name, String from) {
        NavigableMap<String, T> bySource = byName.get(keyOf(name));
        if (bySource == null) {
            return List.of();
        }
        T own = bySource.get(from);
        if (own != null) {
            return List.of(own);
        }
        for (String folder = folderOf(from); ; folder = folderOf(folder.substring(0, folder.length() - 1))) {
            List<T> ties = new ArrayList<>();
            for (Map.Entry<String, T> entry : bySource.tailMap(folder, true).entrySet()) {
                if (!entry.getKey().startsWith(folder) || ties.size() == MOST_TIES) {
                    break;
                }
                ties.add(entry.getValue());
            }
            if (!ties.isEmpty() || folder.isEmpty()) {
                return ties;
            }
        }
    }
}
