package io.unbundle;

import io.unbundle.io.ByteSource;

/**
 * A file of a build that is no Unity data, such as a DLL.
 *
 * @param source its path, where {@code !/} leads into an archive or a bundle
 * @param data its bytes without the compression of any archive or bundle around it, which are read on demand
 */
public record OtherFile(String source, ByteSource data) {
    /** Returns the number of its bytes. */
    public long size() {
        return data.size();
    }
}
