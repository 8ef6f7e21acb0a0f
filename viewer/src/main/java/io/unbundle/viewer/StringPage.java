package io.unbundle.viewer;

import io.unbundle.analysis.page.PageJson;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** As much of a string as a browser lays out at once. Positions count UTF-16 units, as the page's do. */
record StringPage(String text) {
    private static final int LENGTH = 100_000;
    private static final Pattern LINE_BREAK = Pattern.compile("\\r\\n?|\\n");

    /** Returns the page that a request asks for, or else the one with the words that it looks for. */
    PageJson of(Call call) {
        String words = call.text("find");
        int match = words.isEmpty() ? -1 : find(words, call.index("line", Integer.MAX_VALUE));
        int pages = Math.max(0, text.length() - 1) / LENGTH + 1;
        int page = call.text("page").isEmpty() ? Math.max(0, match) / LENGTH : call.index("page", pages);
        int from = startOf(page, match, words);
        int to = page + 1 < pages ? startOf(page + 1, match, words) : text.length();
        return PageJson.of("text", text.substring(from, to))
                .and("page", page)
                .and("pages", pages)
                .and("match", match >= from && match < to ? match - from : null);
    }

    /** A page ends neither within a character nor within the match. */
    private int startOf(int page, int match, String words) {
        int start = page * LENGTH;
        if (match >= 0 && match < start && start < match + words.length()) {
            return match + words.length();
        }
        return start > 0 && Character.isLowSurrogate(text.charAt(start)) ? start + 1 : start;
    }

    /** Returns where some words first stand, in any case, from a line on that is counted from 1; or else -1. */
    private int find(String words, int line) {
        Matcher breaks = LINE_BREAK.matcher(text);
        int start = 0;
        for (int passed = 1; passed < line && breaks.find(); passed++) {
            start = breaks.end();
        }
        Matcher found = Pattern.compile(words, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                .matcher(text);
        return found.find(start) ? found.start() : -1;
    }
}
