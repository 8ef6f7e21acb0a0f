package io.unbundle.listing;

import io.unbundle.AbsentBundle;
import io.unbundle.catalog.CabNames;
import io.unbundle.listing.BundleList.Listed;
import io.unbundle.model.BundleNames;
import io.unbundle.pass.PassRunner;
import io.unbundle.resolve.NameIndex;
import io.unbundle.resolve.OpenBundle;
import io.unbundle.resolve.SceneFinder;
import io.unbundle.serialized.External;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Compares a build's manifests and catalogs with its files. A listed bundle must lie where {@link ListMatcher} looks
 * for it, or in a download cache. Only if a studio has renamed every bundle are they recognized by the names inside
 * them.
 */
public final class AbsenceFinder {
    private static final Pattern LEFTOVER =
            Pattern.compile("(~|\\.(te?mp|part|partial|bak|old|orig|download|crdownload))$");

    private final List<OpenBundle> bundles;
    private final PassRunner passes;
    private final BuildLists listings;
    private final ListMatcher placement;

    /** Bundles by their file's name, the name that they were built under and those of their entries, in any case. */
    private final Map<String, List<OpenBundle>> byAnyName = new HashMap<>();

    private final Map<String, AbsentBundle> absent = new LinkedHashMap<>();

    public AbsenceFinder(List<OpenBundle> bundles, PassRunner passes, BuildLists listings) {
        this.bundles = bundles;
        this.passes = passes;
        this.listings = listings;
        placement = new ListMatcher(bundles, listings.catalogFiles);
    }

    public List<AbsentBundle> find() {
        List<BundleList> lists = new ArrayList<>();
        passes.overBundles(BundleList::ofManifest, (bundle, list) -> lists.add(list));
        bundles.forEach(this::index);
        lists.addAll(listings.lists());
        Map<String, BundleList> directories = new LinkedHashMap<>();
        bundles.forEach(bundle -> bundle.context()
                .contentDirectory()
                .ifPresent(directory -> directories.computeIfAbsent(
                        directory.source(),
                        source -> BundleList.ofManifest(
                                bundle.node().as(source),
                                directory.manifest().fileById().values()))));
        lists.addAll(directories.values());
        lists.forEach(list -> placement.locate(list).forEach(group -> compare(list, group)));
        passes.overBundles(SceneFinder::absentLevels, this::addLevels);
        return List.copyOf(absent.values());
    }

    /** Nothing refers to a scene's file, so only the player's settings show that it is gone. */
    private void addLevels(OpenBundle managers, List<String> levels) {
        if (bundles.size() == 1 && managers.files().size() == 1) {
            // The settings by themselves are not meant as a whole player.
            return;
        }
        String list = managers.source();
        levels.forEach(level -> absent.putIfAbsent(list + level, new AbsentBundle(level, list, Optional.empty())));
    }

    private void index(OpenBundle bundle) {
        Stream.concat(
                        Stream.of(bundle.name(), bundle.node().name()),
                        bundle.entries().stream().map(entry -> External.baseName(entry.path())))
                .map(NameIndex::keyOf)
                .distinct()
                .forEach(name -> byAnyName
                        .computeIfAbsent(name, key -> new ArrayList<>(1))
                        .add(bundle));
    }

    private void compare(BundleList list, ListMatcher.Group group) {
        Set<String> homeRoots = group.homeRoots();
        for (Listed listed : group.listed()) {
            if (group.has(listed)) {
                continue;
            }
            List<OpenBundle> namesakes = namesakesOf(list, listed);
            if (namesakes.stream().noneMatch(bundle -> standsIn(bundle, list, listed, homeRoots))) {
                // A manifest bundle and its text say the same.
                absent.putIfAbsent(
                        list.folder() + listed.name(),
                        new AbsentBundle(
                                listed.name(),
                                list.source(),
                                namesakes.stream().findFirst().map(OpenBundle::source)));
            }
        }
    }

    private List<OpenBundle> namesakesOf(BundleList list, Listed listed) {
        return Stream.concat(
                        Stream.of(listed.name()),
                        listed.innerNames().stream()
                                .flatMap(name -> Stream.concat(Stream.of(name), CabNames.of(name).stream())))
                .flatMap(name -> byAnyName.getOrDefault(NameIndex.keyOf(name), List.of()).stream())
                .filter(bundle -> placement.isForPlatformOf(list, bundle))
                .toList();
    }

    /** Tells whether a game may load a bundle from a file that does not have the listed path. */
    private boolean standsIn(OpenBundle bundle, BundleList list, Listed listed, Set<String> homeRoots) {
        if (hasNoOwnPath(bundle)) {
            return true;
        }
        String name = bundle.node().name();
        if (!name.equals(External.baseName(listed.path()))) {
            return homeRoots.isEmpty() && !isNearMiss(name, listed);
        }
        boolean flattened = !NameIndex.keyOf(bundle.source()).endsWith(NameIndex.keyOf(listed.path()));
        return flattened
                && !placement.isMisplaced(bundle, list, listed)
                && (homeRoots.isEmpty()
                        || (list.isCatalog() && !homeRoots.contains(ListMatcher.rootOf(bundle.node()))));
    }

    /** A download cache, a file of several bundles and a content archive each find a bundle by other means. */
    private static boolean hasNoOwnPath(OpenBundle bundle) {
        return bundle.node().name().matches("__data|@\\d+")
                || (bundle.archive().isPresent()
                        && bundle.context().contentDirectory().isPresent());
    }

    /** Tells a leftover, another case or an older version from a name that a studio chose. */
    private static boolean isNearMiss(String fileName, Listed listed) {
        String name = NameIndex.keyOf(fileName);
        String wanted = NameIndex.keyOf(External.baseName(listed.path()));
        return LEFTOVER.matcher(name).find()
                || BundleNames.withoutHashes(name).equals(BundleNames.withoutHashes(wanted));
    }
}
