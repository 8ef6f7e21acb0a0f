package io.unbundle.analysis.references;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.error.UsageException;
import io.unbundle.serialized.Asset;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Which object of a build refers to which, and a fingerprint of each one's content. One graph serves all analyses.
 *
 * <p>It takes about 50 bytes an object, with its name, and 4 a reference. It is immutable and safe to share between
 * threads. Only {@link #select} reads anything. An object of another build is a {@link UsageException}.
 */
public abstract class ReferenceGraph {
    private final ObjectGraph graph;

    private ReferenceGraph(ObjectGraph graph) {
        this.graph = graph;
    }

    private static final class Scanned extends ReferenceGraph implements ObjectGraph.Facade {
        Scanned(ObjectGraph graph) {
            super(graph);
        }

        @Override
        public ObjectGraph numbered() {
            return super.graph;
        }
    }

    /** Reads every object and stream of a build once, in parallel. What cannot be read joins the build's problems. */
    public static ReferenceGraph of(Build build) {
        return of(build, bundle -> {});
    }

    /**
     * Scans a build, and does other work on each bundle right after its scan, while its blocks are in the cache. That
     * work runs on several threads at once. If the data or the file system fails in it, that is a problem of the build.
     */
    public static ReferenceGraph of(Build build, Consumer<Bundle> alongside) {
        return new Scanned(ObjectGraph.scan(build, alongside));
    }

    /** Returns the build that was scanned. */
    public Build build() {
        return graph.build();
    }

    /** Tells whether the build had no problem when the scan ended. If it had, any answer may lack something. */
    public boolean isComplete() {
        return graph.isComplete();
    }

    /** Returns the objects that pass a filter, which runs in parallel, in the build's order. */
    public List<Asset> select(Predicate<Asset> filter) {
        return graph.assets(graph.indexesOf(filter));
    }

    /** Returns the objects that an object points at, each once and in the build's order. */
    public List<Asset> references(Asset asset) {
        return graph.assets(graph.references(graph.checkedIndexOf(asset)));
    }

    /** Returns the objects that point at an object, each once and in the build's order. */
    public List<Asset> referrers(Asset asset) {
        return graph.assets(graph.referrers(graph.checkedIndexOf(asset)));
    }

    /** Returns an object's {@link Asset#name}, which the scan has kept. */
    public String name(Asset asset) {
        return graph.name(graph.checkedIndexOf(asset));
    }

    /** Returns an object's {@link Asset#streamSize}, which the scan has kept. */
    public long streamSize(Asset asset) {
        return graph.streamSize(graph.checkedIndexOf(asset));
    }

    /** Returns the game object that a component belongs to, or for any other object that object itself. */
    public Asset owner(Asset asset) {
        return graph.asset(graph.owner(graph.checkedIndexOf(asset)));
    }

    /**
     * Returns a 64-bit hash of an object and all that it reaches, streamed bytes included. It does not depend on
     * compression, stream offsets, the order of external files or path ids, and it changes when a reference points at
     * other content or at another place in a hierarchy. It is not cryptographic.
     */
    public long fingerprint(Asset asset) {
        return graph.fingerprint(graph.checkedIndexOf(asset));
    }
}
