package io.unbundle.ondisk;

import io.unbundle.ExpectedCrc;
import io.unbundle.catalog.CatalogBundle;

/** A catalog's entry for a bundle. */
public final class ListedBundle {
    final CatalogBundle entry;
    private final CatalogFile catalog;
    private final boolean isOwn;

    ListedBundle(CatalogFile catalog, CatalogBundle entry, boolean isOwn) {
        this.catalog = catalog;
        this.entry = entry;
        this.isOwn = isOwn;
    }

    public CatalogFile catalog() {
        return catalog;
    }

    /** Tells whether a game would load this very file by it, and not only one with the same contents. */
    public boolean isOwn() {
        return isOwn;
    }

    public ExpectedCrc crc() {
        return new ExpectedCrc(catalog.source(), entry.crc());
    }
}
