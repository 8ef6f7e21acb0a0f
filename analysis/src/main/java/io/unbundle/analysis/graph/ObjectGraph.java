package io.unbundle.analysis.graph;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Problem;
import io.unbundle.Select;
import io.unbundle.analysis.internal.Digest;
import io.unbundle.error.UnbundleException;
import io.unbundle.internal.Lazy;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The reference graph as the analyses see it, with objects numbered from 0 in the order of {@link Build#assets}. */
public final class ObjectGraph {
    private final Build build;
    private final GraphTables tables;
    private final GraphHasher fingerprints;
    private final boolean complete;
    private final Lazy<ReferrerIndex> referrers;
    private final Lazy<SceneRoots> hierarchy;

    private ObjectGraph(Build build, GraphTables tables) {
        this.build = build;
        this.tables = tables;
        fingerprints = new GraphHasher(tables, this::ownHash);
        referrers = new Lazy<>(() -> new ReferrerIndex(tables));
        hierarchy = new Lazy<>(() -> new SceneRoots(tables));
        reportFailures();
        complete = build.problems().isEmpty();
    }

    /** What every {@code ReferenceGraph} is, although its exported class cannot say so. */
    public interface Facade {
        ObjectGraph numbered();
    }

    /** Returns the numbered view of a {@code ReferenceGraph}. */
    public static ObjectGraph of(Object referenceGraph) {
        return ((Facade) referenceGraph).numbered();
    }

    public static ObjectGraph scan(Build build, Consumer<Bundle> alongside) {
        return scanWith(build, bundle -> {
            List<ScannedRun> scanned = new BundleScanner(build, bundle).scan();
            try {
                alongside.accept(bundle);
            } catch (UnbundleException | UncheckedIOException e) {
                build.report(Problem.of(bundle.source(), e));
            }
            return scanned;
        });
    }

    /** Scans two builds. A bundle of the second that has the same bytes as one of the first is not scanned again. */
    public static List<ObjectGraph> scanBoth(Build first, Build second) {
        EarlierScans earlier = new EarlierScans();
        return List.of(
                scanWith(first, bundle -> earlier.keep(bundle, new BundleScanner(first, bundle).scan())),
                scanWith(
                        second,
                        bundle -> earlier.reuseFor(bundle).orElseGet(() -> new BundleScanner(second, bundle).scan())));
    }

    private static ObjectGraph scanWith(Build build, Function<Bundle, List<ScannedRun>> scanner) {
        Deque<ScannedRun> runs = new ArrayDeque<>();
        build.mapBundles(scanner, (bundle, scanned) -> runs.addAll(scanned));
        return new ObjectGraph(build, new GraphTables(runs));
    }

    public Build build() {
        return build;
    }

    /** Returns the index of an object that a caller has handed in, which must be of this build. */
    public int checkedIndexOf(Asset asset) {
        int object = indexOf(asset);
        if (object < 0) {
            throw new IllegalArgumentException(asset.location() + " is not part of this graph's build");
        }
        return object;
    }

    /** Returns some objects as a list that holds only their numbers. */
    public List<Asset> assets(int[] objects) {
        return new AbstractList<>() {
            @Override
            public Asset get(int position) {
                return asset(objects[position]);
            }

            @Override
            public int size() {
                return objects.length;
            }
        };
    }

    public int size() {
        return tables.size;
    }

    public Asset asset(int object) {
        return tables.asset(object);
    }

    /** Returns the index of an object, or -1 if it is not of this build. */
    public int indexOf(Asset asset) {
        Integer start = tables.startByFile.get(asset.file());
        return start == null ? -1 : start + asset.position();
    }

    /** Returns the objects of a file, which are consecutive. */
    public IntStream objectsOf(SerializedFile file) {
        Integer start = tables.startByFile.get(file);
        return start == null
                ? IntStream.empty()
                : IntStream.range(start, start + file.assets().size());
    }

    /** Returns the objects of a bundle, which are consecutive. */
    public IntStream objectsOf(Bundle bundle) {
        return bundle.files().stream().flatMapToInt(this::objectsOf);
    }

    /** Returns the objects that pass a filter, which runs in parallel and reads what it needs. */
    public int[] indexesOf(Predicate<Asset> filter) {
        if (filter.equals(Select.all())) {
            return IntStream.range(0, size()).toArray();
        }
        IntStream.Builder selected = IntStream.builder();
        // A bundle that was refused is not in the graph, and a filter may ask the graph about its object.
        build.skim(
                asset -> indexOf(asset) >= 0 && filter.test(asset),
                this::indexOf,
                (asset, object) -> selected.add(object));
        return selected.build().toArray();
    }

    /** Returns the position of an object's file among those that hold any object. */
    public int fileOf(int object) {
        return tables.fileOf(object);
    }

    public Bundle bundle(int object) {
        return build.bundleOf(tables.files.get(tables.fileOf(object)));
    }

    /** Returns an object's {@link Asset#name}, which the scan has kept. */
    public String name(int object) {
        int start = tables.nameStarts[object];
        return new String(tables.names, start, tables.nameStarts[object + 1] - start, StandardCharsets.UTF_8);
    }

    public Role role(int object) {
        return tables.role(object);
    }

    /** Returns the game object that a component belongs to, or for any other object that object itself. */
    public int owner(int object) {
        return SceneRoots.ownerOf(tables, object);
    }

    /** Returns the topmost game object above a game object or component, or for any other object that object itself. */
    public int top(int object) {
        return hierarchy.get().topOf(object);
    }

    public long streamSize(int object) {
        return tables.streamSizes[object];
    }

    /** Returns the number of an object's serialized and streamed bytes, before compression. */
    public long totalSize(int object) {
        return asset(object).size() + streamSize(object);
    }

    /** Returns the objects of the build that an object points at, each once and in ascending order. */
    public int[] references(int object) {
        int[] sorted = links(object);
        Arrays.sort(sorted);
        int count = 0;
        for (int target : sorted) {
            if (target >= 0 && (count == 0 || sorted[count - 1] != target)) {
                sorted[count++] = target;
            }
        }
        return Arrays.copyOf(sorted, count);
    }

    /** Returns some objects and all that loading them loads, nearest first. Preload tables are not followed into. */
    public int[] reachedFrom(IntStream starts) {
        List<Integer> found = new ArrayList<>(starts.boxed().toList());
        Set<Integer> seen = new HashSet<>(found);
        for (int next = 0; next < found.size(); next++) {
            for (int target : references(found.get(next))) {
                if (role(target) != Role.TABLE && seen.add(target)) {
                    found.add(target);
                }
            }
        }
        return found.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Returns the objects that point at an object, each once and in ascending order. */
    public int[] referrers(int object) {
        return referrers.get().of(object);
    }

    /**
     * Returns all of an object's references that are not null, in stored order and with repeats. Each is the index of
     * an object, or a negative number for {@link #outside}.
     */
    public int[] links(int object) {
        return Arrays.copyOfRange(tables.links, tables.linkStarts[object], tables.linkStarts[object + 1]);
    }

    /** Returns what a negative one of the {@link #links} points at. */
    public OutsideTarget outside(int link) {
        return tables.outside.get(~link);
    }

    /**
     * Reads an object and returns the path of the first field that holds each of its {@link #links}, by link. An
     * object that cannot be read has none.
     */
    public Map<Integer, String> fields(int object) {
        int[] links = links(object);
        Asset asset = asset(object);
        return links.length > 0 && isRead(object)
                ? build.attempt(asset, () -> fieldsOf(asset, links)).orElse(Map.of())
                : Map.of();
    }

    private static Map<Integer, String> fieldsOf(Asset asset, int[] links) {
        PrimitiveIterator.OfInt inOrder = Arrays.stream(links).iterator();
        Map<Integer, String> byLink = new HashMap<>();
        asset.read().forEachReference((path, reference) -> {
            if (inOrder.hasNext()) {
                byLink.putIfAbsent(inOrder.nextInt(), path);
            }
        });
        return byLink;
    }

    /** Returns the hash of an object and all that it reaches. */
    public long fingerprint(int object) {
        return fingerprints.of(object);
    }

    /** Returns a hash like the {@link #fingerprint} that leaves out an asset's own name: renamed copies share it. */
    public long namelessFingerprint(int object) {
        return fingerprints.withTargets(Digest.mix(tables.fieldHashes[object], streamHash(object)), object);
    }

    /** Returns a hash of an object's class, name, fields and streamed bytes, whatever its references point at. */
    public long ownHash(int object) {
        long hash = Digest.mix(tables.fieldHashes[object], streamHash(object));
        int start = tables.nameStarts[object];
        return Digest.mix(hash, Digest.of(tables.names, start, tables.nameStarts[object + 1] - start));
    }

    /** Returns a hash of an object's streamed bytes, or 0 if it has none. */
    public long streamHash(int object) {
        return tables.streamHashes[object];
    }

    public boolean isComplete() {
        return complete;
    }

    /**
     * Tells whether an object and its streams were read. If not, some of its references may be unknown, and its hashes
     * are of its bytes as stored.
     */
    public boolean isRead(int object) {
        return !tables.unread.get(object);
    }

    /** A player without layouts fails in the same way for thousands of objects, and that is one problem a file. */
    private void reportFailures() {
        Map<Problem, List<Problem>> byFileAndReason = new LinkedHashMap<>();
        tables.failures.forEach((object, problem) -> byFileAndReason
                .computeIfAbsent(problem.at(asset(object).file().location()), key -> new ArrayList<>())
                .add(problem));
        byFileAndReason.forEach((shared, all) -> build.report(
                all.size() == 1
                        ? all.get(0)
                        : shared.at(all.get(0).location() + " and " + (all.size() - 1) + " more")));
    }
}
