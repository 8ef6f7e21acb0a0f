package io.unbundle.analysis.page;

import io.unbundle.Build;
import io.unbundle.analysis.variants.KeywordCost;
import io.unbundle.analysis.variants.KeywordUse;
import io.unbundle.analysis.variants.VariantCosts;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What {@code keywords.js} shows: what each keyword costs, and in which shaders. */
public final class KeywordRows {
    private KeywordRows() {}

    public static PageJson of(Build build, Predicate<Asset> shaders, PageIds places) {
        Map<String, List<KeywordUse>> uses = new HashMap<>();
        List<KeywordCost> costs = VariantCosts.byKeyword(
                build,
                shaders.and(Asset::hasEngineLayout),
                use -> uses.computeIfAbsent(use.keyword(), key -> new ArrayList<>())
                        .add(use));
        return PageJson.ofEach(
                "keywords", costs, cost -> describe(cost, uses.getOrDefault(cost.keyword(), List.of()), places));
    }

    /** A large game has a hundred thousand uses, so each is a bare list. */
    private static PageJson describe(KeywordCost keyword, List<KeywordUse> uses, PageIds places) {
        List<List<Object>> shaders = uses.stream()
                .sorted(Comparator.comparingLong(KeywordUse::downloadSaved).reversed())
                .map(use -> List.<Object>of(places.of(use.shader()), use.variants(), use.downloadSaved()))
                .toList();
        return PageJson.of("name", keyword.keyword())
                .and("shaders", shaders)
                .and("variants", keyword.cost().variants())
                .and("size", keyword.cost().codeSize())
                .and("saved", keyword.savedBytes())
                .and(
                        "downloadSaved",
                        uses.stream().mapToLong(KeywordUse::downloadSaved).sum())
                .and("setBy", keyword.setByEngine() ? "Unity" : "project")
                .and("effect", keyword.effect().toString());
    }
}
