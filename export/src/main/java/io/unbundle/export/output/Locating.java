package io.unbundle.export.output;

import io.unbundle.error.UnbundleException;
import io.unbundle.serialized.Asset;
import java.io.IOException;

/** Work that writes an object's file. Unlike the work of {@link Asset#locating}, it may throw an IOException. */
@FunctionalInterface
public interface Locating {
    void run() throws IOException;

    /** Does the work, and names the object in a failure that names no place yet. */
    static void write(Asset asset, Locating work) throws IOException {
        try {
            work.run();
        } catch (UnbundleException e) {
            throw e.at(asset.location());
        }
    }
}
