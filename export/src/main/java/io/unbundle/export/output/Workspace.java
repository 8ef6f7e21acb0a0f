package io.unbundle.export.output;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicLong;

/**
 * One run's hold on an output folder: a lock, and a place where threads make files before these have names. What a
 * killed run leaves there, the next removes.
 */
public final class Workspace implements Closeable {
    public static final String LOCK = ".unbundle-extract.lock";
    public static final String STAGING = ".unbundle-extract.tmp";

    private static final int BUFFER = 1 << 15;

    private final LockFile lock;
    private final Temporary staging;
    private final AtomicLong count = new AtomicLong();

    /** A complete file under a temporary name, with the checksum of its bytes and what its writer left out. */
    public record Staged(Path path, long content, String leftOut) {}

    /** Writes a file, and says what it had to leave out. */
    @FunctionalInterface
    public interface Writer {
        String write(OutputStream out) throws IOException;

        /** Returns the writer of a file that lacks nothing. */
        static Writer of(AtomicFile.Content content) {
            return out -> {
                content.writeTo(out);
                return "";
            };
        }
    }

    private Workspace(LockFile lock, Temporary staging) {
        this.lock = lock;
        this.staging = staging;
    }

    static Workspace open(Path folder) throws IOException {
        LockFile lock = LockFile.tryAcquire(folder, LOCK)
                .orElseThrow(() -> new IOException("another extraction is writing into it"));
        Workspace workspace = new Workspace(lock, new Temporary(folder.resolve(STAGING)));
        try {
            workspace.staging.clear();
            Files.createDirectory(workspace.staging.path());
            return workspace;
        } catch (IOException e) {
            workspace.close();
            throw e;
        }
    }

    Staged stage(Writer writer) throws IOException {
        Path path = staging.path().resolve(Long.toString(count.incrementAndGet()));
        try (OutputStream file = Files.newOutputStream(path, StandardOpenOption.CREATE_NEW)) {
            Checksum sum = new Checksum(file);
            OutputStream out = new BufferedOutputStream(sum, BUFFER);
            String leftOut = writer.write(out);
            out.flush();
            return new Staged(path, sum.value(), leftOut);
        } catch (IOException | RuntimeException e) {
            Files.deleteIfExists(path);
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            if (lock.isHeld()) {
                staging.close();
            }
        }
    }
}
