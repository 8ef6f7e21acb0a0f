package io.unbundle.listing;

import io.unbundle.CatalogEntry;
import io.unbundle.catalog.Catalog;
import io.unbundle.catalog.CatalogAsset;
import io.unbundle.catalog.CatalogBundle;
import io.unbundle.catalog.TextManifest;
import io.unbundle.serialized.External;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Puts what catalogs and manifests list into one form. */
final class CatalogEntries {
    private CatalogEntries() {}

    static List<CatalogEntry> of(String source, Catalog catalog) {
        List<CatalogEntry> entries = new ArrayList<>();
        // Thousands of assets may share one long list of bundles.
        IdentityHashMap<List<CatalogBundle>, List<String>> names = new IdentityHashMap<>();
        for (CatalogAsset asset : catalog.assets()) {
            List<String> bundles = names.computeIfAbsent(asset.bundles(), CatalogEntries::namesOf);
            entries.add(new CatalogEntry(
                    source,
                    asset.internalId(),
                    asset.address(),
                    asset.labels(),
                    asset.type(),
                    bundles.isEmpty() ? "" : bundles.get(0),
                    0,
                    bundles.isEmpty() ? bundles : bundles.subList(1, bundles.size())));
        }
        for (CatalogBundle bundle : catalog.bundles()) {
            List<String> needs = namesOf(catalog.dependencies().getOrDefault(bundle, List.of()));
            entries.add(entry(source, "", bundle.fileName(), bundle.size(), needs));
        }
        return entries;
    }

    static List<CatalogEntry> of(String source, TextManifest manifest) {
        List<CatalogEntry> entries = new ArrayList<>();
        manifest.bundles().forEach((name, needs) -> entries.add(entry(source, "", name, 0, needs)));
        if (!manifest.root()) {
            String bundle = BuildLists.bundleOfManifest(External.baseName(source));
            manifest.assets().forEach(path -> entries.add(entry(source, path, bundle, 0, List.of())));
            List<String> needs =
                    manifest.dependencies().stream().map(External::baseName).toList();
            entries.add(entry(source, "", bundle, 0, needs));
        }
        return entries;
    }

    private static CatalogEntry entry(String source, String container, String bundle, long size, List<String> needs) {
        return new CatalogEntry(source, container, "", List.of(), "", bundle, size, needs);
    }

    private static List<String> namesOf(List<CatalogBundle> bundles) {
        return bundles.stream().map(CatalogBundle::fileName).toList();
    }
}
