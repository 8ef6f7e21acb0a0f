package io.unbundle.export.image.codec.astc;

import io.unbundle.internal.ByteArrays;

/** Writes a block's pixels from its endpoints and weights, which the caller sets first. Serves one thread. */
final class Painter {
    /** Two {@link Color}s for each partition. */
    final long[] ends = new long[8];

    /** 0..64 for each texel. */
    final int[] weights;

    final int[] secondWeights;

    private final int blockWidth;
    private final boolean halves;

    /** Where each texel goes. One flat loop over this is much faster than a short loop for each row. */
    private final int[] offsets;

    private int stride;

    /** Writes 8-bit RGBA, or four halves with {@link #fill} and {@link #paintHdr}. */
    Painter(Footprint footprint, boolean halves) {
        this.halves = halves;
        blockWidth = footprint.width();
        offsets = new int[footprint.texels()];
        weights = new int[offsets.length + Range.OVERRUN];
        secondWeights = new int[offsets.length];
    }

    void useStride(int newStride) {
        if (newStride != stride) {
            stride = newStride;
            for (int texel = 0; texel < offsets.length; texel++) {
                offsets[texel] = texel / blockWidth * stride + texel % blockWidth * (halves ? 8 : 4);
            }
        }
    }

    void fill(long pixel, byte[] rgba, int first) {
        for (int offset : offsets) {
            put(pixel, rgba, first + offset);
        }
    }

    void paintPlain(byte[] rgba, int first) {
        // A negative lane borrows from the next one, and pays it back when the start is added.
        long start = ends[0] * 64;
        long step = ends[1] - ends[0];
        for (int texel = 0; texel < offsets.length; texel++) {
            ByteArrays.putI32(rgba, first + offsets[texel], Color.pixelOfSum(start + step * weights[texel]));
        }
    }

    void paintPartitions(byte[] partitionOf, byte[] rgba, int first) {
        for (int texel = 0; texel < offsets.length; texel++) {
            long from = ends[2 * partitionOf[texel]];
            long to = ends[2 * partitionOf[texel] + 1];
            ByteArrays.putI32(rgba, first + offsets[texel], Color.pixelOfSum(from * 64 + (to - from) * weights[texel]));
        }
    }

    void paintDualPlane(byte[] partitionOf, int secondChannel, byte[] rgba, int first) {
        long lane = 0xFFFFL << Color.shift(secondChannel);
        for (int texel = 0; texel < offsets.length; texel++) {
            long from = ends[2 * partitionOf[texel]];
            long to = ends[2 * partitionOf[texel] + 1];
            long sum = from * 64
                    + ((to & ~lane) - (from & ~lane)) * weights[texel]
                    + ((to & lane) - (from & lane)) * secondWeights[texel];
            ByteArrays.putI32(rgba, first + offsets[texel], Color.pixelOfSum(sum));
        }
    }

    /** Takes four bits of endpoint mode for each partition, and a second channel of -1 if there is one plane. */
    void paintHdr(byte[] partitionOf, int endpointModes, int secondChannel, byte[] rgba, int first) {
        for (int texel = 0; texel < offsets.length; texel++) {
            int partition = partitionOf[texel];
            int mode = (endpointModes >> (4 * partition)) & 15;
            long pixel = 0;
            for (int channel = 0; channel < 4; channel++) {
                int weight = channel == secondChannel ? secondWeights[texel] : weights[texel];
                int sum = Color.channel(ends[2 * partition], channel) * (64 - weight)
                        + Color.channel(ends[2 * partition + 1], channel) * weight;
                boolean isLogarithm = HdrEndpoints.isLogarithmic(mode, channel);
                int value = (sum * (isLogarithm ? 16 : 257) + 32) >> 6;
                if (halves) {
                    long half = isLogarithm ? HdrLevels.halfOfLogarithm(value) : HdrLevels.halfOfFraction(value);
                    pixel |= half << (16 * channel);
                } else {
                    pixel |= (long) (isLogarithm ? HdrLevels.ofLogarithm(value) : value >> 8) << (8 * channel);
                }
            }
            put(pixel, rgba, first + offsets[texel]);
        }
    }

    private void put(long pixel, byte[] pixels, int at) {
        if (halves) {
            ByteArrays.putI64(pixels, at, pixel);
        } else {
            ByteArrays.putI32(pixels, at, (int) pixel);
        }
    }
}
