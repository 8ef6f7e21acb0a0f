package io.unbundle.analysis.diff;

import java.util.List;

/**
 * Why a player must fetch some files. Each file has one cause, so the sizes of all causes add up to the patch. Where
 * several changes are in a file, that with the widest reach counts.
 *
 * @param reason the kind of cause
 * @param description the cause in words, such as {@code Texture2D Noise changed}; it can hold names from the files
 * @param otherChanges how many further objects and files have changed in these files
 * @param files the sources of the files
 * @param downloadSize their bytes
 */
public record PatchCause(Reason reason, String description, int otherChanges, List<String> files, long downloadSize) {
    /** The kinds of cause. */
    public enum Reason {
        /** An object in the files has changed, or was added, moved or removed. */
        OBJECT,
        /** A file that holds no objects has changed, or was added, moved or taken out of them. */
        FILE,
        /** They are bundles that the old build lacks. */
        NEW_BUNDLE,
        /** None of their objects has changed, but a bundle that they need has. */
        DEPENDENCY,
        /** They are catalogs or manifests, or archives in which only those have changed. */
        CATALOG,
        /** They hold the same content in another compression or order, or under another name. */
        STORAGE
    }
}
