package io.unbundle.layout;

import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.UnityVersion;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Searches every tree that a class has had, for a file whose hash is not that of its own release. The releases at which
 * the tree may change are those that the gates of the class, and of all structs inside it, mention.
 */
final class ClassHistory {
    private final Struct root;
    private final LayoutSource definitions;
    private final NavigableSet<UnityVersion> changes = new TreeSet<>();
    private final Set<Edition> editions = EnumSet.of(Edition.UNITY);
    private final Set<String> visited = new HashSet<>();
    private final Map<String, Hash128> hashes = new HashMap<>();

    ClassHistory(Struct root, LayoutSource definitions) {
        this.root = root;
        this.definitions = definitions;
        changes.addAll(List.of(Gate.NO_START, Gate.UNITY_5));
        visit(ReleaseTreeBuilder.PADDED_VECTORS);
        visit(root.gate());
        visit(root.lines());
    }

    /** Returns the releases between which the tree stays the same. */
    NavigableSet<UnityVersion> changes() {
        return changes;
    }

    @Nullable
    TypeNode find(Hash128 wanted, @Nullable UnityVersion release) {
        UnityVersion own = Objects.requireNonNull(changes.floor(release == null ? Gate.NO_END : release));
        for (Target target : likeliestFirst(own)) {
            TypeNode tree = target.has(root) ? match(wanted, target) : null;
            if (tree != null) {
                return tree;
            }
        }
        return null;
    }

    private List<Target> likeliestFirst(UnityVersion own) {
        List<Target> targets = new ArrayList<>();
        for (Edition edition : editions) {
            targets.add(new Target(own, edition, null));
        }
        List<UnityVersion> others = newerAndOlderByTurns(own);
        for (Edition edition : editions) {
            for (UnityVersion other : others) {
                targets.add(new Target(other, edition, null));
            }
        }
        // A patch release that is newer than the layouts may have been given a change from a later release.
        for (UnityVersion later : changes.tailSet(own, false)) {
            for (Edition edition : editions) {
                targets.add(new Target(
                        own, edition, new Target.Change(Objects.requireNonNull(changes.lower(later)), later)));
            }
        }
        return targets;
    }

    private List<UnityVersion> newerAndOlderByTurns(UnityVersion own) {
        List<UnityVersion> order = new ArrayList<>();
        Iterator<UnityVersion> newer = changes.tailSet(own, false).iterator();
        Iterator<UnityVersion> older = changes.headSet(own, false).descendingIterator();
        while (newer.hasNext() || older.hasNext()) {
            if (newer.hasNext()) {
                order.add(newer.next());
            }
            if (older.hasNext()) {
                order.add(older.next());
            }
        }
        return order;
    }

    /** Keeps each hash but no tree, so that a file with many unknown hashes costs little time or memory. */
    private @Nullable TypeNode match(Hash128 wanted, Target target) {
        // Not the record itself, whose generated methods are linked at run time, which slows the command's start.
        Target.Change backport = target.backport();
        String key = target.release() + " " + target.edition() + " " + (backport == null ? "" : backport.after());
        Hash128 known = hashes.get(key);
        if (known != null && !known.equals(wanted)) {
            return null;
        }
        ReleaseTreeBuilder.Hashed built = new ReleaseTreeBuilder(target, definitions).buildHashed(root);
        hashes.put(key, built.hash());
        return built.hash().equals(wanted) ? built.tree() : null;
    }

    private void visit(List<LayoutLine> lines) {
        for (LayoutLine line : lines) {
            visit(line.gate());
            visit(line.body());
            if (line.kind().takesType()) {
                visit(line.type());
            }
        }
    }

    /** Notes each release and edition at which a gate may open or close. */
    private void visit(Gate gate) {
        if (gate instanceof Gate.Range range) {
            changes.addAll(List.of(range.from(), range.end()));
        } else if (gate instanceof Gate.Only only) {
            editions.add(only.only());
        } else if (gate instanceof Gate.Not not) {
            visit(not.gate());
        } else if (gate instanceof Gate.Any any) {
            any.alternatives().forEach(this::visit);
        }
    }

    private void visit(LayoutType type) {
        Struct struct = visited.add(type.name()) ? definitions.find(type.name()) : null;
        if (struct != null) {
            visit(struct.lines());
        }
        for (LayoutType argument : type.arguments()) {
            visit(argument);
        }
    }
}
