package io.unbundle.analysis.graph;

import java.util.Arrays;

/** The references turned around. */
final class ReferrerIndex {
    private final int[] starts;
    private final int[] sources;

    ReferrerIndex(GraphTables tables) {
        starts = new int[tables.size + 2];
        forEachEdge(tables, (from, to) -> starts[to + 2]++);
        for (int i = 1; i < starts.length; i++) {
            starts[i] += starts[i - 1];
        }
        sources = new int[starts[tables.size + 1]];
        forEachEdge(tables, (from, to) -> sources[starts[to + 1]++] = from);
    }

    int[] of(int object) {
        return Arrays.copyOfRange(sources, starts[object], starts[object + 1]);
    }

    private interface EdgeAction {
        void accept(int from, int to);
    }

    private static void forEachEdge(GraphTables tables, EdgeAction action) {
        int[] lastSource = new int[tables.size];
        Arrays.fill(lastSource, -1);
        for (int from = 0; from < tables.size; from++) {
            for (int link = tables.linkStarts[from]; link < tables.linkStarts[from + 1]; link++) {
                int to = tables.links[link];
                if (to >= 0 && lastSource[to] != from) {
                    lastSource[to] = from;
                    action.accept(from, to);
                }
            }
        }
    }
}
