package io.unbundle.catalog;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.MemoryBudget;
import io.unbundle.typetree.Hash128;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads {@code catalog.bin}: version 1 (Addressables 1.21.3 on), 2 (Addressables 2 and 3) and 3 (Addressables 4). */
final class BinaryCatalog {
    private static final String MAGIC = "B\u0089\u00E3\r";
    private static final int NEWEST_VERSION = 3;

    // Each structure is a row of 32-bit fields. These are the indexes of those that are read.
    private static final int HEADER_VERSION = 1;
    private static final int HEADER_KEYS = 2;
    private static final int LOCATION_PRIMARY_KEY = 0;
    private static final int LOCATION_INTERNAL_ID = 1;
    private static final int LOCATION_DEPENDENCIES = 3;
    private static final int LOCATION_EXTRA_DATA = 5;
    private static final int LOCATION_TYPE = 6;
    private static final int OBJECT_TYPE = 0;
    private static final int OBJECT_VALUE = 1;
    private static final int TYPE_ASSEMBLY = 0;
    private static final int TYPE_NAME = 1;
    private static final int STRING_ID = 0;
    private static final int STRING_SEPARATOR = 1;
    private static final int OPTIONS_HASH = 0;
    private static final int OPTIONS_NAME = 1;
    private static final int OPTIONS_CRC = 2;
    private static final int OPTIONS_SIZE = 3;

    private final BinaryStore store;
    private final MemoryBudget budget;
    private final boolean lastPartFirst;
    private final Map<Integer, String> typeNames = new HashMap<>();
    private final Map<Integer, List<Location>> lists = new HashMap<>();
    private final Map<Integer, Location> byOffset = new HashMap<>();
    private final Map<Integer, CatalogBundle> bundlesByOptions = new HashMap<>();
    private final List<Location> locations = new ArrayList<>();
    private final List<Integer> dependencyLists = new ArrayList<>();

    private BinaryCatalog(BinaryStore store, MemoryBudget budget, boolean lastPartFirst) {
        this.store = store;
        this.budget = budget;
        this.lastPartFirst = lastPartFirst;
    }

    static boolean looksLike(byte[] head) {
        return ByteArrays.matches(head, 0, MAGIC);
    }

    static List<Location> read(byte[] bytes, MemoryBudget budget) {
        return parse(bytes, budget).locations;
    }

    static byte[] patch(byte[] bytes, Map<CatalogBundle, BundleSums> changes, MemoryBudget budget) {
        byte[] patched = bytes.clone();
        parse(bytes, budget).bundlesByOptions.forEach((options, bundle) -> {
            BundleSums sums = changes.get(bundle);
            if (sums != null) {
                CatalogBundle changed = bundle.with(sums);
                ByteArrays.putI32(patched, options + OPTIONS_CRC * Integer.BYTES, (int) changed.crc());
                ByteArrays.putI32(patched, options + OPTIONS_SIZE * Integer.BYTES, (int) changed.size());
            }
        });
        return patched;
    }

    private static BinaryCatalog parse(byte[] bytes, MemoryBudget budget) {
        BinaryStore store = new BinaryStore(bytes, budget);
        int version = store.field(0, HEADER_VERSION);
        if (version < 1 || version > NEWEST_VERSION) {
            throw new UnsupportedFormatException("binary catalog version " + version
                    + " is not supported; versions 1 to " + NEWEST_VERSION + " are");
        }
        int[] keys = store.array(store.field(0, HEADER_KEYS), 2);
        boolean lastPartFirst = version > 1 || (keys.length > 0 && isChainedBackwards(store, keys[0]));
        return new BinaryCatalog(store, budget, lastPartFirst).readLocations(keys);
    }

    /**
     * Addressables 1.28 turned its strings around and kept version 1. An assembly's name tells the
     * order, since only those releases break "mscorlib, Version=4.0.0.0, Culture=…" inside the number.
     */
    private static boolean isChainedBackwards(BinaryStore store, int anyObject) {
        int assembly = store.field(store.field(anyObject, OBJECT_TYPE), TYPE_ASSEMBLY);
        String first = store.firstStoredPart(assembly);
        return first.contains("Culture=") && !first.contains("Version=");
    }

    /** Takes pairs of a key and the list of locations that it loads. */
    private BinaryCatalog readLocations(int[] keys) {
        for (int i = 0; i < keys.length; i += 2) {
            List<Location> loaded = list(keys[i + 1]);
            int key = valueOf(keys[i], "System.String");
            if (key != BinaryStore.NONE) {
                String text = text(store.field(key, STRING_ID), (char) store.field(key, STRING_SEPARATOR));
                Location.addKey(text, loaded, budget);
            }
        }
        // A loop over a list that may grow, as recursion would let a long chain of dependencies overflow the stack.
        for (int i = 0; i < locations.size(); i++) {
            locations.get(i).dependencies = list(dependencyLists.get(i));
        }
        return this;
    }

    private List<Location> list(int offset) {
        List<Location> list = lists.get(offset);
        if (list == null) {
            budget.spendOnObjects(1);
            int[] members = store.array(offset, 1);
            list = new ArrayList<>(members.length);
            for (int member : members) {
                list.add(location(member));
            }
            lists.put(offset, list);
        }
        return list;
    }

    private Location location(int offset) {
        Location location = byOffset.get(offset);
        if (location == null) {
            String internalId = text(store.field(offset, LOCATION_INTERNAL_ID), '/');
            location = new Location(
                    internalId,
                    text(store.field(offset, LOCATION_PRIMARY_KEY), '/'),
                    typeName(store.field(offset, LOCATION_TYPE)),
                    bundle(internalId, store.field(offset, LOCATION_EXTRA_DATA)),
                    budget);
            byOffset.put(offset, location);
            locations.add(location);
            dependencyLists.add(store.field(offset, LOCATION_DEPENDENCIES));
        }
        return location;
    }

    private @Nullable CatalogBundle bundle(String internalId, int extraData) {
        int options = valueOf(extraData, Location.OPTIONS_TYPE);
        if (options == BinaryStore.NONE) {
            return null;
        }
        String name = text(store.field(options, OPTIONS_NAME), '_');
        budget.spendOnText(name.length());
        CatalogBundle bundle = CatalogBundle.of(
                internalId,
                name,
                Hash128.of(store.bytes(store.field(options, OPTIONS_HASH), 16)).toString(),
                Integer.toUnsignedLong(store.field(options, OPTIONS_CRC)),
                Integer.toUnsignedLong(store.field(options, OPTIONS_SIZE)));
        bundlesByOptions.put(options, bundle);
        return bundle;
    }

    /** Returns the offset of an object's value, or none if the object is absent or has another type. */
    private int valueOf(int object, String type) {
        return object != BinaryStore.NONE
                        && typeName(store.field(object, OBJECT_TYPE)).equals(type)
                ? store.field(object, OBJECT_VALUE)
                : BinaryStore.NONE;
    }

    private String typeName(int type) {
        return type == BinaryStore.NONE
                ? ""
                : typeNames.computeIfAbsent(type, at -> text(store.field(at, TYPE_NAME), '.'));
    }

    private String text(int id, char separator) {
        return store.text(id, separator, lastPartFirst);
    }
}
