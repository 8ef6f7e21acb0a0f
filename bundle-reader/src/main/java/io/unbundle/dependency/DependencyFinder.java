package io.unbundle.dependency;

import io.unbundle.Bundle;
import io.unbundle.Dependencies;
import io.unbundle.catalog.CabNames;
import io.unbundle.catalog.CatalogBundle;
import io.unbundle.internal.Lazy;
import io.unbundle.listing.BuildLists;
import io.unbundle.model.AssetBundleManifest;
import io.unbundle.pass.PassRunner;
import io.unbundle.resolve.BundleSet;
import io.unbundle.resolve.NameIndex;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.resolve.Resolver;
import io.unbundle.scan.Reporter;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Works out each bundle's direct dependencies from its external files, its AssetBundle object and any catalog. */
public final class DependencyFinder {
    private final List<OpenBundle> bundles;
    private final Resolver resolver;
    private final PassRunner passes;
    private final Reporter problems;
    private final BuildLists listings;
    private final NameIndex<Bundle> byBundleName = new NameIndex<>();
    private final Lazy<Map<String, String>> catalogNameByFile = new Lazy<>(this::nameFilesFromCatalogs);
    private final Lazy<Map<String, String>> bundleNameByFile = new Lazy<>(this::nameFiles);

    /** One bundle's direct dependencies. */
    record Edges(List<Bundle> referenced, List<Bundle> declared, List<Dependencies.Missing> missing) {}

    public DependencyFinder(BundleSet bundles, PassRunner passes, BuildLists listings, Reporter problems) {
        this.bundles = bundles.all();
        resolver = bundles.resolver();
        this.passes = passes;
        this.problems = problems;
        this.listings = listings;
    }

    public Dependencies find() {
        passes.overBundles(Bundle::name, (bundle, name) -> byBundleName.add(name, bundle.source(), bundle));
        Map<Bundle, Edges> edges = new LinkedHashMap<>();
        bundles.forEach(bundle -> edges.put(bundle, edgesOf(bundle)));
        return new DependencyGraph(edges);
    }

    private Edges edgesOf(OpenBundle bundle) {
        Set<Bundle> referenced = new LinkedHashSet<>();
        Map<String, Dependencies.Missing> missing = new LinkedHashMap<>();
        for (SerializedFile file : bundle.files()) {
            for (External external : file.externals()) {
                Optional<Bundle> holder =
                        bundle.context().locate(external.name()).map(Resolver.Location::bundle);
                holder.ifPresent(referenced::add);
                if (holder.isEmpty() && !external.isBuiltIn()) {
                    addMissingFile(bundle.context().storedName(external.name()), bundle, missing);
                }
            }
        }
        Set<Bundle> declared = new LinkedHashSet<>();
        for (String name : bundle.context().contents().dependencies()) {
            declaredAs(name, bundle, missing).ifPresent(declared::add);
        }
        BuildLists.Listing listing = listings.listingOf(bundle);
        declared.addAll(listing.needs);
        for (CatalogBundle lacking : listing.lacks) {
            byFileNames(lacking.fileName(), lacking.cabNames(), bundle, missing).ifPresent(declared::add);
        }
        referenced.remove(bundle);
        declared.remove(bundle);
        return new Edges(List.copyOf(referenced), List.copyOf(declared), List.copyOf(missing.values()));
    }

    private Optional<Bundle> declaredAs(String name, OpenBundle from, Map<String, Dependencies.Missing> missing) {
        if (NameIndex.keyOf(name).matches("cab-\\p{XDigit}{32}")) {
            Optional<Bundle> holder = from.context().locate(name).map(Resolver.Location::bundle);
            if (holder.isEmpty()) {
                addMissingFile(name, from, missing);
            }
            return holder;
        }
        List<Bundle> named = byBundleName.nearest(name, from.source());
        if (!named.isEmpty()) {
            return resolver.choose(named, Bundle::source, name, from);
        }
        return byFileNames(name, cabNamesOf(name), from, missing);
    }

    /** Finds a bundle that was renamed, or is another variant, by the name of its serialized file. */
    private Optional<Bundle> byFileNames(
            String name, List<String> fileNames, OpenBundle from, Map<String, Dependencies.Missing> missing) {
        for (String fileName : fileNames) {
            if (resolver.count(fileName) > 0) {
                return from.context().locate(fileName).map(Resolver.Location::bundle);
            }
        }
        String known = fileNames.stream()
                .flatMap(file -> Stream.ofNullable(catalogNameByFile.get().get(NameIndex.keyOf(file))))
                .findFirst()
                .orElse(name);
        missing.putIfAbsent(NameIndex.keyOf(known), new Dependencies.Missing(known, ""));
        return Optional.empty();
    }

    /** A file that is there twice is a problem of the build, but not missing. */
    private void addMissingFile(String file, OpenBundle from, Map<String, Dependencies.Missing> missing) {
        if (resolver.candidates(file, from).isEmpty()) {
            String name = bundleNameByFile.get().getOrDefault(NameIndex.keyOf(file), file);
            missing.putIfAbsent(NameIndex.keyOf(name), new Dependencies.Missing(name, file));
        }
    }

    private Map<String, String> nameFiles() {
        Set<String> names = new LinkedHashSet<>();
        for (OpenBundle bundle : bundles) {
            names.addAll(bundle.context().contents().dependencies());
            for (Asset asset : bundle.assets()) {
                if (asset.is(AssetBundleManifest.TYPE) && asset.hasEngineLayout()) {
                    problems.attempt(
                                    asset::location,
                                    () -> asset.as(AssetBundleManifest.TYPE).bundles())
                            .ifPresent(listed -> names.addAll(listed.keySet()));
                }
            }
        }
        names.addAll(listings.namesInManifests());
        Map<String, String> byFile = new HashMap<>(catalogNameByFile.get());
        for (String name : names) {
            cabNamesOf(name).forEach(file -> byFile.putIfAbsent(NameIndex.keyOf(file), name));
        }
        return byFile;
    }

    /** Addressables name a bundle by a hash inside, so only its catalog has the file name that people know. */
    private Map<String, String> nameFilesFromCatalogs() {
        Map<String, String> byFile = new HashMap<>();
        for (CatalogBundle listed : listings.bundlesInCatalogs()) {
            listed.cabNames().forEach(file -> byFile.putIfAbsent(NameIndex.keyOf(file), listed.fileName()));
        }
        return byFile;
    }

    /** The variants of a bundle share a serialized file's name, which is made from the name without the variant. */
    private static List<String> cabNamesOf(String bundleName) {
        Set<String> names = new LinkedHashSet<>(CabNames.of(bundleName));
        int dot = bundleName.lastIndexOf('.');
        if (dot > 0) {
            names.add(CabNames.of(bundleName.substring(0, dot)).get(0));
        }
        return List.copyOf(names);
    }
}
