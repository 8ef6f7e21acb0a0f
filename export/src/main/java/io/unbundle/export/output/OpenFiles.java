package io.unbundle.export.output;

import io.unbundle.internal.SlashPath;
import io.unbundle.io.FilePool;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;

/**
 * Windows replaces no file that is open. A build may hold any file of its folder, having looked at what it is. Virus
 * scanners, search indexers and other editors hold files for a moment.
 */
final class OpenFiles {
    private static final int MOST_PAUSES = 60;
    private static final long PAUSE_NANOS = 50_000_000;

    private OpenFiles() {}

    /** Something that an open file can stand in the way of. */
    @FunctionalInterface
    interface Change<T> {
        T make() throws IOException;
    }

    /** Makes a change to a file. If it is refused, pools let go, and on Windows other programs get three seconds. */
    static <T> T whenFree(Path file, Change<T> change) throws IOException {
        for (int pauses = 0; ; pauses++) {
            try {
                return change.make();
            } catch (FileSystemException e) {
                // A sharing violation has no class of its own, and its text follows the system's language.
                boolean mayBeOpen = e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
                if (!mayBeOpen || pauses > (SlashPath.isWindows(file.getFileSystem()) ? MOST_PAUSES : 0)) {
                    throw e;
                }
            }
            LockSupport.parkNanos(pauses == 0 ? 0 : PAUSE_NANOS);
            FilePool.releaseAll();
        }
    }
}
