package io.unbundle;

import java.util.Collection;
import java.util.List;

/**
 * Tells which bundles need which, as worked out from the bundles themselves. A bundle needs those that hold its
 * external files and those that it declares. Closures, load order and cycles follow both. It is immutable, reads
 * nothing, and gives no dependencies for a bundle of another build.
 */
public interface Dependencies {
    /**
     * A bundle that is needed and is not in the build.
     *
     * @param name the bundle's name where anything tells it, or else the name of its serialized file
     * @param file the serialized file that is referred to; empty if the bundle is only declared
     */
    record Missing(String name, String file) {}

    /** Returns the bundles that a bundle needs directly. */
    List<Bundle> of(Bundle bundle);

    /** Returns the bundles that hold a bundle's external files, which is what its references need. */
    List<Bundle> referencedBy(Bundle bundle);

    /** Returns the bundles that its AssetBundle object or a catalog declares a need for. */
    List<Bundle> declaredBy(Bundle bundle);

    /** Returns what a bundle needs directly and the build lacks. Unity's built-in resources do not count. */
    List<Missing> missing(Bundle bundle);

    /** Returns the bundles that need a bundle directly. */
    List<Bundle> dependentsOf(Bundle bundle);

    /** Returns all other bundles that a bundle needs, directly or not, in an order to load them in. */
    List<Bundle> transitive(Bundle bundle);

    /** Returns all bundles, each after those that it needs. The bundles of a cycle stand together. */
    List<Bundle> loadOrder();

    /** Returns some bundles and all that they need, each after those that it needs. */
    List<Bundle> loadOrder(Collection<Bundle> wanted);

    /** Returns each group of bundles that all need each other, directly or not. */
    List<List<Bundle>> cycles();
}
