package io.unbundle.export.internal;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** The shaders, materials and sprites that come with the editor, in {@code unity_builtin_extra}. */
public final class BuiltInObjects {
    private static final Map<String, String> IDS = IdTables.read("built-in.tsv");

    private BuiltInObjects() {}

    /** Returns the path id of the one with a class and name. */
    public static Optional<Long> idOf(String type, String name) {
        return Optional.ofNullable(IDS.get(type + "\t" + name)).map(Long::valueOf);
    }

    /** Returns the name of the one with a class and path id. */
    public static Optional<String> nameOf(String type, long pathId) {
        String id = Long.toString(pathId);
        return IDS.entrySet().stream()
                .filter(entry -> entry.getValue().equals(id) && entry.getKey().startsWith(type + "\t"))
                .map(entry -> entry.getKey().substring(type.length() + 1))
                .min(Comparator.naturalOrder());
    }

    /** Tells whether one has a class and name, or had it before it was marked as legacy. */
    public static boolean has(String type, String name) {
        return idOf(type, name).or(() -> idOf(type, "Legacy Shaders/" + name)).isPresent();
    }
}
