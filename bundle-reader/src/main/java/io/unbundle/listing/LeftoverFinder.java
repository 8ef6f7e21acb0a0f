package io.unbundle.listing;

import io.unbundle.Problem;
import io.unbundle.UnreferencedBundle;
import io.unbundle.catalog.CatalogBundle;
import io.unbundle.container.Entry;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.Remedy;
import io.unbundle.internal.SlashPath;
import io.unbundle.model.BundleNames;
import io.unbundle.resolve.BundleSet;
import io.unbundle.resolve.NameIndex;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.scan.Reporter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds what earlier builds have left among the bundles of a catalog or manifest. Unity never clears a server's folder.
 * But a game can load any bundle by its path, so that one is not listed does not by itself make it a leftover.
 */
public final class LeftoverFinder {
    private static final Pattern CACHED = Pattern.compile("([^/]+)/(\\p{XDigit}{32})/__data$");

    private final BundleSet build;
    private final List<OpenBundle> bundles;
    private final BuildLists listings;
    private final Reporter problems;
    private final ListMatcher placement;
    private final CurrentLists choice;
    private final PathOwners owners;
    private final NavigableMap<String, OpenBundle> unlisted = new TreeMap<>();
    private final Map<String, UnreferencedBundle> found = new TreeMap<>();

    /** Takes all that was found below some paths. */
    public LeftoverFinder(BundleSet build, BuildLists listings, List<Path> given, Reporter problems) {
        this.build = build;
        bundles = build.all();
        this.listings = listings;
        this.problems = problems;
        placement = new ListMatcher(bundles, listings.catalogFiles);
        choice = new CurrentLists(listings.catalogFiles.pointers, placement, given);
        owners = new PathOwners(listings, problems);
    }

    /**
     * Returns the bundles that no current list has. Unless all are to be kept, it takes the leftovers and the outdated
     * lists out of the build, and says so.
     */
    public List<UnreferencedBundle> settle(boolean keepAll, Consumer<Problem> doubts, Consumer<Problem> notes) {
        if (bundles.isEmpty()) {
            return List.of();
        }
        find();
        choice.outdated.forEach(old -> listings.markOutdated(old.file(), !keepAll));
        Set<String> leftovers = found.values().stream()
                .filter(UnreferencedBundle::leftover)
                .map(UnreferencedBundle::source)
                .collect(Collectors.toSet());
        if (keepAll) {
            build.resolver().demote(leftovers);
            choice.doubts.forEach(notes);
        } else {
            build.remove(leftovers);
            leftovers.forEach(listings::markLeftover);
            owners.apply();
            choice.doubts.forEach(doubts);
            notes().forEach(notes);
        }
        return List.copyOf(found.values());
    }

    private void find() {
        List<String> foldersOfUnreadCatalogs = new ListFinder(bundles, listings, problems).offerAll(choice);
        bundles.stream()
                .filter(LeftoverFinder::isLoadedByPath)
                .forEach(bundle -> unlisted.put(bundle.source(), bundle));
        IdentityHashMap<BundleList, List<ListMatcher.Group>> places = new IdentityHashMap<>();
        for (BundleList list : choice.lists()) {
            List<ListMatcher.Group> groups = placement.locate(list);
            places.put(list, groups);
            unlisted.remove(BuildLists.bundleOfManifest(list.source()));
            groups.stream().flatMap(ListMatcher.Group::bundles).forEach(bundle -> unlisted.remove(bundle.source()));
        }
        unlisted.keySet().removeIf(source -> foldersOfUnreadCatalogs.stream().anyMatch(source::startsWith));
        choice.outdated.forEach(this::addBundlesOf);
        for (BundleList list : choice.lists()) {
            List<ListMatcher.Group> groups = places.getOrDefault(list, List.of());
            owners.add(list, groups);
            addUnlisted(list, groups);
            groups.stream().filter(group -> group.atHome().isEmpty()).forEach(group -> addStandIns(list, group));
            addCachedVersions(list);
        }
        addOlderThanTheirManifest();
        addUnlistedContentFiles();
    }

