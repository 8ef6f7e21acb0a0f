package io.unbundle.analysis.diff;

import io.unbundle.Build;
import io.unbundle.Select;
import io.unbundle.analysis.facts.BuildFacts;
import io.unbundle.analysis.facts.ObjectFacts;
import io.unbundle.analysis.facts.OpenFacts;
import io.unbundle.analysis.facts.Patch;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.sqlite.IndexedBuild;
import io.unbundle.error.UsageException;
import io.unbundle.internal.Lazy;
import io.unbundle.model.ClassIds;
import io.unbundle.serialized.Asset;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Tells what differs between two builds, and what a player of the old one must fetch. Compression, stream offsets, path
 * ids, hashes in file names and the order of tables are no differences, and an object does not differ because something
 * that it refers to does. It is immutable. What cannot be read is never thrown, but joins the problems of its build.
 */
public final class BuildDiff {
    private final BuildFacts before;
    private final BuildFacts after;
    private final List<ObjectChange> objects;
    private final List<BundleChange> bundles;
    private final List<FileChange> files;
    private final CatalogComparison catalogs;
    private final List<PatchCause> causes;
    private final boolean complete;

    private BuildDiff(BuildFacts before, OpenFacts open) {
        this.before = before;
        after = before.comparable(open);
        Build threads = open.build();
        ComparedBuild old = new ComparedBuild(before);
        ComparedBuild fresh = new ComparedBuild(after);
        BundlePairing pairing = new BundlePairing(old, fresh);
        // Pairing objects takes one thread, and the others hash the files meanwhile.
        Lazy<ObjectComparison> comparison = new Lazy<>(() -> new ObjectComparison(old, fresh, pairing.pairs, threads));
        Lazy<Patch> patch = new Lazy<>(() -> Patch.between(before, after, threads));
        threads.forEachIndex(2, task -> (task == 0 ? comparison : patch).get());

        ObjectComparison compared = comparison.get();
        objects = compared.found().stream().map(ObjectComparison.Found::change).toList();
        files = FileComparison.of(before, after, threads);
        catalogs = new CatalogComparison(before.catalogs(), after.catalogs());
        BundleComparison bundleComparison = new BundleComparison(old, fresh, pairing, catalogs.inBothOrNeither);
        Map<Integer, BundleChange> present = bundleComparison.changes(compared::touches);
        List<BundleChange> removed = bundleComparison.removed();
        bundles = Stream.concat(present.values().stream(), removed.stream()).toList();
        causes = new CauseFinder(before, after, pairing.pairs, patch.get())
                .causesOf(compared.found(), files, present, removed, catalogs);
        complete = before.problems().isEmpty() && after.problems().isEmpty();
    }

    /** Scans and compares two builds. A bundle that has the same bytes in both is scanned only once. */
    public static BuildDiff of(Build before, Build after) {
        List<ObjectGraph> graphs = ObjectGraph.scanBoth(before, after);
        return new BuildDiff(OpenFacts.of(graphs.get(0)), OpenFacts.of(graphs.get(1)));
    }

    /** Compares two builds that are scanned and still open. Only objects that differ are read again. */
    public static BuildDiff of(ReferenceGraph before, ReferenceGraph after) {
        return new BuildDiff(OpenFacts.of(ObjectGraph.of(before)), OpenFacts.of(ObjectGraph.of(after)));
    }

    /**
     * Compares a scanned build with the index of an old one. The changes are those that the old build itself would
     * give, without the fields that differ. Look at {@link IndexedBuild#problems} afterwards.
     *
     * @throws io.unbundle.error.UnbundleException if the index is damaged
     */
    public static BuildDiff of(IndexedBuild before, ReferenceGraph after) {
        return new BuildDiff(BuildFacts.of(before), OpenFacts.of(ObjectGraph.of(after)));
    }

    /** Returns the objects that differ: those of the new build in its order, then removed ones, then tables. */
    public List<ObjectChange> objects() {
        return objects;
    }

    /**
     * Returns the objects that differ and pass a filter, the first for the old build or the second for the new one.
     *
     * @throws UsageException if the old build is given as an index, and its filter is not {@link Select#all}
     */
    public List<ObjectChange> objects(Predicate<Asset> inOld, Predicate<Asset> inNew) {
        if (!(before instanceof OpenFacts) && !inOld.equals(Select.all())) {
            throw new UsageException("a filter needs the old build itself, and not its index");
        }
        return objects.stream()
                .filter(change -> change.after().filter(inNew).isPresent()
                        || (change.oldPlace().isPresent()
                                && change.before().map(inOld::test).orElse(true)))
                .toList();
    }

    /** Returns the old and new size of each class that has an object that differs, the greatest change first. */
    public List<SizeChange> types() {
        return types(Select.all(), Select.all());
    }

    /** Returns the sizes of {@link #types()}, counting only the objects that pass the filter of their build. */
    public List<SizeChange> types(Predicate<Asset> inOld, Predicate<Asset> inNew) {
        List<ObjectChange> changes = objects(inOld, inNew);
        Map<String, Long> oldSizes = sizesByType(before.objects(), inOld);
        Map<String, Long> newSizes = sizesByType(after.objects(), inNew);
        return changes.stream()
                .map(ObjectChange::type)
                .distinct()
                .map(type -> new SizeChange(type, oldSizes.getOrDefault(type, 0L), newSizes.getOrDefault(type, 0L)))
                .sorted(Comparator.comparingLong(type -> -Math.abs(type.growth())))
                .toList();
    }

    private static Map<String, Long> sizesByType(ObjectFacts graph, Predicate<Asset> filter) {
        Map<String, Long> sizes = new HashMap<>();
        for (int object : graph.select(filter)) {
            sizes.merge(ClassIds.name(graph.classId(object)), graph.totalSize(object), Long::sum);
        }
        return sizes;
    }

    /** Returns the bundles that differ: those of the new build in its order, then removed ones. */
    public List<BundleChange> bundles() {
        return bundles;
    }

    /** Returns the files that hold no objects and differ, apart from catalogs and manifests. */
    public List<FileChange> files() {
        return files;
    }

    /** Returns the addresses and labels that differ, in the catalogs that both builds have. */
    public List<AddressChange> addresses() {
        return List.copyOf(catalogs.addresses);
    }

    /** Returns the sources of the catalogs that only the new build has. */
    public List<String> addedCatalogs() {
        return List.copyOf(catalogs.added);
    }

    /** Returns the sources of the catalogs that only the old build has. */
    public List<String> removedCatalogs() {
        return List.copyOf(catalogs.removed);
    }

    /** Returns the bytes on disk of the whole old and new build, under the type {@code total}. */
    public SizeChange total() {
        return new SizeChange("total", before.downloadSize(), after.downloadSize());
    }

    /**
     * Returns the bytes of all files on disk that are new or have other bytes, which a player of the old build must
     * fetch whole. That can be more than 0 where nothing differs, as after a change of compression.
     */
    public long downloadSize() {
        return causes.stream().mapToLong(PatchCause::downloadSize).sum();
    }

    /** Returns why those files must be fetched, the costliest cause first. */
    public List<PatchCause> causes() {
        return causes;
    }

    /** Tells whether nothing differs. */
    public boolean isEmpty() {
        return Stream.of(objects, bundles, files, catalogs.addresses, catalogs.added, catalogs.removed)
                .allMatch(List::isEmpty);
    }

    /**
     * Tells whether both builds could be read. If not, objects without a layout were compared by their stored bytes,
     * and those of an unreadable file count as absent.
     */
    public boolean isComplete() {
        return complete;
    }
}
