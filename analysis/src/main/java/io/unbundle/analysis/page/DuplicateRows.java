package io.unbundle.analysis.page;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.analysis.duplicates.Duplicate;
import io.unbundle.analysis.duplicates.Duplicates;
import io.unbundle.analysis.duplicates.Fix;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** What {@code duplicates.js} shows: each duplicate, and the steps of the plan that remove its copies. */
final class DuplicateRows {
    private DuplicateRows() {}

    static PageJson of(Build build, Duplicates duplicates, PageIds places) {
        List<Fix> plan = duplicates.plan(2);
        IdentityHashMap<Duplicate, List<PageJson>> steps = new IdentityHashMap<>();
        for (int step = 0; step < plan.size(); step++) {
            for (Fix.Item item : plan.get(step).items()) {
                steps.computeIfAbsent(item.duplicate(), key -> new ArrayList<>())
                        .add(PageJson.of("step", step).and("saved", item.downloadSaved()));
            }
        }
        Map<String, String> paths = new HashMap<>();
        for (Bundle bundle : build.bundles()) {
            paths.put(bundle.source(), bundle.relativePath());
        }
        return PageJson.ofEach(
                        "duplicates",
                        duplicates.list(),
                        duplicate -> describe(duplicate, places).and("steps", steps.getOrDefault(duplicate, List.of())))
                .andEach("plan", plan, fix -> describe(fix, paths.getOrDefault(fix.bundle(), fix.bundle())));
    }

    private static PageJson describe(Duplicate duplicate, PageIds places) {
        return PageJson.of("name", String.join(", ", duplicate.names()))
                .and("type", duplicate.type())
                .andEach("copies", duplicate.copies(), places::of)
                .and("size", duplicate.size())
                .and("wasted", duplicate.wasted());
    }

    private static PageJson describe(Fix fix, String bundle) {
        return PageJson.of("advice", fix.advice(bundle))
                .and("duplicates", fix.items().size())
                .and("saved", fix.downloadSaved());
    }
}
