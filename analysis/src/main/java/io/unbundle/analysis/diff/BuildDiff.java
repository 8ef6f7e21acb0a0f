package io.unbundle.analysis.diff;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Select;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Tells what differs between two builds. Compression, stream offsets, path ids, hashes in file names and the order of
 * tables are no differences, and an object does not differ because something that it refers to does. It is immutable.
 * What cannot be read is never thrown, but joins the problems of its build.
 */
public final class BuildDiff {
    private final ObjectGraph before;
    private final ObjectGraph after;
    private final List<ObjectChange> objects;
    private final List<BundleChange> bundles = new ArrayList<>();
    private final CatalogComparison catalogs;
    private final boolean complete;

    private BuildDiff(ObjectGraph before, ObjectGraph after) {
        this.before = before;
        this.after = after;
        BundlePairing pairing = new BundlePairing(before, after);
        ObjectComparison comparison = new ObjectComparison(
                new ComparedBuild(before, pairing, false), new ComparedBuild(after, pairing, true));
        objects = comparison.changes();
        DependencyComparison dependencies = new DependencyComparison(before.build(), after.build(), pairing);
        for (Bundle fresh : after.build().bundles()) {
            Optional<Bundle> old = pairing.partnerOf(fresh);
            boolean renamed =
                    old.filter(bundle -> pairing.isRenamed(bundle, fresh)).isPresent();
            Change kind = old.isEmpty() ? Change.ADDED : renamed ? Change.MOVED : Change.CHANGED;
            BundleChange change = dependencies.describe(kind, old, fresh);
            boolean touched =
                    comparison.touches(fresh) || old.filter(comparison::touches).isPresent();
            boolean rewired = !change.addedDependencies().isEmpty()
                    || !change.removedDependencies().isEmpty();
            if (kind != Change.CHANGED || touched || rewired) {
                bundles.add(change);
            }
        }
        for (Bundle old : before.build().bundles()) {
            if (pairing.partnerOf(old).isEmpty()) {
                bundles.add(new BundleChange(Change.REMOVED, Optional.of(old), Optional.empty(), List.of(), List.of()));
            }
        }
        catalogs = new CatalogComparison(before.build(), after.build());
        complete =
                before.build().problems().isEmpty() && after.build().problems().isEmpty();
    }

    /** Scans and compares two builds. A bundle that has the same bytes in both is scanned only once. */
    public static BuildDiff of(Build before, Build after) {
        List<ObjectGraph> graphs = ObjectGraph.scanBoth(before, after);
        return new BuildDiff(graphs.get(0), graphs.get(1));
    }

    /** Compares two builds that are scanned and still open. Only objects that differ are read again. */
    public static BuildDiff of(ReferenceGraph before, ReferenceGraph after) {
        return new BuildDiff(ObjectGraph.of(before), ObjectGraph.of(after));
    }

    /** Returns the objects that differ: those of the new build in its order, then removed ones, then tables. */
    public List<ObjectChange> objects() {
        return objects;
    }

    /** Returns the objects that differ and pass a filter, the first for the old build or the second for the new one. */
    public List<ObjectChange> objects(Predicate<Asset> inOld, Predicate<Asset> inNew) {
        return objects.stream()
                .filter(change -> change.after()
                        .filter(inNew)
                        .or(() -> change.before().filter(inOld))
                        .isPresent())
                .toList();
    }

    /** Returns the old and new size of each class that has an object that differs, the greatest change first. */
    public List<SizeChange> types() {
        return types(Select.all(), Select.all());
    }

    /** Returns the sizes of {@link #types()}, counting only the objects that pass the filter of their build. */
    public List<SizeChange> types(Predicate<Asset> inOld, Predicate<Asset> inNew) {
        Map<String, Long> oldSizes = sizesByType(before, inOld);
        Map<String, Long> newSizes = sizesByType(after, inNew);
        return objects(inOld, inNew).stream()
                .map(change -> change.asset().type())
                .distinct()
                .map(type -> new SizeChange(type, oldSizes.getOrDefault(type, 0L), newSizes.getOrDefault(type, 0L)))
                .sorted(Comparator.comparingLong(type -> -Math.abs(type.growth())))
                .toList();
    }

    private static Map<String, Long> sizesByType(ObjectGraph graph, Predicate<Asset> filter) {
        Map<String, Long> sizes = new HashMap<>();
        for (int object : graph.indexesOf(filter)) {
            sizes.merge(graph.asset(object).type(), graph.totalSize(object), Long::sum);
        }
        return sizes;
    }

    /** Returns the bundles that differ: those of the new build in its order, then removed ones. */
    public List<BundleChange> bundles() {
        return List.copyOf(bundles);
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

    /** Returns the stored bytes of the bundles that a player of the old build must fetch to have the new one. */
    public long downloadSize() {
        return bundles.stream().mapToLong(BundleChange::downloadSize).sum();
    }

    /** Tells whether nothing differs. */
    public boolean isEmpty() {
        return Stream.of(objects, bundles, catalogs.addresses, catalogs.added, catalogs.removed)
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
