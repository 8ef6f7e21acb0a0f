package io.unbundle.listing;

import io.unbundle.catalog.Catalog;
import io.unbundle.catalog.CatalogAsset;
import io.unbundle.catalog.CatalogBundle;
import io.unbundle.internal.SlashPath;
import io.unbundle.model.AssetBundleManifest;
import io.unbundle.model.BundleNames;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.scan.InputFile;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The bundles that a catalog or a root manifest lists.
 *
 * @param byOrigin the bundles by the folder or address that they load from, which is empty in a manifest
 * @param catalog the catalog, or null for a manifest
 */
record BundleList(
        InputFile file,
        Map<String, List<Listed>> byOrigin,
        @Nullable Catalog catalog) {

    /** A bundle in a list: what to call it, where it loads from, and the names that it has inside. */
    record Listed(String name, String origin, String path, List<String> innerNames) {
        /** Tells whether it ships with the player, in the folder of the player's own catalog. */
        boolean isLocal() {
            return CatalogBundle.LOCAL_ROOT.matcher(origin).matches();
        }

        // Written out because the generated methods are linked at run time, which slows the command's start.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Listed listed && parts().equals(listed.parts());
        }

        @Override
        public int hashCode() {
            return parts().hashCode();
        }

        private List<Object> parts() {
            return List.of(name, origin, path, innerNames);
        }
    }

    static BundleList ofManifest(InputFile file, Collection<String> names) {
        List<Listed> listed = names.stream()
                .map(name -> new Listed(name, "", name, List.of(name)))
                .toList();
        return new BundleList(file, Map.of("", listed), null);
    }

    /** Returns what a manifest bundle lists. For any other bundle that is nothing. */
    static BundleList ofManifest(OpenBundle bundle) {
        List<String> names = new ArrayList<>();
        for (Asset asset : bundle.assets()) {
            if (asset.is(AssetBundleManifest.TYPE) && asset.hasEngineLayout()) {
                names.addAll(asset.as(AssetBundleManifest.TYPE).bundles().keySet());
            }
        }
        return ofManifest(bundle.node(), names);
    }

    static BundleList ofCatalog(InputFile file, Catalog catalog) {
        Set<String> folders = catalog.bundles().stream()
                .map(bundle -> SlashPath.folderOf(bundle.location()))
                .collect(Collectors.toSet());
        Map<String, List<Listed>> byOrigin = new LinkedHashMap<>();
        for (CatalogBundle bundle : catalog.bundles()) {
            String origin = originOf(bundle.location(), folders);
            byOrigin.computeIfAbsent(origin, key -> new ArrayList<>())
                    .add(new Listed(
                            bundle.fileName(),
                            origin,
                            bundle.location().substring(origin.length()),
                            bundle.name().isEmpty() ? List.of() : List.of(bundle.name())));
        }
        return new BundleList(file, byOrigin, catalog);
    }

    /**
     * Which folder a server has at an address is not known, but what lies below that address lies below that folder.
     */
    private static String originOf(String location, Set<String> folders) {
        Matcher local = CatalogBundle.LOCAL_ROOT.matcher(location);
        if (local.lookingAt()) {
            return local.group();
        }
        return foldersOf(location).stream()
                .filter(folders::contains)
                .findFirst()
                .orElse("");
    }

    /** Returns the folders that a path names, from the outermost. */
    static List<String> foldersOf(String path) {
        List<String> folders = new ArrayList<>();
        for (int end = path.indexOf('/') + 1; end > 0; end = path.indexOf('/', end) + 1) {
            folders.add(path.substring(0, end));
        }
        return folders;
    }

    String source() {
        return file.source();
    }

    String folder() {
        return SlashPath.folderOf(file.source());
    }

    boolean isCatalog() {
        return catalog != null;
    }

    List<Listed> all() {
        return byOrigin.values().stream().flatMap(List::stream).toList();
    }

    /** Returns what a game asks for, an address or a bundle's name, with the version of the bundle that answers. */
    Map<String, String> versionByKey() {
        Map<String, String> versions = new HashMap<>();
        if (catalog == null) {
            all().forEach(listed -> versions.put(BundleNames.withoutAppendedHash(listed.name), listed.name));
            return versions;
        }
        for (CatalogAsset asset : catalog.assets()) {
            asset.bundles().stream()
                    .findFirst()
                    .ifPresent(own -> versions.merge(
                            asset.address(), own.fileName() + own.hash(), (a, b) -> a.compareTo(b) < 0 ? a : b));
        }
        return versions;
    }
}
