package io.unbundle.analysis.page;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Problem;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Groups a build's problems by their cause, and leaves out the folder that all paths start with. */
final class ProblemGroups {
    private static final String SEPARATOR = ": ";

    private final Build build;
    private final Wording wording;
    private final Map<String, Integer> bundles = new HashMap<>();
    private final String folder;

    ProblemGroups(Build build, Wording wording) {
        this.build = build;
        this.wording = wording;
        build.bundles().forEach(bundle -> bundles.put(bundle.source(), bundles.size()));
        List<String> folders =
                build.bundles().stream().map(ProblemGroups::folderOf).distinct().toList();
        folder = folders.size() == 1 ? folders.get(0) : "";
    }

    private static String folderOf(Bundle bundle) {
        String source = bundle.source();
        return source.endsWith(bundle.relativePath())
                ? source.substring(0, source.length() - bundle.relativePath().length())
                : "";
    }

    /** Returns the groups, largest first. */
    List<List<PageJson>> list() {
        return build.problems().stream()
                .collect(Collectors.groupingBy(Problem::cause, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(group -> -group.size()))
                .map(group -> group.stream().map(this::describe).toList())
                .toList();
    }

    private PageJson describe(Problem problem) {
        String location = problem.location();
        int end = endOfSource(location);
        String where = end > 0
                ? location.substring(Math.min(location.length(), end + SEPARATOR.length()))
                : location.substring(location.startsWith(folder) ? folder.length() : 0);
        return PageJson.of("bundle", bundles.get(location.substring(0, end)))
                .and("where", where)
                .and("reason", wording.of(problem));
    }

    /** Returns the length of the bundle's source that a location starts with, or 0 if it is in no bundle. */
    private int endOfSource(String location) {
        int end = location.length();
        while (end > 0 && !bundles.containsKey(location.substring(0, end))) {
            end = Math.max(0, location.lastIndexOf(SEPARATOR, end - 1));
        }
        return end;
    }
}
