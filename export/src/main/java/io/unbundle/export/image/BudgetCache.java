package io.unbundle.export.image;

import io.unbundle.internal.Caches;
import io.unbundle.internal.Lazy;
import io.unbundle.internal.WorkMemory;
import java.lang.ref.SoftReference;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the values that were used last, up to a number of bytes. Threads that want one value wait for a single load,
 * and different values load side by side. The newest value stays even if it alone is over the budget. Values are held
 * softly, and give way to a large object.
 */
final class BudgetCache implements Caches.Shrinkable {
    /** Charged for every entry, so that failures and tiny values cannot pile up. */
    private static final int ENTRY_BYTES = 512;

    /** Names a value and gives its type. Equal keys must be of one class. */
    interface Key<V> {
        V load();

        long bytes(V value);
    }

    private static final class Entry {
        private final Key<?> key;
        private SoftReference<@Nullable Lazy<Object>> held = new SoftReference<>(null);
        private volatile long bytes;

        Entry(Key<?> key) {
            this.key = key;
        }

        synchronized Lazy<Object> value() {
            Lazy<Object> value = held.get();
            if (value == null) {
                value = new Lazy<>(key::load);
                held = new SoftReference<>(value);
            }
            return value;
        }
    }

    private final LongSupplier budget;
    private final Map<Key<?>, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);
    private long total;

    BudgetCache(LongSupplier budget) {
        this.budget = budget;
        Caches.add(this);
    }

    <V> V get(Key<V> key) {
        Entry entry = entryOf(key);
        // A value in use cannot be collected, and the budget has no room for this one.
        WorkMemory.claim(entry.bytes > budget.getAsLong() ? entry.bytes : 0);
        long bytes = ENTRY_BYTES;
        try {
            @SuppressWarnings("unchecked") // It was loaded by an equal key.
            V value = (V) entry.value().get();
            bytes += key.bytes(value);
            return value;
        } finally {
            charge(key, entry, bytes);
        }
    }

    private synchronized Entry entryOf(Key<?> key) {
        return entries.computeIfAbsent(key, Entry::new);
    }

    private synchronized void charge(Key<?> key, Entry entry, long bytes) {
        if (entry.bytes == bytes || entries.get(key) != entry) {
            return;
        }
        total += bytes - entry.bytes;
        entry.bytes = bytes;
        shrinkTo(1);
    }

    /** The newest value stays, since what needs the room may be a sprite that is cut from it. */
    @Override
    public synchronized void shrinkTo(double share) {
        Iterator<Entry> oldestFirst = entries.values().iterator();
        while (total > share * budget.getAsLong() && entries.size() > 1) {
            total -= oldestFirst.next().bytes;
            oldestFirst.remove();
        }
    }
}
