package io.unbundle.analysis.rules;

import io.unbundle.Bundle;
import io.unbundle.io.SourcePath;
import java.text.Normalizer;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Tells apart builds that are checked together, such as one for each platform. They are the folders or archives that
 * hold bundles of the same keys, and each goes by the shortest end of its path that no other has.
 */
final class BuildFolders {
    private final Map<String, Set<String>> keysByRoot = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();

    BuildFolders(List<Bundle> bundles) {
        if (bundles.stream().map(BuildFolders::rootOf).distinct().count() < 2) {
            return;
        }
        Map<String, String> firstRoots = new HashMap<>();
        Set<String> rivals = new HashSet<>();
        for (Bundle bundle : bundles) {
            String root = rootOf(bundle);
            String key = FindingKeys.of(bundle);
            keysByRoot.computeIfAbsent(root, unused -> new HashSet<>()).add(key);
            String first = firstRoots.computeIfAbsent(key, unused -> root);
            if (!first.equals(root)) {
                Collections.addAll(rivals, first, root);
            }
        }
        rivals.forEach(root -> names.put(root, nameAmong(rivals, root)));
    }

    /** Returns the name of the build that a file is in, or nothing if there is no other to confuse it with. */
    String folderOf(String source) {
        String path = plain(source);
        for (int slash = path.lastIndexOf('/'); slash >= 0; slash = path.lastIndexOf('/', slash - 1)) {
            String name = names.get(path.substring(0, slash + 1));
            if (name != null) {
                return name;
            }
        }
        return "";
    }

    /** Tells whether a bundle is in a build that has its own version of the one that needs it. */
    boolean isOfAnotherBuild(Bundle needed, Bundle needing) {
        return !names.isEmpty()
                && !rootOf(needed).equals(rootOf(needing))
                && keysByRoot.getOrDefault(rootOf(needed), Set.of()).contains(FindingKeys.of(needing));
    }

    /** Tells whether a file lies below a folder of some name. */
    static boolean isIn(String source, String folder) {
        return plain(source).contains("/" + folder + "/");
    }

    /** Returns the part of a bundle's source that its key leaves out. */
    private static String rootOf(Bundle bundle) {
        String source = plain(bundle.source());
        String inner = plain(SourcePath.of(bundle.relativePath()).inArchive());
        return source.substring(
                0, 1 + (source.endsWith(inner) ? source.length() - inner.length() : source.lastIndexOf('/')));
    }

    private static String nameAmong(Set<String> roots, String root) {
        int start = root.length() - 1;
        while (start > 0) {
            start = root.lastIndexOf('/', start - 1);
            String end = root.substring(start);
            if (roots.stream().filter(other -> other.endsWith(end)).count() == 1) {
                break;
            }
        }
        return normalized(root.substring(start));
    }

    /** Returns a folder's name as baselines hold it, however it was typed. */
    static String normalized(String folder) {
        return plain(folder.strip().replace('\\', '/')).replaceAll("^/+|/+$", "");
    }

    private static String plain(String path) {
        return "/" + Normalizer.normalize(SourcePath.of(path).flattened(), Normalizer.Form.NFC);
    }
}
