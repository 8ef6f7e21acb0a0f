package io.unbundle;

import io.unbundle.io.ByteSource;
import java.util.List;

/**
 * A file of a build as it lies on disk, and as a player fetches it: an APK is one. The sizes of all such files add up
 * to the download sizes of all bundles and parts.
 *
 * @param source its path
 * @param relativePath its path below the folder that was opened, or its name if it was opened itself
 * @param data its bytes; of a split file, those of all its pieces
 * @param bundles the bundles that it holds, or whose stream file it is
 * @param parts all else that it holds, or the file itself if it is no Unity data
 */
public record DiskFile(String source, String relativePath, ByteSource data, List<Bundle> bundles, List<Part> parts) {
    /**
     * A file that holds no objects, on disk or in an archive.
     *
     * @param source its path, where {@code !/} leads into an archive
     * @param relativePath its path below the folder that was opened
     * @param kind what it is
     * @param data its bytes without the compression of any archive around it; none for {@link FileKind#ARCHIVE_HEADERS}
     * @param downloadSize its part of the bytes on disk
     */
    public record Part(String source, String relativePath, FileKind kind, ByteSource data, long downloadSize) {}

    /** Creates a file with copies of the lists. */
    public DiskFile {
        bundles = List.copyOf(bundles);
        parts = List.copyOf(parts);
    }

    /** Returns the number of its bytes. */
    public long size() {
        return data.size();
    }
}
