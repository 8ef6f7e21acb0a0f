package io.unbundle.export.image.codec.crunch;

/** DXT in Unity's generation. Blocks come in rows, and each has new endpoints or those of a neighbour. */
final class DxtUnpacker extends LevelUnpacker {
    /** One symbol has the endpoint sources of two by two blocks, column by column. */
    static final int ALPHABET = 256;

    private final int[] lowerSources;
    private final int[] colorsAbove;
    private final int[] alphasAbove;

    DxtUnpacker(Tables tables, BitReader in, Level level) {
        super(tables, in, level);
        lowerSources = new int[level.paddedColumns()];
        colorsAbove = new int[lowerSources.length];
        alphasAbove = new int[lowerSources.length];
    }

    @Override
    void readRowPair(int face, int top) {
        int sources = 0;
        for (int x = 0; x < lowerSources.length; x++) {
            sources = (x & 1) == 0 ? sharing.next(in) : sources >> 4;
            lowerSources[x] = (sources >> 2) & 3;
            readBlock(face, x, top, sources & 3);
        }
        for (int x = 0; x < lowerSources.length; x++) {
            readBlock(face, x, top + 1, lowerSources[x]);
        }
    }

    private void readBlock(int face, int x, int y, int source) {
        if (source == FROM_STREAM) {
            stepEndpoints();
        } else if (source != FROM_LEFT) {
            colorEndpoint = colorsAbove[x];
            alphaEndpoint = alphasAbove[x];
        }
        colorsAbove[x] = colorEndpoint;
        alphasAbove[x] = alphaEndpoint;
        long colorHalf = color.endpointBits(colorEndpoint) | color.selectorBits(color.selector(in));
        long alphaHalf = alpha == null ? 0 : alpha.endpointBits(alphaEndpoint) | alpha.selectorBits(alpha.selector(in));
        level.put(face, x, y, alphaHalf, colorHalf);
    }
}
