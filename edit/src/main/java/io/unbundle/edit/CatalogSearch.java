package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.Problem;
import io.unbundle.catalog.CatalogBundle;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.Slashes;
import io.unbundle.io.FilePool;
import io.unbundle.listing.CatalogPlace;
import io.unbundle.open.OpenBuild;
import io.unbundle.place.Place;
import java.io.UncheckedIOException;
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
 * Finds the catalogs that list a bundle, among the opened files and in the folders around it. The reader says which of
 * them a game would load.
 */
final class CatalogSearch {
    /** A YooAsset manifest is named after its package, and lies among the bundles. */
    private static final String YOO_MANIFESTS = "*_*.{bytes,json}";

    private static final String POINTERS = "{settings.json,*.version,*.hash}";

    private final Build build;
    private final FilePool pool;
    private final Consumer<Problem> unreadable;
    private final Map<Path, Optional<CatalogFile>> onDisk = new HashMap<>();
    private final Map<List<Path>, List<CatalogFile>> byFolders = new HashMap<>();
    private final Map<Bundle, List<Listing>> byBundle = new HashMap<>();

    /** The opened catalogs, and whether a game would load each. */
    private final Map<CatalogFile, Boolean> opened = new LinkedHashMap<>();

    /** The real paths of the catalogs that the build has judged, also of those that it passed over. */
    private final Set<Path> judged = new HashSet<>();

    /** @param unreadable is told of a catalog that cannot be read, since it may be left stale unseen */
    CatalogSearch(Build build, FilePool pool, Consumer<Problem> unreadable) {
        this.build = build;
        this.pool = pool;
        this.unreadable = unreadable;
        for (CatalogPlace file : OpenBuild.of(build).catalogPlaces()) {
            Places.onDisk(file.place()).ifPresent(each -> judged.add(Places.real(each)));
            if (file.current() || build.catalogs().contains(file.source())) {
                // Another editor may have replaced it since the build was opened.
                (file.place() instanceof Place.OnDisk plain ? read(plain.path()) : read(file.source(), file.place()))
                        .ifPresent(catalog -> opened.put(catalog, file.current()));
            }
        }
    }

    List<Listing> listingsOf(Bundle bundle) {
        return byBundle.computeIfAbsent(bundle, this::find);
    }

    private List<Listing> find(Bundle bundle) {
        List<CatalogFile> unopened = bundle.storedIn().stream()
                .flatMap(file -> near(file, file).stream())
                .filter(catalog -> !opened.containsKey(catalog)
                        && !judged.contains(Places.real(catalog.path().orElseThrow())))
                .toList();
        if (opened.isEmpty() && unopened.isEmpty()) {
            return List.of();
        }
        List<String> paths = Places.pathsOf(bundle);
        Lazy<Long> crc = new Lazy<>(bundle::crc);
        Predicate<CatalogBundle> agrees =
                entry -> entry.crc() == 0 ? entry.size() == bundle.size() : entry.crc() == crc.get();
        List<Listing> found = new ArrayList<>();
        opened.forEach((catalog, isCurrent) -> {
            Predicate<CatalogBundle> isExpected =
                    entry -> build.expectedCrcs(bundle).contains(new ExpectedCrc(catalog.source(), entry.crc()));
            catalog.placing(paths)
                    .or(() -> catalog.naming(paths, isExpected.or(agrees)))
                    .map(entry -> new Listing(catalog, entry, isCurrent && !catalog.meansOtherFile(entry, paths)))
                    .filter(listing -> listing.isOwn() || agrees.test(listing.entry()))
                    .ifPresent(found::add);
        });
        addUnopened(unopened, paths, agrees, found);
        Set<String> ownNames = found.stream()
                .filter(Listing::isOwn)
                .map(listing -> listing.catalog().name())
                .collect(Collectors.toSet());
        found.removeIf(listing ->
                !listing.isOwn() && ownNames.contains(listing.catalog().name()));
        return found;
    }

