package io.unbundle.listing;

import io.unbundle.Address;
import io.unbundle.Bundle;
import io.unbundle.CatalogEntry;
import io.unbundle.ExpectedCrc;
import io.unbundle.catalog.Catalog;
import io.unbundle.catalog.CatalogAsset;
import io.unbundle.catalog.CatalogBundle;
import io.unbundle.catalog.EntitiesCatalog;
import io.unbundle.catalog.PointerFiles;
import io.unbundle.catalog.TextManifest;
import io.unbundle.error.UsageException;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.SlashPath;
import io.unbundle.internal.TableQuota;
import io.unbundle.model.BundleNames;
import io.unbundle.resolve.NameIndex;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.resolve.Resolver;
import io.unbundle.scan.Found;
import io.unbundle.scan.InputFile;
import io.unbundle.scan.Reporter;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.storage.Storage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** The catalogs and manifests that lie beside bundles, read when they are first needed and matched to the bundles. */
public final class BuildLists {
    public static final String MANIFEST = ".manifest";

    final CatalogFiles catalogFiles;

    private final List<OpenBundle> bundles;
    private final Storage storage;
    private final Reporter problems;
    private final Map<String, InputFile> manifestFiles = new LinkedHashMap<>();
    private final List<InputFile> files = new ArrayList<>();
    private final Set<String> leftOut = new HashSet<>();
    private final List<InputFile> rootManifestFiles = new ArrayList<>();
    private final Lazy<Map<Bundle, Listing>> listings = new Lazy<>(this::matchCatalogs);
    private final Lazy<Map<String, Catalog>> catalogs;

    private final Lazy<List<BundleList>> rootManifests = new Lazy<>(this::readRootManifests);

    /** What catalogs say of one bundle. */
    public static final class Listing {
        final Map<String, Address> addresses = new HashMap<>();
        public final Set<OpenBundle> needs = new LinkedHashSet<>();
        public final Set<CatalogBundle> lacks = new LinkedHashSet<>();
        final List<ExpectedCrc> crcs = new ArrayList<>();
    }

    public BuildLists(List<OpenBundle> bundles, Storage storage, Reporter problems) {
        this.bundles = bundles;
        this.storage = storage;
        this.problems = problems;
        catalogFiles = new CatalogFiles(bundles, storage, problems);
        catalogs = new Lazy<>(catalogFiles::read);
    }

    /** Adds a catalog, a manifest, or a file that points to a catalog. */
    public void add(InputFile file, Found.Kind kind) {
        if (kind == Found.Kind.POINTER) {
            catalogFiles.pointers.add(file);
            return;
        }
        files.add(file);
        if (kind == Found.Kind.CATALOG) {
            catalogFiles.add(file);
        } else {
            manifestFiles.put(file.source(), file);
        }
        if (kind == Found.Kind.ROOT_MANIFEST) {
            rootManifestFiles.add(file);
        }
    }

    /** Returns the loose catalogs and text manifests, also the outdated ones. */
    public List<InputFile> files() {
        return files;
    }

    static String bundleOfManifest(String source) {
        return source.endsWith(MANIFEST) ? SlashPath.withoutSuffix(source) : source;
    }

    /** Reads the root manifests while the build is opened. A fault in one is reported to whoever asks for it later. */
    List<BundleList> peekRootManifests() {
        return rootManifestFiles.stream()
                .flatMap(
                        file -> read(file, Reporter.SILENT)
                                .map(text -> BundleList.ofManifest(
                                        file, text.bundles().keySet()))
                                .stream())
                .toList();
    }

    /** Marks a catalog or manifest before anything has asked for it, and may take it out of the build. */
    void markOutdated(InputFile file, boolean ignored) {
        catalogFiles.markOutdated(file, ignored);
        if (ignored) {
            manifestFiles.remove(file.source());
        }
        // A player's own catalog ships with it, also where a server's takes its place.
        if (ignored && !CatalogFiles.isPlayerCatalog(file)) {
            Collections.addAll(leftOut, file.source(), SlashPath.withoutSuffix(file.source()) + PointerFiles.HASH);
        }
    }

    void markLeftover(String bundle) {
        Collections.addAll(leftOut, bundle, bundle + MANIFEST);
    }

    /** Returns the sources of the files that an earlier build has left, and that are no part of this one. */
    public Set<String> leftOut() {
        return leftOut;
    }

    boolean hasManifest(Bundle bundle) {
        return manifestFiles.containsKey(bundle.source() + MANIFEST);
    }

    Optional<TextManifest> peekManifestOf(Bundle bundle) {
        return manifestAt(bundle.source() + MANIFEST, Reporter.SILENT);
    }

    boolean hasHashOfItsManifest(Bundle bundle) {
        return manifestOfVersion(bundle.source(), source -> manifestAt(source, Reporter.SILENT), TextManifest::hashes)
                .isPresent();
    }

