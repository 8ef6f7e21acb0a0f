package io.unbundle.analysis.diff;

import io.unbundle.analysis.diff.PairTable.Ties;
import io.unbundle.analysis.graph.Role;
import io.unbundle.analysis.internal.Digest;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntConsumer;

/**
 * Tells which object of the new build is which of the old. Rules apply from the surest to the least sure, each to what
 * is left. From every pair, references lead to further pairs: this is how components and children find theirs.
 */
final class ObjectPairing {
    private final ComparedBuild before;
    private final ComparedBuild after;
    private final PairTable pairs;

    /** Pairs whose references are still to be followed. Hierarchies go first, as a script may be pointed elsewhere. */
    private final Deque<Integer> openHierarchy = new ArrayDeque<>();

    private final Deque<Integer> openOthers = new ArrayDeque<>();
    private int[] olds;
    private int[] news;

    private interface Key {
        long of(ComparedBuild side, int object);
    }

    private ObjectPairing(ComparedBuild before, ComparedBuild after) {
        this.before = before;
        this.after = after;
        pairs = new PairTable(before.graph.size(), after.graph.size());
        olds = pairs.unpairedOld();
        news = pairs.unpairedNew();
    }

    static PairTable of(ComparedBuild before, ComparedBuild after) {
        ObjectPairing pairing = new ObjectPairing(before, after);
        pairing.pairByIdentity();
        pairing.pairInPlace();
        pairing.pairMovedAndRenamed();
        return pairing.pairs;
    }

    private void pairByIdentity() {
        seed((s, o) -> keyIf(s.paths(o) != 0, s.place(o), s.paths(o), s.label(o)));
        seed((s, o) -> key(s.place(o), s.paths(o), s.graph.fingerprint(o)));
        seed((s, o) -> keyIf(s.hasLastingId(o), s.place(o), s.label(o), s.pathId(o)));
        seed((s, o) -> keyIf(s.paths(o) != 0, s.paths(o), s.label(o)));
        seed((s, o) -> keyIf(s.paths(o) != 0 && s.isTop(o), s.place(o), s.paths(o), s.type(o)));
        followReferences();
    }

    private void pairInPlace() {
        rule(Ties.IN_ORDER, (s, o) -> key(s.place(o), s.paths(o), s.graph.fingerprint(o)));
        rule(Ties.IN_ORDER, (s, o) -> key(s.place(o), s.graph.fingerprint(o)));
        rule(Ties.SKIP, (s, o) -> keyIf(s.isTop(o), s.place(o), s.label(o)));
        // The roots of a scene may share a name, and differ in where they stand.
        rule(Ties.IN_ORDER, (s, o) -> keyIf(isTopTransform(s, o), s.place(o), s.label(o), s.graph.ownHash(o)));
        rule(Ties.IN_ORDER, (s, o) -> keyIf(s.isTop(o), s.place(o), s.graph.ownHash(o)));
        rule(Ties.IN_ORDER, (s, o) -> keyIf(s.isTop(o), s.place(o), s.label(o)));
        // A game object that has another parent within its prefab or scene.
        rule(Ties.SKIP, (s, o) -> keyIf(s.graph.role(o) == Role.GAME_OBJECT, withinTop(s, o), s.label(o)));
    }

    private void pairMovedAndRenamed() {
        rule(Ties.IN_ORDER, (s, o) -> keyIf(s.isTop(o) && s.graph.role(o) != Role.TABLE, s.graph.fingerprint(o)));
        rule(Ties.SKIP, (s, o) -> keyIf(isNamedAsset(s, o), s.label(o)));
        rule(Ties.SKIP, (s, o) -> keyIf(s.hasLastingId(o), s.place(o), s.type(o), s.pathId(o)));
        rule(Ties.SKIP, (s, o) -> keyIf(isNamedAsset(s, o), s.place(o), s.graph.namelessFingerprint(o)));
        // A renamed game object still has its transform.
        rule(
                Ties.SKIP,
                (s, o) -> keyIf(s.graph.role(o) == Role.TRANSFORM, withinTop(s, o), s.pathId(o), s.graph.ownHash(o)));
    }

    private static boolean isTopTransform(ComparedBuild side, int object) {
        return side.graph.role(object) == Role.TRANSFORM && side.isTop(side.graph.owner(object));
    }

    private static boolean isNamedAsset(ComparedBuild side, int object) {
        return side.graph.role(object) == Role.ASSET && !side.graph.name(object).isEmpty();
    }

    private static long withinTop(ComparedBuild side, int object) {
        return key(side.place(object), side.paths(side.graph.top(object)));
    }

    private void seed(Key key) {
        matchRest(Ties.SKIP, key, this::open);
    }

    /** References are followed after each pair, so that the parts of two identical prefabs are not mixed up. */
    private void rule(Ties ties, Key key) {
        matchRest(ties, key, old -> {
            open(old);
            followReferences();
        });
    }

    private void matchRest(Ties ties, Key key, IntConsumer listener) {
        olds = pairs.unpairedOld(olds);
        news = pairs.unpairedNew(news);
        if (olds.length > 0 && news.length > 0) {
            pairs.match(olds, old -> key.of(before, old), news, fresh -> key.of(after, fresh), ties, listener);
        }
    }

    private void open(int old) {
        Role role = before.graph.role(old);
        if (role != Role.TABLE) {
            (role == Role.GAME_OBJECT || role == Role.TRANSFORM ? openHierarchy : openOthers).addLast(old);
        }
    }

    private void followReferences() {
        while (!openHierarchy.isEmpty() || !openOthers.isEmpty()) {
            int old = (openHierarchy.isEmpty() ? openOthers : openHierarchy).removeFirst();
            int oldOwner = before.graph.owner(old);
            if (pairs.add(oldOwner, after.graph.owner(pairs.newOf(old)))) {
                open(oldOwner);
            }
            follow(old, (s, o) -> s.graph.fingerprint(o));
            follow(old, (s, o) -> key(s.label(o), s.graph.ownHash(o)));
            follow(old, ComparedBuild::label);
        }
    }

    /** Pairs the targets of a pair that have equal keys and have stayed in their place, or have moved along with it. */
    private void follow(int old, Key key) {
        int fresh = pairs.newOf(old);
        int[] oldTargets = pairs.unpairedOld(before.graph.links(old));
        if (oldTargets.length > 0) {
            pairs.match(
                    oldTargets,
                    target -> key(placeSeenFrom(old, before, target), key.of(before, target)),
                    pairs.unpairedNew(after.graph.links(fresh)),
                    target -> key(placeSeenFrom(fresh, after, target), key.of(after, target)),
                    Ties.IN_ORDER,
                    this::open);
        }
    }

    private static long placeSeenFrom(int object, ComparedBuild side, int target) {
        return side.place(target) == side.place(object) ? 0 : side.place(target);
    }

    private static long keyIf(boolean applies, long... marks) {
        return applies ? key(marks) : PairTable.NO_KEY;
    }

    private static long key(long... marks) {
        long key = 0;
        for (long mark : marks) {
            key = Digest.mix(key, mark);
        }
        return key;
    }
}
