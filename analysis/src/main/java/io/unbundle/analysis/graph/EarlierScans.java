package io.unbundle.analysis.graph;

import io.unbundle.Bundle;
import io.unbundle.container.Entry;
import io.unbundle.error.UnbundleException;
import io.unbundle.serialized.SerializedType;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The scans of one build's bundles, which hold for the bundles of another build that have the same bytes. */
final class EarlierScans {
    private record Outline(long size, List<String> entries) {
        static Outline of(Bundle bundle) {
            return new Outline(
                    bundle.size(), bundle.entries().stream().map(Entry::path).toList());
        }
    }

    private record Scan(Bundle bundle, List<ScannedRun> runs) {}

    private final Map<Outline, Scan> scans = new ConcurrentHashMap<>();

    /** Keeps a scan unless the rest of the build had a part in it, and returns it. */
    List<ScannedRun> keep(Bundle bundle, List<ScannedRun> runs) {
        if (bundle.archive().isPresent() && hasTrees(bundle) && runs.stream().allMatch(ScannedRun::standsAlone)) {
            scans.put(Outline.of(bundle), new Scan(bundle, runs));
        }
        return runs;
    }

    Optional<List<ScannedRun>> reuseFor(Bundle bundle) {
        Scan scan = scans.get(Outline.of(bundle));
        if (scan == null
                || bundle.files().size() != scan.bundle.files().size()
                || !hasTrees(bundle)
                || !isCopy(bundle, scan.bundle)) {
            return Optional.empty();
        }

        return Optional.of(scan.runs.stream()
                .map(run ->
                        new ScannedRun(bundle.files().get(scan.bundle.files().indexOf(run.file)), run))
                .toList());
    }

    private static boolean hasTrees(Bundle bundle) {
        return bundle.files().stream().flatMap(file -> file.types().stream()).allMatch(SerializedType::hasTree);
    }

    private static boolean isCopy(Bundle bundle, Bundle original) {
        try {
            return bundle.isCopyOf(original);
        } catch (UnbundleException | UncheckedIOException e) {
            // The scan meets the same fault, and reports it with the object.
            return false;
        }
    }
}
