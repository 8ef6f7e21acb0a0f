package io.unbundle.listing;

import io.unbundle.internal.SlashPath;
import io.unbundle.io.SourcePath;
import io.unbundle.listing.BundleList.Listed;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.scan.InputFile;
import io.unbundle.serialized.SerializedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the files that a list of bundles means. A game asks for a bundle by its exact path below some folder. For the
 * local bundles of Addressables that is the folder of the player's catalog; any other bundle must be in the same folder
 * as the rest of its list. It may also be in another archive or another given path, as when an APK has some and a CDN
 * the rest.
 */
final class ListMatcher {
    private static final String ANDROID_ASSETS = "/assets/";

    private final CatalogFiles catalogFiles;

    private final Map<String, OpenBundle> bySource = new HashMap<>();
    private final Map<String, List<OpenBundle>> byFileName = new HashMap<>();

    /**
     * Where the bundles of one origin are.
     *
     * @param listed all that the list has there
     * @param atHome the files of each bundle that lie beside the list, or else where most of its bundles do
     * @param elsewhere those in other archives and other given paths
     */
    record Group(List<Listed> listed, Map<Listed, List<OpenBundle>> atHome, Map<Listed, List<OpenBundle>> elsewhere) {
        boolean has(Listed bundle) {
            return atHome.containsKey(bundle) || elsewhere.containsKey(bundle);
        }

        boolean isComplete() {
            return listed.stream().allMatch(this::has);
        }

        Stream<OpenBundle> bundlesAtHome() {
            return atHome.values().stream().flatMap(List::stream);
        }

        Stream<OpenBundle> bundles() {
            return Stream.concat(bundlesAtHome(), elsewhere.values().stream().flatMap(List::stream));
        }

        Set<String> homeRoots() {
            return bundlesAtHome().map(bundle -> rootOf(bundle.node())).collect(Collectors.toSet());
        }
    }

    ListMatcher(List<OpenBundle> bundles, CatalogFiles catalogFiles) {
        this.catalogFiles = catalogFiles;
        for (OpenBundle bundle : bundles) {
            bySource.put(bundle.source(), bundle);
            byFileName
                    .computeIfAbsent(SlashPath.nameOf(bundle.source()), key -> new ArrayList<>(1))
                    .add(bundle);
        }
    }

    List<Group> locate(BundleList list) {
        return list.byOrigin().values().stream()
                .map(group -> locate(list, group))
                .toList();
    }

    boolean hasBundleBeside(BundleList list) {
        return list.all().stream().anyMatch(listed -> bySource.containsKey(list.folder() + listed.path()));
    }

    private Group locate(BundleList list, List<Listed> group) {
        Map<String, Map<Listed, List<OpenBundle>>> byFolder = new LinkedHashMap<>();
        for (Listed listed : group) {
            for (OpenBundle bundle : candidates(list, listed)) {
                byFolder.computeIfAbsent(folderOf(bundle, list, listed), key -> new LinkedHashMap<>())
                        .computeIfAbsent(listed, key -> new ArrayList<>(1))
                        .add(bundle);
            }
        }
        boolean beside = byFolder.containsKey(list.folder());
        int most = byFolder.values().stream().mapToInt(Map::size).max().orElse(0);
        Group found = new Group(group, new LinkedHashMap<>(), new LinkedHashMap<>());
        byFolder.forEach((folder, bundles) -> {
            boolean isHome = beside ? folder.equals(list.folder()) : bundles.size() == most;
            bundles.forEach((listed, files) -> (isHome ? found.atHome : found.elsewhere)
                    .computeIfAbsent(listed, key -> new ArrayList<>(1))
                    .addAll(files));
        });
        Set<String> homeRoots = found.homeRoots();
        found.elsewhere.values().forEach(files -> files.removeIf(file -> homeRoots.contains(rootOf(file.node()))));
        found.elsewhere.values().removeIf(List::isEmpty);
        return found;
    }

    private List<OpenBundle> candidates(BundleList list, Listed listed) {
        OpenBundle beside = bySource.get(list.folder() + listed.path());
        if (beside != null) {
            return List.of(beside);
        }
        return byFileName.getOrDefault(SlashPath.nameOf(listed.path()), List.of()).stream()
                .filter(bundle -> isBeside(bundle, list, listed)
                        || (("/" + bundle.source()).endsWith("/" + listed.path())
                                && !isMisplaced(bundle, list, listed)
                                && isForPlatformOf(list, bundle)))
                .toList();
    }

