package io.unbundle.export.image.codec.encode;

import java.util.List;
import java.util.stream.IntStream;

/**
 * LDR ASTC. A block gets one line, one channel on a plane of its own, or two subsets. For each, the errors of the
 * possible grids and levels are estimated, and only the best are worked out.
 */
final class AstcEncoder implements BlockEncoder {
    private static final long VOID_EXTENT = 0xFFFFFFFFFFFFFDFCL;
    private static final int ALPHA = 0xFF000000;

    /** Endpoint modes. The ends of grey blocks have one value for the three channels. */
    private static final int WITH_ALPHA = 4;

    private static final int WITH_COLOUR = 8;

    /** A squared error for each pixel that is not worth another try. */
    private static final float GOOD_ENOUGH = 3;

    private final AstcTables tables;
    private final ColourLine[] lines;
    private final float[][] wanted;
    private final int[][] weights;
    private final float[] grid = new float[64];
    private final float[] scratch = new float[64];
    private final int[] gridValues = new int[64];
    private final int[] storedWeights = new int[64];
    private final int[] storedColours = new int[16];
    private final BlockBits best = new BlockBits();
    private final BlockBits weightBits = new BlockBits();

    /** Two colours for each line, first as fitted and then as stored. */
    private final int[] fitted = new int[4];

    private final int[] ends = new int[4];

    private int[] pixels = {};
    private int endpointMode;
    private int leastError;

    /** What is being tried: the channel of the second plane or -1, and the partition or -1. */
    private int loneChannel;

    private int partition;

    AstcEncoder(AstcTables tables) {
        this.tables = tables;
        lines = new ColourLine[] {new ColourLine(tables.pixels), new ColourLine(tables.pixels)};
        wanted = new float[2][tables.pixels];
        weights = new int[2][tables.pixels];
    }

    @Override
    public void encode(int[] block, byte[] out, int at) {
        pixels = block;
        if (BlockEncoder.isUniform(pixels, ColourLine.RGBA)) {
            best.clear().add(VOID_EXTENT, 64);
            IntStream.range(0, 4).forEach(channel -> best.add(257L * BlockEncoder.channel(pixels[0], channel), 16));
        } else {
            search();
        }
        best.writeTo(out, at);
    }

    private void search() {
        endpointMode = 0;
        for (int pixel : pixels) {
            endpointMode |=
                    (pixel >>> 24 != 0xFF ? WITH_ALPHA : 0) | (((pixel ^ pixel >> 8) & 0xFFFF) != 0 ? WITH_COLOUR : 0);
        }
        leastError = Integer.MAX_VALUE;
        attempt(-1, -1);
        if (leastError > GOOD_ENOUGH * pixels.length && endpointMode != 0) {
            attempt(leastRelatedChannel(), -1);
        }
        if (leastError > GOOD_ENOUGH * pixels.length) {
            attempt(-1, tables.partitions.bestFor(pixels, ColourLine.RGBA, 4, lines[0]));
        }
    }

    private int leastRelatedChannel() {
        int channel = 3;
        float least = Float.MAX_VALUE;
        for (int candidate = 0;
                candidate < ((endpointMode & WITH_ALPHA) != 0 ? 4 : 3) && (endpointMode & WITH_COLOUR) != 0;
                candidate++) {
            float distances = lines[0].overAll(~(0xFF << (8 * candidate))).findDirection(pixels);
            channel = distances < least ? candidate : channel;
            least = Math.min(least, distances);
        }
        return channel;
    }

    private void attempt(int channel, int newPartition) {
        loneChannel = channel;
        partition = newPartition;
        float floor = 0;
        float[] lengths = new float[2];
        for (int i = 0; i < lineCount(); i++) {
            ColourLine line = partition >= 0
                    ? lines[i].over(tables.partitions.subsetsOf(partition), i, ColourLine.RGBA)
                    : lines[i].overAll(channel < 0 ? ColourLine.RGBA : (0xFF << (8 * channel)) ^ (i - 1));
            floor += line.fit(pixels);
            fitted[2 * i] = ColourLine.colourOf(line.from);
            fitted[2 * i + 1] = ColourLine.colourOf(line.to);
            lengths[planeOf(i)] += (float) line.count * project(i, fitted) / (64 * 64);
        }
        if (floor >= 0.8f * leastError) {
            return;
        }
        List<AstcTables.Choice> choices = tables.choices(planes(), subsets(), subsets() * valuesPerLine());
        for (int estimate : estimate(choices, lengths)) {
            if (estimate != Integer.MAX_VALUE && floor + 0.8f * Float.intBitsToFloat(estimate) < leastError) {
                workOut(choices.get(estimate & 0xFF));
            }
        }
    }

    /** Returns the least estimated errors as the bits of floats, with the number of the choice in the lowest byte. */
    private int[] estimate(List<AstcTables.Choice> choices, float[] lengths) {
        float[] errors = new float[choices.size()];
        for (int plane = 0; plane < planes(); plane++) {
            float misses = 0;
            for (int i = 0; i < errors.length; i++) {
                AstcTables.Choice choice = choices.get(i);
                if (i == 0 || choice.grid() != choices.get(i - 1).grid()) {
                    misses = 0.8f * choice.grid().fit(wanted[plane], grid, scratch, 2);
                }
                errors[i] += lengths[plane] * (misses + choice.grid().roundingShare * roundingOf(choice));
            }
        }
        int channels = (endpointMode & WITH_ALPHA) != 0 ? 4 : 3;
        int[] least = {Integer.MAX_VALUE, Integer.MAX_VALUE};
        for (int i = 0; i < errors.length; i++) {
            float step = 255f / (choices.get(i).colours().count() - 1);
            errors[i] += pixels.length * channels * step * step / 24;
            PartitionSearch.keepLeast(least, (Float.floatToIntBits(errors[i]) & ~0xFF) | i);
        }
        return least;
    }

