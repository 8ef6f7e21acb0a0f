package io.unbundle.analysis.diff;

import io.unbundle.FileKind;
import io.unbundle.analysis.diff.PatchCause.Reason;
import io.unbundle.analysis.facts.BuildFacts;
import io.unbundle.analysis.facts.BuildFacts.FileFacts;
import io.unbundle.analysis.facts.BuildFacts.Need;
import io.unbundle.analysis.facts.Patch;
import io.unbundle.internal.SlashPath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Charges each file of a patch to one cause. An instance answers once. */
final class CauseFinder {
    private final BuildFacts after;
    private final List<FileFacts> files;
    /** The fetched files that hold each bundle, by their positions. */
    private final Map<Integer, List<Integer>> filesByBundle = new HashMap<>();

    /** The fetched file that holds each other file, by its source. */
    private final Map<String, List<Integer>> filesByPart = new HashMap<>();
    /** The fetched files that have replaced the holder of each old bundle and other file, by its source. */
    private final Map<String, List<Integer>> successors = new HashMap<>();

    private final Map<Key, Suspect> suspects = new LinkedHashMap<>();
    /** The bundles whose own content differs. */
    private final Set<Integer> changed = new TreeSet<>();

    private final Set<Integer> added = new HashSet<>();
    private final Set<Integer> rewired = new HashSet<>();
    private final Set<String> changedCatalogs = new HashSet<>();

    /** The copies of an object in several bundles have one key. */
    private record Key(Reason reason, String description, long content) {}

    /** A change, with its own size and the files that hold it. */
    private record Suspect(Key key, long size, Set<Integer> files) {}

    CauseFinder(BuildFacts before, BuildFacts after, PairTable bundlePairs, Patch patch) {
        this.after = after;
        files = patch.files();
        for (int i = 0; i < files.size(); i++) {
            int file = i;
            files.get(i)
                    .bundles()
                    .forEach(bundle -> filesByBundle
                            .computeIfAbsent(bundle, key -> new ArrayList<>(1))
                            .add(file));
            files.get(i).parts().forEach(part -> filesByPart.put(part.source(), List.of(file)));
        }
        findSuccessors(before, bundlePairs);
    }

    /** An archive's name may change with each build, but its bundles are paired. */
    private void findSuccessors(BuildFacts before, PairTable bundlePairs) {
        Map<String, List<Integer>> filesByPath = new HashMap<>();
        IntStream.range(0, files.size())
                .forEach(file -> filesByPath.put(files.get(file).path(), List.of(file)));
        for (FileFacts old : before.files()) {
            List<Integer> fetched = old.bundles().stream()
                    .flatMap(bundle -> Stream.ofNullable(filesByBundle.get(bundlePairs.newOf(bundle))))
                    .findFirst()
                    .orElse(filesByPath.getOrDefault(old.path(), List.of()));
            if (!fetched.isEmpty()) {
                old.parts().forEach(part -> successors.put(part.source(), fetched));
                old.bundles()
                        .forEach(bundle ->
                                successors.put(before.bundles().get(bundle).source(), fetched));
            }
        }
    }

    /** Returns the causes, the costliest first. The present bundles go by their numbers in the new build. */
    List<PatchCause> causesOf(
            List<ObjectComparison.Found> objects,
            List<FileChange> others,
            Map<Integer, BundleChange> present,
            List<BundleChange> removed,
            CatalogComparison catalogs) {
        objects.forEach(this::add);
        others.forEach(this::add);
        present.forEach(this::add);
        for (BundleChange bundle : removed) {
            Key key = new Key(Reason.OBJECT, "the bundle " + SlashPath.nameOf(bundle.source()) + " was removed", 0);
            suspect(key, bundle.oldDownloadSize(), successors.getOrDefault(bundle.source(), List.of()));
        }
        changedCatalogs.addAll(catalogs.added);
        catalogs.addresses.forEach(address -> changedCatalogs.add(address.catalog()));
        return causes();
    }

    private void add(ObjectComparison.Found found) {
        ObjectChange object = found.change();
        String subject = (object.type() + " " + object.name()).strip();
        Key key = new Key(Reason.OBJECT, subject + " " + verbOf(object.change()), found.content());
        for (int bundle : found.bundles()) {
            changed.add(bundle);
            suspect(key, found.size(), filesByBundle.getOrDefault(bundle, List.of()));
        }
    }

    private void add(FileChange file) {
        boolean isGone = file.change() == Change.REMOVED;
        String description = SlashPath.nameOf(file.source()) + " " + verbOf(file.change());
        suspect(
                new Key(Reason.FILE, description, 0),
                isGone ? file.oldDownloadSize() : file.downloadSize(),
                (isGone ? successors : filesByPart).getOrDefault(file.source(), List.of()));
    }

