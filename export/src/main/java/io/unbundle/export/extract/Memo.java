package io.unbundle.export.extract;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Problem;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.extract.BundleMemo.Result;
import io.unbundle.export.extract.SearchedBundles.Scope;
import io.unbundle.footprint.BundleFootprint;
import io.unbundle.footprint.KeptTables;
import io.unbundle.internal.Lazy;
import io.unbundle.io.ByteSource;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Remembers from run to run what came of each object, so that those of unchanged bundles need not be read. Safe to share
 * between threads.
 */
final class Memo {
    /** Summing bytes is quick, but a few objects from a huge build do not repay summing all of it. */
    private static final int SUMMED_PER_BYTE = 32;

    private static final long ALWAYS_SUMMED = 256 << 20;

    private final Build build;
    private final MemoFile earlier;
    private final SourceSums sums = new SourceSums();
    private final Map<Long, byte[]> tables;
    private final Freshness freshness;
    private final SearchedBundles searched;
    private final Map<Scope, Lazy<OptionalLong>> freshSearches = new ConcurrentHashMap<>();
    private final Map<SerializedFile, Long> firstPlaces = new ConcurrentHashMap<>();
    private final Queue<Map.Entry<Asset, Result>> added = new ConcurrentLinkedQueue<>();
    private final LongAdder addedBytes = new LongAdder();

    private record Draft(SortedSet<String> questions, BundleFootprint footprint) {}

    Memo(Build build, MemoFile earlier) {
        this.build = build;
        this.earlier = earlier;
        freshness = new Freshness(build, earlier.bundles(), sums);
        tables = KeptTables.serve(build, earlier.tables(), sums::withName);
        searched = new SearchedBundles(build);
    }

    /** Finds what came of an object, if nothing that it was made from has changed since. */
    Optional<Result> find(Asset asset) {
        Bundle bundle = build.bundleOf(asset);
        BundleMemo memo = earlier.bundles().get(bundle.source());
        Result result = memo == null ? null : memo.objects().get(placeOf(asset));
        boolean holds = result != null
                && freshness.isFresh(bundle)
                && (result.search() == Search.NONE
                        || freshSumOf(Scope.of(result.search(), asset)).equals(OptionalLong.of(result.searched())));
        return holds ? Optional.ofNullable(result) : Optional.empty();
    }

    private OptionalLong freshSumOf(Scope scope) {
        Supplier<OptionalLong> sum = () -> {
            List<Bundle> bundles = searched.of(scope);
            return bundles.stream().allMatch(freshness::isFresh)
                    ? OptionalLong.of(Freshness.sumOf(bundles, freshness::sinceOf))
                    : OptionalLong.empty();
        };
        return freshSearches.computeIfAbsent(scope, same -> new Lazy<>(sum)).get();
    }

    private long placeOf(Asset asset) {
        return asset.position()
                + firstPlaces.computeIfAbsent(
                        asset.file(),
                        file -> (long) build.bundleOf(file).files().indexOf(file) << Integer.SIZE);
    }

    void add(Asset asset, Result result) {
        added.add(Map.entry(asset, result));
        addedBytes.add(asset.totalSize());
    }

    /**
     * Returns the memos with what was added, unless there is nothing worth storing.
     *
     * @param failures the problems of the objects that failed, which a later run meets again by itself
     */
    Optional<MemoFile> updated(Set<Problem> failures) {
        try {
            return added.isEmpty()
                    ? Optional.empty()
                    : doubtfulSources(failures).flatMap(this::update);
        } catch (UnbundleException | UncheckedIOException e) {
            // A file has changed since it was read, or is damaged where no object needed it.
            return Optional.empty();
        }
    }

    /**
     * A later run must report the other problems and notes too. So their bundles get no memo, and all that reach them
     * are read again. With too many to list, that may be any.
     */
    private Optional<Set<String>> doubtfulSources(Set<Problem> failures) {
        Set<String> sources = new HashSet<>();
        for (Problem problem :
                Stream.concat(build.problems().stream(), build.notes().stream()).toList()) {
            if (problem.remedy() == Remedy.TABLE_BYTES) {
                return Optional.empty();
            }
            String place = failures.contains(problem) ? "" : problem.location() + ": ";
            for (int end = place.indexOf(": "); end >= 0; end = place.indexOf(": ", end + 1)) {
                sources.add(place.substring(0, end));
            }
        }
        return Optional.of(sources);
    }