    private String folderOf(OpenBundle bundle, BundleList list, Listed listed) {
        return isBeside(bundle, list, listed)
                ? list.folder()
                : bundle.source()
                        .substring(0, bundle.source().length() - listed.path().length());
    }

    private boolean isBeside(OpenBundle bundle, BundleList list, Listed listed) {
        return bundle.source().equals(list.folder() + listed.path())
                || (listed.isLocal()
                        && catalogFiles.playerCatalogsFor(list.file()).stream()
                                .anyMatch(catalog -> liesAt(bundle.node(), catalog, listed.path())));
    }

    /** Tells whether a catalog says where a bundle is, and this file is not there. */
    boolean isMisplaced(OpenBundle bundle, BundleList list, Listed listed) {
        InputFile file = bundle.node();
        if (listed.isLocal()) {
            List<InputFile> catalogs = catalogFiles.playerCatalogsFor(list.file());
            return !isBeside(bundle, list, listed) && catalogs.stream().anyMatch(catalog -> shipsWith(file, catalog));
        }
        // A remote catalog in the folder that the address ends with shows where the server has that address.
        String served = lastFolderOf(listed.origin());
        return !served.isEmpty()
                && !CatalogFiles.isPlayerCatalog(list.file())
                && lastFolderOf(fullPathOf(list.file())).equals(served)
                && isBelow(file, list.file())
                && !fullPathOf(file).endsWith("/" + served + "/" + listed.path());
    }

    /** A manifest's names are the same on every platform. */
    boolean isForPlatformOf(BundleList list, OpenBundle bundle) {
        Optional<Integer> platform = list.isCatalog()
                ? Optional.empty()
                : Optional.ofNullable(bySource.get(BuildLists.bundleOfManifest(list.source())))
                        .flatMap(ListMatcher::platformOf);
        return platform.isEmpty() || platform.equals(platformOf(bundle));
    }

    static Optional<Integer> platformOf(OpenBundle bundle) {
        return bundle.files().stream().findFirst().map(SerializedFile::platform);
    }

    /** Returns the archive that a file is in, or else the path that was opened. */
    static String rootOf(InputFile file) {
        String source = file.source();
        return source.substring(
                0,
                Math.max(
                        SourcePath.of(source).archive().length(),
                        source.length() - file.relativePath().length()));
    }

    /** The file system has the last word, since a folder may be a link or be typed in two ways. */
    private static boolean liesAt(InputFile file, InputFile catalog, String path) {
        String wanted = SlashPath.folderOf(catalog.source()) + path;
        Path onDisk = file.path();
        Path folder = catalog.path();
        if (wanted.equalsIgnoreCase(file.source()) || onDisk == null || folder == null) {
            return wanted.equals(file.source());
        }
        try {
            return Files.isSameFile(onDisk, folder.resolveSibling(path));
        } catch (IOException | InvalidPathException e) {
            return false;
        }
    }

    /** Android finds a file in any module of an app, and each of those has its own assets. */
    private static boolean shipsWith(InputFile file, InputFile catalog) {
        int assets = fullPathOf(catalog).lastIndexOf(ANDROID_ASSETS);
        boolean inOtherModule = assets >= 0
                && fullPathOf(file).contains(ANDROID_ASSETS)
                && !fullPathOf(file).startsWith(fullPathOf(catalog).substring(0, assets + ANDROID_ASSETS.length()));
        return isBelow(file, catalog) || (rootOf(file).equals(rootOf(catalog)) && !inOtherModule);
    }

    private static boolean isBelow(InputFile file, InputFile catalog) {
        String folder = SlashPath.folderOf(fullPathOf(catalog));
        String path = fullPathOf(file);
        return path.startsWith(folder) && SourcePath.of(path).archive().length() < Math.max(1, folder.length());
    }

    private static String fullPathOf(InputFile file) {
        Path path = file.path();
        return path == null ? file.source() : SlashPath.of(path.toAbsolutePath().normalize());
    }

    static String lastFolderOf(String path) {
        String folder = SlashPath.folderOf(path);
        return folder.isEmpty() ? "" : SlashPath.nameOf(folder.substring(0, folder.length() - 1));
    }

    /** Unity names a build's manifest after the folder that it builds into. */
    static boolean isNamedAsItsFolder(InputFile file) {
        return lastFolderOf(fullPathOf(file)).equals(BuildLists.bundleOfManifest(file.name()));
    }
}
