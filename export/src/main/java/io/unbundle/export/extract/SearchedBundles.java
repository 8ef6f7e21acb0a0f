package io.unbundle.export.extract;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.export.image.SpinePages;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.serialized.SerializedType;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the bundles that a {@link Search} looks in, from their tables alone. Safe to share between threads. */
final class SearchedBundles {
    private final Build build;
    private final SpinePages spinePages;
    private final Map<SerializedFile, Set<Integer>> classes = new ConcurrentHashMap<>();

    /** Objects with the same scope look in the same bundles. */
    record Scope(Search search, @Nullable SerializedFile around) {
        static Scope of(Search search, Asset seeker) {
            return new Scope(search, search == Search.SPINE_ATLASES ? seeker.file() : null);
        }
    }

    SearchedBundles(Build build) {
        this.build = build;
        spinePages = new SpinePages(build);
    }

    List<Bundle> of(Scope scope) {
        if (scope.search == Search.NONE) {
            return List.of();
        }
        return (scope.around == null ? build.files() : spinePages.usersOf(scope.around))
                .stream()
                        .filter(file -> classesIn(file).contains(scope.search.classId))
                        .map(build::bundleOf)
                        .distinct()
                        .toList();
    }

    private Set<Integer> classesIn(SerializedFile file) {
        return classes.computeIfAbsent(
                file, same -> file.types().stream().map(SerializedType::classId).collect(Collectors.toSet()));
    }
}
