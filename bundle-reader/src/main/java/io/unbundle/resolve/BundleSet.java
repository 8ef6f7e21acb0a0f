package io.unbundle.resolve;

import io.unbundle.Bundle;
import io.unbundle.Problem;
import io.unbundle.container.BundleFile;
import io.unbundle.scan.InputFile;
import io.unbundle.scan.Reporter;
import io.unbundle.scan.Scanner;
import io.unbundle.storage.Storage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bundles of one build, and the means for each to find what lies outside it. Filled once, then shared. */
public final class BundleSet {
    final Storage storage;
    final Reporter problems;
    final Consumer<Problem> notes;
    final LayoutFinder layouts;
    final ToLongFunction<Bundle> downloadSizes;

    /** Files share equal type trees, so that each is held, parsed and compiled once. */
    final Map<Object, Object> trees = new ConcurrentHashMap<>();

    final TreeArchives treeArchives;
    final ContentDirectories contentDirectories = new ContentDirectories(this);

    private final List<OpenBundle> bundles = new ArrayList<>();
    private final Resolver resolver;
    private final SiblingFiles neighbours;
    volatile @Nullable TableCache tableCache;

    public BundleSet(
            Storage storage,
            Scanner scanner,
            Resolver resolver,
            LayoutFinder layouts,
            ToLongFunction<Bundle> downloadSizes,
            Reporter problems,
            Consumer<Problem> notes) {
        this.storage = storage;
        this.resolver = resolver;
        this.layouts = layouts;
        this.downloadSizes = downloadSizes;
        this.problems = problems;
        this.notes = notes;
        neighbours = new SiblingFiles(scanner, node -> new OpenBundle(node, null, this));
        treeArchives = new TreeArchives(bundles, neighbours);
    }

    /** Adds a bundle, or with no archive a loose serialized file. */
    public void add(InputFile node, @Nullable BundleFile archive) {
        OpenBundle bundle = new OpenBundle(node, archive, this);
        bundles.add(bundle);
        resolver.add(bundle);
    }

    /** Takes bundles out again, while the build is being opened. */
    public void remove(Set<String> sources) {
        bundles.stream().filter(bundle -> sources.contains(bundle.source())).forEach(resolver::remove);
        bundles.removeIf(bundle -> sources.contains(bundle.source()));
    }

    /** Returns a view, which is complete once the build is open. */
    public List<OpenBundle> all() {
        return Collections.unmodifiableList(bundles);
    }

    public void useTableCache(TableCache cache) {
        tableCache = cache;
    }

    public Resolver resolver() {
        return resolver;
    }

    public Stream<String> archivedTrees() {
        return treeArchives.names();
    }

    Optional<Resolver.Location> locate(String name, OpenBundle from, Reporter doubts) {
        return resolver.find(name, from, doubts).or(() -> neighbours.find(name, from));
    }
}
