package io.unbundle.cli;

import io.unbundle.Problem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says each cause of problems once, so that hundreds of one kind do not bury the others. */
final class ProblemLines {
    /** Up to so many problems of one cause are listed, since their names are what the user needs next. */
    private static final int MOST_LISTED = 4;

    private ProblemLines() {}

    static List<String> grouped(List<Problem> problems) {
        Map<String, List<Problem>> byCause = problems.stream()
                .collect(Collectors.groupingBy(Problem::cause, LinkedHashMap::new, Collectors.toList()));
        return byCause.values().stream().flatMap(ProblemLines::linesOf).toList();
    }

    static String lineOf(Problem problem) {
        return problem.toString(RemedyOptions::nameOf);
    }

    private static Stream<String> linesOf(List<Problem> alike) {
        return alike.size() <= MOST_LISTED
                ? alike.stream().map(ProblemLines::lineOf)
                : Stream.of(lineOf(alike.get(0)) + " (and " + (alike.size() - 1) + " more like it; --json lists all)");
    }
}
