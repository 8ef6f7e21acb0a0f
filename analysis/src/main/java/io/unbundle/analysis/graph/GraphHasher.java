package io.unbundle.analysis.graph;

import io.unbundle.analysis.internal.Digest;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.function.IntToLongFunction;

/**
 * Hashes each object together with all that it reaches. Tarjan's search yields the groups of objects that refer to each
 * other, each after those that it points at; {@link CycleHasher} hashes the groups.
 */
final class GraphHasher {
    private static final int DONE = Integer.MAX_VALUE;

    private final GraphTables tables;
    private final long[] prints;
    private final BitSet builtIn = new BitSet();

    /** Computes all fingerprints from the hash of each object by itself. */
    GraphHasher(GraphTables tables, IntToLongFunction ownHash) {
        this.tables = tables;
        prints = new long[tables.size];
        for (SerializedFile file : tables.files) {
            if (file.isBuiltIn()) {
                builtIn.set(
                        tables.startOf(file),
                        tables.startOf(file) + file.assets().size());
            }
        }
        new Search(ownHash).run();
    }

    long of(int object) {
        return prints[object];
    }

    /** Adds what an object points at to a hash. */
    long withTargets(long hash, int object) {
        long result = hash;
        for (int link = tables.linkStarts[object]; link < tables.linkStarts[object + 1]; link++) {
            result = Digest.mix(result, ofTarget(object, tables.links[link]));
        }
        return result;
    }

    /** A built-in resource counts by its number, so that it does not matter whether a player is in the build. */
    private boolean isFollowed(int from, int target) {
        return target >= 0 && (!builtIn.get(target) || builtIn.get(from));
    }

    private long ofTarget(int from, int target) {
        if (isFollowed(from, target)) {
            return prints[target];
        }
        if (target >= 0) {
            Asset resource = tables.asset(target);
            return identity(resource.file().name(), resource.pathId());
        }
        OutsideTarget outside = tables.outside.get(~target);
        boolean ownFile =
                outside.file().equals(tables.files.get(tables.fileOf(from)).name());
        return identity(ownFile ? "" : outside.file(), outside.pathId());
    }

    private static long identity(String file, long pathId) {
        return Digest.mix(Digest.of(file.toLowerCase(Locale.ROOT).replace('_', ' ')), pathId);
    }

    /** Runs on stacks of its own, so that a long chain cannot overflow the thread's. */
    private final class Search {
        private final IntToLongFunction ownHash;

        /** One more than an object's position in {@link #open}; 0 before it is seen, DONE after its group is. */
        private final int[] places = new int[tables.size];

        private final int[] open = new int[tables.size];
        private final int[] path = new int[tables.size];
        private final int[] nextLinks = new int[tables.size];
        private final int[] lowest = new int[tables.size];
        private int openCount;
        private int depth = -1;

        Search(IntToLongFunction ownHash) {
            this.ownHash = ownHash;
        }

        void run() {
            for (int root = 0; root < tables.size; root++) {
                if (places[root] == 0) {
                    enter(root);
                }
                while (depth >= 0) {
                    step();
                }
            }
        }

        private void enter(int object) {
            open[openCount++] = object;
            places[object] = openCount;
            path[++depth] = object;
            nextLinks[depth] = tables.linkStarts[object];
            lowest[depth] = openCount;
        }

        private void step() {
            int object = path[depth];
            if (nextLinks[depth] < tables.linkStarts[object + 1]) {
                int target = tables.links[nextLinks[depth]++];
                int place = isFollowed(object, target) ? places[target] : DONE;
                if (place == 0) {
                    enter(target);
                } else {
                    lowest[depth] = Math.min(lowest[depth], place);
                }
            } else if (lowest[depth--] < places[object]) {
                lowest[depth] = Math.min(lowest[depth], lowest[depth + 1]);
            } else {
                closeGroup(places[object] - 1);
            }
        }

        private void closeGroup(int first) {
            int count = openCount - first;
            long[] colours = new long[count];
            int[] starts = new int[count + 1];
            int[] inner = new int[count];
            int innerCount = 0;
            for (int member = 0; member < count; member++) {
                int object = open[first + member];
                long colour = ownHash.applyAsLong(object);
                for (int link = tables.linkStarts[object]; link < tables.linkStarts[object + 1]; link++) {
                    int target = tables.links[link];
                    boolean within = isFollowed(object, target) && places[target] != DONE;
                    colour = Digest.mix(colour, within ? 0 : ofTarget(object, target));
                    if (within) {
                        inner = innerCount < inner.length ? inner : Arrays.copyOf(inner, 2 * innerCount);
                        inner[innerCount++] = places[target] - 1 - first;
                    }
                }
                colours[member] = colour;
                starts[member + 1] = innerCount;
            }
            long[] hashes = count == 1 ? colours : CycleHasher.hash(colours, starts, inner);
            for (int member = 0; member < count; member++) {
                prints[open[first + member]] = hashes[member];
                places[open[first + member]] = DONE;
            }
            openCount = first;
        }
    }
}
