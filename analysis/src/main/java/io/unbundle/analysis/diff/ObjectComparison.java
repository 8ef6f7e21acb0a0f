package io.unbundle.analysis.diff;

import io.unbundle.Build;
import io.unbundle.analysis.diff.FieldComparison.Difference;
import io.unbundle.analysis.diff.ObjectChange.Details;
import io.unbundle.analysis.facts.Tables;
import io.unbundle.model.ClassIds;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the objects that differ, by their hashes and references, and reads only those to say how. */
final class ObjectComparison {
    private final ComparedBuild before;
    private final ComparedBuild after;
    private final PairTable bundlePairs;
    private final Build threads;
    private final PairTable pairs;
    /** The bundles of the new build whose bytes must differ. */
    private final BitSet touched = new BitSet();

    private final List<Found> found = new ArrayList<>();

    /**
     * A change, and what tells how far it reaches.
     *
     * @param content a hash that the object's copies share
     * @param size the object's bytes
     * @param bundles the bundles of the new build that it is in, or has left
     */
    record Found(ObjectChange change, long content, long size, List<Integer> bundles) {}

    ObjectComparison(ComparedBuild before, ComparedBuild after, PairTable bundlePairs, Build threads) {
        this.before = before;
        this.after = after;
        this.bundlePairs = bundlePairs;
        this.threads = threads;
        pairs = ObjectPairing.of(before, after);
        compareEach(IntStream.range(0, after.graph.size()).filter(fresh -> !after.isTable(fresh)));
        for (int old = 0; old < before.graph.size(); old++) {
            if (pairs.newOf(old) == PairTable.NONE && !before.isTable(old)) {
                add(describe(Change.REMOVED, old, PairTable.NONE, Details.NONE));
            }
        }
        compareEach(IntStream.range(0, after.graph.size())
                .filter(fresh -> after.isTable(fresh) && pairs.oldOf(fresh) != PairTable.NONE));
    }

    List<Found> found() {
        return found;
    }

    boolean touches(int bundle) {
        return touched.get(bundle);
    }

    private void compareEach(IntStream objects) {
        int[] suspects = objects.filter(this::mayDiffer).toArray();
        List<Optional<Found>> changes = new ArrayList<>(Collections.nCopies(suspects.length, Optional.empty()));
        threads.forEachIndex(suspects.length, i -> changes.set(i, changeOf(suspects[i])));
        changes.forEach(change -> change.ifPresent(this::add));
    }

    private void add(Found change) {
        found.add(change);
        change.bundles.forEach(touched::set);
    }

    private boolean mayDiffer(int fresh) {
        int old = pairs.oldOf(fresh);
        if (old == PairTable.NONE) {
            return true;
        }
        LinkComparison links = new LinkComparison(before, after, pairs, old);
        if (!after.isTable(fresh) && links.leadElsewhere()) {
            touched.set(after.fileOf(fresh).bundle());
        }
        return before.place(old) != after.place(fresh)
                || before.paths(old) != after.paths(fresh)
                || differs(old, links);
    }

    private boolean differs(int old, LinkComparison links) {
        return before.graph.ownHash(old) != after.graph.ownHash(pairs.newOf(old)) || !links.allSame();
    }

    private Optional<Found> changeOf(int fresh) {
        int old = pairs.oldOf(fresh);
        if (old == PairTable.NONE) {
            return Optional.of(describe(Change.ADDED, old, fresh, Details.NONE));
        }
        LinkComparison links = new LinkComparison(before, after, pairs, old);
        boolean readable = before.graph.isRead(old) && after.graph.isRead(fresh);
        boolean differs = readable && differs(old, links);
        List<Difference> fields = differs ? fieldsOf(old, links) : List.of();
        if (after.isTable(fresh) && readable && fields.isEmpty() && !(differs && tableDiffers(old, links))) {
            return Optional.empty();
        }
        Details details = new Details(
                fields.stream().map(Difference::field).toList(),
                fields.stream().flatMap(field -> field.values().stream()).toList(),
                before.graph.streamHash(old) != after.graph.streamHash(fresh),
                before.paths(old) != after.paths(fresh),
                differs ? variantsOf(old, fresh) : List.of());
        Change change = before.place(old) == after.place(fresh) ? Change.CHANGED : Change.MOVED;
        return Optional.of(describe(change, old, fresh, details));
    }

    private List<Difference> fieldsOf(int old, LinkComparison links) {
        int fresh = pairs.newOf(old);
        Optional<Value> oldValue = before.read(old, Asset::read);
        Optional<Value> newValue = oldValue.flatMap(value -> after.read(fresh, Asset::read));
        if (oldValue.isEmpty() || newValue.isEmpty()) {
            return List.of();
        }
        if (!after.isTable(fresh)) {
            return FieldComparison.of(oldValue.get(), newValue.get(), links, Set.of());
        }
        List<Difference> fields =
                new ArrayList<>(FieldComparison.of(oldValue.get(), newValue.get(), links, Tables.RESTATED));
        if (!before.read(old, Tables::scenePaths).equals(after.read(fresh, Tables::scenePaths))) {
            fields.add(new Difference("m_Container"));
        }
        if (preloadsOthers(old, links)) {
            Stream.of("m_PreloadTable", "m_Assets", "m_DependentAssets")
                    .filter(newValue.get()::has)
                    .map(Difference::new)
                    .forEach(fields::add);
        }
        return List.copyOf(fields);
    }

    /** An index has a hash in place of a table's fields. */
    private boolean tableDiffers(int old, LinkComparison links) {
        return before.graph.asset(old).isEmpty()
                && (before.graph.tableHash(old) != after.graph.tableHash(pairs.newOf(old))
                        || preloadsOthers(old, links));
    }

    /** What is preloaded follows from the objects, and is news only where none of them has changed. */
    private boolean preloadsOthers(int old, LinkComparison links) {
        return bundlesOf(old, pairs.newOf(old)).stream().noneMatch(touched::get) && !links.sameSet();
    }

    private List<VariantChange> variantsOf(int old, int fresh) {
        if (!Shader.TYPE.includes(after.graph.classId(fresh))) {
            return List.of();
        }
        return before.graph
                .variants(old)
                .flatMap(olds -> after.graph.variants(fresh).map(news -> VariantChange.between(olds, news)))
                .orElse(List.of());
    }

    private List<Integer> bundlesOf(int old, int fresh) {
        return IntStream.of(
                        old == PairTable.NONE
                                ? old
                                : bundlePairs.newOf(before.fileOf(old).bundle()),
                        fresh == PairTable.NONE ? fresh : after.fileOf(fresh).bundle())
                .filter(bundle -> bundle != PairTable.NONE)
                .boxed()
                .toList();
    }

    private Found describe(Change change, int old, int fresh, Details details) {
        boolean was = old != PairTable.NONE;
        boolean is = fresh != PairTable.NONE;
        ComparedBuild side = is ? after : before;
        int latest = is ? fresh : old;
        ObjectChange described = new ObjectChange(
                change,
                was ? before.graph.asset(old) : Optional.empty(),
                is ? after.graph.asset(fresh) : Optional.empty(),
                was ? Optional.of(before.describe(old)) : Optional.empty(),
                side.describe(latest),
                ClassIds.name(side.graph.classId(latest)),
                side.graph.ownerName(latest),
                (is ? after.graph.totalSize(fresh) : 0) - (was ? before.graph.totalSize(old) : 0),
                details);
        return new Found(described, side.graph.ownHash(latest), side.graph.totalSize(latest), bundlesOf(old, fresh));
    }
}
