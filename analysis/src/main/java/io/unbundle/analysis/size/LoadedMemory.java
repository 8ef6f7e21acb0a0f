package io.unbundle.analysis.size;

import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.graph.Role;
import java.util.Arrays;
import java.util.List;

/**
 * Adds up the memory of some objects and of all that they pull in. A hierarchy is loaded whole, so it is one node, as
 * each asset is. One thread uses an instance.
 */
final class LoadedMemory {
    private static final int NONE = -1;

    private final ObjectGraph graph;
    /** The node of each asset and topmost game object. */
    private final int[] nodes;

    private final long[] memories;

    /** Starts with objects that take no memory. */
    LoadedMemory(ObjectGraph graph) {
        this.graph = graph;
        nodes = new int[graph.size()];
        int count = 0;
        for (int object = 0; object < graph.size(); object++) {
            nodes[object] = graph.top(object) == object ? count++ : NONE;
        }
        memories = new long[count];
    }

    private int nodeOf(int object) {
        return nodes[graph.top(object)];
    }

    void add(int object, long memory) {
        memories[nodeOf(object)] += memory;
    }

    /** Returns the memory of each of some loads, which are lists of tops. */
    long[] of(List<List<Integer>> loads) {
        ReachedWeights reached = new ReachedWeights(Arrays.copyOf(memories, memories.length + loads.size()));
        linkObjects(reached);
        for (int load = 0; load < loads.size(); load++) {
            for (int top : loads.get(load)) {
                reached.link(memories.length + load, nodes[top]);
            }
        }
        return reached.sumsFrom(memories.length);
    }

    private void linkObjects(ReachedWeights reached) {
        int[] lastUsers = new int[memories.length];
        Arrays.fill(lastUsers, NONE);
        for (int object = 0; object < graph.size(); object++) {
            int node = nodeOf(object);
            for (int link : graph.role(object) == Role.TABLE ? new int[0] : graph.links(object)) {
                int needed = link < 0 || graph.role(link) == Role.TABLE ? node : nodeOf(link);
                if (needed != node && lastUsers[needed] != node) {
                    lastUsers[needed] = node;
                    reached.link(node, needed);
                }
            }
        }
    }
}
