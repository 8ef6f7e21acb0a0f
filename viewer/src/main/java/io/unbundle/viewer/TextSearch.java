package io.unbundle.viewer;

import io.unbundle.analysis.page.PageJson;
import io.unbundle.analysis.search.Match;
import io.unbundle.analysis.search.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Looks for text inside objects. A search reads the whole build, so a new one ends the one before it. */
final class TextSearch {
    private static final int MOST_MATCHES = 2000;

    private final Shown shown;
    private final AtomicReference<AtomicBoolean> latest = new AtomicReference<>(new AtomicBoolean());

    /** Back asks for this again. */
    private volatile @Nullable Finished last;

    private record Finished(String words, PageJson answer) {}

    TextSearch(Shown shown) {
        this.shown = shown;
    }

    void addTo(RouteTable routes) {
        routes.get("search", RouteTable.json(this::matches));
    }

    PageJson matches(Call call) {
        String words = call.text("q");
        Finished known = last;
        if (known != null && known.words.equals(words)) {
            return known.answer;
        }
        Search search = Search.literal(words, true);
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
        boolean isPartial = isCut.get();
        PageJson answer = PageJson.of("matches", matches).and("isCut", isPartial);
        if (!isPartial || matches.size() == MOST_MATCHES) {
            last = new Finished(words, answer);
        }
        return answer;
    }

    private PageJson describe(Match match) {
        return shown.link(match.asset())
                .and("field", match.field())
                .and("line", match.line())
                .and("text", match.text())
                .and("start", match.start());
    }
}
