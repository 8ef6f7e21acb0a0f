package io.unbundle.analysis.sqlite;

import io.unbundle.analysis.facts.ListedObjects;
import io.unbundle.analysis.facts.ObjectFacts;
import io.unbundle.analysis.facts.ObjectFacts.Variant;
import io.unbundle.analysis.graph.OutsideTarget;
import io.unbundle.analysis.internal.Digest;
import io.unbundle.error.CorruptDataException;
import io.unbundle.shader.ShaderPlatform;
import io.unbundle.shader.ShaderStage;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Reads the objects of an index. */
final class IndexedObjects {
    private final IndexFile index;
    private final Runnable onNoVariants;
    /** Names repeat, as those of a prefab's parts do. */
    private final Map<String, String> texts = new HashMap<>();

    /** Takes what to do when a shader turns out to have no variants, as one has that could not be read. */
    IndexedObjects(IndexFile index, Runnable onNoVariants) {
        this.onNoVariants = onNoVariants;
        this.index = index;
    }

    ObjectFacts read(int bundleCount) {
        List<ObjectFacts.File> files = index.list(
                "SELECT bundle, name FROM files ORDER BY file",
                row -> new ObjectFacts.File(MarkedObjects.within(row.getInt(1), bundleCount), row.getString(2), 0, 0));
        List<ListedObjects.Row> rows = readRows(files.size());
        int[] counts = new int[files.size()];
        rows.forEach(row -> counts[row.file()]++);
        for (int file = 0, start = 0; file < counts.length; start += counts[file++]) {
            files.set(
                    file,
                    new ObjectFacts.File(
                            files.get(file).bundle(), files.get(file).name(), start, counts[file]));
        }
        List<String> idPrefixes = index.list("SELECT id_prefix FROM files ORDER BY file", row -> row.getString(1));
        ListedObjects listed = new ListedObjects(files, idPrefixes, rows, this::variantsOf);
        return index.isComparable() ? withMarks(listed) : listed;
    }

    private List<ListedObjects.Row> readRows(int fileCount) {
        String owner = index.version() < 2 ? "NULL" : "game_object";
        return index.list(
                "SELECT file, path_id, class_id, name, " + owner + ", container, size + stream_size, fingerprint"
                        + " FROM objects ORDER BY object",
                row -> {
                    String name = shared(row.getString(4));
                    return new ListedObjects.Row(
                            MarkedObjects.within(row.getInt(1), fileCount),
                            row.getLong(2),
                            row.getInt(3),
                            name,
                            shared(Objects.requireNonNullElse(row.getString(5), name)),
                            Objects.requireNonNullElse(row.getString(6), ""),
                            row.getLong(7),
                            row.getLong(8));
                });
    }

    private String shared(String text) {
        return texts.computeIfAbsent(text, Function.identity());
    }

    private ObjectFacts withMarks(ListedObjects listed) {
        Map<Integer, OutsideTarget> outside = new HashMap<>();
        index.forEach(
                "SELECT link, file, path_id FROM marked_targets",
                row -> outside.put(
                        row.getInt(1),
                        new OutsideTarget(row.getString(2), row.getLong(3), OutsideTarget.Cause.NOT_OPENED)));
        MarkedObjects marked = new MarkedObjects(listed, outside);
        index.forEach("SELECT data FROM marks ORDER BY first_object", row -> marked.decode(row.getBytes(1)));
        if (!marked.isComplete()) {
            throw new CorruptDataException("the index is damaged: some objects have no marks").at(index.source());
        }
        return marked;
    }

    private Optional<List<Variant>> variantsOf(int shader) {
        List<Variant> variants = index.list(
                "SELECT platform_id, sub_shader, pass, stage, tier, keywords, code_size, code_crc32 FROM variants"
                        + " WHERE object = " + shader + " ORDER BY variant",
                row -> new Variant(
                        new ShaderPlatform(row.getInt(1)),
                        row.getInt(2),
                        row.getInt(3),
                        ShaderStage.valueOf(row.getString(4).toUpperCase(Locale.ROOT)),
                        row.getInt(5),
                        row.getString(6).isEmpty()
                                ? List.of()
                                : List.of(row.getString(6).split(" ", -1)),
                        Digest.mix(row.getLong(7), row.getLong(8))));
        if (variants.isEmpty()) {
            onNoVariants.run();
        }
        return Optional.of(variants);
    }
}