    private List<Problem> notes() {
        List<Problem> notes = new ArrayList<>();
        choice.outdated.forEach(old -> notes.add(new Problem(
                old.file().source(), "passed over for " + old.successor().file().name() + ", since " + old.reason())));
        namesByList(true)
                .forEach((list, names) -> notes.add(new Problem(
                        list,
                        "it does not list " + names + "; left out as unreferenced",
                        ProblemKind.LEFT_OUT,
                        Remedy.KEEP_UNREFERENCED)));
        namesByList(false)
                .forEach((list, names) ->
                        notes.add(new Problem(list, "it does not list " + names + "; read all the same")));
        return notes;
    }

    private Map<String, String> namesByList(boolean leftover) {
        return found.values().stream()
                .filter(bundle -> bundle.leftover() == leftover)
                .collect(Collectors.groupingBy(
                        UnreferencedBundle::catalog,
                        Collectors.collectingAndThen(Collectors.toList(), LeftoverFinder::namesOf)));
    }

    private static String namesOf(List<UnreferencedBundle> some) {
        return some.get(0).relativePath() + (some.size() == 1 ? "" : " and " + (some.size() - 1) + " more");
    }

    private void addBundlesOf(CurrentLists.Outdated old) {
        Stream.concat(
                        Stream.of(old.file().source()),
                        old.groups().stream()
                                .flatMap(ListMatcher.Group::bundlesAtHome)
                                .map(OpenBundle::source))
                .flatMap(source -> Stream.ofNullable(unlisted.get(source)))
                .forEach(bundle -> add(bundle, old.successor().source(), true));
    }

    private void addUnlisted(BundleList list, List<ListMatcher.Group> groups) {
        List<OpenBundle> listed =
                groups.stream().flatMap(ListMatcher.Group::bundlesAtHome).toList();
        Map<String, OpenBundle> byEntry = new HashMap<>();
        Set<String> homes = new HashSet<>();
        for (OpenBundle bundle : listed) {
            homes.add(SlashPath.folderOf(bundle.source()));
            bundle.entries().forEach(entry -> byEntry.put(NameIndex.keyOf(entry.path()), bundle));
        }
        // Where a catalog lacks bundles, those that are there may be of a later one.
        Set<String> closed = new HashSet<>(list.isCatalog() ? homes : Set.of());
        groups.stream()
                .filter(group -> !group.isComplete())
                .flatMap(ListMatcher.Group::bundlesAtHome)
                .forEach(bundle -> closed.remove(SlashPath.folderOf(bundle.source())));
        for (OpenBundle bundle : unlistedBelow(list, homes)) {
            String folder = SlashPath.folderOf(bundle.source());
            Optional<OpenBundle> successor = bundle.entries().stream()
                    .flatMap(entry -> Stream.ofNullable(byEntry.get(NameIndex.keyOf(entry.path()))))
                    .findFirst();
            if (!homes.contains(folder)) {
                successor
                        .filter(other -> list.isCatalog()
                                && ListMatcher.platformOf(other).equals(ListMatcher.platformOf(bundle)))
                        .ifPresent(other -> add(bundle, list.source(), true));
            } else if (successor.isPresent()) {
                add(bundle, list.source(), list.isCatalog() || !areVariants(bundle, successor.get()));
            } else {
                boolean leftover =
                        (closed.contains(folder) && isOfCatalogBuild(bundle)) || owners.yieldsAll(bundle, listed);
                add(bundle, list.source(), leftover);
            }
        }
    }

    /** Where none of the listed bundles is there, other versions are read in their place, but not in silence. */
    private void addStandIns(BundleList list, ListMatcher.Group group) {
        Map<String, String> byPlainName = new HashMap<>();
        group.listed().stream()
                .map(listed -> SlashPath.nameOf(listed.name()))
                .filter(name -> !name.equals(BundleNames.withoutAppendedHash(name)))
                .forEach(name -> byPlainName.put(BundleNames.withoutAppendedHash(name), name));
        for (OpenBundle bundle : unlistedBelow(list, Set.of())) {
            String name = bundle.node().name();
            if (!byPlainName
                    .getOrDefault(BundleNames.withoutAppendedHash(name), name)
                    .equals(name)) {
                add(bundle, list.source(), false);
            }
        }
    }

    private Collection<OpenBundle> unlistedBelow(BundleList list, Set<String> homes) {
        Map<String, OpenBundle> below = new TreeMap<>();
        Stream.concat(homes.stream(), Stream.of(list.folder()))
                .forEach(folder -> below.putAll(unlisted.subMap(folder, folder + Character.MAX_VALUE)));
        // Whoever names one bundle and not its list asks for that bundle.
        below.values().removeIf(bundle -> bundle.node().named() && !list.file().named());
        return below.values();
    }