    private float roundingOf(AstcTables.Choice choice) {
        AstcLevels levels = choice.weights();
        float sum = 0;
        for (int point = 0; point < choice.grid().size; point++) {
            float miss = levels.valueOf(levels.storedFor(grid[point])) - grid[point];
            sum += miss * miss;
        }
        return sum / choice.grid().size;
    }

    /** Fits weights to the ends and ends to the weights in turn, and keeps the block if it is the best so far. */
    private void workOut(AstcTables.Choice choice) {
        System.arraycopy(fitted, 0, ends, 0, ends.length);
        for (int round = 0; round < 2; round++) {
            for (int i = 0; i < lineCount(); i++) {
                project(i, ends);
            }
            for (int plane = 0; plane < planes(); plane++) {
                quantizeWeights(choice, plane);
            }
            int error = quantizeEnds(choice.colours());
            if (error < leastError) {
                leastError = error;
                pack(choice);
            } else if (error > 1.2f * leastError) {
                return;
            }
        }
    }

    /** Sets the weights that a line's pixels want between two colours, and returns the squared distance of those. */
    private int project(int index, int[] colours) {
        ColourLine line = lines[index];
        int length = line.aim(colours[2 * index], colours[2 * index + 1], 64);
        float[] plane = wanted[planeOf(index)];
        for (int i = 0; i < line.count; i++) {
            plane[line.members[i]] = Math.max(0, Math.min(64, line.placeOf(pixels[line.members[i]])));
        }
        return length;
    }

    private void quantizeWeights(AstcTables.Choice choice, int plane) {
        choice.grid().fit(wanted[plane], grid, scratch, 3);
        for (int point = 0; point < choice.grid().size; point++) {
            int stored = choice.weights().storedFor(grid[point]);
            storedWeights[point * planes() + plane] = stored;
            gridValues[point] = choice.weights().valueOf(stored);
        }
        choice.grid().stretch(gridValues, weights[plane]);
    }

    /** Sets the stored colours from the weights, and returns the block's error. */
    private int quantizeEnds(AstcLevels levels) {
        for (int i = 0; i < lineCount(); i++) {
            lines[i].refit(pixels, weights[planeOf(i)]);
        }
        if (loneChannel >= 0) {
            lines[0].from[loneChannel] = lines[1].from[loneChannel];
            lines[0].to[loneChannel] = lines[1].to[loneChannel];
        }
        for (int subset = 0; subset < subsets(); subset++) {
            store(lines[subset], levels, subset);
        }
        if (loneChannel >= 0) {
            System.arraycopy(ends, 0, ends, 2, 2);
        }
        int error = 0;
        for (int i = 0; i < lineCount(); i++) {
            error += lines[i].errorOf(pixels, weights[planeOf(i)], ends[2 * i], ends[2 * i + 1]);
        }
        return error;
    }

    private void store(ColourLine line, AstcLevels levels, int subset) {
        int at = subset * valuesPerLine();
        int colourValues = (endpointMode & WITH_COLOUR) != 0 ? 6 : 2;
        int brighter = 0;
        for (int i = 0; i < valuesPerLine(); i++) {
            int channel = i < colourValues ? i / 2 : 3;
            storedColours[at + i] = levels.storedFor((i % 2 == 0 ? line.from : line.to)[channel]);
            brighter += i < colourValues ? (2 * (i % 2) - 1) * levels.valueOf(storedColours[at + i]) : 0;
        }
        // A darker last end would tell a decoder that the colours are stored in another way.
        for (int i = 0; brighter < 0 && colourValues == 6 && i < colourValues; i++) {
            storedColours[at + i] = levels.storedFor((line.from[i / 2] + line.to[i / 2]) / 2);
        }
        for (int end = 0; end < 2; end++) {
            int colour = (endpointMode & WITH_ALPHA) == 0
                    ? ALPHA
                    : levels.valueOf(storedColours[at + colourValues + end]) << 24;
            for (int channel = 0; channel < 3; channel++) {
                colour |= levels.valueOf(storedColours[at + (2 * channel) % colourValues + end]) << (8 * channel);
            }
            ends[2 * subset + end] = colour;
        }
    }

    private void pack(AstcTables.Choice choice) {
        best.clear().add(choice.modeField(), 11).add(subsets() - 1L, 2);
        if (partition >= 0) {
            best.add(tables.seeds[partition], 10).add(0, 2);
        }
        choice.colours().write(storedColours, subsets() * valuesPerLine(), best.add(endpointMode, 4));
        // Weights grow down from the top, and the second plane's channel lies under them.
        choice.weights().write(storedWeights, planes() * choice.grid().size, weightBits.clear());
        if (loneChannel >= 0) {
            weightBits.add(loneChannel >> 1, 1).add(loneChannel & 1, 1);
        }
        best.low |= Long.reverse(weightBits.high);
        best.high |= Long.reverse(weightBits.low);
    }

    private int planes() {
        return loneChannel < 0 ? 1 : 2;
    }

    private int subsets() {
        return partition < 0 ? 1 : 2;
    }

    private int lineCount() {
        return planes() * subsets();
    }

    private int planeOf(int line) {
        return loneChannel < 0 ? 0 : line;
    }

    private int valuesPerLine() {
        return 2 + endpointMode / 2;
    }
}
