package io.unbundle.analysis.diff;

import io.unbundle.Bundle;
import io.unbundle.analysis.diff.FieldComparison.Difference;
import io.unbundle.analysis.diff.ObjectChange.Details;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.graph.Role;
import io.unbundle.model.AssetBundle;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the objects that differ, by their hashes and references, and reads only those to say how. */
final class ObjectComparison {
    /** What a table says again of its bundle's name, objects and dependencies, in an order that follows path ids. */
    private static final Set<String> RESTATED = Set.of(
            "m_Name",
            "m_AssetBundleName",
            "m_PreloadTable",
            "m_Container",
            "m_Dependencies",
            "m_SceneHashes",
            "m_Assets",
            "m_DependentAssets");

    private final ComparedBuild before;
    private final ComparedBuild after;
    private final PairTable pairs;

    /** The bundles of either build whose bytes must differ. */
    private final Set<Bundle> touched = new HashSet<>();

    private final List<ObjectChange> changes = new ArrayList<>();

    ObjectComparison(ComparedBuild before, ComparedBuild after) {
        this.before = before;
        this.after = after;
        pairs = ObjectPairing.of(before, after);
        compareEach(IntStream.range(0, after.graph.size()).filter(fresh -> !isTable(after, fresh)));
        for (int old = 0; old < before.graph.size(); old++) {
            if (pairs.newOf(old) == PairTable.NONE && !isTable(before, old)) {
                add(alone(Change.REMOVED, before.graph, old));
            }
        }
        compareEach(IntStream.range(0, after.graph.size())
                .filter(fresh -> isTable(after, fresh) && pairs.oldOf(fresh) != PairTable.NONE));
    }

    List<ObjectChange> changes() {
        return List.copyOf(changes);
    }

    boolean touches(Bundle bundle) {
        return touched.contains(bundle);
    }

    private static boolean isTable(ComparedBuild side, int object) {
        return side.graph.role(object) == Role.TABLE;
    }

    private void compareEach(IntStream objects) {
        int[] suspects = objects.filter(this::mayDiffer).toArray();
        List<Optional<ObjectChange>> found = new ArrayList<>(Collections.nCopies(suspects.length, Optional.empty()));
        after.graph.build().forEachIndex(suspects.length, i -> found.set(i, changeOf(suspects[i])));
        found.forEach(change -> change.ifPresent(this::add));
    }

    private void add(ObjectChange change) {
        changes.add(change);
        change.before().ifPresent(asset -> touched.add(before.graph.build().bundleOf(asset.file())));
        change.after().ifPresent(asset -> touched.add(after.graph.build().bundleOf(asset.file())));
    }

    private boolean mayDiffer(int fresh) {
        int old = pairs.oldOf(fresh);
        if (old == PairTable.NONE) {
            return true;
        }
        LinkComparison links = new LinkComparison(before, after, pairs, old);
        if (!isTable(after, fresh) && links.leadElsewhere()) {
            touched.add(after.graph.bundle(fresh));
        }
        return before.place(old) != after.place(fresh)
                || before.paths(old) != after.paths(fresh)
                || differs(old, links);
    }

    private boolean differs(int old, LinkComparison links) {
        return before.graph.ownHash(old) != after.graph.ownHash(pairs.newOf(old)) || !links.allSame();
    }

    private Optional<ObjectChange> changeOf(int fresh) {
        int old = pairs.oldOf(fresh);
        if (old == PairTable.NONE) {
            return Optional.of(alone(Change.ADDED, after.graph, fresh));
        }
        LinkComparison links = new LinkComparison(before, after, pairs, old);
        boolean readable = before.graph.isRead(old) && after.graph.isRead(fresh);
        List<Difference> fields = readable && differs(old, links) ? fieldsOf(old, links) : List.of();
        if (isTable(after, fresh) && readable && fields.isEmpty()) {
            return Optional.empty();
        }
        Details details = new Details(
                fields.stream().map(Difference::field).toList(),
                fields.stream().flatMap(field -> field.values().stream()).toList(),
                before.graph.streamHash(old) != after.graph.streamHash(fresh),
                before.paths(old) != after.paths(fresh),
                fields.isEmpty() ? List.of() : variantsOf(old, fresh));
        return Optional.of(new ObjectChange(
                before.place(old) == after.place(fresh) ? Change.CHANGED : Change.MOVED,
                Optional.of(before.graph.asset(old)),
                Optional.of(after.graph.asset(fresh)),
                after.graph.name(after.graph.owner(fresh)),
                after.graph.totalSize(fresh) - before.graph.totalSize(old),
                details));
    }

    private List<Difference> fieldsOf(int old, LinkComparison links) {
        int fresh = pairs.newOf(old);
        Optional<Value> newValue = read(after, fresh, Asset::read);
        Optional<Value> oldValue = newValue.flatMap(value -> read(before, old, Asset::read));
        if (oldValue.isEmpty() || newValue.isEmpty()) {
            return List.of();
        }
        if (!isTable(after, fresh)) {
            return FieldComparison.of(oldValue.get(), newValue.get(), links, Set.of());
        }
        List<Difference> fields = new ArrayList<>(FieldComparison.of(oldValue.get(), newValue.get(), links, RESTATED));
        if (!read(before, old, ObjectComparison::scenePaths).equals(read(after, fresh, ObjectComparison::scenePaths))) {
            fields.add(new Difference("m_Container"));
        }
        // What is preloaded follows from the objects, and is news only where none of them has changed.
        boolean explained = touches(after.graph.bundle(fresh)) || touches(before.graph.bundle(old));
        if (!explained && !links.sameSet()) {
            Stream.of("m_PreloadTable", "m_Assets", "m_DependentAssets")
                    .filter(newValue.get()::has)
                    .map(Difference::new)
                    .forEach(fields::add);
        }
        return List.copyOf(fields);
    }

    /** A scene is no object, so only the table can tell that its path has changed. */
    private static Set<String> scenePaths(Asset table) {
        List<AssetBundle.Entry> entries =
                table.is(AssetBundle.TYPE) ? table.as(AssetBundle.TYPE).entries() : List.of();
        return entries.stream()
                .filter(entry -> entry.asset().isNull())
                .map(AssetBundle.Entry::path)
                .collect(Collectors.toSet());
    }

    private List<VariantChange> variantsOf(int old, int fresh) {
        if (!after.graph.asset(fresh).is(Shader.TYPE)) {
            return List.of();
        }
        return read(before, old, VariantChange::codeByVariant)
                .flatMap(oldCode -> read(after, fresh, VariantChange::codeByVariant)
                        .map(newCode -> VariantChange.between(oldCode, newCode)))
                .orElse(List.of());
    }

    private static <T> Optional<T> read(ComparedBuild side, int object, Function<Asset, T> reading) {
        Asset asset = side.graph.asset(object);
        return side.graph.build().attempt(asset, () -> reading.apply(asset));
    }

    private static ObjectChange alone(Change change, ObjectGraph graph, int object) {
        Optional<Asset> asset = Optional.of(graph.asset(object));
        String name = graph.name(graph.owner(object));
        return change == Change.ADDED
                ? new ObjectChange(change, Optional.empty(), asset, name, graph.totalSize(object), Details.NONE)
                : new ObjectChange(change, asset, Optional.empty(), name, -graph.totalSize(object), Details.NONE);
    }
}
