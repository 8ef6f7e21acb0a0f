package io.unbundle.analysis.diff;

import io.unbundle.FileKind;
import java.util.Optional;

/**
 * A file that holds no objects, such as code or a video, and is not the same in two builds. It may lie in an
 * archive or a bundle.
 *
 * @param change what has become of it
 * @param kind what it is
 * @param source its path in the new build, or in the old one if it was removed
 * @param oldSource its path in the old build, unless it was added
 * @param oldDownloadSize its part of the old build's bytes on disk, or 0
 * @param downloadSize its part of the new build's, or 0
 */
public record FileChange(
        Change change,
        FileKind kind,
        String source,
        Optional<String> oldSource,
        long oldDownloadSize,
        long downloadSize) {}
