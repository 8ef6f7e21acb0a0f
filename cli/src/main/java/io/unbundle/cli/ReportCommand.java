package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.analysis.report.Report;
import io.unbundle.internal.SlashPath;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "report", description = "Write one offline page of sizes, assets, dependencies and duplicates.")
final class ReportCommand extends BuildCommand {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.html",
            description = "The page to write.")
    private Path output = Path.of("");

    @Option(names = "--title", paramLabel = "TEXT", description = "The heading (default: the first path's name).")
    private @Nullable String title;

    @Option(
            names = "--thumbnails",
            paramLabel = "N",
            description = "Show the N largest different textures (default: " + Report.DEFAULT_THUMBNAILS + ").")
    private int thumbnails = Report.DEFAULT_THUMBNAILS;

    @Option(
            names = "--previous",
            paramLabel = "PATH",
            description = "Also show what has changed since this build, or its index; may be repeated.")
    private List<Path> previous = new ArrayList<>();

    @Mixin
    private Overwrite overwrite;

    @Override
    void run(Build build) {
        Report report = new Report()
                .nameRemedies(RemedyOptions::nameOf)
                .thumbnails(thumbnails)
                .title(title != null ? title : titleOf(paths));
        // A mistyped path must not cost the last good report.
        if (build.bundles().isEmpty()) {
            return;
        }
        try (OldBuild old = previous.isEmpty() ? null : new OldBuild(this, previous, build, buildOptions())) {
            if (old != null && !old.isComparable()) {
                old.reportProblems();
                return;
            }
            (old == null ? report : old.apply(report::previous, report::previous))
                    .only(filters.of(build), filters.description())
                    .write(build, output, overwrite.options());
        }
        try (RowPrinter rows = rows("bundles output").complete(build.problems().isEmpty())) {
            rows.print(new Row()
                    .add("output", SlashPath.of(output))
                    .add("bundles", build.bundles().size()));
        }
    }

    static String titleOf(List<Path> paths) {
        Path name = paths.get(0).toAbsolutePath().normalize().getFileName();
        return name == null ? "/" : name.toString();
    }
}
