package io.unbundle.viewer;

import io.unbundle.analysis.page.PageJson;
import io.unbundle.analysis.search.Match;
import io.unbundle.analysis.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;

/** Looks for text inside objects. A search reads the whole build, so a new one ends the one before it. */
final class TextSearch {
    private static final int MOST_MATCHES = 2000;

    private final Shown shown;
    private final AtomicReference<AtomicBoolean> latest = new AtomicReference<>(new AtomicBoolean());

    TextSearch(Shown shown) {
        this.shown = shown;
    }

    void addTo(RouteTable routes) {
        routes.get("search", RouteTable.json(this::matches));
    }

    PageJson matches(Call call) {
        Search search = Search.literal(call.text("q"), true);
        AtomicBoolean isCut = new AtomicBoolean();
        latest.getAndSet(isCut).set(true);
        List<PageJson> matches = new ArrayList<>();
        search.forEach(shown.build(), shown.filter().and(asset -> !isCut.get()), match -> {
            if (matches.size() < MOST_MATCHES) {
                matches.add(describe(match));
            } else {
                isCut.set(true);
            }
        });
        return PageJson.of("matches", matches).and("isCut", isCut.get());
    }

    private PageJson describe(Match match) {
        return shown.link(match.asset())
                .and("field", match.field())
                .and("line", match.line())
                .and("text", match.text())
                .and("start", match.start());
    }
}
