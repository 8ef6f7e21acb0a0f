package io.unbundle.open;

import io.unbundle.AbsentBundle;
import io.unbundle.Address;
import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.CatalogEntry;
import io.unbundle.Dependencies;
import io.unbundle.DiskFile;
import io.unbundle.ExpectedCrc;
import io.unbundle.OtherFile;
import io.unbundle.Problem;
import io.unbundle.Scene;
import io.unbundle.Select;
import io.unbundle.UnreferencedBundle;
import io.unbundle.UsedScript;
import io.unbundle.container.WebData;
import io.unbundle.dependency.DependencyFinder;
import io.unbundle.error.UsageException;
import io.unbundle.internal.Attempt;
import io.unbundle.internal.Lazy;
import io.unbundle.io.ByteSource;
import io.unbundle.io.Limits;
import io.unbundle.listing.AbsenceFinder;
import io.unbundle.listing.BuildLists;
import io.unbundle.listing.LeftoverFinder;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.pass.PassRunner;
import io.unbundle.place.Place;
import io.unbundle.resolve.BundleSet;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.resolve.Resolver;
import io.unbundle.resolve.SceneFinder;
import io.unbundle.resolve.TableCache;
import io.unbundle.scan.DiskWalker;
import io.unbundle.scan.Found;
import io.unbundle.scan.InputFile;
import io.unbundle.scan.Nesting;
import io.unbundle.scan.Reporter;
import io.unbundle.scan.Scanner;
import io.unbundle.script.PlayerFinder;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.storage.Storage;
import io.unbundle.tpk.TypePackage;
import io.unbundle.usage.DiskUsage;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts the parts of the reader together. */
public final class OpenBuild implements Build {

    private final OpenSettings settings;
    private final ProblemLog log;
    private final ProblemLog notes;
    private final Reporter problems;
    private final Storage storage;
    private final Scanner scanner;
    private final PlayerFinder players;
    private final LayoutChooser layouts;
    private final BundleSet bundles;
    private final PassRunner passes;
    private final BuildLists listings;
    private final List<Found> scanned = new ArrayList<>();
    private final Lazy<DiskUsage> usage = new Lazy<>(this::measure);
    private final List<WebData> webData = new ArrayList<>();

    private final Lazy<Dependencies> dependencies;
    private final Lazy<Map<String, List<Asset>>> byPath = new Lazy<>(this::indexPaths);
    private final Map<OpenBundle, Lazy<Map<SerializedFile, Scene>>> scenesByBundle = new ConcurrentHashMap<>();
    private final Map<Class<?>, Object> shared = new ConcurrentHashMap<>();
    private final Lazy<ByteSource> layoutSources;
    private List<UnreferencedBundle> unreferenced = List.of();

    private OpenBuild(OpenSettings settings) {
        this.settings = settings;
        log = new ProblemLog(settings.limits());
        notes = new ProblemLog(settings.limits());
        problems = (location, failure) -> report(Problem.of(location, failure));
        storage = new Storage(settings.limits(), settings.cacheBytes(), settings.threads(), settings.executor());
        scanner = new Scanner(storage, settings.scan(), problems, notes::add);
        players = new PlayerFinder(storage, scanner, problems, settings.allowEditorFields());
        layouts = new LayoutChooser(players, this::files);
        bundles = new BundleSet(
                storage,
                scanner,
                new Resolver(settings.variant(), problems),
                layouts,
                bundle -> usage.get().downloadSizeOf(bundle),
                problems,
                notes::add);
        layoutSources = new Lazy<>(new LayoutSources(settings, storage, players, layouts, bundles)::join);
        passes = new PassRunner(bundles.all(), storage.workers(), problems, settings.progress());
        listings = new BuildLists(bundles.all(), storage, problems);
        dependencies = new Lazy<>(() -> new DependencyFinder(bundles, passes, listings, problems).find());
    }

