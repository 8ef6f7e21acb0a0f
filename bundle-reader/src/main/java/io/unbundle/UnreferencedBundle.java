package io.unbundle;

/**
 * A bundle that lies among those of a catalog or manifest, and that no current one lists.
 *
 * @param source its path, as {@link Bundle#source} gives it
 * @param relativePath its path below the folder that was opened
 * @param size the number of its stored bytes
 * @param catalog the source of the catalog or manifest that does not list it
 * @param leftover whether an earlier build left it there. If so, it is no part of the build. Otherwise a game may load
 *     it by its path, and it is among the {@link Build#bundles}.
 */
public record UnreferencedBundle(String source, String relativePath, long size, String catalog, boolean leftover) {}
