package io.unbundle.internal;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps decoded data within a byte budget, in slots that their users hold or under keys. A hit takes no lock, and
 * eviction gives what was used a second chance. The newest value stays even if it alone is over the budget. Values are
 * held softly.
 */
public final class Cache {
    /** Charged for every value, so that failures and tiny values cannot pile up. */
    private static final int OVERHEAD = 128;

    private final long budget;
    private final Deque<Slot<?>> oldestFirst = new ArrayDeque<>();
    private final Map<Key<?>, Slot<Lazy<Object>>> byKey = new ConcurrentHashMap<>();
    private long weight;

    public Cache(long budget) {
        this.budget = budget;
    }

    public long budget() {
        return budget;
    }

    /** Names a value and gives its type. Equal keys must be of one class. */
    public interface Key<V> {
        V load();

        long bytes(V value);
    }

    /** A place for one value, which the cache may empty at any time. */
    public static final class Slot<T> {
        private volatile @Nullable SoftReference<T> value;
        private long weight;
        private boolean queued;
        private @Nullable Key<?> key;

        /** Unsynchronized: a lost update costs at most one early eviction. */
        private boolean used;

        public @Nullable T get() {
            used = true;
            return peek();
        }

        private @Nullable T peek() {
            SoftReference<T> held = value;
            return held == null ? null : held.get();
        }
    }

    /** Returns a key's value. Threads that want one value wait for a single load, and others load side by side. */
    @SuppressWarnings("unchecked") // It was loaded by an equal key.
    public <V> V get(Key<V> key) {
        Slot<Lazy<Object>> slot = byKey.get(key);
        Lazy<Object> value = slot == null ? null : slot.get();
        return (V) (value != null ? value : startLoading(key)).get();
    }

    private synchronized <V> Lazy<Object> startLoading(Key<V> key) {
        Slot<Lazy<Object>> slot = byKey.computeIfAbsent(key, absent -> new Slot<>());
        Lazy<Object> value = slot.get();
        if (value == null) {
            value = new Lazy<>(() -> {
                V loaded = key.load();
                put(slot, slot.peek(), key.bytes(loaded));
                return loaded;
            });
            slot.key = key;
            put(slot, value, 0);
        }
        return value;
    }

    /** Fills a slot, or empties it if the value is null. */
    public synchronized <T> void put(Slot<T> slot, @Nullable T value, long bytes) {
        weight += bytes + OVERHEAD - slot.weight;
        slot.weight = bytes + OVERHEAD;
        slot.value = value == null ? null : new SoftReference<>(value);
        if (!slot.queued) {
            slot.queued = true;
            slot.used = false;
            oldestFirst.addLast(slot);
        }
        int chances = oldestFirst.size();
        while (weight > budget && oldestFirst.size() > 1) {
            Slot<?> oldest = oldestFirst.removeFirst();
            if (oldest == slot || (oldest.used && chances-- > 0)) {
                oldest.used = false;
                oldestFirst.addLast(oldest);
            } else {
                evict(oldest);
            }
        }
    }

    public synchronized void clear() {
        oldestFirst.forEach(this::evict);
        oldestFirst.clear();
    }

    private void evict(Slot<?> slot) {
        weight -= slot.weight;
        slot.weight = 0;
        slot.value = null;
        slot.queued = false;
        if (slot.key != null) {
            byKey.remove(slot.key, slot);
        }
    }
}
