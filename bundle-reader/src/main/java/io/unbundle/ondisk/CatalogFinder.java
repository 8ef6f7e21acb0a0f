package io.unbundle.ondisk;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.Problem;
import io.unbundle.catalog.Catalog;
import io.unbundle.catalog.CatalogBundle;
import io.unbundle.catalog.TextManifest;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.FilePool;
import io.unbundle.io.SourcePath;
import io.unbundle.listing.BuildLists;
import io.unbundle.open.OpenBuild;
import io.unbundle.place.Place;
import io.unbundle.scan.InputFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the catalogs and manifests that list a bundle, among the opened files and in the folders around it. The build
 * says which of them a game would load. For one thread.
 */
public final class CatalogFinder implements AutoCloseable {
    private static final String CATALOGS = "*[Cc]atalog*.{json,bin,bundle}";

    /** A YooAsset manifest is named after its package, and lies among the bundles. */
    private static final String YOO_MANIFESTS = "*_*.{bytes,json}";

    private static final String POINTERS = "{settings.json,*.version,*.hash}";

    private final Build build;
    private final FilePool pool = new FilePool();
    private final Consumer<Problem> unreadable;
    private final Map<Path, Optional<CatalogFile>> onDisk = new HashMap<>();
    private final Map<List<Path>, List<CatalogFile>> byFolders = new HashMap<>();
    private final Map<Bundle, List<ListedBundle>> byBundle = new HashMap<>();

    /** The opened catalogs, and whether a game would load each. */
    private final Map<CatalogFile, Boolean> opened = new LinkedHashMap<>();

    /** The real paths of the catalogs that the build has judged, also of those that it passed over. */
    private final Set<Path> judged = new HashSet<>();