    public static Build open(List<Path> paths, OpenSettings settings) {
        if (Stream.of(paths, settings.typePackages(), settings.assemblyFolders())
                .flatMap(List::stream)
                .anyMatch(path -> path.toString().isEmpty())) {
            throw new UsageException("a path is empty; the current folder is .");
        }
        for (Path path : paths) {
            if (Files.notExists(path)) {
                throw new UncheckedIOException(
                        path + ": no such file or folder", new NoSuchFileException(path.toString()));
            }
        }
        List<String> roots = paths.stream().map(DiskWalker::sourceOf).toList();
        return open(settings, paths, build -> build.add(build.scanner.scan(build.list(paths)), roots));
    }

    public static Build open(String name, ByteSource bytes, OpenSettings settings) {
        return open(
                settings, List.of(), build -> build.add(name, bytes.isInMemory() ? bytes : build.storage.paged(bytes)));
    }

    @Override
    public Build openBeside(List<Path> paths) {
        return open(paths, settings.beside());
    }

    @Override
    public Build openBeside(String name, ByteSource bytes) {
        return open(settings.beside(), List.of(), build -> build.add(name, bytes));
    }

    /** Opens files beside this build that nobody named: as in a folder, one that need not be Unity's is no problem. */
    public OpenBuild openFoundBeside(List<Path> files) {
        return open(settings.beside(), files, build -> build.add(build.scanner.scanNearby(files.stream()), List.of()));
    }

    private static OpenBuild open(OpenSettings settings, List<Path> paths, Consumer<OpenBuild> addInput) {
        OpenBuild build = new OpenBuild(settings);
        try {
            paths.forEach(build.players::addRoot);
            settings.typePackages().forEach(build::addTypePackage);
            settings.assemblyFolders().forEach(build.players::addGiven);
            addInput.accept(build);
            build.unreferenced = new LeftoverFinder(build.bundles, build.listings, paths, build.problems)
                    .settle(settings.keepUnreferenced(), build::report, build.notes::add);
            return build;
        } catch (RuntimeException | Error e) {
            build.close();
            throw e;
        }
    }

    private void addTypePackage(Path file) {
        Attempt.run(DiskWalker.sourceOf(file), () -> layouts.add(TypePackage.read(storage.file(file), limits())));
    }

    private List<InputFile> list(List<Path> paths) {
        DiskWalker walker = new DiskWalker(storage, problems);
        return paths.stream().flatMap(path -> walker.list(path).stream()).toList();
    }

    private void add(String name, ByteSource bytes) {
        InputFile node =
                new InputFile(name, External.baseName(name), new Place.Elsewhere(bytes), null, true, Nesting.NONE);
        add(scanner.scan(List.of(node)), List.of(name));
    }

    private void add(List<Found> files, List<String> roots) {
        scanned.addAll(files);
        for (Found found : files) {
            if (found instanceof Found.Bundle bundle) {
                bundles.add(bundle.node(), bundle.file());
            } else if (found instanceof Found.Web web) {
                webData.add(web.data());
            } else if (found instanceof Found.Loose loose) {
                add(loose);
            }
        }
        if (bundles.all().isEmpty() && problems().isEmpty() && !listings.wasNamed()) {
            roots.forEach(root -> problems.report(root, scanner.nothingFound()));
        }
    }

    private void add(Found.Loose file) {
        InputFile node = file.node();
        switch (file.kind()) {
            case SERIALIZED_FILE -> bundles.add(node, null);
            case STREAM, CONTENT_INDEX -> bundles.resolver().addStream(node);
            case ASSEMBLY -> players.addAssembly(node);
            case IL2CPP_METADATA -> players.addMetadata(node);
            case IL2CPP_BINARY -> players.addBinary(node);
            case CACHE_INFO -> bundles.resolver().addCacheInfo(node);
            case CATALOG, MANIFEST, ROOT_MANIFEST, POINTER -> listings.add(node, file.kind());
        }
    }

