package io.unbundle.export.extract;

import io.unbundle.export.output.Checksum;
import io.unbundle.footprint.TableCache;
import io.unbundle.io.ByteSource;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The tables that an earlier run kept, by the sum of their bundle's bytes, and those that this run has a use for. */
final class KeptTables implements TableCache {
    final Map<Long, byte[]> used = new ConcurrentHashMap<>();
    private final Map<Long, byte[]> earlier;
    private final SourceSums sums;

    KeptTables(Map<Long, byte[]> earlier, SourceSums sums) {
        this.earlier = earlier;
        this.sums = sums;
    }

    @Override
    public Optional<byte[]> find(ByteSource stored, String entry) {
        Optional<byte[]> found = Optional.ofNullable(earlier.get(keyOf(stored, entry)));
        found.ifPresent(tables -> keep(stored, entry, tables));
        return found;
    }

    @Override
    public void keep(ByteSource stored, String entry, byte[] tables) {
        used.put(keyOf(stored, entry), tables);
    }

    private long keyOf(ByteSource stored, String entry) {
        Checksum key = new Checksum();
        key.add(sums.of(stored));
        key.add(entry);
        return key.value();
    }
}
