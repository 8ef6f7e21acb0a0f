package io.unbundle.listing;

import io.unbundle.catalog.TextManifest;
import io.unbundle.internal.Lazy;
import io.unbundle.model.AssetBundle;
import io.unbundle.resolve.NameIndex;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.scan.Reporter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Settles which bundle a container path or a scene's path leads to, where two of the build hold it. A content update
 * leaves a changed asset's old copy in a bundle that is still listed, and a bundle that no list has may hold one too.
 */
final class PathOwners {
    private final BuildLists listings;
    private final Reporter problems;
    private final Map<OpenBundle, Lazy<Set<String>>> paths = new ConcurrentHashMap<>();
    private final IdentityHashMap<List<OpenBundle>, Set<String>> pathsOfLists = new IdentityHashMap<>();

    /** The paths that each bundle gives up. */
    private final Map<OpenBundle, Predicate<String>> yielded = new HashMap<>();

    PathOwners(BuildLists listings, Reporter problems) {
        this.listings = listings;
        this.problems = problems;
    }

    /** Takes a current list. A bundle that several have gives up a path only if all of them say so. */
    void add(BundleList list, List<ListMatcher.Group> groups) {
        Map<String, List<OpenBundle>> files = new HashMap<>();
        groups.forEach(group ->
                group.atHome().forEach((listed, found) -> files.put(listed.origin() + listed.path(), found)));
        Lazy<Map<String, List<OpenBundle>>> holders = new Lazy<>(() -> holdersIn(list, files));
        groups.stream()
                .flatMap(ListMatcher.Group::bundlesAtHome)
                .forEach(bundle -> yielded.merge(
                        bundle,
                        path -> isHeldByAnother(path, bundle, holders.get().getOrDefault(path, List.of())),
                        Predicate::and));
    }

    private static Map<String, List<OpenBundle>> holdersIn(BundleList list, Map<String, List<OpenBundle>> files) {
        Map<String, List<OpenBundle>> holders = new HashMap<>();
        Stream.ofNullable(list.catalog())
                .flatMap(catalog -> catalog.assets().stream())
                .filter(asset ->
                        isProjectPath(asset.internalId()) && !asset.bundles().isEmpty())
                .forEach(asset -> holders.computeIfAbsent(asset.internalId(), key -> new ArrayList<>(1))
                        .addAll(files.getOrDefault(asset.bundles().get(0).location(), List.of())));
        return holders;
    }

    private boolean isHeldByAnother(String path, OpenBundle bundle, List<OpenBundle> holders) {
        return !holders.contains(bundle)
                && holders.stream().anyMatch(holder -> pathsOf(holder).contains(NameIndex.keyOf(path)));
    }

    /** Has a bundle that is not listed give up the paths of those that are, and tells whether it has no others. */
    boolean yieldsAll(OpenBundle bundle, List<OpenBundle> listed) {
        Set<String> own = pathsOf(bundle);
        if (own.isEmpty()) {
            return false;
        }
        Set<String> taken = pathsOfLists.computeIfAbsent(
                listed,
                key -> key.stream().flatMap(other -> pathsOf(other).stream()).collect(Collectors.toSet()));
        yielded.merge(bundle, path -> taken.contains(NameIndex.keyOf(path)), Predicate::or);
        return taken.containsAll(own);
    }

    void apply() {
        yielded.forEach((bundle, test) -> bundle.context().yieldPaths(test));
    }

    /** Addressables can also name an asset by a few letters, which mean something only within its bundle. */
    private static boolean isProjectPath(String path) {
        return path.contains("/");
    }

    private Set<String> pathsOf(OpenBundle bundle) {
        return paths.computeIfAbsent(bundle, key -> new Lazy<>(() -> read(key))).get();
    }

    /** A bundle's own manifest spares decoding it. */
    private Set<String> read(OpenBundle bundle) {
        return listings.peekManifestOf(bundle).map(TextManifest::assets).orElseGet(() -> storedIn(bundle)).stream()
                .filter(PathOwners::isProjectPath)
                .map(NameIndex::keyOf)
                .collect(Collectors.toSet());
    }

    private List<String> storedIn(OpenBundle bundle) {
        if (!bundle.context().contents().isAssetBundle()) {
            return List.of();
        }
        return problems
                .attempt(
                        bundle::source, () -> bundle.assetBundle().orElseThrow().entries())
                .stream()
                .flatMap(List::stream)
                .map(AssetBundle.Entry::path)
                .toList();
    }
}
