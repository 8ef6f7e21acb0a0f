package io.unbundle.scan;

import io.unbundle.container.BundleFile;
import io.unbundle.container.WebData;

/** A file that turned out to be part of a build. */
public sealed interface Found {
    /** What a file is, where it takes no reading to tell. */
    enum Kind {
        SERIALIZED_FILE,
        STREAM,
        ASSEMBLY,
        IL2CPP_METADATA,
        IL2CPP_BINARY,
        CACHE_INFO,
        CATALOG,
        CONTENT_INDEX,
        MANIFEST,
        ROOT_MANIFEST,
        POINTER
    }

    /** A file on disk or in an archive, whatever it is. What it was found to be or to hold follows it. */
    record File(InputFile node) implements Found {}

    /** A file that is read later, if at all. */
    record Loose(InputFile node, Kind kind) implements Found {}

    /** A file that is no Unity data. If it is code, it is also found as that. */
    record Other(InputFile node) implements Found {}

    /** A bundle. */
    record Bundle(InputFile node, BundleFile file) implements Found {}

    /** A WebGL data file. What it packs is found on its own. */
    record Web(WebData data) implements Found {}
}
