package io.unbundle;

import java.util.List;

/**
 * An asset or a bundle that a catalog or a {@code .manifest} file lists. A part that the list does not give is empty.
 *
 * @param source the catalog or manifest
 * @param container the asset's container path; empty for a bundle
 * @param address the key that loads the asset
 * @param labels its labels
 * @param type the .NET type that it loads as, so that a sprite's file is listed as a texture too
 * @param bundle the file name of the bundle, or of the asset's; empty for what the player holds
 * @param size a bundle's bytes
 * @param dependencies the other bundles that it needs
 */
public record CatalogEntry(
        String source,
        String container,
        String address,
        List<String> labels,
        String type,
        String bundle,
        long size,
        List<String> dependencies) {
    /** Tells whether this is about a bundle and not an asset. */
    public boolean isBundle() {
        return container.isEmpty() && address.isEmpty();
    }
}
