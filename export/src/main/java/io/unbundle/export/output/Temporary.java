package io.unbundle.export.output;

import io.unbundle.internal.SlashPath;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/** A name for a file, or a folder of files, under which nothing stays once it is closed or the program is stopped. */
public final class Temporary implements Closeable {
    private static final int MOST_ROUNDS = 100;

    private final Path path;

    /** Takes a name that the caller holds a lock for. */
    Temporary(Path path) {
        this.path = path;
        PendingCleanup.add(this);
    }

    /** Takes a free name in a file's folder, from which a rename is atomic. */
    public static Temporary beside(Path target) {
        return new Temporary(target.resolveSibling(SlashPath.OWN_PREFIX
                + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp"));
    }

    public Path path() {
        return path;
    }

    /** Deletes whatever has the name. */
    public void clear() throws IOException {
        for (int round = 1; Files.exists(path); round++) {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                try (DirectoryStream<Path> files = Files.newDirectoryStream(path)) {
                    for (Path file : files) {
                        AtomicFile.delete(file);
                    }
                }
            }
            try {
                AtomicFile.delete(path);
                // On Windows, the name may stay for as long as another program has the file open.
                return;
            } catch (DirectoryNotEmptyException e) {
                // While the program stops, other threads may still be adding files.
                if (round == MOST_ROUNDS) {
                    throw e;
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        try {
            clear();
        } finally {
            PendingCleanup.remove(this);
        }
    }
}
