package io.unbundle.analysis.diff;

/** What has become of an object, a bundle or another file. */
public enum Change {
    /** It is only in the new build. */
    ADDED,
    /** It is only in the old build. */
    REMOVED,
    /** It is in the same place, and differs. */
    CHANGED,
    /** An object is in another bundle or file, or a file has another name. It may differ too. */
    MOVED
}