    private Optional<MemoFile> update(Set<String> doubtful) {
        Map<Scope, List<Bundle>> searches = new HashMap<>();
        Set<Bundle> needed = new HashSet<>();
        for (Map.Entry<Asset, Result> object : added) {
            needed.add(build.bundleOf(object.getKey()));
            searches.computeIfAbsent(scopeOf(object), searched::of);
        }
        searches.values().forEach(needed::addAll);
        Map<Bundle, Draft> drafts = draft(needed, doubtful);
        if (drafts.isEmpty() || !isWorthSumming(drafts.values())) {
            return Optional.empty();
        }
        int run = earlier.run() + 1;
        ToIntFunction<Bundle> since = bundle -> freshness.isFresh(bundle) ? freshness.sinceOf(bundle) : run;
        Map<String, BundleMemo> memos = stillWanted(doubtful);
        List<Map.Entry<Bundle, Draft>> list = List.copyOf(drafts.entrySet());
        build.forEachIndex(list.size(), index -> {
            Bundle bundle = list.get(index).getKey();
            Draft draft = list.get(index).getValue();
            Map<Long, Result> objects =
                    new HashMap<>(keptOf(bundle).map(BundleMemo::objects).orElse(Map.of()));
            long sum = freshness.sumOf(draft.footprint, since);
            memos.put(bundle.source(), new BundleMemo(since.applyAsInt(bundle), sum, draft.questions, objects));
        });
        Map<Scope, Long> searchSums = new HashMap<>();
        searches.forEach((scope, bundles) -> searchSums.put(scope, Freshness.sumOf(bundles, since)));
        for (Map.Entry<Asset, Result> object : added) {
            Result result = object.getValue().withSearched(searchSums.getOrDefault(scopeOf(object), 0L));
            Optional.ofNullable(memos.get(object.getKey().source()))
                    .ifPresent(memo -> memo.objects().put(placeOf(object.getKey()), result));
        }
        return Optional.of(new MemoFile(run, memos, tables));
    }

    private static Scope scopeOf(Map.Entry<Asset, Result> object) {
        return Scope.of(object.getValue().search(), object.getKey());
    }

    private Optional<BundleMemo> keptOf(Bundle bundle) {
        return Optional.ofNullable(earlier.bundles().get(bundle.source())).filter(memo -> freshness.isFresh(bundle));
    }

    /** Takes the footprints of some bundles and of all that they reach. */
    private Map<Bundle, Draft> draft(Set<Bundle> needed, Set<String> doubtful) {
        Map<Bundle, Draft> drafts = new HashMap<>();
        Deque<Bundle> waiting = new ArrayDeque<>(needed);
        while (!waiting.isEmpty()) {
            Bundle bundle = waiting.pop();
            if (!doubtful.contains(bundle.source())) {
                SortedSet<String> questions = new TreeSet<>(BundleFootprint.questionsOf(bundle));
                keptOf(bundle).ifPresent(memo -> questions.addAll(memo.questions()));
                BundleFootprint footprint = BundleFootprint.of(build, bundle, questions);
                drafts.put(bundle, new Draft(questions, footprint));
                footprint.reached().stream().filter(needed::add).forEach(waiting::push);
            }
        }
        return drafts;
    }

    private boolean isWorthSumming(Collection<Draft> drafts) {
        long bytes = drafts.stream()
                .flatMap(draft -> draft.footprint.bytes().stream())
                .distinct()
                .filter(source -> !sums.has(source))
                .mapToLong(ByteSource::size)
                .sum();
        return bytes <= ALWAYS_SUMMED + SUMMED_PER_BYTE * addedBytes.sum();
    }

    /** Those of bundles that have left the build would pile up. */
    private Map<String, BundleMemo> stillWanted(Set<String> doubtful) {
        Map<String, BundleMemo> memos = new ConcurrentHashMap<>();
        for (Bundle bundle : build.bundles()) {
            Optional.ofNullable(earlier.bundles().get(bundle.source()))
                    .filter(memo -> !doubtful.contains(bundle.source()))
                    .ifPresent(memo -> memos.put(bundle.source(), memo));
        }
        return memos;
    }
}
