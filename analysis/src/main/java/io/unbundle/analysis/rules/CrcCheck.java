package io.unbundle.analysis.rules;

import io.unbundle.Bundle;
import io.unbundle.ExpectedCrc;
import io.unbundle.analysis.internal.BundleCrcs;
import io.unbundle.serialized.External;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Compares bundles with the CRCs of their manifests and catalogs, as a player does before it loads them. */
final class CrcCheck {
    private final Inspection inspection;
    private final Map<Bundle, List<String>> mismatches = new ConcurrentHashMap<>();

    private final AtomicInteger compared = new AtomicInteger();

    CrcCheck(Inspection inspection) {
        this.inspection = inspection;
    }

    /** Runs on any thread. A bundle for which no CRC is known is not decoded. The pass reports a failure. */
    List<String> compare(Bundle bundle) {
        boolean wanted = inspection.checks(Rule.CRC) && inspection.loaded.contains(bundle);
        List<ExpectedCrc> expected = wanted ? inspection.build.expectedCrcs(bundle) : List.of();
        long actual = expected.isEmpty() ? 0 : BundleCrcs.of(inspection.build, bundle);
        compared.addAndGet(expected.size());
        List<String> messages = expected.stream()
                .filter(listed -> listed.crc() != actual)
                .map(listed -> "its CRC is " + actual + ", and " + External.baseName(listed.source()) + " says "
                        + listed.crc())
                .toList();
        mismatches.put(bundle, messages);
        return messages;
    }

    int count() {
        return compared.get();
    }

    void report() {
        for (Bundle bundle : inspection.loaded) {
            for (String message : mismatches.getOrDefault(bundle, List.of())) {
                inspection.add(Rule.CRC, FindingKeys.of(bundle), bundle.source(), message);
            }
        }
    }
}
