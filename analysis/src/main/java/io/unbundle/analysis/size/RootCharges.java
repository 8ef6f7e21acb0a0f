package io.unbundle.analysis.size;

import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.graph.Role;
import io.unbundle.analysis.references.Reasons;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.references.Root;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Charges objects to the roots that pull them in. A search from all roots at once gives each object its distance, and
 * bytes are then handed back from the farthest, so the time is linear however much the roots share.
 */
final class RootCharges {
    private static final int UNREACHED = -1;

    private final ObjectGraph graph;

    /** For each object of a root, the first object of that root. Any other object stands for itself. */
    private final int[] payers;

    private final Map<Integer, Root> roots = new TreeMap<>();
    /** The assets and topmost game objects of each root, by its first object. */
    private final Map<Integer, List<Integer>> tops = new HashMap<>();

    private final int[] distances;
    private final int[] nearestFirst;
    private int reached;

    RootCharges(ReferenceGraph scanned) {
        graph = ObjectGraph.of(scanned);
        payers = new int[graph.size()];
        distances = new int[graph.size()];
        nearestFirst = new int[graph.size()];
        Arrays.setAll(payers, object -> object);
        Arrays.fill(distances, UNREACHED);
        findRoots(Reasons.of(scanned));
        for (int next = 0; next < reached; next++) {
            for (int target : graph.references(nearestFirst[next])) {
                if (distances[target] == UNREACHED && graph.role(target) != Role.TABLE) {
                    reach(target, distances[nearestFirst[next]] + 1);
                }
            }
        }
    }

    private void findRoots(Reasons reasons) {
        Map<Root, Integer> firstObjects = new HashMap<>();
        int top = -1;
        List<Root> own = List.of();
        for (int object = 0; object < graph.size(); object++) {
            // The parts of a prefab mostly stand together.
            if (graph.top(object) != top) {
                top = graph.top(object);
                own = reasons.ownRoots(graph.asset(top));
            }
            if (!own.isEmpty() && graph.role(object) != Role.TABLE) {
                firstObjects.putIfAbsent(own.get(0), object);
                payers[object] = firstObjects.getOrDefault(own.get(0), object);
                reach(object, 0);
                if (object == top) {
                    tops.computeIfAbsent(payers[object], first -> new ArrayList<>(1))
                            .add(top);
                }
            }
        }
        firstObjects.forEach((root, object) -> roots.put(object, root));
    }

    private void reach(int object, int distance) {
        distances[object] = distance;
        nearestFirst[reached++] = object;
    }

    Map<String, Sizes.Group> sum(Predicate<Asset> filter, ObjectSizes sizes, boolean byFolder) {
        long[] objects = new long[graph.size()];
        long[] bytes = new long[graph.size()];
        long[] downloads = new long[graph.size()];
        LoadedMemory loaded = new LoadedMemory(graph);
        Map<String, Sizes.Group> groups = new HashMap<>();
        for (int object : graph.indexesOf(filter)) {
            Sizes.Group own = sizes.groupOf("", graph.asset(object));
            objects[payers[object]]++;
            bytes[payers[object]] += own.size();
            downloads[payers[object]] += own.downloadSize();
            loaded.add(object, own.memory());
            if (distances[object] == UNREACHED) {
                String key = keyOf(object, null, byFolder);
                groups.merge(key, new Sizes.Group(key, 0, 0, 0, own.memory()), Sizes.Group::plus);
            }
        }
        for (int next = reached - 1; next >= 0 && distances[nearestFirst[next]] > 0; next--) {
            int object = nearestFirst[next];
            int[] users = usersOf(object);
            for (long[] amounts : List.of(objects, bytes, downloads)) {
                handOver(amounts, object, users);
            }
        }
        for (int object = 0; object < graph.size(); object++) {
            if (objects[object] != 0 || bytes[object] != 0 || downloads[object] != 0) {
                String key = keyOf(object, roots.get(object), byFolder);
                Sizes.Group charged = new Sizes.Group(key, objects[object], bytes[object], downloads[object], 0);
                groups.merge(key, charged, Sizes.Group::plus);
            }
        }
        addLoaded(groups, loaded, byFolder);
        return groups;
    }

    /** Roots of one path in several bundles are for different platforms or variants, and the largest counts. */
    private void addLoaded(Map<String, Sizes.Group> groups, LoadedMemory loaded, boolean byFolder) {
        List<String> keys = new ArrayList<>();
        List<List<Integer>> loads = new ArrayList<>();
        Map<String, List<Integer>> loadedTogether = new HashMap<>();
        roots.forEach((first, root) -> {
            String key = keyOf(first, root, byFolder);
            if (byFolder || !isLoadable(root)) {
                loadedTogether.computeIfAbsent(key, same -> new ArrayList<>()).addAll(topsOf(first));
            } else {
                keys.add(key);
                loads.add(topsOf(first));
            }
        });
        keys.addAll(loadedTogether.keySet());
        loads.addAll(loadedTogether.values());
        long[] memories = loaded.of(loads);
        for (int load = 0; load < memories.length; load++) {
            long memory = memories[load];
            groups.computeIfPresent(
                    keys.get(load),
                    (key, group) -> new Sizes.Group(
                            key,
                            group.objects(),
                            group.size(),
                            group.downloadSize(),
                            Math.max(group.memory(), memory)));
        }
    }

    Map<Root, Long> memoryByRoot(Predicate<Asset> filter, ObjectSizes sizes) {
        LoadedMemory loaded = new LoadedMemory(graph);
        for (int object : graph.indexesOf(filter)) {
            loaded.add(object, sizes.groupOf("", graph.asset(object)).memory());
        }
        long[] memories = loaded.of(roots.keySet().stream().map(this::topsOf).toList());
        Map<Root, Long> byRoot = new LinkedHashMap<>();
        roots.values().forEach(root -> byRoot.put(root, memories[byRoot.size()]));
        byRoot.keySet().removeIf(root -> !isLoadable(root));
        return byRoot;
    }

    private List<Integer> topsOf(int first) {
        return tops.getOrDefault(first, List.of());
    }

    private static boolean isLoadable(Root root) {
        return root.kind() != Root.Kind.SETTINGS && root.kind() != Root.Kind.BUILT_IN;
    }

    /** Returns the payers of the objects that refer to an object and are a step nearer to a root, each once. */
    private int[] usersOf(int object) {
        int[] users = graph.referrers(object);
        int count = 0;
        for (int referrer : users) {
            if (distances[referrer] == distances[object] - 1 && (count == 0 || users[count - 1] != payers[referrer])) {
                users[count++] = payers[referrer];
            }
        }
        return count == 1
                ? new int[] {users[0]}
                : Arrays.stream(users, 0, count).distinct().toArray();
    }

    private static void handOver(long[] amounts, int from, int[] to) {
        for (int user : to) {
            amounts[user] += amounts[from] / to.length;
        }
        amounts[to[0]] += amounts[from] % to.length;
        amounts[from] = 0;
    }

    private String keyOf(int object, @Nullable Root root, boolean byFolder) {
        if (root == null) {
            return graph.role(object) == Role.TABLE ? "(preload tables)" : "(unreferenced)";
        }
        return switch (root.kind()) {
            case SETTINGS -> "(settings)";
            case BUILT_IN -> "(built-in)";
            case ASSET, SCENE, ENTITIES -> byFolder ? folderOf(root.label()) : root.label();
        };
    }

    private static String folderOf(String path) {
        return path.lastIndexOf('/') > 0 ? path.substring(0, path.lastIndexOf('/')) : "(no folder)";
    }
}
