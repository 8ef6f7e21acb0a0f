package io.unbundle.usage;

import io.unbundle.internal.Shares;
import io.unbundle.scan.Found;
import io.unbundle.scan.InputFile;
import io.unbundle.scan.Reporter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A file that the scanner has looked at.
 *
 * @param contents what it was found to be
 * @param entries the files in it, if it is an archive
 */
record ScannedFile(InputFile node, List<Found> contents, List<ScannedFile> entries) {
    /** Returns the files on disk. In what the scanner has found, each file stands before all that it holds. */
    static List<ScannedFile> treesOf(List<Found> found) {
        List<ScannedFile> onDisk = new ArrayList<>();
        List<ScannedFile> around = new ArrayList<>();
        for (Found each : found) {
            if (each instanceof Found.File file) {
                ScannedFile scanned = new ScannedFile(file.node(), new ArrayList<>(1), new ArrayList<>(0));
                int depth = file.node().nesting().depth();
                around.subList(depth, around.size()).clear();
                (depth == 0 ? onDisk : around.get(depth - 1).entries).add(scanned);
                around.add(scanned);
            } else {
                around.get(around.size() - 1).contents.add(each);
            }
        }
        return onDisk;
    }

    /**
     * Returns how many of an archive's bytes on disk each entry takes, and last what its headers do. Where the archive
     * is compressed as a whole, nothing stores that, and the entries share its bytes by how well each compresses.
     */
    long[] divide(long bytesOnDisk, Reporter problems) {
        long[] shares = new long[entries.size() + 1];
        long stored = 0;
        for (int i = 0; i < entries.size(); i++) {
            shares[i] = entries.get(i).node.nesting().storedSize();
            stored += shares[i];
        }
        if (stored <= bytesOnDisk) {
            shares[entries.size()] = bytesOnDisk - stored;
            return shares;
        }
        try (CompressedSize compressed = new CompressedSize(stored)) {
            IntStream.range(0, entries.size()).filter(i -> shares[i] > 0).forEach(i -> {
                InputFile entry = entries.get(i).node;
                problems.attempt(entry::source, () -> compressed.of(entry.data()))
                        .ifPresent(size -> shares[i] = Math.min(shares[i], size));
            });
        }
        Shares.divide(bytesOnDisk, List.of(shares));
        return shares;
    }
}
