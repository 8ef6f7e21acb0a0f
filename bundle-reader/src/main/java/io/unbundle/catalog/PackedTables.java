package io.unbundle.catalog;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.MemoryBudget;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The four binary tables of a JSON catalog. An entry is a location. A bucket joins a key to the entries that it loads.
 * Keys and extra data are tagged values, found by offset.
 */
final class PackedTables {
    private static final int ENTRY_SIZE = 7 * Integer.BYTES;
    private static final int EXTRA_OFFSET = 4 * Integer.BYTES;
    private static final int LEAST_BUCKET_SIZE = 2 * Integer.BYTES;

    private static final int ASCII_TAG = 0;
    private static final int UTF16_TAG = 1;
    private static final int UINT16_TAG = 2;
    private static final int UINT32_TAG = 3;
    private static final int INT32_TAG = 4;
    private static final int HASH_TAG = 5;
    private static final int TYPE_TAG = 6;
    private static final int JSON_TAG = 7;

    private final ByteReader keys;
    private final ByteReader extraData;
    private final MemoryBudget budget;
    private final Map<Integer, CatalogBundle> bundlesByOptions = new TreeMap<>();

    /** A key, the indexes of its entries, and those entries once they are read. Only a text key can be a label. */
    private record Bucket(String key, boolean text, ByteReader indexes, List<Location> locations) {}

    PackedTables(byte[] keys, byte[] extraData, MemoryBudget budget) {
        this.keys = new ByteReader(keys, "the catalog's key table");
        this.extraData = new ByteReader(extraData, "the catalog's extra data");
        this.budget = budget;
    }

    List<Location> readLocations(byte[] bucketTable, byte[] entryTable, List<String> ids, List<String> types) {
        List<Bucket> buckets = readBuckets(new ByteReader(bucketTable, "the catalog's bucket table"));
        ByteReader entries = new ByteReader(entryTable, "the catalog's entry table");
        int count = entries.count(ENTRY_SIZE, "entries");
        if (entries.remaining() != count * ENTRY_SIZE) {
            throw new UnsupportedFormatException(
                    "the catalog's entries do not have the usual " + ENTRY_SIZE + " bytes");
        }
        List<Location> locations = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            locations.add(readEntry(entries, buckets, ids, types));
        }
        for (Bucket bucket : buckets) {
            while (bucket.indexes.remaining() > 0) {
                bucket.locations.add(pick(locations, bucket.indexes.i32(), bucket.indexes, "entry"));
            }
            if (bucket.text) {
                Location.addKey(bucket.key, bucket.locations, budget);
            }
        }
        return locations;
    }

    private List<Bucket> readBuckets(ByteReader table) {
        int count = table.count(LEAST_BUCKET_SIZE, "keys");
        budget.spendOnObjects(count);
        List<Bucket> buckets = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            int tag = keys.seek(table.i32()).u8();
            String key = readKey(tag);
            budget.spendOnText(key.length());
            int size = table.count(Integer.BYTES, "entries of a key");
            budget.spendOnReferences(size);
            ByteReader indexes = table.slice((long) size * Integer.BYTES, "a bucket of the catalog");
            buckets.add(new Bucket(key, tag == ASCII_TAG || tag == UTF16_TAG, indexes, new ArrayList<>(size)));
        }
        return buckets;
    }

    private String readKey(int tag) {
        return switch (tag) {
            case ASCII_TAG -> keys.text(keys.i32());
            case UTF16_TAG -> readUtf16(keys);
            case UINT16_TAG -> Integer.toString(keys.u16());
            case UINT32_TAG -> Long.toString(keys.u32());
            case INT32_TAG -> Integer.toString(keys.i32());
            case HASH_TAG, TYPE_TAG -> keys.text(keys.u8());
            case JSON_TAG -> "";
            default -> throw keys.corrupt("has a key of unknown kind " + tag);
        };
    }

    private Location readEntry(ByteReader entries, List<Bucket> buckets, List<String> ids, List<String> types) {
        String internalId = pick(ids, entries.i32(), entries, "internal id");
        entries.skip(Integer.BYTES); // The provider.
        int dependencyKey = entries.i32();
        entries.skip(Integer.BYTES); // A hash of the dependencies.
        int extraOffset = entries.i32();
        String primaryKey = pick(buckets, entries.i32(), entries, "key").key;
        String type = pick(types, entries.i32(), entries, "type");
        Location location =
                new Location(internalId, primaryKey, type, readBundle(internalId, type, extraOffset), budget);
        if (dependencyKey >= 0) {
            location.dependencies = pick(buckets, dependencyKey, entries, "key").locations;
        }
        return location;
    }

    private @Nullable CatalogBundle readBundle(String internalId, String type, int offset) {
        if (offset < 0 || extraData.seek(offset).u8() != JSON_TAG) {
            return null;
        }
        extraData.skip(extraData.u8()); // The assembly.
        // A custom provider may keep a subclass of the options, which has the same fields.
        if (!extraData.text(extraData.u8()).equals(Location.OPTIONS_TYPE) && !type.equals(Location.BUNDLE_TYPE)) {
            return null;
        }
        int start = extraData.position();
        String options = readUtf16(extraData);
        budget.spendOnText(options.length());
        CatalogBundle bundle = JsonCatalog.readBundle(internalId, options);
        bundlesByOptions.put(start, bundle);
        return bundle;
    }

    /** Returns the extra data with other numbers, and moves the offsets in the entries to match. Read them first. */
    byte[] patch(byte[] entries, Map<CatalogBundle, BundleSums> changes) {
        ByteWriter out = new ByteWriter();
        NavigableMap<Integer, Integer> shifts = new TreeMap<>(Map.of(Integer.MIN_VALUE, 0));
        extraData.seek(0);
        bundlesByOptions.forEach((start, bundle) -> {
            BundleSums sums = changes.get(bundle);
            if (sums != null) {
                out.bytes(extraData.bytes(start - extraData.position()));
                byte[] options = JsonCatalog.patchBundle(readUtf16(extraData), bundle.with(sums))
                        .getBytes(StandardCharsets.UTF_16LE);
                out.i32(options.length).bytes(options);
                shifts.put(extraData.position(), out.size() - extraData.position());
            }
        });
        for (int at = Integer.BYTES + EXTRA_OFFSET; at < entries.length; at += ENTRY_SIZE) {
            int offset = ByteArrays.i32(entries, at);
            int shift = Objects.requireNonNull(shifts.floorEntry(offset)).getValue();
            ByteArrays.putI32(entries, at, offset + shift);
        }
        return out.bytes(extraData.bytes(extraData.remaining())).toByteArray();
    }

    private static String readUtf16(ByteReader reader) {
        return new String(reader.bytes(reader.i32()), StandardCharsets.UTF_16LE);
    }

    private static <T> T pick(List<T> list, int index, ByteReader from, String what) {
        if (index < 0 || index >= list.size()) {
            throw from.corrupt("refers to " + what + " " + index + " of " + list.size());
        }
        return list.get(index);
    }
}
