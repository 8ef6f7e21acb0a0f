package io.unbundle.analysis.references;

import io.unbundle.Bundle;
import org.jspecify.annotations.Nullable;

/**
 * Something that a game loads by itself, and for whose sake other objects are in the build.
 *
 * @param kind how it is loaded
 * @param path its container path or scene path, the class of a player's settings, the file of built-in resources, or
 *     the id that Entities knows it by
 * @param address its Addressables key; empty if no catalog lists it
 * @param bundle the bundle that holds it
 */
public record Root(Kind kind, String path, String address, Bundle bundle) {
    /** Returns its path, or its address where Addressables has put a GUID or a number in place of the path. */
    public String label() {
        return path.contains("/") || address.isEmpty() ? path : address;
    }

    // Written out because on Java 17 the generated methods keep the class loader from being collected.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Root root
                && kind == root.kind
                && path.equals(root.path)
                && address.equals(root.address)
                && bundle.equals(root.bundle);
    }

    @Override
    public int hashCode() {
        return 31 * path.hashCode() + bundle.hashCode();
    }

    /** How a root is loaded. */
    public enum Kind {
        /** By its path or address, from a bundle or from {@code Resources}. */
        ASSET,
        /** As a scene. */
        SCENE,
        /** By the Entities package, as a subscene or a weakly referenced asset. */
        ENTITIES,
        /** At startup, as part of a player's settings. */
        SETTINGS,
        /** As one of Unity's own resources, which every player has. */
        BUILT_IN
    }
}
