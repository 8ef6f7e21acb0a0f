package io.unbundle.analysis.search;

import io.unbundle.error.LimitExceededException;
import io.unbundle.error.UsageException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Looks for a regular expression. */
final class RegexFinder implements Finder {
    private final Pattern pattern;

    RegexFinder(String expression, boolean anyCase) {
        // If a leading .* fails at the start of a line it fails further on too, and trying would take quadratic time.
        String anchored = expression.startsWith(".*") ? "(?<!.)" + expression : expression;
        try {
            pattern = Pattern.compile(anchored, anyCase ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0);
        } catch (PatternSyntaxException e) {
            throw new UsageException(expression + ": " + e.getDescription(), e);
        }
    }

    @Override
    public int startIn(String line) {
        try {
            Matcher matcher = pattern.matcher(line);
            return matcher.find() ? matcher.start() : -1;
        } catch (StackOverflowError e) {
            throw new LimitExceededException(
                    "the expression repeats a group too often for one of its lines; repeat a class, as in [ab]*", e);
        }
    }
}
