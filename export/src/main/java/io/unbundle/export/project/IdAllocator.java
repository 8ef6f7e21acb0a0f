package io.unbundle.export.project;

import io.unbundle.export.yaml.Link;
import io.unbundle.model.ClassIds;
import io.unbundle.typetree.Hash128;
import io.unbundle.typetree.ManagedType;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Gives out the file ids of one file. Ids and GUIDs follow from names, so that they survive a rebuild. */
final class IdAllocator {
    /** The object that stands for a prefab as a whole before Unity 2018.3. */
    static final long PREFAB = 100_100_000;

    private static final long SHADER_GRAPH = -6_465_566_751_694_194_690L;
    private static final int MAIN_FACTOR = 100_000;

    private final boolean wide;
    private final Set<Long> taken = new HashSet<>(Set.of(0L, PREFAB));
    private final Map<Long, Integer> repeats = new HashMap<>();

    IdAllocator(Release release) {
        wide = release.nestsPrefabs();
    }

    /** Returns the file id of the main object of a file. */
    static long main(int classId) {
        return switch (classId) {
            case ClassIds.SPRITE_ATLAS -> 4_343_727_234_628_468_602L;
            case ClassIds.TERRAIN_LAYER -> 8_574_412_962_073_106_934L;
            case ClassIds.LIGHTING_SETTINGS -> 4_890_085_278_179_872_738L;
            default -> (long) classId * MAIN_FACTOR;
        };
    }

    static Link shader(ProjectAsset source) {
        boolean graph = AssetKinds.extensionOf(source.path()).equals("shadergraph");
        return new Link(graph ? SHADER_GRAPH : main(ClassIds.SHADER), source.guid(), Link.IMPORTED);
    }

    /** Returns the file id that Unity gives a class of an assembly. */
    static long inAssembly(ManagedType type) {
        return (int) hash("s\0\0\0" + type.namespace() + type.name()).low();
    }

    static String guid(String name) {
        return hash(name).toString();
    }

    /** Returns an id that is new in this file. Namesakes are told apart by their order. */
    long next(String name) {
        long id = idOf(name);
        long first = id;
        while (!taken.add(id)) {
            id = idOf(name + "#" + repeats.merge(first, 1, Integer::sum));
        }
        return id;
    }

    /** Returns a new id in the range of a class, which older importers need. */
    long nextOfClass(int classId, String name) {
        long id = main(classId) + 2 * (1 + idOf(name) % (MAIN_FACTOR / 2 - 1));
        long first = id;
        while (!taken.add(id)) {
            id = first + 2L * repeats.merge(first, 1, Integer::sum);
        }
        return id;
    }

    /** Takes a certain id, and tells whether it was free. */
    boolean take(long id) {
        return taken.add(id);
    }

    private long idOf(String name) {
        return hash(name).low() >>> (wide ? 1 : 33);
    }

    private static Hash128 hash(String text) {
        return Hash128.md4(text.getBytes(StandardCharsets.UTF_8));
    }
}
