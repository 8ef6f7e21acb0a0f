package io.unbundle.analysis.internal;

import io.unbundle.Build;
import io.unbundle.Bundle;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps the CRCs that were computed during a scan, so that a later check need not decode the build again. */
public final class BundleCrcs {
    private final Map<Bundle, Long> ahead = new ConcurrentHashMap<>();

    private BundleCrcs() {}

    /** Computes a bundle's CRC while its blocks are in the cache, if there is one to compare it with. */
    public static void computeAhead(Build build, Bundle bundle) {
        if (!build.expectedCrcs(bundle).isEmpty()) {
            build.shared(BundleCrcs.class, BundleCrcs::new).ahead.put(bundle, bundle.crc());
        }
    }

    public static long of(Build build, Bundle bundle) {
        return Objects.requireNonNullElseGet(
                build.shared(BundleCrcs.class, BundleCrcs::new).ahead.get(bundle), bundle::crc);
    }
}
