package io.unbundle.export.extract;

import io.unbundle.error.Remedy;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;

/**
 * What earlier runs made of the objects of one bundle.
 *
 * @param since the number of the run that first saw the bundle, and all that it reaches, as they are
 * @param sum that of its footprint, and of the {@code since} of each bundle that it reaches
 * @param questions what its objects have asked of the rest of the build
 * @param objects by the number of their file in the high half, and their position in the low one
 */
record BundleMemo(int since, long sum, SortedSet<String> questions, Map<Long, Result> objects) {
    /**
     * What came of one object.
     *
     * @param searched the sum of the bundles that its search looked in
     */
    record Result(String note, Remedy remedy, List<Made> files, Search search, long searched) {
        Result withSearched(long sum) {
            return new Result(note, remedy, files, search, sum);
        }
    }

    /** A file, with the fields of its line in the state file. */
    record Made(String path, long inputs, long content) {}
}
