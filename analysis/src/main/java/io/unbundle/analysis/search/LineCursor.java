package io.unbundle.analysis.search;

import io.unbundle.serialized.Asset;

/** Steps through the lines of a text that hold a match. */
final class LineCursor {
    private static final int LONGEST = 1000;
    private static final int BEFORE_MATCH = 200;

    private final String text;
    private final Finder finder;
    private int next;
    private int number;
    private String line = "";
    private int start;

    LineCursor(String text, Finder finder) {
        this.text = text;
        this.finder = finder;
    }

    /** Moves to the next such line, if there is one. */
    boolean find() {
        while (next < text.length()) {
            int end = next;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            // Editors on Windows start a file with a byte order mark.
            line = text.substring(next == 0 && text.charAt(0) == '\uFEFF' ? 1 : next, end);
            next = end + (text.startsWith("\r\n", end) ? 2 : 1);
            number++;
            start = line.isEmpty() ? -1 : finder.startIn(line);
            if (start >= 0) {
                return true;
            }
        }
        return false;
    }

    Match match(Asset asset, String field, String gameObject) {
        int from = excerptStart();
        return new Match(asset, field, field.isEmpty() ? 1 : number, excerpt(from), start - from, gameObject);
    }

    CodeMatch matchInCode(String source) {
        int from = excerptStart();
        return new CodeMatch(source, number, excerpt(from), start - from);
    }

    private int excerptStart() {
        return line.length() <= LONGEST ? 0 : boundary(Math.max(0, start - BEFORE_MATCH));
    }

    private String excerpt(int from) {
        return line.substring(from, boundary(Math.min(line.length(), from + LONGEST)));
    }

    private int boundary(int at) {
        return at < line.length() && Character.isLowSurrogate(line.charAt(at)) ? at - 1 : at;
    }
}
