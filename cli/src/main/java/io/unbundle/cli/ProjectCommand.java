package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.export.project.Omission;
import io.unbundle.export.project.ProjectExport;
import io.unbundle.export.project.ProjectFile;
import io.unbundle.internal.SlashPath;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "project", description = "Turn a build back into a Unity project in text form.")
final class ProjectCommand extends BuildCommand {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write into. Files that you have edited stay as they are.")
    private Path output = Path.of("");

    @Option(names = "--project", paramLabel = "DIR", description = "Take paths and GUIDs from this Unity project.")
    private @Nullable Path project;

    @Override
    void run(Build build) {
        ProjectExport export = new ProjectExport(build).only(filters.of(build));
        if (project != null) {
            export.guidsFrom(readProject(project, build));
        }
        List<Omission> omissions;
        try (RowPrinter rows = rows("kind files changed")) {
            Map<String, int[]> counts = new TreeMap<>();
            omissions = export.writeTo(
                    output, printsData() ? file -> rows.print(rowOf(file)) : file -> count(file, counts));
            counts.forEach((kind, count) -> rows.print(
                    new Row().add("kind", kind).add("files", count[0]).add("changed", count[1])));
        }
        console().flush();
        for (Omission omission : omissions) {
            int others = omission.outputs().size() - 1;
            console()
                    .problem("not restored: " + omission.what() + " ("
                            + omission.outputs().get(0) + (others > 0 ? " and " + others + " more" : "") + ")");
        }
    }

    private static void count(ProjectFile file, Map<String, int[]> counts) {
        int[] count = counts.computeIfAbsent(SlashPath.suffixOf(file.output()), kind -> new int[2]);
        count[0]++;
        count[1] += file.changed() ? 1 : 0;
    }

    private static Row rowOf(ProjectFile file) {
        return file.asset()
                .map(Row::of)
                .orElseGet(Row::new)
                .add("output", file.output())
                .add("status", file.changed() ? "written" : "unchanged");
    }
}