    @Override
    public List<Bundle> bundles() {
        return Collections.unmodifiableList(bundles.all());
    }

    @Override
    public List<UnreferencedBundle> unreferenced() {
        return unreferenced;
    }

    @Override
    public List<OtherFile> otherFiles() {
        List<OtherFile> all = new ArrayList<>();
        for (Found found : scanned) {
            if (found instanceof Found.Other other) {
                all.add(new OtherFile(other.node().source(), other.node().data()));
            }
        }
        passes.overBundles(OpenBundle::otherFiles, (bundle, found) -> all.addAll(found));
        all.sort(Comparator.comparing(OtherFile::source));
        return all;
    }

    @Override
    public List<DiskFile> diskFiles() {
        return usage.get().files();
    }

    private DiskUsage measure() {
        return new DiskUsage(scanned, bundles.all(), listings.leftOut()::contains, problems);
    }

    @Override
    public List<WebData> webData() {
        return Collections.unmodifiableList(webData);
    }

    @Override
    public List<SerializedFile> files() {
        return passes.files();
    }

    @Override
    public List<Asset> assets() {
        return new AssetList(files());
    }

    @Override
    public <T> Stream<T> stream(AssetType<T> type) {
        return assets().stream()
                .filter(asset -> asset.is(type))
                .map(asset -> attempt(asset, () -> asset.as(type)))
                .filter(Optional::isPresent)
                .map(Optional::get);
    }

    @Override
    public List<MonoBehaviour> scripts(String className) {
        return new ScriptFinder(this).instancesOf(className);
    }

    @Override
    public List<UsedScript> usedScripts() {
        return new ScriptFinder(this).used();
    }

    @Override
    public Asset get(String id) {
        Matcher parts = Pattern.compile("(?s).*:(-?\\d{1,19})").matcher(id);
        if (!parts.matches()) {
            throw new UsageException(id + " is not FILE:PATH_ID");
        }
        long pathId = Long.parseLong(parts.group(1));
        List<Asset> found = bundles.all().stream()
                .filter(bundle ->
                        bundle.entries().stream().anyMatch(entry -> id.contains(External.baseName(entry.path()))))
                .flatMap(bundle -> bundle.files().stream())
                .flatMap(file -> file.find(pathId).stream())
                .filter(Select.ids(List.of(id)))
                .toList();
        if (found.size() != 1) {
            throw new UsageException(
                    found.isEmpty()
                            ? "no object has the id " + id
                            : id + " is in several files; give one such as "
                                    + found.get(0).id());
        }
        return found.get(0);
    }

    @Override
    public List<Problem> notes() {
        return notes.list();
    }

    @Override
    public List<Asset> find(String path) {
        return List.copyOf(byPath.get().getOrDefault(path.toLowerCase(Locale.ROOT), List.of()));
    }

    @Override
    public List<Scene> scenes() {
        List<Scene> scenes = new ArrayList<>();
        passes.overBundles(this::scenesIn, (bundle, found) -> scenes.addAll(found.values()));
        return scenes;
    }

    @Override
    public Optional<Scene> sceneOf(SerializedFile file) {
        return Optional.ofNullable(scenesIn(OpenBundle.of(file)).get(file));
    }

    private Map<SerializedFile, Scene> scenesIn(OpenBundle bundle) {
        Lazy<Map<SerializedFile, Scene>> scenes =
                scenesByBundle.computeIfAbsent(bundle, same -> new Lazy<>(() -> SceneFinder.of(bundle)));
        return problems.attempt(bundle::source, scenes).orElse(Map.of());
    }

    @Override
    public Dependencies dependencies() {
        return dependencies.get();
    }

    @Override
    public List<AbsentBundle> absentBundles() {
        return new AbsenceFinder(bundles.all(), passes, listings).find();
    }

