package io.unbundle;

import java.util.Optional;

/**
 * A bundle that a build's own list names, and that is not among the files.
 *
 * @param name its name in a manifest, or its file's name in a catalog
 * @param listedIn the source of the manifest, manifest bundle or catalog
 * @param foundAs a file that holds a bundle of that name, but has a path that a game would not ask for
 */
public record AbsentBundle(String name, String listedIn, Optional<String> foundAs) {}
