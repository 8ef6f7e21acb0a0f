package io.unbundle.shader;

import io.unbundle.internal.Caches;
import java.lang.ref.SoftReference;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;

/**
 * A borrowed buffer to decode segments into. They are 16 MiB each from a few kilobytes, so all threads together get a
 * share of the heap and wait beyond it, and buffers are used again rather than cleared and collected.
 */
final class Scratch implements AutoCloseable {
    private static final int WORTH_KEEPING = 1 << 20;
    private static final int BUDGET_MIB =
            (int) Math.min(1 << 16, Math.max(1, (Runtime.getRuntime().maxMemory() / 4) >> 20));
    private static final Semaphore AVAILABLE = new Semaphore(BUDGET_MIB);
    private static final Queue<SoftReference<byte[]>> SPARE = new ConcurrentLinkedQueue<>();

    private static final Caches.Shrinkable SPARES = share -> {
        if (share < 0.5) {
            SPARE.clear();
        }
    };

    static {
        Caches.add(SPARES);
    }

    final byte[] bytes;
    private final int charge;

    private Scratch(byte[] bytes, int charge) {
        this.bytes = bytes;
        this.charge = charge;
    }

    /** Borrows at least so many bytes, with any content. A thread must hold only one buffer at a time. */
    static Scratch of(int size) {
        if (size < WORTH_KEEPING) {
            return new Scratch(new byte[size], 0);
        }
        int charge = Math.min(BUDGET_MIB, size >> 20);
        AVAILABLE.acquireUninterruptibly(charge);
        try {
            return new Scratch(spareOrNew(size), charge);
        } catch (OutOfMemoryError e) {
            AVAILABLE.release(charge);
            throw e;
        }
    }

    private static byte[] spareOrNew(int size) {
        SoftReference<byte[]> spare = SPARE.poll();
        byte[] bytes = spare == null ? null : spare.get();
        // Full segments differ a little in size, and the slack lets one buffer serve them all.
        return bytes != null && bytes.length >= size ? bytes : new byte[Math.max(size, size + (1 << 18))];
    }

    @Override
    public void close() {
        if (charge > 0) {
            SPARE.add(new SoftReference<>(bytes));
            AVAILABLE.release(charge);
        }
    }
}
