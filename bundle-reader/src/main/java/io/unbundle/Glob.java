package io.unbundle;

import java.util.Locale;
import java.util.function.Predicate;

/**
 * A pattern for whole names and paths, in any case: {@code *} stands for any text, slashes too, and {@code ?} for one
 * character. Everything else stands for itself, since asset names are full of brackets.
 */
public final class Glob implements Predicate<String> {
    private final String text;
    private final int[] pattern;

    private Glob(String text) {
        this.text = text;
        pattern = folded(text);
    }

    /** Returns the glob for a pattern. Every text is a valid pattern. */
    public static Glob of(String text) {
        return new Glob(text);
    }

    @Override
    public boolean test(String name) {
        int[] subject = folded(name);
        int at = 0;
        int inPattern = 0;
        int lastStar = -1;
        int afterStar = 0;
        while (at < subject.length) {
            int wanted = inPattern < pattern.length ? pattern[inPattern] : -1;
            if (wanted == '*') {
                lastStar = inPattern++;
                afterStar = at;
            } else if (wanted == '?' || wanted == subject[at]) {
                inPattern++;
                at++;
            } else if (lastStar >= 0) {
                inPattern = lastStar + 1;
                at = ++afterStar;
            } else {
                return false;
            }
        }
        while (inPattern < pattern.length && pattern[inPattern] == '*') {
            inPattern++;
        }
        return inPattern == pattern.length;
    }

    private static int[] folded(String text) {
        return text.toLowerCase(Locale.ROOT).codePoints().toArray();
    }

    @Override
    public String toString() {
        return text;
    }
}
