package io.unbundle.analysis.page;

import io.unbundle.Problem;
import io.unbundle.analysis.rules.Finding;
import io.unbundle.analysis.rules.Rule;
import io.unbundle.error.ProblemKind;
import io.unbundle.error.Remedy;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Groups what is wrong with a build by its cause, and says what to do about each. */
record ProblemGroups(PageFiles files, Wording wording) {
    /** Returns the groups of what could not be read, largest first. */
    List<PageJson> ofProblems(List<Problem> problems) {
        return grouped(problems, Problem::cause)
                .sorted(Comparator.comparingInt(group -> -group.size()))
                .map(this::describeProblems)
                .toList();
    }

    /** Returns a group for each of the default rules that is broken. */
    List<PageJson> ofFindings(List<Finding> findings) {
        return grouped(findings, Finding::rule).map(this::describeFindings).toList();
    }

    private static <T> Stream<List<T>> grouped(List<T> all, Function<T, Object> cause) {
        return all.stream()
                .collect(Collectors.groupingBy(cause, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream();
    }

    private PageJson describeProblems(List<Problem> alike) {
        Problem first = alike.get(0);
        String remedy = first.remedy() == Remedy.NONE ? remedyOf(first.kind()) : wording.adviceOf(first.remedy());
        return PageJson.of("remedy", remedy)
                .and("fault", isDamage(first) ? "damaged" : "not fully read")
                .andEach("places", alike, problem -> place(problem.location(), problem.reason()));
    }

    /** What a setting can get past, as a key does, is not broken. */
    private static boolean isDamage(Problem problem) {
        return problem.remedy() == Remedy.NONE
                && List.of(ProblemKind.CUT_SHORT, ProblemKind.DAMAGED, ProblemKind.NOT_UNITY)
                        .contains(problem.kind());
    }

    private static String remedyOf(ProblemKind kind) {
        return switch (kind) {
            case NOT_UNITY -> "put the file that Unity built in its place, or remove it if it is no part of the build";
            case CUT_SHORT -> "copy or download the file again, since only a part of it has arrived";
            case DAMAGED -> "copy or download the file again; if it is the same then, build it again";
            case MISSING, LEFT_OUT -> "open all parts of the build together, and put back any file that is gone";
            case AMBIGUOUS -> "open one build at a time, or remove the copy that does not belong to it";
            case NO_LAYOUT -> "open the whole build, with the player's data and code";
            case SCRIPT_MISMATCH -> "open these files with the player that they were built for";
            case UNSUPPORTED -> "try a newer release of Unbundle, since this one does not know the format";
            case OVER_LIMIT -> "open a smaller part of the build";
            case FILE_SYSTEM -> "see that the file is still there and that you may read it, and open the build again";
            case EXTRA_BYTES -> "copy or build the file again, unless a tool of yours adds these bytes";
            case OTHER -> "mend or replace what is named here, and open the build again";
        };
    }

    private PageJson describeFindings(List<Finding> alike) {
        return groupOf(alike.get(0).rule())
                .andEach("places", alike, finding -> place(finding.source(), finding.message()));
    }

    /** A file that lacks another has no fault of its own. */
    private PageJson groupOf(Rule rule) {
        return switch (rule) {
            case MISSING_BUNDLE ->
                group(
                        "a game could not load a bundle that is needed or listed",
                        "put back the file of this build; if it lies elsewhere, as on a CDN, open that folder too");
            case DANGLING_REFERENCE ->
                group(
                                "a reference leads into a file that has no such object",
                                "build both files again together, since they are likely from different builds")
                        .and("fault", "dangling reference");
            case CRC ->
                group(
                                "a bundle does not have the CRC that is listed for it",
                                "copy the bundle and its catalog or manifest again, from one build")
                        .and("fault", "wrong CRC");
            default -> throw new IllegalArgumentException(rule + " is not checked by default");
        };
    }

    private static PageJson group(String cause, String remedy) {
        return PageJson.of("cause", cause).and("remedy", remedy);
    }

    private PageJson place(String location, String reason) {
        return files.placeOf(location).and("reason", wording.change().apply(files.withoutFolder(reason)));
    }
}
