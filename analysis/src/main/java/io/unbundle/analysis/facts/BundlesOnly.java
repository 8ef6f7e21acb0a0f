package io.unbundle.analysis.facts;

import io.unbundle.Address;
import io.unbundle.Problem;
import io.unbundle.internal.Lazy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A build as an index before version 3 knows it: bundles and fingerprints, but no other files, catalogs or roots. Each
 * bundle stands for a file, which has changed if its size or a fingerprint in it has.
 */
public final class BundlesOnly implements BuildFacts {
    private final BuildFacts whole;
    private final String index;
    private final Lazy<ObjectFacts> objects;
    private final Lazy<List<BundleFacts>> bundles = new Lazy<>(this::describeBundles);
    private final Lazy<long[]> hashes = new Lazy<>(this::hashBundles);
    private final List<Problem> gaps = new ArrayList<>();

    /** Takes the facts of such an index, and its path for messages. */
    public BundlesOnly(BuildFacts listed, String index) {
        this(listed, index, listed::objects);
    }

    private BundlesOnly(BuildFacts whole, String index, Supplier<ObjectFacts> objects) {
        this.whole = whole;
        this.index = index;
        this.objects = new Lazy<>(objects);
    }

    /** Returns what any comparison with such an index lacks. */
    public Problem limits() {
        return lack("the hashes of files and of single objects, so an object and its bundle also count as changed"
                + " when something that they refer to has, and addresses are not compared");
    }

    private Problem lack(String what) {
        return new Problem(index, "this index of an earlier release lacks " + what);
    }

    @Override
    public BuildFacts comparable(OpenFacts other) {
        BundlesOnly same = new BundlesOnly(other, index, () -> ListedObjects.of(other.objects()));
        if (other.downloadSize() != same.downloadSize()) {
            gaps.add(lack("archives and the files that are no bundles, so only bundles are compared"));
        }
        return same;
    }

    @Override
    public long downloadSize() {
        return whole.bundles().stream().mapToLong(BundleFacts::size).sum();
    }

    @Override
    public List<BundleFacts> bundles() {
        return bundles.get();
    }

    private List<BundleFacts> describeBundles() {
        return whole.bundles().stream()
                .map(each -> new BundleFacts(each.source(), each.path(), each.name(), each.size(), each.size()))
                .toList();
    }

    @Override
    public List<Need> needsOf(int bundle) {
        return whole.needsOf(bundle);
    }

    @Override
    public List<FileFacts> files() {
        return IntStream.range(0, bundles().size()).mapToObj(this::fileOf).toList();
    }

    private FileFacts fileOf(int number) {
        BundleFacts bundle = bundles().get(number);
        long hash = hashes.get()[number];
        return new FileFacts(bundle.source(), bundle.path(), bundle.size(), () -> hash, List.of(number), List.of());
    }

    private long[] hashBundles() {
        long[] sums = new long[bundles().size()];
        for (int object = 0; object < objects().size(); object++) {
            sums[objects().files().get(objects().fileOf(object)).bundle()] +=
                    objects().ownHash(object);
        }
        return sums;
    }

    @Override
    public Map<String, Map<String, Set<Address>>> catalogs() {
        return Map.of();
    }

    @Override
    public Map<String, Long> roots() {
        gaps.add(lack("the sizes of folders, so their growth is not checked"));
        return Map.of();
    }

    @Override
    public ObjectFacts objects() {
        return objects.get();
    }

    @Override
    public List<Problem> problems() {
        return Stream.concat(whole.problems().stream(), gaps.stream().distinct())
                .toList();
    }
}
