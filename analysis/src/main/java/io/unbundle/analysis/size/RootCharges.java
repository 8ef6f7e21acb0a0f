package io.unbundle.analysis.size;

import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.grouping.RootAccounts;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.references.Root;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Adds up what objects cost the roots that pull them in. */
final class RootCharges {
    private final ObjectGraph graph;
    private final RootAccounts accounts;

    RootCharges(ReferenceGraph scanned) {
        graph = ObjectGraph.of(scanned);
        accounts = new RootAccounts(scanned);
    }

    Map<String, Sizes.Group> sum(Predicate<Asset> filter, ObjectSizes sizes, boolean byFolder) {
        long[] objects = new long[accounts.size()];
        long[] bytes = new long[accounts.size()];
        long[] downloads = new long[accounts.size()];
        long[] unloaded = new long[accounts.size()];
        LoadedMemory loaded = new LoadedMemory(graph);
        for (int object : graph.indexesOf(filter)) {
            Sizes.Group own = sizes.groupOf("", graph.asset(object));
            int account = accounts.accountOf(object);
            objects[account]++;
            bytes[account] += own.size();
            downloads[account] += own.downloadSize();
            unloaded[account] += accounts.isReached(object) ? 0 : own.memory();
            loaded.add(object, own.memory());
        }
        accounts.giveToFirst(objects);
        accounts.divide(bytes);
        accounts.divide(downloads);
        Map<String, Sizes.Group> groups = new HashMap<>();
        for (int account = 0; account < accounts.owners().size(); account++) {
            if (objects[account] != 0 || bytes[account] != 0 || downloads[account] != 0) {
                String key = keyOf(account, byFolder);
                Sizes.Group charged =
                        new Sizes.Group(key, objects[account], bytes[account], downloads[account], unloaded[account]);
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
        for (RootAccounts.Load load : accounts.loads()) {
            String key = keyOf(load.account(), byFolder);
            if (byFolder || !isLoadable(load.root())) {
                loadedTogether.computeIfAbsent(key, same -> new ArrayList<>()).addAll(load.tops());
            } else {
                keys.add(key);
                loads.add(load.tops());
            }
        }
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
        long[] memories =
                loaded.of(accounts.loads().stream().map(RootAccounts.Load::tops).toList());
        Map<Root, Long> byRoot = new LinkedHashMap<>();
        accounts.loads().forEach(load -> byRoot.put(load.root(), memories[byRoot.size()]));
        byRoot.keySet().removeIf(root -> !isLoadable(root));
        return byRoot;
    }

    private static boolean isLoadable(Root root) {
        return root.kind() != Root.Kind.SETTINGS && root.kind() != Root.Kind.BUILT_IN;
    }

    private String keyOf(int account, boolean byFolder) {
        RootAccounts.Owner owner = accounts.owners().get(account);
        return byFolder ? owner.folder() : owner.root();
    }
}
