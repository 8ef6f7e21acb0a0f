package io.unbundle.container;

/**
 * The start of a bundle.
 *
 * @param signature {@code UnityFS}, {@code UnityWeb} or {@code UnityRaw}
 * @param version the version of the container format
 * @param playerVersion the players that can load it, such as {@code 5.x.x}
 * @param unityVersion the engine that built it; {@code 0.0.0} where it was stripped
 * @param flags the block table's compression and the bits named here; 0 before version 6
 */
public record BundleHeader(String signature, int version, String playerVersion, String unityVersion, int flags) {
    /** This flag says that the directory follows the block table directly. Unity always sets it. */
    public static final int COMBINED_TABLES = 0x40;
    /** This flag says that the tables come after the blocks. */
    public static final int TABLES_AT_END = 0x80;
    /** This flag says that the blocks start at a multiple of 16. Older China editions mark encryption with it. */
    public static final int PADDED_BLOCKS = 0x200;
    /** Newer China editions mark encryption with these flags. */
    public static final int ENCRYPTED = 0x1400;

    /** Makes the header that Unity writes for a version from 6 to 8. */
    public static BundleHeader unityFs(int version, String unityVersion) {
        int flags = Compression.LZ4HC.applyTo(COMBINED_TABLES | (version >= 8 ? PADDED_BLOCKS : 0));
        return new BundleHeader("UnityFS", version, "5.x.x", unityVersion, flags);
    }

    /** Returns this header with other flags. */
    public BundleHeader withFlags(int newFlags) {
        return new BundleHeader(signature, version, playerVersion, unityVersion, newFlags);
    }

    /** Tells whether any of some flags is set. */
    public boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** Tells whether the bundle has a block table, as UnityFS does and as UnityWeb does in version 6. */
    public boolean hasBlockTable() {
        return signature.equals("UnityFS") || version >= 6;
    }

    /** Tells whether the header is always padded to 16 bytes. In version 6, only some releases pad it. */
    public boolean isAlwaysPadded() {
        return version >= 7;
    }
}
