package io.unbundle.storage;

import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One temporary file for all that does not fit the cache. It is no channel, since an interrupt would close one. */
final class SpillFile implements AutoCloseable {
    private static final String PREFIX = "unbundle-spill-";

    private final Limits limits;
    private @Nullable RandomAccessFile file;
    private @Nullable File undeleted;
    private long size;
    private boolean closed;

    SpillFile(Limits limits) {
        this.limits = limits;
    }

    /** Stores bytes and returns their position. */
    synchronized long append(byte[] bytes) {
        limits.check(Limit.TEMP_BYTES, size + bytes.length, "the size of the temporary file");
        try {
            seek(size).write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(new IOException("cannot write a temporary file: " + e.getMessage(), e));
        }
        size += bytes.length;
        return size - bytes.length;
    }

    synchronized byte[] read(long position, int length) {
        byte[] bytes = new byte[length];
        try {
            seek(position).readFully(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes;
    }

    private RandomAccessFile seek(long position) throws IOException {
        if (closed) {
            throw new IllegalStateException("data was read after its build was closed");
        }
        if (file == null) {
            File path = Files.createTempFile(PREFIX, ".tmp").toFile();
            file = new RandomAccessFile(path, "rw");
            // Where an open file can be deleted, not even a killed process leaves it behind.
            undeleted = path.delete() ? null : path;
            if (undeleted != null) {
                deleteAbandoned(path.getParentFile());
            }
        }
        file.seek(position);
        return file;
    }

    /** Windows refuses to delete those that are in use. The others are of processes that were stopped. */
    private static void deleteAbandoned(File folder) {
        File[] files = folder.listFiles((parent, name) -> name.startsWith(PREFIX));
        Stream.ofNullable(files).flatMap(Stream::of).forEach(File::delete);
    }

    @Override
    public synchronized void close() {
        closed = true;
        try {
            if (file != null) {
                file.close();
            }
            if (undeleted != null) {
                Files.deleteIfExists(undeleted.toPath());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
