package io.unbundle.analysis.rules;

import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.serialized.External;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Compares bundles with the CRCs of their manifests and catalogs, as a player does before it loads them. */
final class CrcCheck {
    private final Inspection inspection;
    private final boolean wanted;
    private final Map<Bundle, List<Finding>> mismatches = new ConcurrentHashMap<>();

    private final AtomicInteger compared = new AtomicInteger();

    CrcCheck(Inspection inspection, boolean wanted) {
        this.inspection = inspection;
        this.wanted = wanted;
    }

    /** Runs on any thread. A bundle for which no CRC is known is not decoded. The pass reports a failure. */
    void compare(Bundle bundle) {
        if (!wanted || !inspection.loaded.contains(bundle)) {
            return;
        }
        List<ExpectedCrc> expected = inspection.build.expectedCrcs(bundle);
        long actual = expected.isEmpty() ? 0 : bundle.crc();
        compared.addAndGet(expected.size());
        mismatches.put(
                bundle,
                expected.stream()
                        .filter(listed -> listed.crc() != actual)
                        .map(listed -> mismatch(bundle, actual, listed))
                        .toList());
    }

    int count() {
        return compared.get();
    }

    void report() {
        inspection.loaded.forEach(
                bundle -> mismatches.getOrDefault(bundle, List.of()).forEach(inspection::add));
    }

    private static Finding mismatch(Bundle bundle, long actual, ExpectedCrc listed) {
        String message =
                "its CRC is " + actual + ", and " + External.baseName(listed.source()) + " says " + listed.crc();
        return new Finding(Rule.CRC, FindingKeys.of(bundle), bundle.source(), message, 0);
    }
}
