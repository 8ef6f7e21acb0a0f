package io.unbundle.error;

/** What went wrong, for a program to act on. A later release may add kinds. */
public enum ProblemKind {
    /** A file is no Unity data, although it should be. */
    NOT_UNITY,
    /** A file or its compressed data ends too early. */
    CUT_SHORT,
    /** Unity data contradicts itself. */
    DAMAGED,
    /** Another file or object is needed, and is not in the build. */
    MISSING,
    /** Several files could be meant. */
    AMBIGUOUS,
    /** An object's fields are not known, since its file has no type trees. */
    NO_LAYOUT,
    /** A script had other fields when its object was built. */
    SCRIPT_MISMATCH,
    /** The format is not known, or a value is not as the caller expects. */
    UNSUPPORTED,
    /** The input asks for more than a limit allows. */
    OVER_LIMIT,
    /** A file could not be read or written. */
    FILE_SYSTEM,
    /** Padding or junk beside the data was passed over. */
    EXTRA_BYTES,
    /** An output lacks something that could not be put into it. */
    LEFT_OUT,
    /** Only the reason tells. */
    OTHER
}
