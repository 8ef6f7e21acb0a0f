package io.unbundle.export.image.codec.crunch;

/**
 * The original generation. Chunks of two by two blocks run left to right and back again, and each is cut into one to
 * four tiles that have their own endpoints.
 */
final class OriginalUnpacker extends LevelUnpacker {
    /** One symbol has the tilings of three chunks. */
    static final int ALPHABET = 8 * 8 * 8;

    /** For each tiling, the tile of each block in reading order. */
    private static final int[][] TILINGS = {
        {0, 0, 0, 0}, {0, 0, 1, 1}, {0, 1, 0, 1}, {0, 0, 1, 2}, {1, 2, 0, 0}, {0, 1, 0, 2}, {1, 0, 2, 0}, {0, 1, 2, 3}
    };

    private static final int[] TILE_COUNTS = {1, 2, 2, 3, 3, 3, 3, 4};

    private final long[] tileColors = new long[4];
    private final long[] tileAlphas = new long[4];
    private int tilings;
    private int tilingsLeft;
    private int colorSelector;
    private int alphaSelector;

    OriginalUnpacker(Tables tables, BitReader in, Level level) {
        super(tables, in, level);
    }

    @Override
    void readRowPair(int face, int top) {
        int columns = level.paddedColumns();
        boolean backwards = (top & 2) != 0;
        for (int x = 0; x < columns; x += 2) {
            readChunk(face, backwards ? columns - 2 - x : x, top);
        }
    }

    private void readChunk(int face, int left, int top) {
        int tiling = nextTiling();
        if (alpha != null) {
            alphaEndpoint = readTiles(alpha, alphaEndpoint, TILE_COUNTS[tiling], tileAlphas);
        }
        colorEndpoint = readTiles(color, colorEndpoint, TILE_COUNTS[tiling], tileColors);
        for (int block = 0; block < 4; block++) {
            int tile = TILINGS[tiling][block];
            long alphaHalf = 0;
            if (alpha != null) {
                alphaSelector = alpha.selectorAfter(alphaSelector, in);
                alphaHalf = tileAlphas[tile] | alpha.selectorBits(alphaSelector);
            }
            colorSelector = color.selectorAfter(colorSelector, in);
            long colorHalf = tileColors[tile] | color.selectorBits(colorSelector);
            level.put(face, left + (block & 1), top + (block >> 1), alphaHalf, colorHalf);
        }
    }

    private int nextTiling() {
        if (tilingsLeft == 0) {
            tilings = sharing.next(in);
            tilingsLeft = 3;
        }
        int tiling = tilings & 7;
        tilings >>= 3;
        tilingsLeft--;
        return tiling;
    }

    private int readTiles(Codebook codebook, int previous, int count, long[] tiles) {
        int endpoint = previous;
        for (int tile = 0; tile < count; tile++) {
            endpoint = codebook.endpointAfter(endpoint, in);
            tiles[tile] = codebook.endpointBits(endpoint);
        }
        return endpoint;
    }
}
