package io.unbundle.catalog;

import io.unbundle.internal.SlashPath;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A bundle that a catalog lists.
 *
 * @param location the path or URL that it loads from, with forward slashes and any {@code {variable}} left as it is
 * @param name the name in its AssetBundle object, which no file naming mode changes; empty if the catalog has none
 * @param hash its content hash in hexadecimal, or empty
 * @param crc the CRC-32 of its decompressed blocks, or 0 where the check is turned off
 * @param size the size of its file, or 0 if the catalog has none
 * @param fileCrc the CRC-32 of its file, or 0 if the catalog has none
 */
public record CatalogBundle(String location, String name, String hash, long crc, long size, long fileCrc) {
    public static final Pattern LOCAL_ROOT = Pattern.compile("\\{[\\w.]*RuntimePath}/");

    private static final String EXTENSION = ".bundle";

    /** Takes the values as stored: Windows builds use backslashes, and later releases drop the name's extension. */
    static CatalogBundle of(String internalId, String name, String hash, long crc, long size) {
        String fullName = name.isEmpty() || name.endsWith(EXTENSION) ? name : name + EXTENSION;
        return new CatalogBundle(internalId.replace('\\', '/'), fullName, hash, crc, size, 0);
    }

    /** Returns it with the numbers of another file. A zero stays: a check is off, or the release records no size. */
    CatalogBundle with(BundleSums sums) {
        return new CatalogBundle(
                location,
                name,
                hash,
                crc == 0 ? 0 : sums.crc(),
                size == 0 ? 0 : sums.size(),
                fileCrc == 0 ? 0 : sums.fileCrc());
    }

    /** Returns its numbers, with zeros for those that the catalog lacks. */
    public BundleSums sums() {
        return new BundleSums(crc, size, fileCrc);
    }

    /** Returns what stays the same when the bundle is edited. */
    public List<String> identity() {
        return List.of(location, hash);
    }

    /** Tells whether it ships with the player, in the folder of the player's own catalog. */
    public boolean isLocal() {
        return LOCAL_ROOT.matcher(location).lookingAt();
    }

    /** Returns the name of its file, as built. */
    public String fileName() {
        return SlashPath.nameOf(location);
    }

    /** Returns the names that its serialized file may have. See {@link CabNames#of}. */
    public List<String> cabNames() {
        return name.isEmpty() ? List.of() : CabNames.of(name);
    }
}
