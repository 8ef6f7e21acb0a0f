package io.unbundle.analysis.rules;

import io.unbundle.serialized.Asset;
import java.util.List;

/**
 * One thing to fix, and about what that saves. Its texts can hold names from the files, unescaped.
 *
 * @param kind {@code duplicate}, {@code unused-variants}, or the {@link Rule} of an import mistake
 * @param objects the object and its copies
 * @param name their name
 * @param advice what is wrong, and what to do
 * @param memorySaved the bytes of memory, while all the copies are loaded
 * @param downloadSaved the bytes on disk
 */
public record Saving(
        String kind, List<Asset> objects, String name, String advice, long memorySaved, long downloadSaved) {
    /** Returns the larger of its two figures, by which savings are ranked. */
    public long bytes() {
        return Math.max(memorySaved, downloadSaved);
    }
}
