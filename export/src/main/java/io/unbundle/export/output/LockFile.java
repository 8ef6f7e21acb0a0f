package io.unbundle.export.output;

import io.unbundle.internal.InterruptCheck;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Keeps other threads and processes out of a folder, by a file that is there only while it is held. */
public final class LockFile implements Closeable {
    /** Threads take turns here first: a lock belongs to the process, and POSIX drops it when any channel closes. */
    private static final Set<Path> HELD = new HashSet<>();

    private final Path file;
    private final FileChannel channel;

    private LockFile(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Waits until nobody else holds the lock of this name. */
    public static LockFile acquire(Path folder, String name) throws IOException {
        return acquire(folder.toRealPath().resolve(name), true).orElseThrow();
    }

    /** Gives nothing if somebody else holds it. */
    public static Optional<LockFile> tryAcquire(Path folder, String name) throws IOException {
        return acquire(folder.toRealPath().resolve(name), false);
    }

    private static Optional<LockFile> acquire(Path file, boolean waits) throws IOException {
        if (!takeTurn(file, waits)) {
            return Optional.empty();
        }
        Optional<LockFile> lock = Optional.empty();
        try {
            // On Windows, a deleted file can keep its name until all who waited for it have closed it.
            lock = OpenFiles.whenFree(file, () -> lock(file, waits)).map(channel -> new LockFile(file, channel));
            lock.ifPresent(PendingCleanup::add);
            return lock;
        } finally {
            if (lock.isEmpty()) {
                endTurn(file);
            }
        }
    }

    private static Optional<FileChannel> lock(Path file, boolean waits) throws IOException {
        while (true) {
            FileChannel channel = FileChannel.open(
                    file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
            boolean isHeld = false;
            try {
                if ((waits ? channel.lock() : channel.tryLock()) == null) {
                    return Optional.empty();
                }
                isHeld = channel.size() == 0;
                if (isHeld) {
                    return Optional.of(channel);
                }
            } finally {
                if (!isHeld) {
                    channel.close();
                }
            }
            checkIsNoStranger(file);
        }
    }

    /** A file is marked only after it has lost its name, so one with content under that name is not ours. */
    private static void checkIsNoStranger(Path file) throws IOException {
        try {
            if (Files.size(file) > 0) {
                throw new FileSystemException(null, null, file + " is in the way of a lock; delete it");
            }
        } catch (NoSuchFileException free) {
            // Nobody has taken the next turn yet.
        }
    }

    private static boolean takeTurn(Path file, boolean waits) {
        synchronized (HELD) {
            try {
                while (waits && HELD.contains(file)) {
                    HELD.wait();
                }
                return HELD.add(file);
            } catch (InterruptedException e) {
                throw InterruptCheck.interrupted();
            }
        }
    }

    private static void endTurn(Path file) {
        synchronized (HELD) {
            HELD.remove(file);
            HELD.notifyAll();
        }
    }

    public boolean isHeld() {
        return channel.isOpen();
    }

    /** Whoever is waiting has the deleted file open. A byte in it tells them to start again. */
    @Override
    public synchronized void close() throws IOException {
        if (!isHeld()) {
            return;
        }
        // An interrupt would close the channel before the byte is written.
        boolean interrupted = Thread.interrupted();
        try (channel) {
            Files.deleteIfExists(file);
            channel.write(ByteBuffer.allocate(1));
        } finally {
            PendingCleanup.remove(this);
            endTurn(file);
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
