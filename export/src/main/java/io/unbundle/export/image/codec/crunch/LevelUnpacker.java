package io.unbundle.export.image.codec.crunch;

import org.jspecify.annotations.Nullable;

/** Reads the stream of one mip level. Its state runs on from each face to the next. */
abstract sealed class LevelUnpacker permits OriginalUnpacker, DxtUnpacker, EtcUnpacker {
    // Where Unity's generation takes a block's endpoints from.
    static final int FROM_STREAM = 0;
    static final int FROM_LEFT = 1;
    static final int FROM_ABOVE = 2;

    final BitReader in;
    final Level level;

    /** The code for how neighbouring blocks share endpoints. */
    final PrefixCode sharing;

    final Codebook color;
    final @Nullable Codebook alpha;

    // The last endpoints, from which the next are a step away.
    int colorEndpoint;
    int alphaEndpoint;

    LevelUnpacker(Tables tables, BitReader in, Level level) {
        this.in = in;
        this.level = level;
        sharing = tables.sharing();
        color = tables.color();
        alpha = tables.alpha();
    }

    /** What all levels of a file share. */
    record Tables(
            PrefixCode sharing, Codebook color, @Nullable Codebook alpha) {}

    /** Reads two rows of blocks, of which {@code top} is the first. */
    abstract void readRowPair(int face, int top);

    /** Reads new endpoints in the order of Unity's generation. */
    final void stepEndpoints() {
        colorEndpoint = color.endpointAfter(colorEndpoint, in);
        if (alpha != null) {
            alphaEndpoint = alpha.endpointAfter(alphaEndpoint, in);
        }
    }
}
