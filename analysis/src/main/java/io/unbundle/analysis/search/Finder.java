package io.unbundle.analysis.search;

import io.unbundle.io.ByteSource;

/** Looks for one pattern. */
interface Finder {
    /** Returns where the first match in a line starts, or -1. */
    int startIn(String line);

    /** Tells whether some bytes could hold a match as UTF-8, which may spare reading them as fields. */
    default boolean mayBeIn(ByteSource bytes) {
        return true;
    }
}
