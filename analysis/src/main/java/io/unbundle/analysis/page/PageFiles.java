package io.unbundle.analysis.page;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Dependencies;
import io.unbundle.DiskFile;
import io.unbundle.analysis.internal.UnreadFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The files that the page has numbers for: the bundles, and after them those that could not be opened. */
final class PageFiles {
    private static final String SEPARATOR = ": ";

    private final Build build;
    private final UnreadFiles unread;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final String folder;

    PageFiles(Build build) {
        this.build = build;
        unread = new UnreadFiles(build);
        List<String> sources = new ArrayList<>();
        build.bundles().forEach(bundle -> sources.add(bundle.source()));
        unread.all().forEach(file -> sources.add(file.source()));
        for (int number = 0; number < sources.size(); number++) {
            numbers.putIfAbsent(sources.get(number), number);
        }
        List<String> folders =
                build.bundles().stream().map(PageFiles::folderOf).distinct().toList();
        folder = folders.size() == 1 ? folders.get(0) : "";
    }

    private static String folderOf(Bundle bundle) {
        String source = bundle.source();
        return source.endsWith(bundle.relativePath())
                ? source.substring(0, source.length() - bundle.relativePath().length())
                : "";
    }

    /** Returns what each bundle needs, and the files that could not be opened. */
    PageJson dependencies(PageIds places) {
        Dependencies dependencies = build.dependencies();
        List<Bundle> inCycles =
                dependencies.cycles().stream().flatMap(List::stream).toList();
        return PageJson.ofEach("dependencies", build.bundles(), bundle -> needsOf(bundle, dependencies, places))
                .andEach("unopened", unread.all(), PageFiles::describe)
                .and("cycles", places.numbersOf(inCycles));
    }

    private PageJson needsOf(Bundle bundle, Dependencies dependencies, PageIds places) {
        Set<Integer> needs = new LinkedHashSet<>();
        List<String> missing = new ArrayList<>();
        dependencies.of(bundle).forEach(needed -> needs.add(places.numberOf(needed)));
        for (Dependencies.Missing lacked : dependencies.missing(bundle)) {
            unread.named(lacked.name(), bundle.source())
                    .ifPresentOrElse(
                            file -> needs.add(Objects.requireNonNull(numbers.get(file.source()))),
                            () -> missing.add(lacked.name()));
        }
        return PageJson.of("needs", needs)
                .andEach(
                        "missing",
                        missing,
                        name -> PageJson.of("name", name).and("mayBeDamaged", unread.mayHold(name)));
    }

    private static PageJson describe(DiskFile.Part file) {
        return PageJson.of("name", file.relativePath()).and("stored", file.downloadSize());
    }

    /** A page that is passed on should not tell where its build lay, also where a reason names a second file. */
    String withoutFolder(String text) {
        return text.replace(" " + folder, " ");
    }

    /** Splits a location into its file's number and the rest. Other paths lose the folder that all start with. */
    PageJson placeOf(String location) {
        int end = location.length();
        while (end > 0 && !numbers.containsKey(location.substring(0, end))) {
            end = Math.max(0, location.lastIndexOf(SEPARATOR, end - 1));
        }
        String where = end > 0
                ? location.substring(Math.min(location.length(), end + SEPARATOR.length()))
                : location.substring(location.startsWith(folder) ? folder.length() : 0);
        return PageJson.of("file", numbers.get(location.substring(0, end))).and("where", where);
    }
}
