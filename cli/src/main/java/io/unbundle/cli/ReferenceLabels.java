package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.analysis.listing.ListedObject;
import io.unbundle.analysis.listing.Listing;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Reference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Says what references lead to. Threads may share it. */
final class ReferenceLabels {
    private static final int MOST_REMEMBERED = 1 << 20;

    private final Listing listing;

    /** A shader's name lies behind all its passes, and many materials ask for it. */
    private final Map<Asset, String> known = new ConcurrentHashMap<>();

    private final AtomicLong characters = new AtomicLong();

    ReferenceLabels(Build build) {
        listing = Listing.of(build);
    }

    /** Returns a class's name without its namespace. */
    static String shortName(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }

    /** Names an object for a table. A component goes by the name of its game object. */
    static String of(ReferenceGraph graph, Asset asset) {
        return (asset.type() + " " + graph.name(graph.owner(asset))).stripTrailing();
    }

    String of(Reference reference, SerializedFile from) {
        if (reference.isNull()) {
            return "null";
        }
        if (characters.get() > MOST_REMEMBERED) {
            known.clear();
            characters.set(0);
        }
        return from.resolve(reference)
                .map(target -> known.computeIfAbsent(target, this::describe))
                .orElseGet(() -> absent(reference, from));
    }

    private String describe(Asset target) {
        ListedObject object = listing.describe(target);
        String label = (object.script().isEmpty() ? target.type() : object.script())
                + (object.name().isEmpty() ? "" : " \"" + object.name() + "\"")
                + (object.gameObject().isEmpty() ? "" : " on \"" + object.gameObject() + "\"")
                + " (" + target.id() + ")";
        characters.addAndGet(label.length());
        return label;
    }

    private static String absent(Reference reference, SerializedFile from) {
        List<External> externals = from.externals();
        int id = reference.fileId();
        if (id < 0 || id > externals.size()) {
            return "missing (file " + id + ", path id " + reference.pathId() + ")";
        }
        String state =
                from.fileOf(id).isPresent() ? "missing" : externals.get(id - 1).isBuiltIn() ? "built-in" : "not opened";
        return state + " (" + (id == 0 ? from.name() : externals.get(id - 1).name()) + ":" + reference.pathId() + ")";
    }
}
