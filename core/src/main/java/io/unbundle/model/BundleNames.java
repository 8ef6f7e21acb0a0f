package io.unbundle.model;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Finds the hashes of content that build pipelines put into a bundle's file name, so that every version has its own.
 * Unity's have 32 hex digits. All calls take a name or a path.
 */
public final class BundleNames {
    private static final Pattern HASH = Pattern.compile("\\p{XDigit}{32}");
    private static final Pattern APPENDED = Pattern.compile("_(\\p{XDigit}{32})(?=(?:\\.[^/]*)?$)");

    /** Studios use other lengths too, down to that of a CRC. */
    private static final Pattern ANY_HASH = Pattern.compile("\\p{XDigit}{8,}");

    private BundleNames() {}

    /** Finds the first hash of Unity's length. */
    public static Optional<String> hashIn(String name) {
        return HASH.matcher(name).results().map(MatchResult::group).findFirst();
    }

    /** Removes all hashes of Unity's length. */
    public static String withoutHashes(String name) {
        return HASH.matcher(name).replaceAll("");
    }

    /** Finds the hash that Unity appends on request, as in {@code hero_HASH.bundle}. */
    public static Optional<String> appendedHash(String name) {
        return APPENDED.matcher(name).results().map(hash -> hash.group(1)).findFirst();
    }

    /** Removes that hash, which gives the name that the bundle's manifest has. */
    public static String withoutAppendedHash(String name) {
        return name.contains("_") ? APPENDED.matcher(name).replaceFirst("") : name;
    }

    /** Removes all that may be a hash, of eight digits or more, to guess which files are versions of one bundle. */
    public static String lastingPart(String name) {
        return ANY_HASH.matcher(name).replaceAll("");
    }

    /** Tells whether there is anything that may be a hash, so that the next version may have another name. */
    public static boolean mayChange(String name) {
        return ANY_HASH.matcher(name).find();
    }
}
