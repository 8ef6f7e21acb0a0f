package io.unbundle.resolve;

import io.unbundle.io.ByteSource;
import java.util.List;
import java.util.Optional;

/** Keeps the tables of serialized files that take long to reach. Any thread may call it. */
public interface TableCache {
    /** Finds the first bytes of an entry of a bundle that is stored as given. */
    Optional<byte[]> find(List<ByteSource> stored, String entry);

    void keep(List<ByteSource> stored, String entry, byte[] tables);
}
