package io.unbundle.export.image.codec.crunch;

/**
 * ETC, which only Unity's generation has. Blocks come in rows. The first half of each has new endpoints or those of a
 * neighbour, and the second half has the same or new ones.
 */
final class EtcUnpacker extends LevelUnpacker {
    // How a block is split. Any other value means side by side, with new endpoints for the second half.
    private static final int WHOLE = 0;
    private static final int STACKED = 1;

    /** One symbol describes a block and the one below: the endpoint sources of both, then the splits of both. */
    private final int[] symbols;

    private final int[] firstColorsAbove;
    private final int[] secondColorsAbove;
    private final int[] alphasAbove;

    // The endpoints of the second half of the block above and to the left.
    private int diagonalColor;
    private int diagonalAlpha;

    EtcUnpacker(Tables tables, BitReader in, Level level) {
        super(tables, in, level);
        symbols = new int[level.paddedColumns()];
        firstColorsAbove = new int[symbols.length];
        secondColorsAbove = new int[symbols.length];
        alphasAbove = new int[symbols.length];
    }

    @Override
    void readRowPair(int face, int top) {
        for (int x = 0; x < symbols.length; x++) {
            symbols[x] = sharing.next(in);
            readBlock(face, x, top, symbols[x] & 3, (symbols[x] >> 4) & 3);
        }
        for (int x = 0; x < symbols.length; x++) {
            readBlock(face, x, top + 1, (symbols[x] >> 2) & 3, symbols[x] >> 6);
        }
    }

    private void readBlock(int face, int x, int y, int source, int split) {
        if (source == FROM_STREAM) {
            stepEndpoints();
        } else if (source != FROM_LEFT) {
            colorEndpoint = source == FROM_ABOVE ? firstColorsAbove[x] : diagonalColor;
            alphaEndpoint = source == FROM_ABOVE ? alphasAbove[x] : diagonalAlpha;
        }
        int flip = split <= STACKED ? 1 : 0;
        long selectors = color.etcSelectorBits(color.selector(in), flip);
        long alphaHalf =
                alpha == null ? 0 : alpha.endpointBits(alphaEndpoint) | alpha.etcSelectorBits(alpha.selector(in), flip);
        int firstColor = colorEndpoint;
        if (split != WHOLE) {
            colorEndpoint = color.endpointAfter(colorEndpoint, in);
        }
        diagonalColor = secondColorsAbove[x];
        diagonalAlpha = alphasAbove[x];
        firstColorsAbove[x] = firstColor;
        secondColorsAbove[x] = colorEndpoint;
        alphasAbove[x] = alphaEndpoint;
        long endpoints = join(color.endpointBits(firstColor), color.endpointBits(colorEndpoint), flip);
        level.put(face, x, y, alphaHalf, endpoints | selectors);
    }

    /** Makes a block's first four bytes: differential if the halves are close enough, else four bits for each. */
    private static long join(long first, long second, int flip) {
        // Each byte is 32 + 4 + the difference, so it is 32 to 39 when the difference is -4 to 3.
        long biased = (second & 0x1F1F1F) + 0x242424 - (first & 0x1F1F1F);
        boolean differential = (biased & 0x787878) == 0x202020;
        long colors = differential
                ? ((first & 0x1F1F1F) << 3) | ((biased & 0x070707) ^ 0x040404)
                : ((first & 0x1E1E1E) << 3) | ((second & 0x1E1E1E) >> 1);
        long control = (((first >> 24) & 7) << 5) | (((second >> 24) & 7) << 2) | (differential ? 2 : 0) | flip;
        return colors | (control << 24);
    }
}
