package io.unbundle.export.image.codec.encode;

import java.util.Arrays;
import java.util.List;

/** The ways in which a format can divide a block into two subsets, and the search for the one that suits its pixels. */
final class PartitionSearch {
    private static final int WORDS = 3;

    private final List<byte[]> subsets;

    /** A bit for each pixel of each partition. */
    private final long[] masks;

    /** Takes the subset of each pixel, for each partition. */
    PartitionSearch(List<byte[]> subsets) {
        this.subsets = subsets;
        masks = new long[WORDS * subsets.size()];
        for (int partition = 0; partition < subsets.size(); partition++) {
            byte[] subsetOf = subsets.get(partition);
            for (int i = 0; i < subsetOf.length; i++) {
                masks[WORDS * partition + i / Long.SIZE] |= (long) subsetOf[i] << i;
            }
        }
    }

    byte[] subsetsOf(int partition) {
        return subsets.get(partition);
    }

    /** Tries the few partitions that come nearest to the pixels' two clusters, and returns the one that two lines fit best. */
    int bestFor(int[] pixels, int channels, int tries, ColourLine scratch) {
        long[] clusters = clustersOf(pixels, scratch.overAll(channels));
        int[] nearest = new int[tries];
        Arrays.fill(nearest, Integer.MAX_VALUE);
        for (int partition = 0, at = 0; at < masks.length; partition++, at += WORDS) {
            int wrong = Long.bitCount(masks[at] ^ clusters[0]);
            if (pixels.length > Long.SIZE) {
                wrong += Long.bitCount(masks[at + 1] ^ clusters[1]) + Long.bitCount(masks[at + 2] ^ clusters[2]);
            }
            keepLeast(nearest, Math.min(wrong, pixels.length - wrong) << 16 | partition);
        }
        int best = 0;
        float least = Float.MAX_VALUE;
        for (int candidate : nearest) {
            byte[] subsetOf = subsets.get(candidate & 0xFFFF);
            float error = 0;
            for (int subset = 0; subset < 2; subset++) {
                error += scratch.over(subsetOf, subset, channels).findDirection(pixels) + scratch.spread() / 64;
            }
            if (error < least) {
                least = error;
                best = candidate & 0xFFFF;
            }
        }
        return best;
    }

    /** Splits the pixels in the middle of their line, and then gives each to the nearer half's mean. */
    private static long[] clustersOf(int[] pixels, ColourLine line) {
        line.fit(pixels);
        int[] weights = new int[pixels.length];
        for (int round = 0; round < 2; round++) {
            if (round > 0) {
                line.refit(pixels, weights);
            }
            line.aim(ColourLine.colourOf(line.from), ColourLine.colourOf(line.to), 2);
            for (int i = 0; i < pixels.length; i++) {
                weights[i] = line.placeOf(pixels[i]) > 1 ? 64 : 0;
            }
        }
        long[] clusters = new long[WORDS];
        for (int i = 0; i < pixels.length; i++) {
            clusters[i / Long.SIZE] |= (long) (weights[i] >> 6) << i;
        }
        return clusters;
    }

    /** Puts a value into a sorted array, if it is less than the last. */
    static void keepLeast(int[] sorted, int value) {
        int at = sorted.length - 1;
        if (value < sorted[at]) {
            for (; at > 0 && sorted[at - 1] > value; at--) {
                sorted[at] = sorted[at - 1];
            }
            sorted[at] = value;
        }
    }
}
