package io.unbundle.analysis.diff;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Which numbered thing of the old build is which of the new, found by keys that they share. */
final class PairTable {
    static final int NONE = -1;

    /** The key of a thing that a rule does not apply to. */
    static final long NO_KEY = 0;

    /** What to do where several things share a key. */
    enum Ties {
        SKIP,
        IN_ORDER
    }

    private final int[] newByOld;
    private final int[] oldByNew;

    PairTable(int oldCount, int newCount) {
        newByOld = new int[oldCount];
        oldByNew = new int[newCount];
        Arrays.fill(newByOld, NONE);
        Arrays.fill(oldByNew, NONE);
    }

    int newOf(int old) {
        return newByOld[old];
    }

    int oldOf(int fresh) {
        return oldByNew[fresh];
    }

    /** Pairs two things and returns true, unless either has a partner. */
    boolean add(int old, int fresh) {
        boolean free = newByOld[old] == NONE && oldByNew[fresh] == NONE;
        if (free) {
            newByOld[old] = fresh;
            oldByNew[fresh] = old;
        }
        return free;
    }

    int[] unpairedOld() {
        return unpairedOld(IntStream.range(0, newByOld.length).toArray());
    }

    int[] unpairedNew() {
        return unpairedNew(IntStream.range(0, oldByNew.length).toArray());
    }

    int[] unpairedOld(int[] candidates) {
        return unpaired(candidates, newByOld);
    }

    int[] unpairedNew(int[] candidates) {
        return unpaired(candidates, oldByNew);
    }

    private static int[] unpaired(int[] candidates, int[] partners) {
        int[] kept = new int[candidates.length];
        int count = 0;
        for (int candidate : candidates) {
            if (candidate >= 0 && partners[candidate] == NONE) {
                kept[count++] = candidate;
            }
        }
        return Arrays.copyOf(kept, count);
    }

    /** Pairs those of all things that have no partner yet and have equal keys. */
    void matchRest(IntToLongFunction oldKey, IntToLongFunction newKey, Ties ties) {
        match(unpairedOld(), oldKey, unpairedNew(), newKey, ties, old -> {});
    }

    /** Pairs things that have equal keys, and tells of the old one of each pair. The listener may pair others. */
    void match(
            int[] olds,
            IntToLongFunction oldKey,
            int[] news,
            IntToLongFunction newKey,
            Ties ties,
            IntConsumer listener) {
        long[] keys = new long[olds.length];
        Arrays.setAll(keys, i -> oldKey.applyAsLong(olds[i]));
        // The place where a search finds a key stands for that key, which spares a map of millions of boxes.
        long[] sorted = keys.clone();
        Arrays.sort(sorted);
        int[] first = new int[olds.length];
        int[] next = new int[olds.length];
        Arrays.fill(first, NONE);
        for (int i = olds.length - 1; i >= 0; i--) {
            int slot = Arrays.binarySearch(sorted, keys[i]);
            next[i] = first[slot];
            first[slot] = i;
        }
        int[] slots = new int[news.length];
        int[] wanted = new int[olds.length];
        for (int i = 0; i < news.length; i++) {
            long key = newKey.applyAsLong(news[i]);
            slots[i] = key == NO_KEY ? NONE : Arrays.binarySearch(sorted, key);
            if (slots[i] >= 0) {
                wanted[slots[i]]++;
            }
        }
        for (int i = 0; i < news.length; i++) {
            int slot = slots[i];
            if (slot < 0 || (ties == Ties.SKIP && (wanted[slot] > 1 || next[first[slot]] != NONE))) {
                continue;
            }
            while (first[slot] != NONE && oldByNew[news[i]] == NONE) {
                int old = olds[first[slot]];
                first[slot] = next[first[slot]];
                if (add(old, news[i])) {
                    listener.accept(old);
                }
            }
        }
    }
}
