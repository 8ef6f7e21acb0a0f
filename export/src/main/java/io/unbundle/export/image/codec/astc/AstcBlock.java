package io.unbundle.export.image.codec.astc;

import io.unbundle.internal.ByteArrays;

/** Takes 128-bit blocks apart into endpoints and weights, for a {@link Painter}. Serves one thread. */
public final class AstcBlock {
    private static final int VOID_EXTENT = 0x1FC;
    private static final int VOID_EXTENT_HDR = 1 << 9;
    private static final int VOID_EXTENT_RESERVED = 3 << 10;
    private static final long ERROR_HALVES = 0x3C00_3C00_0000_3C00L;

    private final Footprint footprint;
    private final boolean hdr;
    private final boolean halves;
    private final long errorPixel;
    private final Painter painter;
    private final HdrEndpoints hdrEndpoints = new HdrEndpoints();
    private final byte[] onePartition;
    private final int[] colorValues = new int[Range.MOST_COLOR_VALUES + Range.OVERRUN];
    private final int[] grid = new int[BlockMode.MOST_WEIGHTS + Infill.OVERREACH];
    private final long[] cells = new long[BlockMode.MOST_WEIGHTS];

    public AstcBlock(Footprint footprint, boolean hdr, boolean halves) {
        this.footprint = footprint;
        this.hdr = hdr;
        this.halves = halves;
        errorPixel = halves ? ERROR_HALVES : Color.pixel(Color.ERROR);
        painter = new Painter(footprint, halves);
        onePartition = new byte[footprint.texels()];
    }

    public void decode(byte[] data, int at, byte[] rgba, int first, int stride) {
        long low = ByteArrays.i64(data, at);
        long high = ByteArrays.i64(data, at + 8);
        painter.useStride(stride);
        if ((low & 0x1FF) == VOID_EXTENT) {
            painter.fill(voidExtentPixel(low, high), rgba, first);
        } else if (!decodeWeighted(low, high, rgba, first)) {
            painter.fill(errorPixel, rgba, first);
        }
    }

    /** Returns false, having painted nothing, if the block is illegal. */
    private boolean decodeWeighted(long low, long high, byte[] rgba, int first) {
        BlockMode mode = footprint.mode((int) low & (BlockMode.COUNT - 1));
        int partitions = (((int) low >> 11) & 3) + 1;
        boolean dualPlane = mode.planes == 2;
        if (mode == BlockMode.ILLEGAL || (dualPlane && partitions == 4)) {
            return false;
        }
        // Weights grow down from the top. Under them lie the rest of the endpoint modes, then the second plane's
        // channel.
        int colorEnd = 128 - mode.weightBits;
        int colorStart = partitions == 1 ? 17 : 29;
        int endpointModes = (int) (low >>> (colorStart - 4)) & 15;
        int classSelector = ((int) low >> 23) & 3;
        if (partitions > 1 && classSelector != 0) {
            colorEnd -= 3 * partitions - 4;
            endpointModes =
                    mixedModes(classSelector - 1, endpointModes | (bitsAt(low, high, colorEnd) << 4), partitions);
        } else {
            endpointModes *= 0x1111 >> (16 - 4 * partitions);
        }
        colorEnd -= dualPlane ? 2 : 0;

        int valueCount = 2 * (partitions + Integer.bitCount(endpointModes & 0x4444))
                + 4 * Integer.bitCount(endpointModes & 0x8888);
        Range range = Range.forColors(valueCount, colorEnd - colorStart);
        if (range == null) {
            return false;
        }
        range.read((low >>> colorStart) | (high << (64 - colorStart)), high >>> colorStart, valueCount, colorValues);
        boolean anyHdr = readEndpoints(endpointModes, partitions);
        readWeights(mode, low, high);

        byte[] partitionOf = partitions == 1
                ? onePartition
                : footprint.partitions(partitions, ((int) low >> 13) & (Partitioning.SEEDS - 1));
        int secondChannel = dualPlane ? bitsAt(low, high, colorEnd) & 3 : -1;
        if (anyHdr || halves) {
            painter.paintHdr(partitionOf, endpointModes, secondChannel, rgba, first);
        } else if (dualPlane) {
            painter.paintDualPlane(partitionOf, secondChannel, rgba, first);
        } else if (partitions > 1) {
            painter.paintPartitions(partitionOf, rgba, first);
        } else {
            painter.paintPlain(rgba, first);
        }
        return true;
    }

    /** Returns four bits a partition, from a field that has one class bit for each and then two low bits for each. */
    private static int mixedModes(int lowerClass, int field, int partitions) {
        int modes = 0;
        for (int i = 0; i < partitions; i++) {
            int modeClass = lowerClass + ((field >> i) & 1);
            modes |= ((modeClass << 2) | ((field >> (partitions + 2 * i)) & 3)) << (4 * i);
        }
        return modes;
    }

    /** Returns whether any partition has HDR endpoints. */
    private boolean readEndpoints(int endpointModes, int partitions) {
        boolean anyHdr = false;
        int at = 0;
        for (int i = 0; i < partitions; i++) {
            int mode = (endpointModes >> (4 * i)) & 15;
            if (hdr && HdrEndpoints.isHdr(mode)) {
                hdrEndpoints.decode(mode, colorValues, at, painter.ends, 2 * i);
                anyHdr = true;
            } else {
                LdrEndpoints.decode(mode, colorValues, at, painter.ends, 2 * i);
            }
            at += 2 * (mode >> 2) + 2;
        }
        return anyHdr;
    }

    private void readWeights(BlockMode mode, long low, long high) {
        mode.range.read(Long.reverse(high), Long.reverse(low), mode.weightCount, mode.direct ? painter.weights : grid);
        if (!mode.direct) {
            mode.infill.apply(grid, 0, cells, painter.weights);
        }
        if (mode.planes == 2) {
            mode.infill.apply(grid, 1, cells, painter.secondWeights);
        }
    }

    private long voidExtentPixel(long low, long high) {
        boolean halfFloats = (low & VOID_EXTENT_HDR) != 0;
        boolean unbounded = low >> 12 == -1;
        if ((low & VOID_EXTENT_RESERVED) != VOID_EXTENT_RESERVED
                || (halfFloats && !hdr)
                || !(unbounded || (isInterval(low >>> 12) && isInterval(low >>> 38)))) {
            return errorPixel;
        }
        long pixel = 0;
        for (int channel = 0; channel < 4; channel++) {
            int value = (int) (high >>> (16 * channel)) & 0xFFFF;
            pixel |= halves
                    ? (long) (halfFloats ? value : HdrLevels.halfOfFraction(value)) << (16 * channel)
                    : (long) (halfFloats ? HdrLevels.ofHalf(value) : value >> 8) << (8 * channel);
        }
        return pixel;
    }

    private static boolean isInterval(long bounds) {
        return (bounds & 0x1FFF) < ((bounds >> 13) & 0x1FFF);
    }

    private static int bitsAt(long low, long high, int position) {
        return (int) (position < 64 ? (low >>> position) | (high << (64 - position)) : high >>> (position - 64));
    }
}
