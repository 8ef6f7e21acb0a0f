package io.unbundle.analysis.references;

import io.unbundle.Address;
import io.unbundle.Build;
import io.unbundle.Scene;
import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.graph.Role;
import io.unbundle.error.UsageException;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Tells why objects are in a build, and what they bring with them. A preload table is never a reason. Each question
 * costs time for the objects that it visits, not for the whole build. Threads may share it. A question about an object
 * of another build throws a {@link UsageException}.
 */
public final class Reasons {
    private static final String SETTINGS_FILE = "globalgamemanagers";
    private static final int NONE = -1;
    private static final int MOST_REMEMBERED = 1 << 14;

    private final ObjectGraph graph;
    private final Build build;
    private final List<Scene> scenes;
    private final Map<SerializedFile, Set<String>> entitiesIds;

    /** One object, such as an atlas, can be on thousands of chains. */
    private final Map<Integer, SoftReference<Map<Integer, String>>> fields = new ConcurrentHashMap<>();

    /**
     * One object on a chain.
     *
     * @param asset the object
     * @param field the field that points at the next object; empty for the last, and for one that cannot be read
     */
    public record Step(Asset asset, String field) {}

    /**
     * A shortest way from a root to an object.
     *
     * @param root what is loaded
     * @param steps from an object of the root to the object asked about, both included
     */
    public record Chain(Root root, List<Step> steps) {}

    private Reasons(ObjectGraph graph) {
        this.graph = graph;
        build = graph.build();
        entitiesIds = build.entitiesContent();
        scenes = List.copyOf(build.scenes());
    }

    /** Returns the reasons for the objects of a graph. This reads the build's scenes and its Entities content. */
    public static Reasons of(ReferenceGraph graph) {
        return new Reasons(ObjectGraph.of(graph));
    }

    /** Returns the build's scenes. */
    public List<Scene> scenes() {
        return scenes;
    }

    /** Returns the objects that stand by themselves: all but game objects, components and preload tables. */
    public List<Asset> assets() {
        return where(object -> graph.role(object) == Role.ASSET);
    }

    /** Returns the objects that a game can load by a path or an id. */
    public List<Asset> loadable() {
        return where(object -> !graph.asset(object).containers().isEmpty() || isLoadedByEntities(object));
    }

    /** Returns the root that stands for a scene. */
    public Root rootOf(Scene scene) {
        return new Root(Root.Kind.SCENE, scene.path(), keyOf(build.addressOf(scene)), build.bundleOf(scene.file()));
    }

    /**
     * Returns a chain from each root that reaches an object, shortest first. There is none if nothing loads it. This
     * reads the objects on the chains, for their field names.
     */
    public List<Chain> chainsTo(Asset asset) {
        Map<Integer, Integer> towards = new HashMap<>();
        List<Chain> chains = new ArrayList<>();
        climb(graph.checkedIndexOf(asset), true, towards)
                .forEach((root, start) -> chains.add(new Chain(root, steps(start, towards))));
        return chains;
    }

    /** Returns the roots that pull an object in with no other root between: the object's own, if it is loadable. */
    public List<Root> nearestRoots(Asset asset) {
        return List.copyOf(
                climb(graph.checkedIndexOf(asset), false, new HashMap<>()).keySet());
    }

    /** Returns the roots that an object is itself loaded as. There is none if it only comes with another. */
    public List<Root> ownRoots(Asset asset) {
        return rootsAt(graph.checkedIndexOf(asset));
    }

    /** Returns an object and all that loading it loads, nearest first. */
    public List<Asset> pulledInBy(Asset asset) {
        return descend(IntStream.of(graph.checkedIndexOf(asset)));
    }

    /** Returns a scene's objects and all that loading it loads, nearest first. */
    public List<Asset> pulledInBy(Scene scene) {
        return descend(graph.objectsOf(scene.file()).filter(object -> graph.role(object) != Role.TABLE));
    }

    /** Returns the serialized and streamed bytes of some objects, before compression. */
    public long sizeOf(List<Asset> assets) {
        return assets.stream()
                .mapToLong(asset -> asset.size() + graph.streamSize(graph.checkedIndexOf(asset)))
                .sum();
    }