    /** Finds a bundle's manifest, given a way to read the file of a name. */
    public static <T> Optional<T> manifestOf(
            String bundle, Function<String, Optional<T>> read, Function<T, List<String>> hashes) {
        return read.apply(bundle + MANIFEST).or(() -> manifestOfVersion(bundle, read, hashes));
    }

    /** With a hash appended to a bundle's name, its manifest keeps the plain name and is of the newest version. */
    private static <T> Optional<T> manifestOfVersion(
            String bundle, Function<String, Optional<T>> read, Function<T, List<String>> hashes) {
        return BundleNames.appendedHash(bundle)
                .flatMap(hash -> read.apply(BundleNames.withoutAppendedHash(bundle) + MANIFEST)
                        .filter(manifest -> hashes.apply(manifest).contains(hash)));
    }

    /** Returns what the root manifests and the catalogs list. */
    List<BundleList> lists() {
        List<BundleList> lists = new ArrayList<>(rootManifests.get());
        catalogFiles
                .all()
                .forEach(file -> Optional.ofNullable(catalogs().get(file.source()))
                        .ifPresent(catalog -> lists.add(BundleList.ofCatalog(file, catalog))));
        return lists;
    }

    /** Tells whether the user named a catalog or a manifest itself. */
    public boolean wasNamed() {
        return files.stream().anyMatch(InputFile::named);
    }

    public List<CatalogEntry> entries() {
        List<CatalogEntry> entries = new ArrayList<>();
        catalogs().forEach((source, catalog) -> entries.addAll(CatalogEntries.of(source, catalog)));
        manifestFiles.forEach((source, file) ->
                read(file, problems).ifPresent(manifest -> entries.addAll(CatalogEntries.of(source, manifest))));
        return entries;
    }

    public Listing listingOf(Bundle bundle) {
        Listing listing = listings.get().get(bundle);
        return listing != null ? listing : new Listing();
    }

    public Optional<Address> addressOf(Bundle bundle, List<String> containers) {
        Listing listing = containers.isEmpty() ? null : listings.get().get(bundle);
        return listing == null
                ? Optional.empty()
                : containers.stream()
                        .filter(listing.addresses::containsKey)
                        .findFirst()
                        .map(listing.addresses::get);
    }

    public Map<String, Set<Address>> addressesIn(String source) {
        Catalog catalog = catalogs().get(source);
        if (catalog == null) {
            throw new UsageException(source + " is no catalog of this build");
        }
        Map<String, Set<Address>> byPath = new LinkedHashMap<>();
        catalog.assets()
                .forEach(asset -> byPath.computeIfAbsent(asset.internalId(), path -> new LinkedHashSet<>())
                        .add(new Address(asset.address(), asset.labels())));
        return byPath;
    }

    public Map<SerializedFile, Set<String>> entitiesContent() {
        Map<String, Map<String, Set<String>>> bySource = new HashMap<>();
        Map<SerializedFile, Set<String>> content = new LinkedHashMap<>();
        for (OpenBundle bundle : bundles) {
            if (bundle.archive().isPresent()
                    && BundleNames.hashIn(bundle.node().name())
                            .equals(Optional.of(bundle.node().name()))) {
                Map<String, Set<String>> ids = bundle.context()
                        .locate(EntitiesCatalog.FILE_NAME)
                        .map(index -> bySource.computeIfAbsent(index.source(), source -> readIds(index)))
                        .orElse(Map.of());
                bundle.files().forEach(file -> content.put(file, ids.getOrDefault(file.name(), Set.of())));
            }
            bundle.context()
                    .contentDirectory()
                    .ifPresent(directory -> bundle.files().stream()
                            .filter(file -> !directory.manifest().needed().contains(file.name())
                                    && !directory.manifest().sceneByFile().containsKey(file.name()))
                            .forEach(file -> content.put(file, Set.of(file.name()))));
        }
        content.values().removeIf(Set::isEmpty);
        return content;
    }

    private Map<String, Set<String>> readIds(Resolver.Location index) {
        return problems.attempt(index::source, () -> EntitiesCatalog.read(index.data(), storage.limits()))
                .orElse(Map.of());
    }

    public List<ExpectedCrc> expectedCrcs(Bundle bundle) {
        List<ExpectedCrc> crcs = new ArrayList<>();
        manifestOf(
                        bundle.source(),
                        source -> manifestAt(source, problems)
                                .filter(manifest -> manifest.crc().isPresent())
                                .map(manifest -> Map.entry(source, manifest)),
                        found -> found.getValue().hashes())
                .ifPresent(found -> crcs.add(
                        new ExpectedCrc(found.getKey(), found.getValue().crc().orElseThrow())));
        crcs.addAll(listingOf(bundle).crcs);
        return crcs;
    }

    /** Visits the files that are catalogs, readable or not, and tells whether a game would load each. */
    public void forEachCatalog(BiConsumer<InputFile, Boolean> action) {
        catalogFiles.all().forEach(file -> action.accept(file, !catalogFiles.isOutdated(file)));
    }

