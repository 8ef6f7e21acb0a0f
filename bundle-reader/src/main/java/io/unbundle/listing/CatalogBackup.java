package io.unbundle.listing;

import io.unbundle.catalog.Catalog;
import io.unbundle.catalog.CatalogBundle;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Tells the copies that people keep of a catalog from the catalog. They list the same bundles, perhaps with the CRCs
 * from before an edit. So do a player's catalog and its server's, which a game asks for by their names.
 *
 * @param isGiven whether the user gave a list by its path
 */
record CatalogBackup(CatalogPointers pointers, ListMatcher placement, Predicate<BundleList> isGiven) {
    /** Returns the catalog among some lists of which this one is only a copy. */
    Optional<BundleList> originalOf(BundleList list, List<BundleList> lists) {
        Catalog catalog = list.catalog();
        if (catalog == null) {
            return Optional.empty();
        }
        boolean isAskedFor = pointers.isAskedFor(list.file());
        return lists.stream()
                .filter(other -> other.isCatalog() && (isGiven.test(other) || !isGiven.test(list)))
                .filter(other -> (!isAskedFor && pointers.isAskedFor(other.file())) || isAwayFrom(other, list))
                .filter(other -> haveSameBundles(Objects.requireNonNull(other.catalog()), catalog))
                .findFirst();
    }

    private boolean isAwayFrom(BundleList original, BundleList copy) {
        return original.file().name().equals(copy.file().name())
                && !pointers.hasSettingsBeside(copy.file())
                && !placement.hasBundleBeside(copy)
                && placement.hasBundleBeside(original);
    }

    private static boolean haveSameBundles(Catalog one, Catalog other) {
        return one.bundles().size() == other.bundles().size() && bundlesOf(one).equals(bundlesOf(other));
    }

    private static Set<List<String>> bundlesOf(Catalog catalog) {
        return catalog.bundles().stream().map(CatalogBundle::identity).collect(Collectors.toSet());
    }
}
