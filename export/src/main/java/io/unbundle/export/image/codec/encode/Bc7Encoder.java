package io.unbundle.export.image.codec.encode;

import io.unbundle.export.image.codec.PixelFormat;
import java.util.ArrayList;
import java.util.List;

/** BC7 in four of its eight modes: one line for all channels, alpha on its own, or two subsets with or without alpha. */
final class Bc7Encoder implements BlockEncoder {
    private static final int PARTITION_BITS = 6;
    private static final int ALPHA = 0xFF000000;

    /** A block with less squared error than this is not worth another try. */
    private static final int GOOD_ENOUGH = 24;

    /** By partition, the pixel of the second subset whose index has one bit less. */
    private static final int[] ANCHORS = new int[1 << PARTITION_BITS];

    private static final PartitionSearch PARTITIONS = askTheDecoder();

    /** How a line is stored. A parity bit is the lowest of all channels of an end. */
    private record Precision(int channels, int endBits, int parityBits, int indexBits) {}

    private static final Precision MODE_1 = new Precision(ColourLine.RGB, 6, 1, 3);
    private static final Precision MODE_5_COLOUR = new Precision(ColourLine.RGB, 7, 0, 2);
    private static final Precision MODE_5_ALPHA = new Precision(ALPHA, 8, 0, 2);
    private static final Precision MODE_6 = new Precision(ColourLine.RGBA, 7, 2, 4);
    private static final Precision MODE_7 = new Precision(ColourLine.RGBA, 5, 2, 2);

    private final ColourLine line = new ColourLine(16);
    private final BlockBits bits = new BlockBits();
    private final int[] weights = new int[16];
    private final int[] tried = new int[16];
    private final int[] indices = new int[16];

    /** Two colours for each subset, widened to bytes. */
    private final int[] ends = new int[4];

    /** Decodes a block of mode 1 for each partition, whose colours show the subsets and the short index. */
    private static PartitionSearch askTheDecoder() {
        List<byte[]> partitions = new ArrayList<>();
        byte[] block = new byte[16];
        byte[] rgba = new byte[64];
        for (int partition = 0; partition < ANCHORS.length; partition++) {
            // Only the second subset has red, at its last end. Every index is the highest that it can be.
            new BlockBits()
                    .add(2, 2)
                    .add(partition, 6)
                    .add(0, 18)
                    .add(63, 6)
                    .add(0, 50)
                    .add(-1, 46)
                    .writeTo(block, 0);
            PixelFormat.BC7.decoder().decode(block, 0, 4, 4, rgba);
            byte[] subsetOf = new byte[16];
            for (int i = 0; i < 16; i++) {
                subsetOf[i] = (byte) (rgba[4 * i] == 0 ? 0 : 1);
                ANCHORS[partition] = rgba[4 * i] > 0 ? i : ANCHORS[partition];
            }
            partitions.add(subsetOf);
        }
        return new PartitionSearch(partitions);
    }

    @Override
    public void encode(int[] pixels, byte[] out, int at) {
        boolean opaque = pixels[0] >>> 24 == 0xFF && BlockEncoder.isUniform(pixels, ALPHA);
        int error = oneLine(pixels);
        bits.writeTo(out, at);
        if (error > 0 && (!opaque || error <= 2 * GOOD_ENOUGH)) {
            error = keepBetter(error, separateAlpha(pixels), out, at);
        }
        if (error > GOOD_ENOUGH) {
            keepBetter(error, twoSubsets(pixels, opaque), out, at);
        }
    }

    private int keepBetter(int before, int error, byte[] out, int at) {
        if (error < before) {
            bits.writeTo(out, at);
        }
        return Math.min(before, error);
    }

    private int oneLine(int[] pixels) {
        line.overAll(ColourLine.RGBA);
        int error = fit(pixels, MODE_6, 0, 0);
        addEnds(bits.clear().add(1 << 6, 7), MODE_6, 2);
        addIndices(MODE_6, 0);
        return error;
    }

    private int separateAlpha(int[] pixels) {
        line.overAll(ColourLine.RGB);
        int error = fit(pixels, MODE_5_COLOUR, 0, 0);
        addEnds(bits.clear().add(1 << 5, 8), MODE_5_COLOUR, 2);
        int[] colourIndices = indices.clone();
        line.overAll(ALPHA);
        error += fit(pixels, MODE_5_ALPHA, 0, 0);
        addEnds(bits, MODE_5_ALPHA, 2);
        for (int i = 0; i < 16; i++) {
            bits.add(colourIndices[i], i == 0 ? 1 : 2);
        }
        addIndices(MODE_5_ALPHA, 0);
        return error;
    }

