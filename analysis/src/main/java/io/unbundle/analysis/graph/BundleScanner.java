package io.unbundle.analysis.graph;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Problem;
import io.unbundle.analysis.graph.ObjectScanner.Streamed;
import io.unbundle.analysis.internal.Digest;
import io.unbundle.error.UnbundleException;
import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.StreamRange;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Scans one bundle from front to back, first its objects and then their streams, so that no block is decoded twice. */
record BundleScanner(Build build, Bundle bundle) {
    private static final long TASK_BYTES = 1 << 22;
    private static final long OBJECT_WEIGHT = 1 << 9;
    private static final Comparator<StreamRange> STORED_ORDER = Comparator.comparing(StreamRange::path)
            .thenComparingLong(StreamRange::offset)
            .thenComparingLong(StreamRange::size);

    List<ScannedRun> scan() {
        List<ScannedRun> runs = new ArrayList<>();
        bundle.files().forEach(file -> cut(file, runs));
        List<List<Streamed>> streams = new ArrayList<>(Collections.nCopies(runs.size(), List.of()));
        build.forEachIndex(bundle, runs.size(), i -> streams.set(i, ObjectScanner.scan(runs.get(i))));
        // This reads and keeps its container paths while their bytes are still in the cache.
        bundle.name();
        hashStreams(streams.stream().flatMap(List::stream).toList());
        return runs;
    }

    private void cut(SerializedFile file, List<ScannedRun> runs) {
        List<Asset> assets = file.assets();
        int from = 0;
        long weight = 0;
        for (int i = 0; i < assets.size(); i++) {
            weight += assets.get(i).size() + OBJECT_WEIGHT;
            if (weight >= TASK_BYTES || i + 1 == assets.size()) {
                runs.add(new ScannedRun(file, from, i + 1 - from));
                from = i + 1;
                weight = 0;
            }
        }
    }

    private void hashStreams(List<Streamed> streams) {
        Map<StreamRange, SharedRange> ranges = new TreeMap<>(STORED_ORDER);
        Set<String> entries = new HashSet<>();
        bundle.entries().forEach(entry -> entries.add(External.baseName(entry.path())));
        for (Streamed stream : streams) {
            ranges.computeIfAbsent(stream.range(), range -> new SharedRange(stream));
            stream.run().streamsFromOutside |=
                    !entries.contains(External.baseName(stream.range().path()));
        }
        List<List<SharedRange>> tasks = new ArrayList<>();
        long weight = TASK_BYTES;
        for (SharedRange range : ranges.values()) {
            if (weight >= TASK_BYTES) {
                tasks.add(new ArrayList<>());
                weight = 0;
            }
            tasks.get(tasks.size() - 1).add(range);
            weight += range.first.range().size();
        }
        build.forEachIndex(bundle, tasks.size(), i -> {
            Digest digest = new Digest();
            tasks.get(i).forEach(range -> range.hashWith(digest));
        });
        for (Streamed stream : streams) {
            Objects.requireNonNull(ranges.get(stream.range())).addTo(stream.run(), stream.index());
        }
    }

    /** A range of a stream file, which is hashed once however many objects name it. */
    private static final class SharedRange {
        private final Streamed first;
        private long hash;
        private @Nullable Problem failure;

        SharedRange(Streamed first) {
            this.first = first;
        }

        void hashWith(Digest digest) {
            try {
                digest.reset();
                ByteSource data = first.run().asset(first.index()).stream(first.range());
                digest.add(data, 0, data.size());
                hash = digest.finish();
            } catch (UnbundleException | UncheckedIOException e) {
                failure = Problem.of(first.run().asset(first.index()).location(), e);
                hash = first.range().size();
            }
        }

        void addTo(ScannedRun run, int index) {
            run.streamHashes[index] = Digest.mix(run.streamHashes[index], hash);
            run.streamSizes[index] += Math.max(0, first.range().size());
            if (failure != null) {
                run.fail(index, failure);
            }
        }
    }
}
