package io.unbundle.container;

/**
 * A row of a bundle's block table.
 *
 * @param offset where its stored bytes start, counted from the start of the bundle
 * @param storedSize their length
 * @param size their length when decoded
 * @param flags the compression and other bits
 */
public record Block(long offset, long storedSize, long size, int flags) {
    /**
     * Returns the compression that its flags name.
     *
     * @throws io.unbundle.error.UnsupportedFormatException if that is not supported
     */
    public Compression compression() {
        return Compression.ofFlags(flags);
    }
}
