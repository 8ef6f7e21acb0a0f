package io.unbundle.analysis.graph;

import java.util.Arrays;

/** Which prefab, or which root of a scene, each game object and component is part of, from the scan's tables alone. */
final class SceneRoots {
    private static final int UNKNOWN = -1;
    private static final int ON_THE_WAY = -2;

    private final int[] tops;

    SceneRoots(GraphTables tables) {
        int[] parents = new int[tables.size];
        Arrays.setAll(parents, object -> ownerOf(tables, object));
        for (int object = 0; object < tables.size; object++) {
            int father = tables.fathers[object];
            if (father >= 0) {
                parents[ownerOf(tables, object)] = ownerOf(tables, father);
            }
        }
        tops = new int[tables.size];
        Arrays.fill(tops, UNKNOWN);
        for (int object = 0; object < tables.size; object++) {
            climb(object, parents);
        }
    }

    /** A component's first field is its game object. */
    static int ownerOf(GraphTables tables, int object) {
        Role role = tables.role(object);
        int owner = role == Role.COMPONENT || role == Role.TRANSFORM ? tables.links[tables.linkStarts[object]] : -1;
        return owner >= 0 ? owner : object;
    }

    int topOf(int object) {
        return tops[object];
    }

    /** A top is its own parent. Fathers that form a ring, as only a damaged file has them, end the climb too. */
    private void climb(int start, int[] parents) {
        int end = start;
        while (tops[end] == UNKNOWN) {
            tops[end] = ON_THE_WAY;
            end = parents[end];
        }
        int top = tops[end] == ON_THE_WAY ? end : tops[end];
        for (int object = start; tops[object] == ON_THE_WAY; object = parents[object]) {
            tops[object] = top;
        }
    }
}
