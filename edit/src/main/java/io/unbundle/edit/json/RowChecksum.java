package io.unbundle.edit.json;

import io.unbundle.error.UsageException;
import io.unbundle.export.json.RowChecksums;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What a row says of the object that it was dumped from, in the two halves that {@link RowChecksums} gives. */
record RowChecksum(String digits, Asset asset, RowChecksums sums) {
    private static final Pattern FORM = Pattern.compile("[0-9a-f]{16}");
    private static final int HALF = 8;

    RowChecksum {
        if (!FORM.matcher(digits).matches()) {
            throw new UsageException("the row's checksum is not the text that dump wrote; leave it as it was");
        }
    }

    /** Tells whether these are the bytes that were dumped. */
    boolean isOf(Value value) {
        return digits.regionMatches(0, sums.of(asset, value), 0, HALF);
    }

    /** Tells whether the references of a value lead to the files that they led to then. */
    boolean agreesOnFilesOf(Value value) {
        if (digits.regionMatches(HALF, sums.of(asset, value), HALF, HALF)) {
            return true;
        }
        List<Integer> fileIds = new ArrayList<>();
        value.forEachReference((path, reference) -> fileIds.add(reference.fileId()));
        return fileIds.stream().allMatch(fileId -> fileId == 0);
    }
}
