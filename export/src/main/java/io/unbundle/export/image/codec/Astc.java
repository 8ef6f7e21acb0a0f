package io.unbundle.export.image.codec;

import io.unbundle.export.image.codec.astc.AstcBlock;
import io.unbundle.export.image.codec.astc.Footprint;

/**
 * ASTC in all two-dimensional block sizes, as the Khronos Data Format Specification defines it.
 *
 * <p>LDR colours follow its {@code decode_unorm8} mode. HDR colours are clamped to 0..1 and rounded. An illegal block
 * is opaque magenta, as on a GPU. An instance remembers the tables that it has built, so keep one for each format.
 */
public final class Astc extends BlockCodec {
    private static final int BLOCK_BYTES = 16;

    private final Footprint footprint;
    private final boolean hdr;

    /**
     * Creates a decoder for one block size, from 4 by 4 to 12 by 12.
     *
     * @param hdr whether HDR blocks are legal
     */
    public Astc(int blockWidth, int blockHeight, boolean hdr) {
        super(blockWidth, blockHeight, BLOCK_BYTES);
        this.footprint = new Footprint(blockWidth, blockHeight);
        this.hdr = hdr;
    }

    /** Returns a decoder of HDR blocks that writes four halves for each pixel, as {@code decode_float16} does. */
    public static BlockCodec toHalves(int blockWidth, int blockHeight) {
        Footprint footprint = new Footprint(blockWidth, blockHeight);
        return new BlockCodec(blockWidth, blockHeight, BLOCK_BYTES, Long.BYTES) {
            @Override
            protected BlockReader newReader() {
                return new AstcBlock(footprint, true, true)::decode;
            }
        };
    }

    @Override
    protected BlockReader newReader() {
        return new AstcBlock(footprint, hdr, false)::decode;
    }
}
