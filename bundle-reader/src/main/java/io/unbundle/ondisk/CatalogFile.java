package io.unbundle.ondisk;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.catalog.BundleSums;
import io.unbundle.catalog.Catalog;
import io.unbundle.catalog.CatalogBundle;
import io.unbundle.catalog.CatalogPatch;
import io.unbundle.catalog.PointerFiles;
import io.unbundle.container.Entry;
import io.unbundle.container.UnityFsWriter;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.ByteSource;
import io.unbundle.io.FilePool;
import io.unbundle.io.SourcePath;
import io.unbundle.listing.CatalogFiles;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFileWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** An Addressables catalog or YooAsset manifest: a file of its own, or the text asset of a {@code catalog.bundle}. */
public final class CatalogFile {

    private final String source;
    private final StoredFile file;
    private final byte[] text;
    private final Build build;
    private final List<String> ways;
    private final List<CatalogBundle> bundles;
    private final Map<String, List<CatalogBundle>> byFileName;

    private CatalogFile(String source, StoredFile file, byte[] text, Build build) {
        this.source = source;
        this.file = file;
        this.text = text;
        this.build = build;
        bundles = Catalog.read(ByteSource.of(text), build.limits()).bundles();
        byFileName = bundles.stream().collect(Collectors.groupingBy(CatalogBundle::fileName));
        ways = pathsOf(file.plainFile(), file, source);
    }

    /**
     * Gives nothing for a file that only has a catalog's name.
     *
     * @param build the one whose options it is read with
     */
    public static Optional<CatalogFile> read(String source, StoredFile file, Build build) {
        Optional<ByteSource> text =
                isBundle(source) ? inBundle(file, build, CatalogFiles::textIn) : Optional.of(file.bytes());
        return text.filter(bytes -> Catalog.looksLike(bytes.head(Catalog.HEAD_SIZE)))
                .map(bytes -> new CatalogFile(source, file, bytes.readAll(build.limits()), build));
    }

    private static boolean isBundle(String source) {
        return SourcePath.of(SlashPath.nameOf(source)).whole().equals(CatalogFiles.BUNDLE);
    }

    private static <T> Optional<T> inBundle(StoredFile file, Build build, Function<Bundle, Optional<T>> work) {
        try (Build holder = build.openBeside(CatalogFiles.BUNDLE, file.bytes())) {
            return holder.bundles().stream().findFirst().flatMap(work);
        }
    }

    /** Returns the paths that a game may know a bundle by. */
    static List<String> pathsOf(Bundle bundle) {
        return pathsOf(bundle.storedIn(), StoredFile.of(bundle), bundle.source());
    }

    private static List<String> pathsOf(Optional<Path> onDisk, StoredFile file, String source) {
        return onDisk.map(DiskPaths::pathsOf)
                .orElseGet(() -> List.of(SourcePath.of(file.holder().isPresent() ? file.path() : source)
                        .whole()));
    }

    public String source() {
        return source;
    }

    String name() {
        return SlashPath.nameOf(source);
    }

    public StoredFile file() {
        return file;
    }

    List<CatalogBundle> bundles() {
        return bundles;
    }

    boolean isAskedFor() {
        return PointerFiles.isAskedFor(
                name(),
                hash -> file.plainFile()
                        .flatMap(own -> DiskPaths.sibling(DiskPaths.absolute(own), hash))
                        .isPresent());
    }

    /**
     * Finds the entry whose load path ends with the way from this catalog to a bundle.
     *
     * @param paths where the bundle lies, as {@link #pathsOf(Bundle)} gives it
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
        String folder = SlashPath.folderOf(catalog);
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
        List<CatalogBundle> named = byFileName.getOrDefault(SlashPath.nameOf(path), List.of());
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
        return file.plainFile()
                .map(DiskPaths::absolute)
                .flatMap(own -> DiskPaths.endingsOf(entry.location())
                        .flatMap(ending -> DiskPaths.sibling(own, ending).stream())
                        .findFirst())
                .filter(other -> Collections.disjoint(DiskPaths.pathsOf(other), paths))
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
    public boolean isVersionOf(CatalogFile other) {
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

    public boolean hasText(byte[] other) {
        return Arrays.equals(text, other);
    }

    /** Returns the whole file, given its new text. */
    public ByteSource fileWith(byte[] newText) {
        Function<Bundle, Optional<byte[]>> repack =
                bundle -> CatalogFiles.holderIn(bundle).map(asset -> bundleWith(bundle, asset, newText));
        return ByteSource.of(isBundle(source) ? inBundle(file, build, repack).orElseThrow() : newText);
    }

    private static byte[] bundleWith(Bundle bundle, Asset holder, byte[] text) {
        SerializedFileWriter objects = SerializedFileWriter.copyOf(holder.file());
        objects.replace(holder.pathId(), holder.read().with("m_Script", text).encoded());
        Entry entry = bundle.entries().stream()
                .filter(each -> each.data().equals(holder.file().bytes()))
                .findFirst()
                .orElseThrow();
        return UnityFsWriter.copyOf(bundle.archive().orElseThrow())
                .replace(entry.path(), objects.write())
                .toByteArray();
    }

    /** Finds the {@code .hash} file that is about it. */
    public Optional<StoredFile> hashFile(FilePool pool) {
        return CatalogPatch.hasHashFile(ByteSource.of(text).head(Catalog.HEAD_SIZE))
                ? file.sibling(PointerFiles.hashOf(name()), pool)
                : Optional.empty();
    }

    public static boolean isHash(StoredFile file) {
        return CatalogPatch.looksLikeHash(file.bytes().head(Catalog.HEAD_SIZE));
    }

    /** Returns the hash file of a new text, in the form of an old one. */
    public static byte[] hashOf(byte[] newText, StoredFile old) {
        return CatalogPatch.hashOf(newText, old.bytes().head(Catalog.HEAD_SIZE));
    }
}
