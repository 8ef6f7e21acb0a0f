package io.unbundle.analysis.facts;

import io.unbundle.Address;
import io.unbundle.FileKind;
import io.unbundle.Problem;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;

/** What is compared of a build. Bundles go by their position in {@link #bundles}. */
public interface BuildFacts {
    /** What every {@code IndexedBuild} is, although its exported class cannot say so. */
    interface Facade {
        BuildFacts facts();
    }

    /** Returns the facts in an {@code IndexedBuild}. */
    static BuildFacts of(Object index) {
        return ((Facade) index).facts();
    }

    /** A bundle, with its path below the folder that was opened. */
    record BundleFacts(String source, String path, String name, long size, long downloadSize) {}

    /**
     * A bundle that another needs.
     *
     * @param bundle its number, or -1 if it is missing
     * @param name a missing one's name
     * @param file the serialized file that is referred to in a missing one
     * @param referenced whether a reference leads there, and it is not only declared
     */
    record Need(int bundle, String name, String file, boolean referenced) {}

    /** A file on disk. Asking for a hash may read all of it. */
    record FileFacts(
            String source, String path, long size, LongSupplier hash, List<Integer> bundles, List<PartFacts> parts) {}

    /** A file that holds no objects, on disk or in an archive or bundle. */
    record PartFacts(String source, String path, FileKind kind, long size, long downloadSize, LongSupplier hash) {}

    long downloadSize();

    List<BundleFacts> bundles();

    List<Need> needsOf(int bundle);

    List<FileFacts> files();

    /** Returns each catalog's addresses by the path that they load, by the catalog's source. */
    Map<String, Map<String, Set<Address>>> catalogs();

    /** Returns the download bytes of each root. */
    Map<String, Long> roots();

    ObjectFacts objects();

    List<Problem> problems();

    /** Returns as much of an open build as can be compared with these facts. */
    default BuildFacts comparable(OpenFacts other) {
        return other;
    }
}
