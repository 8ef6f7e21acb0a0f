package io.unbundle.export.image.codec.encode;

import io.unbundle.export.image.codec.astc.BlockMode;
import java.util.Arrays;

/** A grid of ASTC weights, which is stretched over a block's pixels and may be coarser than they are. */
final class WeightGrid {
    private static final int TAPS = 4;

    final int size;

    /** How much of the rounding of its weights reaches the pixels, since mixing several evens it out. */
    final float roundingShare;

    private final boolean direct;

    /** For each pixel, four points of the grid and their shares in sixteenths. */
    private final int[] points;

    private final int[] shares;

    /** For each point, one over the sum of its shares. */
    private final float[] inverseReach;

    /** Learns the shares from the decoder, by setting one point at a time. */
    WeightGrid(BlockMode mode, int pixels) {
        size = mode.weightCount / mode.planes;
        direct = size == pixels;
        points = new int[TAPS * pixels];
        shares = new int[TAPS * pixels];
        inverseReach = new float[size];
        int[] used = new int[pixels];
        float squares = 0;
        for (int point = 0; point < size; point++) {
            int[] sixteenths = mode.sharesOf(point, pixels);
            for (int pixel = 0; pixel < pixels; pixel++) {
                if (sixteenths[pixel] > 0) {
                    points[TAPS * pixel + used[pixel]] = point;
                    shares[TAPS * pixel + used[pixel]++] = sixteenths[pixel];
                    squares += sixteenths[pixel] * sixteenths[pixel] / 256f;
                }
            }
            inverseReach[point] = 1f / Math.max(1, Arrays.stream(sixteenths).sum());
        }
        roundingShare = squares / pixels;
    }

    /**
     * Finds the points that come nearest to each pixel's weight, and returns the mean squared miss before the last step.
     *
     * @param steps how often the misses are spread over the points; the first starts from nothing
     */
    float fit(float[] wanted, float[] grid, float[] scratch, int steps) {
        if (direct) {
            System.arraycopy(wanted, 0, grid, 0, size);
            return 0;
        }
        Arrays.fill(grid, 0, size, 0);
        float misses = 0;
        for (int step = 0; step < steps; step++) {
            Arrays.fill(scratch, 0, size, 0);
            misses = 0;
            for (int pixel = 0, tap = 0; pixel < wanted.length; pixel++, tap += TAPS) {
                float miss = wanted[pixel];
                if (step > 0) {
                    miss -= (grid[points[tap]] * shares[tap]
                                    + grid[points[tap + 1]] * shares[tap + 1]
                                    + grid[points[tap + 2]] * shares[tap + 2]
                                    + grid[points[tap + 3]] * shares[tap + 3])
                            / 16;
                    misses += miss * miss;
                }
                scratch[points[tap]] += miss * shares[tap];
                scratch[points[tap + 1]] += miss * shares[tap + 1];
                scratch[points[tap + 2]] += miss * shares[tap + 2];
                scratch[points[tap + 3]] += miss * shares[tap + 3];
            }
            // Averaging blurs, so corrections may overshoot.
            float gain = step == 0 ? 1 : 1.6f;
            for (int point = 0; point < size; point++) {
                grid[point] = Math.max(0, Math.min(64, grid[point] + gain * scratch[point] * inverseReach[point]));
            }
        }
        return misses / wanted.length;
    }

    /** Gives each pixel its weight, as a decoder does. */
    void stretch(int[] grid, int[] weights) {
        for (int pixel = 0, tap = 0; pixel < weights.length; pixel++, tap += TAPS) {
            weights[pixel] = (grid[points[tap]] * shares[tap]
                            + grid[points[tap + 1]] * shares[tap + 1]
                            + grid[points[tap + 2]] * shares[tap + 2]
                            + grid[points[tap + 3]] * shares[tap + 3]
                            + 8)
                    >> 4;
        }
    }
}