    /** @param unreadable is told of a list that cannot be read, since it may be left stale unseen */
    public CatalogFinder(Build build, Consumer<Problem> unreadable) {
        this.build = build;
        this.unreadable = unreadable;
        try {
            ((OpenBuild) build).listings().forEachCatalog(this::addOpened);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void addOpened(InputFile node, boolean isCurrent) {
        StoredFile file = new StoredFile(node.place());
        file.named().plainFile().ifPresent(each -> judged.add(DiskPaths.real(each)));
        if (isCurrent || build.catalogs().contains(node.source())) {
            // Another editor may have replaced it since the build was opened.
            file.plainFile()
                    .map(this::read)
                    .orElseGet(() -> read(node.source(), file))
                    .ifPresent(catalog -> opened.put(catalog, isCurrent));
        }
    }

    public List<ListedBundle> listingsOf(Bundle bundle) {
        return byBundle.computeIfAbsent(bundle, this::find);
    }

    private List<ListedBundle> find(Bundle bundle) {
        List<CatalogFile> unopened = bundle.storedIn().stream()
                .flatMap(file -> near(file, file).stream())
                .filter(catalog -> !opened.containsKey(catalog)
                        && !judged.contains(
                                DiskPaths.real(catalog.file().plainFile().orElseThrow())))
                .toList();
        if (opened.isEmpty() && unopened.isEmpty()) {
            return List.of();
        }
        List<String> paths = CatalogFile.pathsOf(bundle);
        Lazy<Long> crc = new Lazy<>(bundle::crc);
        Predicate<CatalogBundle> agrees =
                entry -> entry.crc() == 0 ? entry.size() == bundle.size() : entry.crc() == crc.get();
        List<ListedBundle> found = new ArrayList<>();
        opened.forEach((catalog, isCurrent) -> {
            Predicate<CatalogBundle> isExpected =
                    entry -> build.expectedCrcs(bundle).contains(new ExpectedCrc(catalog.source(), entry.crc()));
            catalog.placing(paths)
                    .or(() -> catalog.naming(paths, isExpected.or(agrees)))
                    .map(entry -> new ListedBundle(catalog, entry, isCurrent && !catalog.meansOtherFile(entry, paths)))
                    .filter(listing -> listing.isOwn() || agrees.test(listing.entry))
                    .ifPresent(found::add);
        });
        addUnopened(unopened, paths, agrees, found);
        Set<String> ownNames = found.stream()
                .filter(ListedBundle::isOwn)
                .map(listing -> listing.catalog().name())
                .collect(Collectors.toSet());
        found.removeIf(listing ->
                !listing.isOwn() && ownNames.contains(listing.catalog().name()));
        return found;
    }

    /** Returns the entries by which a game would load a file that is about to be written for a bundle. */
    public List<ListedBundle> listingsAt(Path output, Bundle bundle) {
        List<ListedBundle> found = new ArrayList<>();
        Path witness = StoredFile.of(bundle).holder().orElseThrow();
        List<CatalogFile> around = near(output, witness);
        if (!around.isEmpty()) {
            addUnopened(around, DiskPaths.pathsOf(output), entry -> false, found);
        }
        found.removeIf(listing -> !listing.isOwn());
        return found;
    }

    /**
     * Nobody named these, so one counts only if it puts the bundle where it is, or is a server's. Beside a catalog that
     * games ask for by its name, one under another name is somebody's backup.
     */
    private void addUnopened(
            List<CatalogFile> catalogs, List<String> paths, Predicate<CatalogBundle> agrees, List<ListedBundle> found) {
        List<ListedBundle> nearby = new ArrayList<>();
        for (CatalogFile catalog : catalogs) {
            Optional<CatalogBundle> placed = catalog.placing(paths);
            placed.or(() -> catalog.naming(paths, agrees)).ifPresent(entry -> {
                boolean isOwn = (placed.isPresent() || (catalog.isAskedFor() && !entry.isLocal()))
                        && !catalog.meansOtherFile(entry, paths);
                if (isOwn || agrees.test(entry)) {
                    nearby.add(new ListedBundle(catalog, entry, isOwn));
                }
            });
        }
        Predicate<ListedBundle> isCertain =
                listing -> listing.isOwn() && listing.catalog().isAskedFor();
        Stream.<Predicate<ListedBundle>>of(isCertain, ListedBundle::isOwn)
                .filter(kind -> Stream.concat(found.stream(), nearby.stream()).anyMatch(kind))
                .findFirst()
                .ifPresent(best -> nearby.removeIf(best.negate()));
        found.addAll(nearby);
    }

    /** @param witness a bundle's file, without which the reader would have no build to judge the catalogs by */
    private List<CatalogFile> near(Path file, Path witness) {
        List<Path> ways = DiskPaths.waysTo(file);
        List<Path> folders = ways.stream().map(way -> way.resolveSibling("")).toList();
        return byFolders.computeIfAbsent(folders, absent -> {
            List<CatalogFile> catalogs = ways.stream()
                    .flatMap(CatalogFinder::candidatesAround)
                    .flatMap(path -> read(path).stream())
                    .distinct()
                    .toList();
            boolean isSettled = catalogs.size() < 2 || catalogs.stream().allMatch(opened::containsKey);
            return isSettled ? catalogs : currentOf(catalogs, witness);
        });
    }

    private static Stream<Path> candidatesAround(Path file) {
        return Stream.concat(
                DiskPaths.filesIn(file.resolveSibling(""), YOO_MANIFESTS).stream(), catalogsAround(file, 0));
    }

    /** Returns the files that have a catalog's name, from some number of folders above a file upwards. */
    static Stream<Path> catalogsAround(Path file, int skipped) {
        return DiskPaths.foldersAround(file).stream()
                .skip(skipped)
                .flatMap(folder -> DiskPaths.filesIn(folder, CATALOGS).stream());
    }

    private List<CatalogFile> currentOf(List<CatalogFile> catalogs, Path witness) {
        List<Path> files = catalogs.stream()
                .map(catalog -> catalog.file().plainFile().orElseThrow())
                .toList();
        Set<Path> paths = new LinkedHashSet<>(List.of(witness));
        paths.addAll(files);
        files.stream()
                .map(file -> file.toAbsolutePath().resolveSibling(""))
                .distinct()
                .forEach(folder -> paths.addAll(DiskPaths.filesIn(folder, POINTERS)));
        try (Build around = build.openBeside(List.copyOf(paths))) {
            Map<String, Boolean> current = new HashMap<>();
            ((OpenBuild) around).listings().forEachCatalog((file, isCurrent) -> current.put(file.source(), isCurrent));
            return catalogs.stream()
                    .filter(catalog -> current.getOrDefault(catalog.source(), true))
                    .toList();
        }
    }

    private Optional<CatalogFile> read(Path file) {
        return onDisk.computeIfAbsent(
                DiskPaths.real(file),
                real -> StoredFile.open(file, pool).flatMap(place -> read(SlashPath.of(file), place)));
    }

    private Optional<CatalogFile> read(String source, StoredFile place) {
        try {
            return CatalogFile.read(source, place, build);
        } catch (UnbundleException | UncheckedIOException e) {
            unreadable.accept(Problem.of(source, e));
            return Optional.empty();
        }
    }

    /** Finds the manifest beside a bundle. */
    public Optional<ManifestFile> manifestOf(Bundle bundle) {
        StoredFile file = StoredFile.of(bundle);
        return file.holder().isEmpty() || bundle.archive().isEmpty()
                ? Optional.empty()
                : manifestBeside(file)
                        .or(() -> file.named()
                                .plainFile()
                                .filter(Files::isSymbolicLink)
                                .flatMap(link -> manifestAt(DiskPaths.real(link), bundle)));
    }

    /** Finds that of a bundle's copy, which need not have been written yet. */
    public Optional<ManifestFile> manifestAt(Path copy, Bundle bundle) {
        return manifestBeside(
                new StoredFile(new Place.OnDisk(copy, StoredFile.of(bundle).bytes())));
    }

    private Optional<ManifestFile> manifestBeside(StoredFile bundle) {
        return BuildLists.manifestOf(
                SourcePath.of(bundle.name()).whole(),
                name -> bundle.sibling(name, pool).flatMap(this::readManifest),
                ManifestFile::hashes);
    }

    /** Gives the CRC of a bundle's manifest, also of one that only the build can open, such as an encrypted one. */
    public Optional<ExpectedCrc> manifestCrcOf(Bundle bundle) {
        return manifestOf(bundle)
                .map(manifest -> new ExpectedCrc(manifest.file().path(), manifest.crc()))
                .or(() -> build.expectedCrcs(bundle).stream()
                        .filter(expected -> expected.source().endsWith(ManifestFile.SUFFIX))
                        .findFirst());
    }

    public Optional<ManifestFile> readManifest(StoredFile file) {
        try {
            return Optional.of(file.bytes())
                    .filter(bytes -> TextManifest.looksLike(bytes.head(Catalog.HEAD_SIZE)))
                    .map(bytes -> TextManifest.read(bytes, build.limits()))
                    .filter(manifest -> manifest.crc().isPresent())
                    .map(manifest -> new ManifestFile(file, manifest, build.limits()));
        } catch (UnbundleException e) {
            unreadable.accept(Problem.of(file.path(), e));
            return Optional.empty();
        }
    }

    /** Returns the files that it has open, which close with it. */
    public FilePool pool() {
        return pool;
    }

    @Override
    public void close() {
        pool.close();
    }
}
