package io.unbundle.scan;

import io.unbundle.container.Entry;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.ProblemKind;
import io.unbundle.internal.SlashPath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The symbolic links in a zip or tar. As in a folder on disk, a file is given once, by the first of the paths that lead
 * to it, and a link that leads to nothing is reported.
 */
final class ArchiveLinks {
    /** As many as Linux follows in one path. */
    private static final int MOST_HOPS = 40;

    static final int LONGEST_TARGET = 4096;

    private final Map<String, String> targets = new TreeMap<>();
    private final NavigableSet<String> paths = new TreeSet<>();

    void add(String name, String target) {
        targets.put(name, target);
    }

    /** Adds a second name for a link, and tells whether there is such a link. */
    boolean addCopy(String name, String link) {
        Optional.ofNullable(targets.get(link)).ifPresent(target -> add(name, target));
        return targets.containsKey(link);
    }

    void addFolder(String name) {
        paths.add(name.endsWith("/") ? name : name + "/");
    }

    List<Entry> follow(List<Entry> entries, InputFile archive, Reporter problems) {
        if (targets.isEmpty()) {
            return entries;
        }
        entries.forEach(entry -> paths.add(entry.path()));
        Map<String, String> firstLinks = new HashMap<>();
        targets.forEach((link, target) -> resolve(link)
                .filter(this::exists)
                .ifPresentOrElse(
                        real -> firstLinks.putIfAbsent(real, link),
                        () -> problems.report(
                                archive.sourceOf(link),
                                new CorruptDataException("it is a link to " + target + ", which is not in the archive")
                                        .as(ProblemKind.MISSING))));
        return entries.stream()
                .map(entry ->
                        new Entry(firstPathOf(entry.path(), firstLinks), entry.offset(), entry.flags(), entry.data()))
                .toList();
    }

    private boolean exists(String path) {
        String below = paths.ceiling(path + "/");
        return path.isEmpty() || paths.contains(path) || (below != null && below.startsWith(path + "/"));
    }

    private static String firstPathOf(String real, Map<String, String> firstLinks) {
        List<String> all = new ArrayList<>(List.of(real));
        for (int end = real.length(); end > 0; end = real.lastIndexOf('/', end - 1)) {
            String link = firstLinks.get(real.substring(0, end));
            // A link to a folder that holds it gives no new path.
            if (link != null && !link.startsWith(real.substring(0, end) + "/")) {
                all.add(link + real.substring(end));
            }
        }
        return Collections.min(all);
    }

    /** Returns the path without links that a link leads to, unless it leaves the archive or goes round. */
    private Optional<String> resolve(String link) {
        Deque<String> ahead = new ArrayDeque<>(List.of(link.split("/", -1)));
        String reached = "";
        int hops = 0;
        while (!ahead.isEmpty()) {
            String name = ahead.pop();
            String target = targets.get(reached + name);
            if (target != null) {
                if (++hops > MOST_HOPS || target.startsWith("/") || target.length() > LONGEST_TARGET) {
                    return Optional.empty();
                }
                new ArrayDeque<>(List.of(target.split("/", -1)))
                        .descendingIterator()
                        .forEachRemaining(ahead::push);
            } else if (name.equals("..")) {
                if (reached.isEmpty()) {
                    return Optional.empty();
                }
                reached = SlashPath.folderOf(reached.substring(0, reached.length() - 1));
            } else if (!name.isEmpty() && !name.equals(".")) {
                reached += name + "/";
                if (reached.length() > LONGEST_TARGET) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(reached.replaceFirst("/$", ""));
    }
}
