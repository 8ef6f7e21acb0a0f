package io.unbundle.listing;

import io.unbundle.Problem;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.SlashPath;
import io.unbundle.listing.BundleList.Listed;
import io.unbundle.scan.InputFile;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Tells the catalogs and manifests that a game would load from their earlier versions. Lists of other content, such as
 * a DLC's, are no versions of each other, and nor are those in different folders, but for a player's and its server's.
 */
final class CurrentLists {
    private static final Pattern VERSIONED = Pattern.compile("(.*?_v?)(\\d+(?:[._-]\\d+)*)\\.\\w+");
    private static final BigInteger EARLIEST_YEAR = BigInteger.valueOf(2000);

    private final CatalogPointers pointers;
    private final ListMatcher placement;
    private final Set<Path> given;
    private final List<Version> current = new ArrayList<>();

    final List<Outdated> outdated = new ArrayList<>();
    final List<Problem> doubts = new ArrayList<>();

    /** A list that another has replaced, with where its bundles are. */
    record Outdated(InputFile file, BundleList successor, String reason, List<ListMatcher.Group> groups) {}

    private record Version(BundleList list, Lazy<Map<String, String>> byKey) {}

    /** What speaks for a list, the strongest first. */
    private enum Sign {
        GIVEN("you gave that one by its path"),
        LATEST("the game's settings or version file names that one"),
        PLAYERS_OWN("that one is the player's own"),
        NAMED_AS_FOLDER("that one is named as its folder is");

        final String reason;

        Sign(String reason) {
            this.reason = reason;
        }
    }

    CurrentLists(CatalogPointers pointers, ListMatcher placement, List<Path> given) {
        this.pointers = pointers;
        this.placement = placement;
        this.given = given.stream().map(CurrentLists::absolute).collect(Collectors.toSet());
    }

    /** Returns the order to {@link #offer} lists in, so that only the current ones are ever held in memory. */
    Comparator<InputFile> likeliestFirst() {
        return Arrays.stream(Sign.values())
                .map(sign -> Comparator.comparing((InputFile file) -> !has(file, sign)))
                .reduce(Comparator::thenComparing)
                .orElseThrow()
                .thenComparing(CurrentLists::versionOf, (a, b) -> Arrays.compare(b, a));
    }

    List<BundleList> lists() {
        return current.stream().map(Version::list).toList();
    }

    /** Takes a list, and tells whether it counts. */
    boolean offer(BundleList list) {
        Version offered = new Version(list, new Lazy<>(list::versionByKey));
        List<BundleList> rivals = current.stream()
                .filter(known -> areVersions(known, offered))
                .map(Version::list)
                .toList();
        for (BundleList rival : rivals) {
            Optional<String> reason = reasonFor(rival.file(), list.file());
            if (reason.isPresent()) {
                outdated.add(new Outdated(list.file(), rival, reason.get(), placement.locate(list)));
                return false;
            }
        }
        rivals.stream()
                .filter(rival -> !has(rival.file(), Sign.LATEST) || !has(list.file(), Sign.LATEST))
                .filter(rival -> !Collections.disjoint(foldersOf(rival), foldersOf(list)))
                .findFirst()
                .ifPresent(rival -> doubts.add(new Problem(
                        list.source(),
                        "it and " + rival.file().name() + " list different bundles for the same content, and nothing"
                                + " says which is current; give the path of the current one as well as the folder")));
        current.add(offered);
        return true;
    }

    /** Takes out the lists that are only copies, once all have been offered. */
    void dropBackups() {
        CatalogBackup backups = new CatalogBackup(pointers, placement, list -> has(list.file(), Sign.GIVEN));
        for (Version each : current.size() > 1 ? List.copyOf(current) : List.<Version>of()) {
            backups.originalOf(each.list, lists()).ifPresent(original -> {
                current.removeIf(known -> known.list.source().equals(each.list.source()));
                doubts.removeIf(doubt -> doubt.location().equals(each.list.source()));
                outdated.add(new Outdated(each.list.file(), original, "this is a copy of that one", List.of()));
            });
        }
    }

    private boolean areVersions(Version known, Version offered) {
        BundleList first = known.list;
        BundleList second = offered.list;
        if (first.isCatalog() != second.isCatalog()
                || !(first.folder().equals(second.folder()) || updates(first, second))) {
            return false;
        }
        Map<String, String> one = known.byKey.get();
        Map<String, String> other = offered.byKey.get();
        List<String> shared = one.keySet().stream().filter(other::containsKey).toList();
        return 2 * shared.size() > Math.min(one.size(), other.size())
                && (shared.stream().anyMatch(key -> !Objects.equals(one.get(key), other.get(key)))
                        || (areNumbered(first.file(), second.file())
                                && !namesOf(first).equals(namesOf(second))));
    }

    /** A player replaces its own catalog with the remote one that its settings name. Many games share that name. */
    private boolean updates(BundleList remote, BundleList local) {
        return CatalogFiles.isPlayerCatalog(local.file())
                && !CatalogFiles.isPlayerCatalog(remote.file())
                && pointers.settingsName(local.file(), remote.file());
    }

    private Optional<String> reasonFor(InputFile first, InputFile second) {
        for (Sign sign : Sign.values()) {
            if (has(first, sign) && !has(second, sign)) {
                return Optional.of(sign.reason);
            }
        }
        return areNumbered(first, second)
                        && !has(second, Sign.LATEST)
                        && Arrays.compare(versionOf(first), versionOf(second)) > 0
                ? Optional.of("that one has the higher version in its name")
                : Optional.empty();
    }

    private boolean has(InputFile file, Sign sign) {
        return switch (sign) {
            case GIVEN -> file.path() != null && given.contains(absolute(file.path()));
            case LATEST -> pointers.nameAsLatest(file);
            case PLAYERS_OWN -> pointers.settingsName(file, file);
            case NAMED_AS_FOLDER -> ListMatcher.isNamedAsItsFolder(file);
        };
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    /** Addressables name a catalog by the time or by the player's version, and those two have no order. */
    private static boolean areNumbered(InputFile first, InputFile second) {
        Matcher one = VERSIONED.matcher(first.name());
        Matcher other = VERSIONED.matcher(second.name());
        return one.matches()
                && other.matches()
                && one.group(1).equals(other.group(1))
                && isDated(first) == isDated(second);
    }

    private static boolean isDated(InputFile file) {
        BigInteger[] version = versionOf(file);
        return version.length > 1 && version[0].compareTo(EARLIEST_YEAR) >= 0;
    }

    private static BigInteger[] versionOf(InputFile file) {
        Matcher name = VERSIONED.matcher(file.name());
        return name.matches()
                ? Arrays.stream(name.group(2).split("\\D")).map(BigInteger::new).toArray(BigInteger[]::new)
                : new BigInteger[0];
    }

    private static Set<String> namesOf(BundleList list) {
        return list.all().stream().map(Listed::name).collect(Collectors.toSet());
    }

    private Set<String> foldersOf(BundleList list) {
        return placement.locate(list).stream()
                .flatMap(ListMatcher.Group::bundlesAtHome)
                .map(bundle -> SlashPath.folderOf(bundle.source()))
                .collect(Collectors.toSet());
    }
}
