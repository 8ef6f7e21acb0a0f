package io.unbundle.analysis.references;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Dependencies;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that a player must have to load one bundle.
 *
 * @param bundle the bundle
 * @param needs the other bundles that it needs, directly or not, in an order to load them in
 * @param missing the names of the bundles that any of these need and the build lacks, sorted
 */
public record Closure(Bundle bundle, List<Bundle> needs, List<String> missing) {
    /** Returns the closure of a bundle, following the dependencies that it refers to and those that it declares. */
    public static Closure of(Build build, Bundle bundle) {
        Dependencies dependencies = build.dependencies();
        List<Bundle> needs = dependencies.transitive(bundle);
        List<String> missing = Stream.concat(Stream.of(bundle), needs.stream())
                .flatMap(each -> dependencies.missing(each).stream())
                .map(Dependencies.Missing::name)
                .distinct()
                .sorted()
                .toList();
        return new Closure(bundle, needs, missing);
    }

    /**
     * Returns the stored bytes of the bundle and of those that it needs, with their stream files. Missing bundles are
     * not counted.
     */
    public long downloadSize() {
        return bundle.downloadSize()
                + needs.stream().mapToLong(Bundle::downloadSize).sum();
    }
}
