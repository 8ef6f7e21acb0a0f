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
    /** What each node needs, as a chain of links that starts here. */
    private final int[] firstLinks;

    private final int[] lastSearches;
    private final int[] open;
    private int[] targets = new int[64];
    private int[] nextLinks = new int[64];
    private int linkCount;
    private int search;

    /** Starts with objects that take no memory. */
    LoadedMemory(ObjectGraph graph) {
        this.graph = graph;
        nodes = new int[graph.size()];
        int count = 0;
        for (int object = 0; object < graph.size(); object++) {
            nodes[object] = graph.top(object) == object ? count++ : NONE;
        }
        memories = new long[count];
        firstLinks = new int[count];
        lastSearches = new int[count];
        open = new int[count];
        int[] lastUsers = new int[count];
        Arrays.fill(firstLinks, NONE);
        Arrays.fill(lastUsers, NONE);
        for (int object = 0; object < graph.size(); object++) {
            int node = nodeOf(object);
            for (int link : graph.role(object) == Role.TABLE ? new int[0] : graph.links(object)) {
                int needed = link < 0 || graph.role(link) == Role.TABLE ? node : nodeOf(link);
                if (needed != node && lastUsers[needed] != node) {
                    lastUsers[needed] = node;
                    link(node, needed);
                }
            }
        }
    }

    private int nodeOf(int object) {
        return nodes[graph.top(object)];
    }

    private void link(int from, int to) {
        if (linkCount == targets.length) {
            targets = Arrays.copyOf(targets, 2 * linkCount);
            nextLinks = Arrays.copyOf(nextLinks, 2 * linkCount);
        }
        targets[linkCount] = to;
        nextLinks[linkCount] = firstLinks[from];
        firstLinks[from] = linkCount++;
    }

    void add(int object, long memory) {
        memories[nodeOf(object)] += memory;
    }

    /** Returns the memory of loading some different tops together. */
    long of(List<Integer> tops) {
        search++;
        int count = 0;
        for (int top : tops) {
            lastSearches[nodes[top]] = search;
            open[count++] = nodes[top];
        }
        long total = 0;
        while (count > 0) {
            int node = open[--count];
            total += memories[node];
            for (int link = firstLinks[node]; link != NONE; link = nextLinks[link]) {
                if (lastSearches[targets[link]] != search) {
                    lastSearches[targets[link]] = search;
                    open[count++] = targets[link];
                }
            }
        }
        return total;
    }
}
