package io.unbundle.analysis.internal;

import io.unbundle.Bundle;
import io.unbundle.container.Block;
import io.unbundle.container.BundleFile;
import io.unbundle.container.Entry;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.StreamRange;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Estimates what an object takes on disk: its bytes, shrunk as much as the blocks that they lie in. One thread uses an
 * instance.
 */
public final class StoredBytes {
    private static final long OUTSIDE = -1;

    private final Map<SerializedFile, Long> fileStarts = new HashMap<>();
    private final Map<String, Long> entryStarts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** Where each block starts, and the last ends, when decoded and as stored. */
    private final long[] decoded;

    private final long[] stored;

    public StoredBytes(Bundle bundle) {
        List<Block> blocks = bundle.archive().map(BundleFile::blocks).orElse(List.of());
        decoded = new long[blocks.size() + 1];
        stored = new long[blocks.size() + 1];
        for (int i = 0; i < blocks.size(); i++) {
            decoded[i + 1] = decoded[i] + blocks.get(i).size();
            stored[i + 1] = stored[i] + blocks.get(i).storedSize();
        }
        for (Entry entry : bundle.archive().map(BundleFile::entries).orElse(List.of())) {
            entryStarts.put(External.baseName(entry.path()), entry.offset());
        }
    }

    /** Returns the stored bytes of an object of this bundle and of its stream. */
    public long of(Asset asset, StreamRange stream) {
        return of(fileStarts.computeIfAbsent(asset.file(), file -> startOf(file.name())), asset.offset(), asset.size())
                + (stream.isEmpty() ? 0 : of(startOf(stream.path()), stream.offset(), stream.size()));
    }

    /** Returns what is left of a bundle's stored bytes where an APK or WebGL data compresses them once more. */
    public static double packingOf(Bundle bundle) {
        return Math.min(1, (double) bundle.downloadSize() / bundle.size());
    }

    private long startOf(String file) {
        return entryStarts.getOrDefault(External.baseName(file), OUTSIDE);
    }

    /** A file that is not inside the bundle lies beside it, uncompressed. */
    private long of(long start, long offset, long size) {
        return Math.max(0, start == OUTSIDE ? size : before(start + offset + size) - before(start + offset));
    }

    private long before(long position) {
        int found = Arrays.binarySearch(decoded, Math.max(0, Math.min(position, decoded[decoded.length - 1])));
        if (found >= 0) {
            return stored[found];
        }
        int block = -found - 2;
        double part = (double) (position - decoded[block]) / (decoded[block + 1] - decoded[block]);
        return stored[block] + Math.round(part * (stored[block + 1] - stored[block]));
    }
}
