package io.unbundle.export.extract;

import io.unbundle.io.KeptMemory;

/**
 * One file that was extracted.
 *
 * @param output where it is, relative to the folder
 * @param inputs the sum of what it was made from, or 0 for a file that is made again to compare
 * @param content the checksum of its bytes
 * @param leftOut what its writer said that it lacks, for a later run to repeat
 */
record StateEntry(FileKey key, String output, long inputs, long content, String leftOut) {
    /** Returns its memory, with its key and its place in a map. */
    long memory() {
        return 2 * KeptMemory.ROW + key.path().length() + output.length() + leftOut.length();
    }
}