    private void add(int bundle, BundleChange change) {
        if (change.change() == Change.ADDED) {
            added.add(bundle);
            changed.add(bundle);
        } else if (change.change() == Change.CHANGED) {
            rewired.add(bundle);
        }
    }

    private static String verbOf(Change change) {
        return switch (change) {
            case ADDED -> "was added";
            case REMOVED -> "was removed";
            case CHANGED -> "changed";
            case MOVED -> "moved";
        };
    }

    private void suspect(Key key, long size, List<Integer> holders) {
        if (!holders.isEmpty()) {
            suspects.computeIfAbsent(key, same -> new Suspect(key, size, new HashSet<>(2)))
                    .files
                    .addAll(holders);
        }
    }

    private List<PatchCause> causes() {
        List<List<Suspect>> byFile = new ArrayList<>();
        files.forEach(file -> byFile.add(new ArrayList<>(1)));
        Map<Key, Long> reaches = new HashMap<>();
        suspects.forEach((key, suspect) -> reaches.put(key, sizeOf(suspect.files)));
        suspects.values()
                .forEach(suspect ->
                        suspect.files.forEach(file -> byFile.get(file).add(suspect)));
        Comparator<Suspect> weight = Comparator.comparingLong((Suspect each) -> reaches.getOrDefault(each.key, 0L))
                .thenComparingLong(Suspect::size);
        Map<Integer, Integer> origins = originsOfDependants();
        Map<Key, List<Integer>> charged = new LinkedHashMap<>();
        for (int i = 0; i < files.size(); i++) {
            FileFacts file = files.get(i);
            Key key = !file.bundles().isEmpty() && added.containsAll(file.bundles())
                    ? new Key(Reason.NEW_BUNDLE, "the bundle is new", 0)
                    : byFile.get(i).stream().max(weight).map(Suspect::key).orElseGet(() -> otherKeyOf(file, origins));
            charged.computeIfAbsent(key, same -> new ArrayList<>()).add(i);
        }
        return charged.entrySet().stream()
                .map(entry -> causeOf(entry.getKey(), entry.getValue(), byFile))
                .sorted(Comparator.comparingLong(PatchCause::downloadSize).reversed())
                .toList();
    }

    private PatchCause causeOf(Key key, List<Integer> charged, List<List<Suspect>> byFile) {
        long changes = charged.stream()
                .flatMap(file -> byFile.get(file).stream())
                .map(Suspect::key)
                .distinct()
                .count();
        List<String> sources =
                charged.stream().map(file -> files.get(file).source()).toList();
        int others = key.reason == Reason.NEW_BUNDLE ? 0 : (int) Math.max(0, changes - 1);
        return new PatchCause(key.reason, key.description, others, sources, sizeOf(charged));
    }

    private long sizeOf(Collection<Integer> some) {
        return some.stream().mapToLong(file -> files.get(file).size()).sum();
    }

    private Key otherKeyOf(FileFacts file, Map<Integer, Integer> origins) {
        Optional<Integer> origin = file.bundles().stream()
                .flatMap(bundle -> Stream.ofNullable(origins.get(bundle)))
                .findFirst();
        if (origin.isPresent()) {
            String needed = after.bundles().get(origin.get()).path();
            return new Key(Reason.DEPENDENCY, "only the needed bundle " + needed + " changed", 0);
        }
        if (file.bundles().stream().anyMatch(rewired::contains)) {
            return new Key(Reason.DEPENDENCY, "only the dependencies changed", 0);
        }
        boolean isCatalog =
                file.bundles().isEmpty() && file.parts().stream().allMatch(part -> part.kind() == FileKind.CATALOGS);
        return isCatalog || file.parts().stream().anyMatch(part -> changedCatalogs.contains(part.source()))
                ? new Key(Reason.CATALOG, "the catalog or manifest changed", 0)
                : new Key(Reason.STORAGE, "the same content is stored or named differently", 0);
    }

    /** Returns for each fetched bundle the nearest changed one that it needs, by way of other fetched ones. */
    private Map<Integer, Integer> originsOfDependants() {
        Map<Integer, List<Integer>> dependants = new HashMap<>();
        for (int bundle : new TreeSet<>(filesByBundle.keySet())) {
            for (Need need : after.needsOf(bundle)) {
                dependants
                        .computeIfAbsent(need.bundle(), key -> new ArrayList<>())
                        .add(bundle);
            }
        }
        Map<Integer, Integer> origins = new HashMap<>();
        Deque<Integer> open = new ArrayDeque<>(changed);
        while (!open.isEmpty()) {
            int needed = open.removeFirst();
            for (int bundle : dependants.getOrDefault(needed, List.of())) {
                if (!changed.contains(bundle)
                        && origins.putIfAbsent(bundle, origins.getOrDefault(needed, needed)) == null) {
                    open.add(bundle);
                }
            }
        }
        return origins;
    }
}
