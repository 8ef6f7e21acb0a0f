package io.unbundle.model;

import io.unbundle.internal.IdTable;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/**
 * The shaders, materials and sprites that come with the editor, in {@code unity_builtin_extra}. A build refers to them
 * by path id, or has copies of them under their names. Classes are given by their {@link ClassIds}.
 */
public final class BuiltInObjects {
    private static final Map<String, String> IDS =
            IdTable.read(BuiltInObjects.class.getResourceAsStream("built-in.tsv"));

    private BuiltInObjects() {}

    /** Returns the path id of the one with a class and name. */
    public static Optional<Long> idOf(int classId, String name) {
        return Optional.ofNullable(IDS.get(ClassIds.name(classId) + "\t" + name))
                .map(Long::valueOf);
    }

    /** Returns the name of the one with a class and path id. */
    public static Optional<String> nameOf(int classId, long pathId) {
        String type = ClassIds.name(classId) + "\t";
        return IDS.entrySet().stream()
                .filter(entry -> entry.getValue().equals(Long.toString(pathId))
                        && entry.getKey().startsWith(type))
                .map(entry -> entry.getKey().substring(type.length()))
                .min(Comparator.naturalOrder());
    }

    /** Tells whether one has a class and name, or had it before it was marked as legacy. */
    public static boolean has(int classId, String name) {
        return idOf(classId, name)
                .or(() -> idOf(classId, "Legacy Shaders/" + name))
                .isPresent();
    }
}
