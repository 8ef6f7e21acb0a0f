package io.unbundle.scan;

import io.unbundle.container.Entry;
import io.unbundle.internal.TableQuota;
import java.util.List;

/** Holds what a scan finds to the limits that apply to sums, which no reader of one container can see. */
record ScanQuota(TableQuota tables) {
    /** What a build holds for any file, apart from its tables and names. */
    private static final int FILE_MEMORY = 512;

    /** Counts a bundle's block table and directory, and returns it. */
    Found.Bundle keep(Found.Bundle bundle) {
        long memory = FILE_MEMORY + TableQuota.ofRow(bundle.node().source());
        memory += TableQuota.ROW * bundle.file().blocks().size();
        for (Entry entry : bundle.file().entries()) {
            memory += TableQuota.ROW + TableQuota.ofRow(entry.path());
        }
        tables.keep(memory);
        return bundle;
    }

    /** Counts an archive's entries. Each repeats the archive's path, in full and below the folder that was opened. */
    void keep(InputFile archive, List<Entry> entries) {
        long memory = 0;
        for (Entry entry : entries) {
            memory += FILE_MEMORY + 2 * (TableQuota.ofRow(archive.source()) + TableQuota.ofRow(entry.path()));
        }
        tables.keep(memory);
    }

    /** Returns what a file holds. A bundle and the archive around it may each be within the ratio, and not both. */
    List<Found> checkExpansion(InputFile file, List<Found> found) {
        double decoded = 0;
        for (Found each : found) {
            decoded +=
                    each instanceof Found.Bundle bundle ? bundle.file().data().size() : 0;
        }
        tables.limits().checkExpansion(file.data().size(), (long) decoded);
        return found;
    }
}