    /** Addressables and YooAsset put a hash into a bundle's name, and write no manifest for it. */
    private boolean isOfCatalogBuild(OpenBundle bundle) {
        return !listings.hasManifest(bundle)
                && (BundleNames.hashIn(bundle.node().name()).isPresent()
                        || BundleNames.hashIn(bundle.name()).isPresent());
    }

    private static boolean areVariants(OpenBundle one, OpenBundle other) {
        return !SlashPath.suffixOf(one.source()).isEmpty()
                && !SlashPath.suffixOf(other.source()).isEmpty()
                && SlashPath.withoutSuffix(one.source()).equals(SlashPath.withoutSuffix(other.source()));
    }

    /** Unity's download cache keeps each version as {@code NAME/HASH/__data}, with the catalog's name and hash. */
    private void addCachedVersions(BundleList list) {
        Map<String, List<OpenBundle>> byFolder = unlisted.values().stream()
                .filter(bundle -> bundle.source().endsWith("/__data")
                        && CACHED.matcher(bundle.source()).find())
                .collect(Collectors.groupingBy(
                        bundle -> CACHED.matcher(bundle.source()).replaceFirst("$1")));
        if (byFolder.isEmpty()) {
            return;
        }
        Set<String> wanted = hashesIn(choice.lists());
        Set<String> own = hashesIn(List.of(list));
        byFolder.values().stream()
                .filter(versions -> versions.stream().anyMatch(bundle -> own.contains(cachedHashOf(bundle))))
                .flatMap(List::stream)
                .filter(bundle -> !wanted.contains(cachedHashOf(bundle)))
                .forEach(bundle -> add(bundle, list.source(), true));
    }

    private static Set<String> hashesIn(List<BundleList> lists) {
        return lists.stream()
                .flatMap(list -> Stream.ofNullable(list.catalog()))
                .flatMap(catalog -> catalog.bundles().stream())
                .map(CatalogBundle::hash)
                .collect(Collectors.toSet());
    }

    private static String cachedHashOf(OpenBundle bundle) {
        return ListMatcher.lastFolderOf(bundle.source());
    }

    /** With a hash appended to a bundle's name, its own manifest keeps the plain name and is of the newest version. */
    private void addOlderThanTheirManifest() {
        Map<String, List<OpenBundle>> byPlainName = unlisted.values().stream()
                .collect(Collectors.groupingBy(bundle -> BundleNames.withoutAppendedHash(bundle.source())));
        byPlainName.forEach((plain, versions) -> {
            List<OpenBundle> newest = versions.size() < 2
                    ? List.of()
                    : versions.stream().filter(listings::hasHashOfItsManifest).toList();
            if (newest.size() == 1) {
                versions.stream()
                        .filter(bundle ->
                                !newest.contains(bundle) && !bundle.source().equals(plain))
                        .forEach(bundle -> add(bundle, plain + ".manifest", true));
            }
        });
    }

    private void addUnlistedContentFiles() {
        Map<String, Set<String>> namesByManifest = new HashMap<>();
        for (OpenBundle file : bundles) {
            if (file.archive().isEmpty() && !file.node().named()) {
                file.context()
                        .contentDirectory()
                        .filter(directory ->
                                SlashPath.folderOf(directory.source()).equals(SlashPath.folderOf(file.source())))
                        .filter(directory -> !namesByManifest
                                .computeIfAbsent(
                                        directory.source(),
                                        key -> Set.copyOf(
                                                directory.manifest().fileById().values()))
                                .contains(file.node().name()))
                        .ifPresent(directory -> add(file, directory.source(), true));
            }
        }
    }

    private void add(OpenBundle bundle, String list, boolean leftover) {
        found.merge(
                bundle.source(),
                new UnreferencedBundle(bundle.source(), bundle.relativePath(), bundle.size(), list, leftover),
                (known, later) -> known.leftover() || !leftover ? known : later);
    }

    /** Tells an AssetBundle from a player's data, a content archive and an archive of type trees. */
    static boolean isLoadedByPath(OpenBundle bundle) {
        return bundle.archive().isPresent()
                && bundle.entries().stream()
                        .map(Entry::path)
                        .anyMatch(path -> path.startsWith("CAB-") || path.startsWith("BuildPlayer-"));
    }
}
