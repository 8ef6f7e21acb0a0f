package io.unbundle;

import io.unbundle.scan.Reporter;
import io.unbundle.scan.Scanner;
import io.unbundle.serialized.TreeCache;
import io.unbundle.storage.Storage;
import java.util.ArrayList;
import java.util.List;

/** What the bundles of one build have in common. */
final class Shared {
    final Storage storage;
    final Scanner scanner;
    final Resolver resolver;
    final Neighbours neighbours;
    final Layouts layouts;
    final Passes passes;
    final TreeCache trees = new TreeCache();

    /** Complete once the build is open. */
    final List<Bundle> bundles = new ArrayList<>();

    final ProblemLog reported;

    final Reporter problems;

    Shared(BuildOptions options) {
        reported = new ProblemLog(options.limits);
        problems = (location, failure) -> reported.add(Problem.of(location, failure));
        storage = new Storage(options.limits, options.cacheBytes, options.threads, options.executor);
        scanner = new Scanner(storage, options.key, options.transform, problems);
        resolver = new Resolver(options.variant, problems);
        neighbours = new Neighbours(this);
        passes = new Passes(bundles, storage.workers(), problems, options.progress);
        layouts = new Layouts(this);
    }
}
