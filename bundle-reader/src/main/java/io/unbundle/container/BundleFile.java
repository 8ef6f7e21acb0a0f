package io.unbundle.container;

import io.unbundle.io.ByteSource;
import java.util.List;

/**
 * The container of a bundle, with no object parsed.
 *
 * @param header its header
 * @param paddedHeader whether the header is padded to 16 bytes
 * @param encrypted whether it has Unity China's encryption
 * @param blocks its block table; a UnityWeb or UnityRaw bundle has one block
 * @param entries its directory, in stored order
 * @param stored the bundle's own bytes, without anything before or after it in its file
 * @param data all blocks end to end, which are decoded as they are read
 */
public record BundleFile(
        BundleHeader header,
        boolean paddedHeader,
        boolean encrypted,
        List<Block> blocks,
        List<Entry> entries,
        ByteSource stored,
        ByteSource data) {
    /** Creates a container with copies of the lists. */
    public BundleFile {
        blocks = List.copyOf(blocks);
        entries = List.copyOf(entries);
    }

    /** Returns the compression that it was built with. Blocks that would not shrink are stored even so. */
    public Compression compression() {
        for (Block block : blocks) {
            if (block.compression() != Compression.NONE) {
                return block.compression();
            }
        }
        return Compression.NONE;
    }
}
