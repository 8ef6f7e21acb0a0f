package io.unbundle.viewer;

import io.unbundle.analysis.page.PageJson;
import io.unbundle.analysis.references.Reasons;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.serialized.Asset;
import java.util.Comparator;
import java.util.List;

/** Why an object is in the build, what it pulls in, and what refers to it. */
record RelationRoutes(Shown shown, ReferenceGraph graph, Reasons reasons) {
    private static final int MOST_OBJECTS = 5000;
    private static final int MOST_CHAINS = 200;

    PageJson of(Asset asset) {
        List<Reasons.Chain> chains = reasons.chainsTo(asset);
        List<Asset> pulledIn = reasons.pulledInBy(asset).stream().skip(1).toList();
        return PageJson.of("roots", chains.size())
                .andEach("chains", chains.subList(0, Math.min(MOST_CHAINS, chains.size())), this::describe)
                .and("referrers", largestOf(graph.referrers(asset)))
                .and("pulledIn", largestOf(pulledIn));
    }

    private PageJson describe(Reasons.Chain chain) {
        return PageJson.of("root", chain.root().path())
                .andEach("steps", chain.steps(), step -> link(step.asset()).and("field", step.field()));
    }

    private PageJson largestOf(List<Asset> assets) {
        List<PageJson> largest = assets.stream()
                .sorted(Comparator.comparingLong(this::sizeOf).reversed())
                .limit(MOST_OBJECTS)
                .map(asset -> link(asset).and("size", sizeOf(asset)))
                .toList();
        return PageJson.of("count", assets.size())
                .and("size", reasons.sizeOf(assets))
                .and("largest", largest);
    }

    private long sizeOf(Asset asset) {
        return asset.size() + graph.streamSize(asset);
    }

    private PageJson link(Asset asset) {
        return shown.link(asset, graph.name(graph.owner(asset)));
    }
}
