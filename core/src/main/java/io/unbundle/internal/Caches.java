package io.unbundle.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * The caches of all builds, since they share one heap. Holding their values softly is not enough: while another thread
 * is in native code, as zlib and LZ4 are, the JVM can give up on an allocation before it clears soft references.
 */
public final class Caches {
    private static final Set<Shrinkable> ALL = Collections.newSetFromMap(new WeakHashMap<>());

    /** A cache that can give up values at any time, on any thread. */
    public interface Shrinkable {
        /** Drops values until it holds no more than a share of its budget, from 0 to 1. It may fill up again. */
        void shrinkTo(double share);
    }

    private Caches() {}

    /** Adds a cache for as long as something else refers to it. */
    public static synchronized void add(Shrinkable cache) {
        ALL.add(cache);
    }

    public static void shrinkTo(double share) {
        all().forEach(cache -> cache.shrinkTo(share));
    }

    private static synchronized List<Shrinkable> all() {
        return new ArrayList<>(ALL);
    }
}