    @Override
    public Bundle bundleOf(SerializedFile file) {
        return OpenBundle.of(file);
    }

    @Override
    public Optional<Address> addressOf(Asset asset) {
        return listings.addressOf(bundleOf(asset.file()), asset.containers());
    }

    @Override
    public Optional<Address> addressOf(Scene scene) {
        return listings.addressOf(bundleOf(scene.file()), List.of(scene.path()));
    }

    @Override
    public List<String> catalogs() {
        return List.copyOf(listings.catalogs().keySet());
    }

    /** Returns, end to end, all that may give a layout to a file that has none of its own. */
    public ByteSource layoutSources() {
        return layoutSources.get();
    }

    public void useTableCache(TableCache cache) {
        bundles.useTableCache(cache);
    }

    public BuildLists listings() {
        return listings;
    }

    @Override
    public List<CatalogEntry> catalogEntries() {
        return listings.entries();
    }

    @Override
    public Map<String, Set<Address>> addressesIn(String catalog) {
        return listings.addressesIn(catalog);
    }

    @Override
    public Map<SerializedFile, Set<String>> entitiesContent() {
        return listings.entitiesContent();
    }

    @Override
    public List<ExpectedCrc> expectedCrcs(Bundle bundle) {
        return listings.expectedCrcs(bundle);
    }

    @Override
    public <R> void map(
            Predicate<Asset> filter,
            Function<Asset, Optional<R>> known,
            Function<Asset, R> work,
            BiConsumer<Asset, R> results) {
        passes.mapAssets(filter, known, work, results);
    }

    @Override
    public <R> void skim(Predicate<Asset> filter, Function<Asset, R> work, BiConsumer<Asset, R> results) {
        passes.skimAssets(filter, work, results);
    }

    @Override
    public <R> void mapBundles(Function<Bundle, R> work, BiConsumer<Bundle, R> results) {
        passes.overBundles(work, results);
    }

    @Override
    public void forEachListedPath(Consumer<String> action) {
        listings.forEachAssetPath(action);
    }

    @Override
    public void forEachLiteral(BiConsumer<String, String> action) {
        players.forEachLiteral(action);
    }

    @Override
    public Map<String, ByteSource> assemblies() {
        return players.shippedAssemblies();
    }

    @Override
    public <T> T shared(Class<T> type, Supplier<T> maker) {
        return type.cast(shared.computeIfAbsent(type, absent -> maker.get()));
    }

    @Override
    public int threads() {
        return storage.workers().threads();
    }

    @Override
    public void forEachIndex(int count, IntConsumer action) {
        storage.workers().forEachIndex(count, action);
    }

    @Override
    public <T> Optional<T> attempt(Asset asset, Supplier<T> read) {
        return problems.attempt(asset::location, read);
    }

    @Override
    public <T> Optional<T> attempt(String source, Supplier<T> read) {
        return problems.attempt(() -> source, read);
    }

    @Override
    public void report(Problem problem) {
        // With the tables full no file is at fault, so that ends the call.
        storage.tables().check();
        log.add(problem);
    }

    @Override
    public List<Problem> problems() {
        return log.list();
    }

    @Override
    public Limits limits() {
        return storage.limits();
    }

    @Override
    public long decodedBytes() {
        return storage.decodedBytes();
    }

    @Override
    public void close() {
        shared.clear();
        storage.close();
    }

    private Map<String, List<Asset>> indexPaths() {
        Map<String, List<Asset>> index = new HashMap<>();
        skim(
                asset -> !asset.containers().isEmpty(),
                asset -> Stream.concat(asset.containers().stream(), addressOf(asset).map(Address::address).stream())
                        .map(path -> path.toLowerCase(Locale.ROOT))
                        .distinct()
                        .toList(),
                (asset, paths) -> paths.forEach(path ->
                        index.computeIfAbsent(path, key -> new ArrayList<>(1)).add(asset)));
        return index;
    }
}
