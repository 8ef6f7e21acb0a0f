package io.unbundle.container;

import io.unbundle.error.UnsupportedFormatException;
import java.util.Locale;

/** How a block of a bundle is stored. */
public enum Compression {
    /** The block is not compressed. */
    NONE(0),
    /** LZMA, Unity's default: small, slow, and readable only from the block's start. */
    LZMA(1),
    /** LZ4, as a player recompresses a cached bundle. */
    LZ4(2),
    /** LZ4 from the slower encoder, which is Unity's chunk-based compression. */
    LZ4HC(3),
    /** Zstandard, which content archives can have. Earlier players cannot load it. */
    ZSTD(5);

    private static final int MASK = 0x3F;

    private final int id;

    Compression(int id) {
        this.id = id;
    }

    /**
     * Returns the compression that the low bits of a header's or a block's flags name.
     *
     * @throws UnsupportedFormatException if that is not supported
     */
    public static Compression ofFlags(int flags) {
        int id = flags & MASK;
        for (Compression compression : values()) {
            if (compression.id == id) {
                return compression;
            }
        }
        String known = id == 4 ? " (LZHAM or a private codec)" : "";
        throw new UnsupportedFormatException("compression type " + id + known + " is not supported");
    }

    /** Returns flags with their compression changed to this one. */
    public int applyTo(int flags) {
        return (flags & ~MASK) | id;
    }

    /** Returns the name in lower case, as commands print it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
