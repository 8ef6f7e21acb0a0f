package io.unbundle.analysis.size;

import java.util.Arrays;

/**
 * Adds up, for many nodes of a graph, the weights of all that each reaches. A node starts from the sum of its base, the
 * successor that seems to reach the most, and visits only what that lacks. So a long chain, or a table that every
 * prefab refers to, is walked once. One thread uses an instance, for one question.
 */
final class ReachedWeights {
    private static final int NONE = -1;

    private final long[] weights;
    /** What each node refers to, as a chain of links that starts here. */
    private final int[] firstLinks;

    private int[] targets = new int[64];
    private int[] nextLinks = new int[64];
    private int linkCount;

    /** The nodes that have been reached, in that order. */
    private final int[] reached;

    private final boolean[] isReached;
    private int reachedCount;

    /** Starts with nodes that have no links. */
    ReachedWeights(long[] weights) {
        this.weights = weights;
        firstLinks = filled(weights.length);
        reached = new int[weights.length];
        isReached = new boolean[weights.length];
    }

    private static int[] filled(int length) {
        int[] nones = new int[length];
        Arrays.fill(nones, NONE);
        return nones;
    }

    void link(int from, int to) {
        if (linkCount == targets.length) {
            targets = Arrays.copyOf(targets, 2 * linkCount);
            nextLinks = Arrays.copyOf(nextLinks, 2 * linkCount);
        }
        targets[linkCount] = to;
        nextLinks[linkCount] = firstLinks[from];
        firstLinks[from] = linkCount++;
    }

    /** Returns the sums of the last nodes, from a first one on. */
    long[] sumsFrom(int first) {
        int trunk = weights.length;
        int[] bases = basesFrom(first, trunk);
        int[] firstBranches = filled(trunk + 1);
        int[] nextBranches = new int[trunk];
        for (int node = 0; node < trunk; node++) {
            if (bases[node] != NONE) {
                nextBranches[node] = firstBranches[bases[node]];
                firstBranches[bases[node]] = node;
            }
        }
        long[] sums = new long[trunk + 1];
        int[] reachedBefore = new int[trunk];
        for (int node = trunk; node != trunk || firstBranches[trunk] != NONE; ) {
            int branch = firstBranches[node];
            if (branch == NONE) {
                forgetFrom(reachedBefore[node]);
                node = bases[node];
            } else {
                firstBranches[node] = nextBranches[branch];
                reachedBefore[branch] = reachedCount;
                sums[branch] = sums[node] + reachFrom(branch);
                node = branch;
            }
        }
        return Arrays.copyOfRange(sums, first, trunk);
    }

    /** Returns the bases of the wanted nodes, and of those bases. They form a tree, since a cycle is cut. */
    private int[] basesFrom(int first, int trunk) {
        float[] extents = guessExtents();
        int[] bases = filled(trunk);
        int[] climbers = filled(trunk);
        for (int wanted = first; wanted < trunk; wanted++) {
            for (int node = wanted; node != trunk && climbers[node] == NONE; node = bases[node]) {
                climbers[node] = wanted;
                int widest = NONE;
                for (int link = firstLinks[node]; link != NONE; link = nextLinks[link]) {
                    widest = widest == NONE || extents[targets[link]] > extents[widest] ? targets[link] : widest;
                }
                bases[node] = widest == NONE || climbers[widest] == wanted ? trunk : widest;
            }
        }
        return bases;
    }

    /** Counts the paths from each node, but for some in cycles. A bad guess only costs time. */
    private float[] guessExtents() {
        float[] extents = new float[weights.length];
        for (int start = 0; start < extents.length; start++) {
            int before = reachedCount;
            reachFrom(start);
            for (int at = reachedCount - 1; at >= before; at--) {
                float paths = 1;
                for (int link = firstLinks[reached[at]]; link != NONE; link = nextLinks[link]) {
                    paths += extents[targets[link]];
                }
                extents[reached[at]] = paths;
            }
        }
        forgetFrom(0);
        return extents;
    }

    /** Reaches all that a node leads to, and returns the weight of what is new. */
    private long reachFrom(int start) {
        long sum = 0;
        int next = reachedCount;
        for (reach(start); next < reachedCount; next++) {
            sum += weights[reached[next]];
            for (int link = firstLinks[reached[next]]; link != NONE; link = nextLinks[link]) {
                reach(targets[link]);
            }
        }
        return sum;
    }

    private void reach(int node) {
        if (!isReached[node]) {
            isReached[node] = true;
            reached[reachedCount++] = node;
        }
    }

    private void forgetFrom(int position) {
        while (reachedCount > position) {
            isReached[reached[--reachedCount]] = false;
        }
    }
}