    /** Returns the entries by which a game would load a file that is about to be written for a bundle. */
    List<Listing> listingsAt(Path output, Bundle bundle) {
        List<Listing> found = new ArrayList<>();
        Path witness = OpenBuild.placeOf(bundle).file().orElseThrow().path();
        List<CatalogFile> around = near(output, witness);
        if (!around.isEmpty()) {
            addUnopened(around, Places.pathsOf(output), entry -> false, found);
        }
        found.removeIf(listing -> !listing.isOwn());
        return found;
    }

    /**
     * Nobody named these, so one counts only if it puts the bundle where it is, or is a server's. Beside a catalog that
     * games ask for by its name, one under another name is somebody's backup.
     */
    private void addUnopened(
            List<CatalogFile> catalogs, List<String> paths, Predicate<CatalogBundle> agrees, List<Listing> found) {
        List<Listing> nearby = new ArrayList<>();
        for (CatalogFile catalog : catalogs) {
            Optional<CatalogBundle> placed = catalog.placing(paths);
            placed.or(() -> catalog.naming(paths, agrees)).ifPresent(entry -> {
                boolean isOwn = (placed.isPresent() || (catalog.isAskedFor() && !entry.isLocal()))
                        && !catalog.meansOtherFile(entry, paths);
                if (isOwn || agrees.test(entry)) {
                    nearby.add(new Listing(catalog, entry, isOwn));
                }
            });
        }
        Predicate<Listing> isCertain =
                listing -> listing.isOwn() && listing.catalog().isAskedFor();
        Stream.<Predicate<Listing>>of(isCertain, Listing::isOwn)
                .filter(kind -> Stream.concat(found.stream(), nearby.stream()).anyMatch(kind))
                .findFirst()
                .ifPresent(best -> nearby.removeIf(best.negate()));
        found.addAll(nearby);
    }

    /** @param witness a bundle's file, without which the reader would have no build to judge the catalogs by */
    private List<CatalogFile> near(Path file, Path witness) {
        List<Path> ways = Places.waysTo(file);
        List<Path> folders = ways.stream().map(way -> way.resolveSibling("")).toList();
        return byFolders.computeIfAbsent(folders, absent -> {
            List<CatalogFile> catalogs = ways.stream()
                    .flatMap(CatalogSearch::candidatesAround)
                    .flatMap(path -> read(path).stream())
                    .distinct()
                    .toList();
            boolean isSettled = catalogs.size() < 2 || catalogs.stream().allMatch(opened::containsKey);
            return isSettled ? catalogs : currentOf(catalogs, witness);
        });
    }

    private static Stream<Path> candidatesAround(Path file) {
        return Stream.concat(
                Neighbours.filesIn(file.resolveSibling(""), YOO_MANIFESTS).stream(),
                Neighbours.foldersAround(file).stream()
                        .flatMap(folder -> Neighbours.filesIn(folder, Neighbours.CATALOGS).stream()));
    }

    private List<CatalogFile> currentOf(List<CatalogFile> catalogs, Path witness) {
        Set<Path> paths = new LinkedHashSet<>(List.of(witness));
        catalogs.forEach(catalog -> paths.add(catalog.path().orElseThrow()));
        catalogs.stream()
                .map(catalog -> catalog.path().orElseThrow().toAbsolutePath().resolveSibling(""))
                .distinct()
                .forEach(folder -> paths.addAll(Neighbours.filesIn(folder, POINTERS)));
        try (Build around = build.openBeside(List.copyOf(paths))) {
            Set<String> outdated = OpenBuild.of(around).catalogPlaces().stream()
                    .filter(file -> !file.current())
                    .map(CatalogPlace::source)
                    .collect(Collectors.toSet());
            return catalogs.stream()
                    .filter(catalog -> !outdated.contains(catalog.source()))
                    .toList();
        }
    }

    private Optional<CatalogFile> read(Path file) {
        return onDisk.computeIfAbsent(
                Places.real(file), real -> Places.open(file, pool).flatMap(place -> read(Slashes.of(file), place)));
    }

    private Optional<CatalogFile> read(String source, Place place) {
        try {
            return CatalogFile.read(source, place, build);
        } catch (UnbundleException | UncheckedIOException e) {
            unreadable.accept(Problem.of(source, e));
            return Optional.empty();
        }
    }
}
