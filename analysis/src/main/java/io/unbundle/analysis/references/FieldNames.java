package io.unbundle.analysis.references;

import io.unbundle.io.KeptMemory;
import io.unbundle.serialized.Asset;
import java.util.HashMap;
import java.util.Map;

/** Finds the path of the first field that holds each link of an object. */
final class FieldNames {
    private final Asset asset;
    private final int[] links;
    private final Map<Integer, String> byLink = new HashMap<>();
    private int next;
    private long memory;

    private FieldNames(Asset asset, int[] links) {
        this.asset = asset;
        this.links = links;
        memory = asset.size();
    }

    static Map<Integer, String> of(Asset asset, int[] links) {
        FieldNames names = new FieldNames(asset, links);
        asset.read().forEachReference((path, reference) -> names.add(path));
        return names.byLink;
    }

    private void add(String path) {
        if (next < links.length && byLink.putIfAbsent(links[next++], path) == null) {
            memory += KeptMemory.ofRow(path);
            asset.limits().checkMemory(memory, "the names of its fields");
        }
    }
}
