package io.unbundle.analysis.rules;

import io.unbundle.analysis.references.Root;
import java.util.HashMap;
import java.util.Map;

/** The limits on the memory of each scene and loadable asset. */
final class MemoryBudgets {
    private MemoryBudgets() {}

    /** Of the scopes that hold a root, the last sets its budget. */
    static void find(Inspection inspection, Map<Scope, Long> scoped) {
        Map<Root, Long> memories = inspection.sizes().memoryByRoot();
        Map<Root, Long> budgets = new HashMap<>();
        scoped.forEach((scope, most) -> inspection
                .requireAny(memories.keySet().stream().filter(scope::holds).toList(), scope)
                .forEach(root -> budgets.put(root, most)));
        memories.forEach((root, memory) -> {
            if (inspection.bundles.contains(root.bundle())) {
                inspection.budget(
                        Rule.MEMORY,
                        root.label(),
                        root.bundle().source(),
                        memory,
                        "bytes of memory with all that it pulls in",
                        budgets.getOrDefault(root, Long.MAX_VALUE));
            }
        });
    }
}
