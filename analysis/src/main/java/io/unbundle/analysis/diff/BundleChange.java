package io.unbundle.analysis.diff;

import java.util.List;
import java.util.Optional;

/**
 * A bundle that is not the same in two builds.
 *
 * @param change what has become of it
 * @param source its path in the new build, or in the old one if it was removed
 * @param oldSource its path in the old build, unless it was added
 * @param oldDownloadSize its {@link io.unbundle.Bundle#downloadSize} in the old build, or 0
 * @param downloadSize that in the new build, or 0
 * @param addedDependencies the bundles that it needs now and did not before, by relative path or else by name
 * @param removedDependencies those that it no longer needs
 */
public record BundleChange(
        Change change,
        String source,
        Optional<String> oldSource,
        long oldDownloadSize,
        long downloadSize,
        List<String> addedDependencies,
        List<String> removedDependencies) {}
