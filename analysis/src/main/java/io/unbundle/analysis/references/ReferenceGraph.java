package io.unbundle.analysis.references;

import io.unbundle.Build;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.error.UsageException;
import io.unbundle.serialized.Asset;
import java.util.List;
import java.util.function.Predicate;

/**
 * Which object of a build refers to which, and a fingerprint of each one's content. One graph serves all analyses.
 *
 * <p>It takes about 50 bytes an object, with its name, and 4 a reference. It is immutable and safe to share between
 * threads. Only {@link #select} reads anything. An object of another build is an {@link UsageException}.
 */
public abstract class ReferenceGraph {
    /** The analyses take only graphs that come from {@link #of}. */
    protected ReferenceGraph() {}

    /** Reads every object and stream of a build once, in parallel. What cannot be read joins the build's problems. */
    public static ReferenceGraph of(Build build) {
        return ObjectGraph.scan(build, bundle -> {});
    }

    /** Returns the build that was scanned. */
    public abstract Build build();

    /** Tells whether the build had no problem when the scan ended. If it had, any answer may lack something. */
    public abstract boolean isComplete();

    /** Returns the objects that pass a filter, which runs in parallel, in the build's order. */
    public abstract List<Asset> select(Predicate<Asset> filter);

    /** Returns the objects that an object points at, each once and in the build's order. */
    public abstract List<Asset> references(Asset asset);

    /** Returns the objects that point at an object, each once and in the build's order. */
    public abstract List<Asset> referrers(Asset asset);

    /** Returns an object's {@link Asset#name}, which the scan has kept. */
    public abstract String name(Asset asset);

    /** Returns an object's {@link Asset#streamSize}, which the scan has kept. */
    public abstract long streamSize(Asset asset);

    /** Returns the game object that a component belongs to, or for any other object that object itself. */
    public abstract Asset owner(Asset asset);

    /**
     * Returns a 64-bit hash of an object and all that it reaches, streamed bytes included. It does not depend on
     * compression, stream offsets, the order of external files or path ids, and it changes when a reference points at
     * other content or at another place in a hierarchy. It is not cryptographic.
     */
    public abstract long fingerprint(Asset asset);
}
