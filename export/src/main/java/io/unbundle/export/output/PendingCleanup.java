package io.unbundle.export.output;

import java.io.Closeable;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * What this process has on disk for the time being, so that a program which is told to stop can remove it. The library
 * sets no shutdown hook, since the program around it may still be saving in one of its own.
 */
public final class PendingCleanup {
    private static final Set<Closeable> PENDING = ConcurrentHashMap.newKeySet();
    private static final ReadWriteLock STOPPING = new ReentrantReadWriteLock();

    private PendingCleanup() {}

    /** Adds something that any thread may close, and more than once. */
    public static void add(Closeable cleanup) {
        beforeStopping(() -> PENDING.add(cleanup));
    }

    public static void remove(Closeable cleanup) {
        PENDING.remove(cleanup);
    }

    /** Runs brief work that must not end halfway. Once the program is stopping, it never starts. */
    public static void beforeStopping(Runnable work) {
        STOPPING.readLock().lock();
        try {
            work.run();
        } finally {
            STOPPING.readLock().unlock();
        }
    }

    /** Removes everything, and lets nothing more be made. Only a shutdown hook may call it. */
    @SuppressWarnings("LockNotBeforeTry") // The lock ends with the process.
    public static void stop() {
        STOPPING.writeLock().lock();
        for (Closeable cleanup : PENDING) {
            try {
                cleanup.close();
            } catch (IOException e) {
                // It stays, as after a kill, and no reader takes it for a part of a build.
            }
        }
    }
}
