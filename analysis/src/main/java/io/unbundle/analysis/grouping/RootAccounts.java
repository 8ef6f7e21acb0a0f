package io.unbundle.analysis.grouping;

import io.unbundle.analysis.graph.ObjectGraph;
import io.unbundle.analysis.graph.Role;
import io.unbundle.analysis.references.Reasons;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.references.Root;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives each object an account. The first accounts are those of the {@link #owners}. Each later one holds what several
 * earlier ones pull in, and is divided among them. A search from all roots at once finds the nearest users of each
 * object, so the time is linear however much the roots share.
 */
public final class RootAccounts {
    private static final int UNREACHED = -1;
    private static final int UNREFERENCED = 0;
    private static final int TABLES = 1;

    private final ObjectGraph graph;
    private final int[] accounts;
    private final int[] distances;
    private final int[] nearestFirst;
    private int reached;

    private final List<Owner> owners =
            new ArrayList<>(List.of(Owner.ofNoPath("(unreferenced)"), Owner.ofNoPath("(preload tables)")));
    private final List<Load> loads = new ArrayList<>();
    private final List<int[]> shared = new ArrayList<>();

    /** The keys under which an account is summed, by root and by folder. */
    public record Owner(String root, String folder) {
        private static Owner ofNoPath(String key) {
            return new Owner(key, key);
        }

        private static Owner of(Root root) {
            String path = root.label();
            int slash = path.lastIndexOf('/');
            return switch (root.kind()) {
                case SETTINGS -> ofNoPath("(settings)");
                case BUILT_IN -> ofNoPath("(built-in)");
                case ASSET, SCENE, ENTITIES -> new Owner(path, slash > 0 ? path.substring(0, slash) : "(no folder)");
            };
        }
    }

    /** A root with its account, and the assets and topmost game objects that it consists of. */
    public record Load(Root root, int account, List<Integer> tops) {}

    public RootAccounts(ReferenceGraph scanned) {
        graph = ObjectGraph.of(scanned);
        accounts = new int[graph.size()];
        distances = new int[graph.size()];
        nearestFirst = new int[graph.size()];
        Arrays.setAll(accounts, object -> graph.role(object) == Role.TABLE ? TABLES : UNREFERENCED);
        Arrays.fill(distances, UNREACHED);
        findRoots(Reasons.of(scanned));
        Map<List<Integer>, Integer> byUsers = new HashMap<>();
        for (int next = 0; next < reached; next++) {
            int object = nearestFirst[next];
            if (distances[object] > 0) {
                List<Integer> users = usersOf(object);
                accounts[object] = users.size() == 1 ? users.get(0) : byUsers.computeIfAbsent(users, this::share);
            }
            for (int target : graph.references(object)) {
                if (distances[target] == UNREACHED && graph.role(target) != Role.TABLE) {
                    reach(target, distances[object] + 1);
                }
            }
        }
    }

    private void findRoots(Reasons reasons) {
        Map<Root, Load> known = new HashMap<>();
        int top = -1;
        List<Root> own = List.of();
        for (int object = 0; object < graph.size(); object++) {
            // The parts of a prefab mostly stand together.
            if (graph.top(object) != top) {
                top = graph.top(object);
                own = reasons.ownRoots(graph.asset(top));
            }
            if (!own.isEmpty() && graph.role(object) != Role.TABLE) {
                Load load = known.computeIfAbsent(own.get(0), this::open);
                accounts[object] = load.account();
                reach(object, 0);
                if (object == top) {
                    load.tops().add(top);
                }
            }
        }
    }

    private Load open(Root root) {
        Load load = new Load(root, owners.size(), new ArrayList<>(1));
        owners.add(Owner.of(root));
        loads.add(load);
        return load;
    }

    private void reach(int object, int distance) {
        distances[object] = distance;
        nearestFirst[reached++] = object;
    }

    /** Returns the accounts of the objects that refer to an object and are a step nearer to a root, each once. */
    private List<Integer> usersOf(int object) {
        return Arrays.stream(graph.referrers(object))
                .filter(referrer -> distances[referrer] == distances[object] - 1)
                .mapToObj(referrer -> accounts[referrer])
                .distinct()
                .toList();
    }

    private int share(List<Integer> users) {
        shared.add(users.stream().mapToInt(Integer::intValue).toArray());
        return size() - 1;
    }

    public int size() {
        return owners.size() + shared.size();
    }

    public int accountOf(int object) {
        return accounts[object];
    }

    public boolean isReached(int object) {
        return distances[object] != UNREACHED;
    }

    public List<Owner> owners() {
        return owners;
    }

    /** Returns the roots, in the build's order. */
    public List<Load> loads() {
        return loads;
    }

    /** Returns the users of each account that follows those of the owners. */
    public List<int[]> shared() {
        return shared;
    }

    /** Divides the bytes of each shared account among its users, as {@code charges.js} does. */
    public void divide(long[] bytes) {
        for (int account = size() - 1; account >= owners.size(); account--) {
            int[] users = shared.get(account - owners.size());
            for (int user : users) {
                bytes[user] += bytes[account] / users.length;
            }
            bytes[users[0]] += bytes[account] % users.length;
        }
    }

    /** Adds the count of each shared account to that of its first user. */
    public void giveToFirst(long[] counts) {
        for (int account = size() - 1; account >= owners.size(); account--) {
            counts[shared.get(account - owners.size())[0]] += counts[account];
        }
    }
}
