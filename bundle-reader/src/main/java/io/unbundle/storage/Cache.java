package io.unbundle.storage;

import io.unbundle.internal.Caches;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps decoded data within a byte budget. A hit takes no lock; eviction gives what was used a second chance. Values are
 * held softly, and give way to a large object.
 */
final class Cache implements Caches.Shrinkable {
    private static final int OVERHEAD = 128;

    private final LongSupplier budget;
    private final Deque<Slot<?>> oldestFirst = new ArrayDeque<>();
    private long weight;

    Cache(LongSupplier budget) {
        this.budget = budget;
        Caches.add(this);
    }

    long budget() {
        return budget.getAsLong();
    }

    /** A place for one value, which the cache may empty at any time. */
    static final class Slot<T> {
        private volatile @Nullable SoftReference<T> value;
        private long weight;
        private boolean queued;

        /** Unsynchronized: a lost update costs at most one early eviction. */
        private boolean used;

        @Nullable
        T get() {
            used = true;
            SoftReference<T> held = value;
            return held == null ? null : held.get();
        }
    }

    /** Fills a slot, or empties it if the value is null. */
    synchronized <T> void put(Slot<T> slot, @Nullable T value, long bytes) {
        weight += bytes + OVERHEAD - slot.weight;
        slot.weight = bytes + OVERHEAD;
        slot.value = value == null ? null : new SoftReference<>(value);
        if (!slot.queued) {
            slot.queued = true;
            slot.used = false;
            oldestFirst.addLast(slot);
        }
        int chances = oldestFirst.size();
        while (weight > budget() && oldestFirst.size() > 1) {
            Slot<?> oldest = oldestFirst.removeFirst();
            if (oldest == slot || (oldest.used && chances-- > 0)) {
                oldest.used = false;
                oldestFirst.addLast(oldest);
            } else {
                evict(oldest);
            }
        }
    }

    @Override
    public synchronized void shrinkTo(double share) {
        while (weight > share * budget() && !oldestFirst.isEmpty()) {
            evict(oldestFirst.removeFirst());
        }
    }

    private void evict(Slot<?> slot) {
        weight -= slot.weight;
        slot.weight = 0;
        slot.value = null;
        slot.queued = false;
    }
}