    private int twoSubsets(int[] pixels, boolean opaque) {
        Precision precision = opaque ? MODE_1 : MODE_7;
        int partition = PARTITIONS.bestFor(pixels, precision.channels, 4, line);
        int error = 0;
        for (int subset = 0; subset < 2; subset++) {
            line.over(PARTITIONS.subsetsOf(partition), subset, precision.channels);
            error += fit(pixels, precision, 2 * subset, subset * ANCHORS[partition]);
        }
        int mode = opaque ? 1 : 7;
        addEnds(bits.clear().add(1 << mode, mode + 1).add(partition, PARTITION_BITS), precision, 4);
        addIndices(precision, ANCHORS[partition]);
        return error;
    }

    /** Sets two ends and the indices of the line's pixels, such that the anchor's highest bit is 0. Returns the error. */
    private int fit(int[] pixels, Precision precision, int firstEnd, int anchor) {
        int highest = (1 << precision.indexBits) - 1;
        int weightPerIndex = (64 << 8) / highest;
        int least = Integer.MAX_VALUE;
        line.fit(pixels);
        for (int round = 0; round < 2 && least > 0; round++) {
            if (round > 0) {
                line.refit(pixels, weights);
            }
            long pair = quantize(precision);
            line.aim((int) pair, (int) (pair >> 32), highest);
            for (int i = 0; i < line.count; i++) {
                int member = line.members[i];
                tried[member] = BlockEncoder.round(line.placeOf(pixels[member]), highest);
                weights[member] = (tried[member] * weightPerIndex + 128) >> 8;
            }
            int error = line.errorOf(pixels, weights, (int) pair, (int) (pair >> 32));
            if (error < least) {
                least = error;
                int flip = tried[anchor] > highest / 2 ? 1 : 0;
                ends[firstEnd + flip] = (int) pair;
                ends[firstEnd + 1 - flip] = (int) (pair >> 32);
                for (int i = 0; i < line.count; i++) {
                    indices[line.members[i]] = tried[line.members[i]] ^ (flip * highest);
                }
            }
        }
        return least;
    }

    /** Returns the two colours that can be stored and are nearest to the line's ends. */
    private long quantize(Precision precision) {
        int from = ColourLine.colourOf(line.from);
        int to = ColourLine.colourOf(line.to);
        int evenFrom = nearest(from, precision, 0);
        int evenTo = nearest(to, precision, 0);
        int oddFrom = nearest(from, precision, 1);
        int oddTo = nearest(to, precision, 1);
        int gainFrom = gainOfOdd(from, evenFrom, oddFrom);
        int gainTo = gainOfOdd(to, evenTo, oddTo);
        boolean shared = precision.parityBits == 1;
        return Integer.toUnsignedLong((shared ? gainFrom + gainTo : gainFrom) > 0 ? oddFrom : evenFrom)
                | (long) ((shared ? gainFrom + gainTo : gainTo) > 0 ? oddTo : evenTo) << 32;
    }

    /** What is opaque or clear must stay so, whatever that costs the colour. */
    private int gainOfOdd(int wanted, int even, int odd) {
        if (line.mask == ColourLine.RGBA && (wanted >>> 24) % 255 == 0) {
            return wanted >>> 24;
        }
        return ColourLine.distance(wanted, even & line.mask) - ColourLine.distance(wanted, odd & line.mask);
    }

    private static int nearest(int colour, Precision precision, int parity) {
        int extra = Math.min(1, precision.parityBits);
        int width = precision.endBits + extra;
        float scale = ((1 << width) - 1) / 255f;
        int nearest = 0;
        for (int channel = 0; channel < 4; channel++) {
            float level = BlockEncoder.channel(colour, channel) * scale - extra * parity;
            int stored = BlockEncoder.round(extra == 0 ? level : level / 2, (1 << precision.endBits) - 1);
            nearest |= BlockEncoder.widen(stored << extra | extra * parity, width) << (8 * channel);
        }
        return nearest;
    }

    private void addEnds(BlockBits to, Precision precision, int count) {
        for (int channel = 0; channel < 4; channel++) {
            for (int end = 0; end < count && BlockEncoder.channel(precision.channels, channel) != 0; end++) {
                to.add(BlockEncoder.channel(ends[end], channel) >> (8 - precision.endBits), precision.endBits);
            }
        }
        for (int end = 0; end < count && precision.parityBits > 0; end += 2 / precision.parityBits) {
            to.add(ends[end] >> (7 - precision.endBits) & 1, 1);
        }
    }

    private void addIndices(Precision precision, int secondAnchor) {
        for (int i = 0; i < 16; i++) {
            bits.add(indices[i], precision.indexBits - (i == 0 || i == secondAnchor ? 1 : 0));
        }
    }
}
