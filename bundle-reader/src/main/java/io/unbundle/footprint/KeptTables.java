package io.unbundle.footprint;

import io.unbundle.Build;
import io.unbundle.io.ByteSource;
import io.unbundle.open.OpenBuild;
import io.unbundle.resolve.TableCache;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToLongBiFunction;

/** Carries the tables of serialized files that take long to reach from one run to the next. */
public final class KeptTables {
    private KeptTables() {}

    /**
     * Serves the bundles of a build whose tables are not read yet, from those that an earlier run kept.
     *
     * @param keyOf sums up the stored bytes of a bundle and the name of an entry
     * @return the tables that this run has a use for, as it comes by them
     */
    public static Map<Long, byte[]> serve(
            Build build, Map<Long, byte[]> earlier, ToLongBiFunction<List<ByteSource>, String> keyOf) {
        Map<Long, byte[]> used = new ConcurrentHashMap<>();
        ((OpenBuild) build).useTableCache(new TableCache() {
            @Override
            public Optional<byte[]> find(List<ByteSource> stored, String entry) {
                Optional<byte[]> found = Optional.ofNullable(earlier.get(keyOf.applyAsLong(stored, entry)));
                found.ifPresent(tables -> keep(stored, entry, tables));
                return found;
            }

            @Override
            public void keep(List<ByteSource> stored, String entry, byte[] tables) {
                used.put(keyOf.applyAsLong(stored, entry), tables);
            }
        });
        return used;
    }
}
