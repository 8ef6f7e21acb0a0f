package io.unbundle.analysis.sqlite;

import java.util.Locale;

/** What was being read when a problem arose. A comparison is incomplete only for the stages that it needs. */
enum Stage {
    FILES,
    OBJECTS,
    DETAILS;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