    /** Returns the catalogs by their sources. */
    public Map<String, Catalog> catalogs() {
        return catalogs.get();
    }

    /** Returns the names of all bundles that the build's own manifests list, present or not. */
    public List<String> namesInManifests() {
        return rootManifests.get().stream()
                .flatMap(list -> list.all().stream())
                .map(BundleList.Listed::name)
                .toList();
    }

    /** Visits the asset paths in the bundles' manifests, which keep the case that container paths lose. */
    public void forEachAssetPath(Consumer<String> action) {
        for (InputFile file : manifestFiles.values()) {
            read(file, problems).ifPresent(manifest -> manifest.assets().forEach(action));
        }
    }

    private List<BundleList> readRootManifests() {
        return manifestFiles.values().stream()
                .flatMap(file -> read(file, problems)
                        .filter(TextManifest::root)
                        .flatMap(manifest -> problems.attempt(file::source, () -> keep(file, manifest)))
                        .stream())
                .toList();
    }

    private BundleList keep(InputFile file, TextManifest root) {
        storage.tables().keep(TableQuota.ofRows(root.bundles().keySet()));
        return BundleList.ofManifest(file, root.bundles().keySet());
    }

    public List<CatalogBundle> bundlesInCatalogs() {
        return catalogs.get().values().stream()
                .flatMap(catalog -> catalog.bundles().stream())
                .toList();
    }

    private Optional<TextManifest> manifestAt(String source, Reporter reporter) {
        return Optional.ofNullable(manifestFiles.get(source)).flatMap(file -> read(file, reporter));
    }

    private Optional<TextManifest> read(InputFile file, Reporter reporter) {
        return reporter.attempt(file::source, () -> TextManifest.read(file.data(), storage.limits()));
    }

    /** Matches by file name, which holds the content hash, so that a catalog of another build claims nothing. */
    private Map<Bundle, Listing> matchCatalogs() {
        Map<Bundle, Listing> matched = new HashMap<>();
        if (catalogs.get().isEmpty()) {
            return matched;
        }
        NameIndex<OpenBundle> byFileName = new NameIndex<>();
        bundles.forEach(bundle -> byFileName.add(bundle.node().name(), bundle.source(), bundle));
        catalogs.get().forEach((source, catalog) -> {
            Map<CatalogBundle, OpenBundle> present = new HashMap<>();
            for (CatalogBundle listed : catalog.bundles()) {
                find(listed, source, byFileName).ifPresent(bundle -> {
                    present.put(listed, bundle);
                    Listing listing = matched.computeIfAbsent(bundle, key -> new Listing());
                    if (listed.crc() != 0) {
                        listing.crcs.add(new ExpectedCrc(source, listed.crc()));
                    }
                });
            }
            catalog.dependencies().forEach((listed, needs) -> {
                Listing listing = matched.get(present.get(listed));
                if (listing != null) {
                    addNeeds(needs, present, listing);
                }
            });
            for (CatalogAsset asset : catalog.assets()) {
                Listing listing = asset.bundles().isEmpty()
                        ? null
                        : matched.get(present.get(asset.bundles().get(0)));
                if (listing != null) {
                    add(asset, present, listing);
                }
            }
        });
        return matched;
    }

    /** Groups may be built into folders, so the end of the load path tells files of one name apart. */
    private static Optional<OpenBundle> find(CatalogBundle listed, String catalog, NameIndex<OpenBundle> byFileName) {
        List<OpenBundle> ties = byFileName.nearest(listed.fileName(), catalog);
        String tail = listed.fileName();
        while (ties.size() > 1 && tail.length() < listed.location().length()) {
            String location = listed.location();
            String longer = location.substring(location.lastIndexOf('/', location.length() - tail.length() - 2) + 1);
            ties = ties.stream()
                    .filter(bundle -> bundle.source().endsWith(longer))
                    .toList();
            tail = longer;
        }
        return ties.size() == 1 ? Optional.of(ties.get(0)) : Optional.empty();
    }

    private static void add(CatalogAsset asset, Map<CatalogBundle, OpenBundle> present, Listing listing) {
        Address address = new Address(asset.address(), asset.labels());
        listing.addresses.putIfAbsent(asset.internalId(), address);
        // The built-in pipeline, which YooAsset can use, stores paths in lower case.
        if (asset.type().isEmpty()) {
            listing.addresses.putIfAbsent(NameIndex.keyOf(asset.internalId()), address);
        }
        addNeeds(asset.bundles().subList(1, asset.bundles().size()), present, listing);
    }

    private static void addNeeds(List<CatalogBundle> needs, Map<CatalogBundle, OpenBundle> present, Listing listing) {
        for (CatalogBundle needed : needs) {
            OpenBundle bundle = present.get(needed);
            if (bundle != null) {
                listing.needs.add(bundle);
            } else {
                listing.lacks.add(needed);
            }
        }
    }
}
