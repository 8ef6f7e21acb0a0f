package io.unbundle.export.localization;

import io.unbundle.Build;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.output.Csv;
import io.unbundle.internal.Lazy;
import io.unbundle.model.ClassIds;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.TypeNode;
import io.unbundle.typetree.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Puts the tables of a collection together. Its SharedTableData has the keys, and a table for each locale points at
 * that. Both are known by their fields, since the bundle with their scripts may not be at hand. Threads may share this.
 */
public final class TableCollections {
    private final Lazy<Map<Asset, List<Asset>>> tablesByKeys;

    public TableCollections(Build build) {
        tablesByKeys = new Lazy<>(() -> findTables(build));
    }

    /** Tells whether an object is a SharedTableData. */
    public static boolean holdsKeys(Value script) {
        return script.has("m_TableCollectionName") && script.has("m_Entries");
    }

    /** Returns the build's tables for a SharedTableData. */
    public List<Asset> tablesOf(Asset keys) {
        return tablesByKeys.get().getOrDefault(keys, List.of());
    }

    /** Writes a row for each key and a column for each table, by locale. The stream is left open. */
    public static void writeCsv(Value keys, List<Asset> tables, OutputStream out) throws IOException {
        Map<Long, String> names = textsById(keys.get("m_Entries"), "m_Key");
        List<Column> columns = tables.stream()
                .map(Column::of)
                .sorted(Comparator.comparing(Column::locale))
                .toList();
        // A table may still have the text of a key that was deleted.
        columns.forEach(column -> column.texts.keySet().forEach(id -> names.putIfAbsent(id, "id " + id)));
        Csv csv = new Csv(out);
        csv.row("Key", columns.stream().map(Column::locale));
        for (Map.Entry<Long, String> key : names.entrySet()) {
            csv.row(key.getValue(), columns.stream().map(column -> column.texts.getOrDefault(key.getKey(), "")));
        }
        csv.flush();
    }

    private record Column(String locale, Map<Long, String> texts) {
        static Column of(Asset table) {
            return table.locating(() -> {
                Value value = table.read();
                Map<Long, String> texts = textsById(value.get("m_TableData"), "m_Localized");
                return new Column(value.at("m_LocaleId.m_Code").asString(), texts);
            });
        }
    }

    private static Map<Long, String> textsById(Value entries, String field) {
        Map<Long, String> texts = new LinkedHashMap<>();
        for (Value entry : entries) {
            texts.put(entry.get("m_Id").asLong(), entry.get(field).asString());
        }
        return texts;
    }

    private static Map<Asset, List<Asset>> findTables(Build build) {
        Map<Asset, List<Asset>> tables = new HashMap<>();
        for (Asset asset : build.assets()) {
            if (asset.classId() == ClassIds.MONO_BEHAVIOUR && isTable(asset)) {
                build.attempt(asset, () -> asset.peek("m_SharedData").flatMap(asset::resolve))
                        .flatMap(keys -> keys)
                        .ifPresent(keys -> tables.computeIfAbsent(keys, first -> new ArrayList<>())
                                .add(asset));
            }
        }
        return tables;
    }

    private static boolean isTable(Asset script) {
        try {
            List<String> fields =
                    script.tree().root().children().stream().map(TypeNode::name).toList();
            return fields.containsAll(List.of("m_LocaleId", "m_SharedData", "m_TableData"));
        } catch (UnbundleException noLayout) {
            // Where the keys have a layout their tables have one too, so this is some other script.
            return false;
        }
    }
}
