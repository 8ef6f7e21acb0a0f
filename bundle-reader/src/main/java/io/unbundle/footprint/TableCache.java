package io.unbundle.footprint;

import io.unbundle.Build;
import io.unbundle.io.ByteSource;
import io.unbundle.open.OpenBuild;
import java.util.Optional;

/** Keeps from run to run the tables of serialized files that take long to reach. Any thread may call it. */
public interface TableCache {
    /** Finds the first bytes of an entry of a bundle, which is stored as given. */
    Optional<byte[]> find(ByteSource stored, String entry);

    void keep(ByteSource stored, String entry, byte[] tables);

    /** Serves the bundles of a build whose tables are not read yet. */
    default void serve(Build build) {
        ((OpenBuild) build).useTableCache(this);
    }
}