    private List<Asset> where(IntPredicate test) {
        return graph.assets(IntStream.range(0, graph.size()).filter(test).toArray());
    }

    private List<Asset> descend(IntStream starts) {
        return graph.assets(graph.reachedFrom(starts));
    }

    /** Searches backwards, and returns each root with its first object found. Notes the way back to the target. */
    private Map<Root, Integer> climb(int target, boolean pastRoots, Map<Integer, Integer> towards) {
        Map<Root, Integer> found = new LinkedHashMap<>();
        Deque<Integer> open = new ArrayDeque<>(List.of(target));
        towards.put(target, NONE);
        while (!open.isEmpty()) {
            int object = open.removeFirst();
            List<Root> roots = rootsAt(object);
            roots.forEach(root -> found.putIfAbsent(root, object));
            // Nothing outside a scene refers into it.
            if (roots.isEmpty() || (pastRoots && roots.get(0).kind() != Root.Kind.SCENE)) {
                for (int referrer : graph.referrers(object)) {
                    if (graph.role(referrer) != Role.TABLE && towards.putIfAbsent(referrer, object) == null) {
                        open.addLast(referrer);
                    }
                }
            }
        }
        if (found.isEmpty() && !entitiesIds.isEmpty()) {
            // What Entities loads may be pointed back at, and then nothing in its file stands out.
            entitiesRootsOf(target).forEach(root -> found.put(root, target));
        }
        return found;
    }

    /** The index names only the file. What is loaded from it is what nothing else in it needs. */
    private boolean isLoadedByEntities(int object) {
        SerializedFile file = graph.asset(object).file();
        return entitiesIds.containsKey(file)
                && graph.top(object) == object
                && Arrays.stream(graph.referrers(object))
                        .noneMatch(other -> graph.top(other) != object
                                && graph.asset(other).file().equals(file));
    }

    private List<Root> entitiesRootsOf(int object) {
        return entitiesIds.getOrDefault(graph.asset(object).file(), Set.of()).stream()
                .map(id -> new Root(Root.Kind.ENTITIES, id, "", graph.bundle(object)))
                .toList();
    }

    private List<Root> rootsAt(int object) {
        if (!entitiesIds.isEmpty() && isLoadedByEntities(object)) {
            return entitiesRootsOf(object);
        }
        Asset asset = graph.asset(object);
        Optional<Scene> scene = build.sceneOf(asset.file());
        if (scene.isPresent()) {
            // A mesh or material that is stored in a scene is better explained by what uses it.
            boolean used = graph.role(object) == Role.ASSET && graph.referrers(object).length > 0;
            return used && !graph.name(object).isEmpty() ? List.of() : List.of(rootOf(scene.get()));
        }
        if (asset.file().name().equals(SETTINGS_FILE)) {
            return List.of(new Root(Root.Kind.SETTINGS, asset.type(), "", graph.bundle(object)));
        }
        if (asset.file().isBuiltIn()) {
            return List.of(new Root(Root.Kind.BUILT_IN, asset.file().name(), "", graph.bundle(object)));
        }
        return asset.containers().stream()
                .map(path -> new Root(Root.Kind.ASSET, path, keyOf(build.addressOf(asset)), graph.bundle(object)))
                .toList();
    }

    private List<Step> steps(int start, Map<Integer, Integer> towards) {
        List<Step> steps = new ArrayList<>();
        for (int object = start; object != NONE; ) {
            int next = towards.getOrDefault(object, NONE);
            String field = next == NONE ? "" : fieldsOf(object).getOrDefault(next, "");
            steps.add(new Step(graph.asset(object), field));
            object = next;
        }
        return List.copyOf(steps);
    }

    private Map<Integer, String> fieldsOf(int object) {
        SoftReference<Map<Integer, String>> remembered = fields.get(object);
        Map<Integer, String> found = remembered == null ? null : remembered.get();
        if (found == null) {
            if (fields.size() > MOST_REMEMBERED) {
                fields.clear();
            }
            found = graph.fields(object);
            fields.put(object, new SoftReference<>(found));
        }
        return found;
    }

    private static String keyOf(Optional<Address> address) {
        return address.map(Address::address).orElse("");
    }
}
