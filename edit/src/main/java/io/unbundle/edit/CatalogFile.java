package io.unbundle.edit;

import io.unbundle.Build;
import io.unbundle.catalog.BundleSums;
import io.unbundle.catalog.Catalog;
import io.unbundle.catalog.CatalogBundle;
import io.unbundle.catalog.CatalogPatch;
import io.unbundle.catalog.PointerFiles;
import io.unbundle.internal.Slashes;
import io.unbundle.io.ByteSource;
import io.unbundle.model.TextAsset;
import io.unbundle.place.Place;
import io.unbundle.serialized.Asset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** An Addressables catalog or YooAsset manifest: a file of its own, or the one text asset of a {@code catalog.bundle}. */
final class CatalogFile {
    private static final String BUNDLE = "catalog.bundle";

    private final String source;
    private final Place place;
    private final byte[] text;
    private final Build build;
    private final List<String> ways;
    private final List<CatalogBundle> bundles;
    private final Map<String, List<CatalogBundle>> byFileName;

    private CatalogFile(String source, Place place, byte[] text, Build build) {
        this.source = source;
        this.place = place;
        this.text = text;
        this.build = build;
        bundles = Catalog.read(ByteSource.of(text), build.limits()).bundles();
        byFileName = bundles.stream().collect(Collectors.groupingBy(CatalogBundle::fileName));
        ways = path().map(Places::pathsOf)
                .orElseGet(() -> List.of(place.file().isPresent() ? Places.pathOf(place) : source));
    }

    /**
     * Gives nothing for a file that only has a catalog's name.
     *
     * @param build the one whose options it is read with
     */
    static Optional<CatalogFile> read(String source, Place place, Build build) {
        Optional<ByteSource> text = isBundle(source)
                ? withTextAsset(
                        place,
                        build,
                        (holder, asset) -> asset.read().get("m_Script").asSource())
                : Optional.of(place.bytes());
        return text.filter(bytes -> Catalog.looksLike(bytes.head(Catalog.HEAD_SIZE)))
                .map(bytes -> new CatalogFile(source, place, bytes.readAll(build.limits()), build));
    }

    private static boolean isBundle(String source) {
        return SplitParts.wholeOf(Slashes.nameOf(source)).equals(BUNDLE);
    }

    private static <T> Optional<T> withTextAsset(Place place, Build build, BiFunction<Build, Asset, T> work) {
        try (Build holder = build.openBeside(BUNDLE, place.bytes())) {
            return holder.assets().stream()
                    .filter(asset -> asset.is(TextAsset.TYPE))
                    .findFirst()
                    .map(asset -> work.apply(holder, asset));
        }
    }

    String source() {
        return source;
    }

    String name() {
        return Slashes.nameOf(source);
    }

    Place place() {
        return place;
    }

    /** Returns its file, if it is a plain one on disk. */
    Optional<Path> path() {
        return place instanceof Place.OnDisk file ? Optional.of(file.path()) : Optional.empty();
    }

    List<CatalogBundle> bundles() {
        return bundles;
    }

    /** Tells whether it has a player's name for it, or the hash file that a game asks a server for. */
    boolean isAskedFor() {
        return Catalog.isPlayersOwn(name())
                || path().flatMap(file -> Neighbours.sibling(Destination.absolute(file), stemAndHash()))
                        .isPresent();
    }

    /**
     * Finds the entry whose load path ends with the way from this catalog to a bundle.
     *
     * @param paths where the bundle lies, as {@link Places#pathsOf} gives it
     */
    Optional<CatalogBundle> placing(List<String> paths) {
        for (String path : paths) {
            List<CatalogBundle> nearest = nearestTo(path);
            if (nearest.size() == 1 && ways.stream().anyMatch(own -> leadsTo(nearest.get(0), own, path))) {
                return Optional.of(nearest.get(0));
            }
        }
        return Optional.empty();
    }

    private static boolean leadsTo(CatalogBundle entry, String catalog, String path) {
        String folder = Slashes.folderOf(catalog);
        String location = "/" + entry.location().toLowerCase(Locale.ROOT);
        return path.startsWith(folder)
                && location.endsWith("/" + path.substring(folder.length()).toLowerCase(Locale.ROOT));
    }

    /** Finds an entry of the bundle's name that passes a test. Other groups and platforms have such names too. */
    Optional<CatalogBundle> naming(List<String> paths, Predicate<CatalogBundle> test) {
        return paths.stream()
                .flatMap(path -> nearestTo(path).stream())
                .filter(test)
                .findFirst();
    }

    private List<CatalogBundle> nearestTo(String path) {
        List<CatalogBundle> named = byFileName.getOrDefault(Slashes.nameOf(path), List.of());
        int most = named.stream()
                .mapToInt(entry -> sharedNames(entry.location(), path))
                .max()
                .orElse(0);
        return named.stream()
                .filter(entry -> sharedNames(entry.location(), path) == most)
                .toList();
    }

    /** Tells whether an entry loads another file, of which the one at some paths is then only a copy. */
    boolean meansOtherFile(CatalogBundle entry, List<String> paths) {
        return path().map(Destination::absolute)
                .flatMap(own -> Neighbours.endingsOf(entry.location())
                        .flatMap(ending -> Neighbours.sibling(own, ending).stream())
                        .findFirst())
                .filter(file -> Collections.disjoint(Places.pathsOf(file), paths))
                .isPresent();
    }

    /** Counts the names at the ends of two paths that are the same. */
    private static int sharedNames(String one, String other) {
        String[] first = one.split("/", -1);
        String[] second = other.split("/", -1);
        int shared = 0;
        while (shared < Math.min(first.length, second.length)
                && first[first.length - 1 - shared].equals(second[second.length - 1 - shared])) {
            shared++;
        }
        return shared;
    }

    /** Tells whether another file is this catalog with other numbers. */
    boolean isVersionOf(CatalogFile other) {
        return identities().equals(other.identities());
    }

    private List<List<String>> identities() {
        return bundles.stream().map(CatalogBundle::identity).toList();
    }

    /** Returns the catalog's text with other numbers for the entries at some locations. */
    byte[] patch(Map<String, BundleSums> byLocation) {
        Map<CatalogBundle, BundleSums> changes = new HashMap<>();
        bundles.forEach(entry ->
                Optional.ofNullable(byLocation.get(entry.location())).ifPresent(sums -> changes.put(entry, sums)));
        return CatalogPatch.apply(text, changes, build.limits());
    }

    boolean hasText(byte[] other) {
        return Arrays.equals(text, other);
    }

    /** Returns the whole file, given its new text. */
    byte[] fileWith(byte[] newText) {
        return !isBundle(source)
                ? newText
                : withTextAsset(
                                place,
                                build,
                                (holder, asset) -> Edit.of(holder, asset)
                                        .replaceText(asset, newText)
                                        .writer()
                                        .toByteArray())
                        .orElseThrow();
    }

    /** Returns the name of the {@code .hash} file that would be about it. */
    Optional<String> hashName() {
        return Optional.of(stemAndHash())
                .filter(name -> CatalogPatch.hasHashFile(ByteSource.of(text).head(Catalog.HEAD_SIZE)));
    }

    private String stemAndHash() {
        return Slashes.withoutSuffix(name()) + PointerFiles.HASH;
    }
}
