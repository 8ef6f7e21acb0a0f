package io.unbundle.edit;

import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.edit.save.BundleSaver;
import io.unbundle.ondisk.SplitParts;
import java.nio.file.Path;
import java.util.List;

/**
 * A file that was written.
 *
 * @param original the bundle or loose serialized file that it was made from
 * @param output the new file, or the one that holds it, such as WebGL data
 * @param size the length of the bundle in bytes
 * @param outputSize the length of the output, or of all its parts, which differs where that holds or compresses it
 * @param crc the CRC of its decompressed data, as Unity writes it into a {@code .manifest}
 * @param stale the manifests and catalogs that hold another CRC for it and could not be updated
 * @param others the further files that were written with it: catalogs, manifests, streams and split parts
 */
public record Saved(
        Bundle original,
        Path output,
        long size,
        long outputSize,
        long crc,
        List<ExpectedCrc> stale,
        List<Path> others) {
    /** Copies the lists. */
    public Saved {
        stale = List.copyOf(stale);
        others = List.copyOf(others);
    }

    static Saved of(BundleSaver.Written file) {
        return new Saved(
                file.bundle(),
                file.output(),
                file.size(),
                SplitParts.sizeOf(file.output()),
                file.crc(),
                file.stale(),
                file.others());
    }
}
