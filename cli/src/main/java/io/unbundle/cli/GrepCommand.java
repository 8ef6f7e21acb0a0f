package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.analysis.listing.ListedObject;
import io.unbundle.analysis.listing.Listing;
import io.unbundle.analysis.search.CodeMatch;
import io.unbundle.analysis.search.Match;
import io.unbundle.analysis.search.Search;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grep",
        customSynopsis = "unbundle grep [OPTIONS] PATTERN PATH...",
        modelTransformer = GrepCommand.PatternFirst.class,
        description = "Find text in any string field or TextAsset, and in the game's code.")
final class GrepCommand extends BuildCommand {
    private static final int SHOWN = 60;
    private static final int SHOWN_BEFORE = 15;
    private static final String CODE = "code";

    @Parameters(index = "0", paramLabel = "PATTERN", description = "The text to find.")
    private String pattern = "";

    @Option(
            names = {"-i", "--ignore-case"},
            description = "Match in any case.")
    private boolean ignoreCase;

    @Option(
            names = {"-E", "--regex"},
            description = "Take PATTERN as a regular expression, in Java's syntax.")
    private boolean regex;

    @Option(names = "--no-code", description = "Leave out the string literals of the game's code, as any filter does.")
    private boolean noCode;

    private @Nullable ListedObject last;
    private boolean foundInCode;

    /** Moves the paths, which all commands inherit, behind the pattern. */
    static final class PatternFirst implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            PositionalParamSpec paths = command.positionalParameters().stream()
                    .filter(PositionalParamSpec::isMultiValue)
                    .findFirst()
                    .orElseThrow();
            return command.remove(paths)
                    .addPositional(paths.toBuilder().index("1..*").build());
        }
    }

    @Override
    void run(Build build) {
        Search search = regex ? Search.regex(pattern, ignoreCase) : Search.literal(pattern, ignoreCase);
        Listing listing = Listing.of(build);
        try (RowPrinter rows = rows("type object field text source id").total("match")) {
            search.forEach(build, filters.of(build), match -> {
                if (last == null || !last.asset().equals(match.asset())) {
                    last = listing.describe(match.asset());
                }
                rows.print(printsData() ? rowOf(match, last) : lineOf(match, last));
            });
            if (!noCode && filters.isEmpty()) {
                search.forEachInCode(build, match -> {
                    foundInCode = true;
                    rows.print(printsData() ? rowOf(match) : lineOf(match));
                });
            }
        }
        if (last == null && !foundInCode && !printsData() && !build.bundles().isEmpty()) {
            console().problem("no match");
        }
    }

    private static Row rowOf(Match match, ListedObject object) {
        return Row.of(match.asset())
                .add("type", match.asset().type())
                .add("name", object.name())
                .addOrNull("script", object.script())
                .addOrNull("gameObject", match.gameObject())
                .addOrNull("field", match.field())
                .add("line", match.line())
                .add("text", match.text());
    }

    private static Row lineOf(Match match, ListedObject object) {
        String field = match.field() + (match.line() > 1 ? ":" + match.line() : "");
        return Row.of(match.asset())
                .add(
                        "type",
                        object.script().isEmpty() ? match.asset().type() : ReferenceLabels.shortName(object.script()))
                .add("object", match.gameObject().isEmpty() ? object.name() : match.gameObject())
                .add("field", match.field().isEmpty() ? "(bytes)" : field)
                .add("text", excerpt(match.text(), match.start()));
    }

    /** Has the fields of a row about an object, so that a script can treat both alike. */
    private static Row rowOf(CodeMatch match) {
        Row row = new Row().add("source", match.source());
        List.of("file", "pathId", "id").forEach(field -> row.add(field, null));
        row.add("type", CODE);
        List.of("name", "script", "gameObject", "field").forEach(field -> row.add(field, null));
        return row.add("line", match.line()).add("text", match.text());
    }

    private static Row lineOf(CodeMatch match) {
        return new Row()
                .add("type", CODE)
                .add("source", match.source())
                .add("text", excerpt(match.text(), match.start()));
    }

    private static String excerpt(String text, int start) {
        if (text.strip().length() <= SHOWN) {
            return text.strip();
        }
        int from = text.offsetByCodePoints(0, Math.max(0, text.codePointCount(0, start) - SHOWN_BEFORE));
        int to = text.offsetByCodePoints(from, Math.min(SHOWN - 6, text.codePointCount(from, text.length())));
        return (from > 0 ? "..." : "") + text.substring(from, to) + (to < text.length() ? "..." : "");
    }
}
