package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.edit.Edit;
import io.unbundle.edit.Edits;
import io.unbundle.edit.Saved;
import io.unbundle.error.UsageException;
import io.unbundle.internal.SlashPath;
import io.unbundle.io.SourcePath;
import io.unbundle.serialized.Asset;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "import",
        description = {
            "Put the files that you changed after extract back into their objects.",
            "The first PATH is the folder of the extraction, and the others are the build."
        })
final class ImportCommand extends BuildCommand {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder for the changed bundles and their catalogs.")
    private Path output = Path.of("");

    @Option(names = "--force", description = "Make a change that the game may not load, or may show wrongly.")
    private boolean force;

    @Mixin
    private Overwrite overwrite;

    @Override
    List<Path> buildPaths() {
        if (paths.size() < 2) {
            throw new UsageException("name the folder that extract wrote, and then the build");
        }
        if (!filters.isEmpty()) {
            throw new UsageException("import takes every changed file, and no filter");
        }
        return paths.subList(1, paths.size());
    }

    @Override
    void run(Build build) {
        Edits edits = force ? Edits.of(build).force() : Edits.of(build);
        Map<Asset, Path> inputs = edits.importFolder(paths.get(0));
        List<Saved> saved = edits.saveInto(output, overwrite.options());
        Map<Bundle, String> outputs = new HashMap<>();
        saved.forEach(each -> outputs.put(each.original(), SlashPath.of(each.output())));
        try (RowPrinter rows = rows("input type name output")) {
            for (Edit edit : edits.changed()) {
                for (Asset asset : edit.changes()) {
                    rows.print(Row.of(asset)
                            .add("type", asset.type())
                            .add("name", asset.name())
                            .add("input", SlashPath.of(Objects.requireNonNull(inputs.get(asset))))
                            .add("output", outputs.get(edit.bundle())));
                }
            }
        }
        EditCommand.printRemarks(saved, edits, console());
        nameLeftovers(build, saved);
    }

    /** Whoever has taken an edit back would otherwise ship it all the same. */
    private void nameLeftovers(Build build, List<Saved> saved) {
        Set<String> written = new HashSet<>();
        saved.forEach(each -> written.add(SlashPath.of(output.relativize(each.output()))));
        build.bundles().stream()
                .map(Bundle::relativePath)
                .map(SourcePath::of)
                .flatMap(path -> Stream.of(path.outermost(), path.flattened()))
                .distinct()
                .filter(path -> !written.contains(path))
                .map(path -> SlashPath.of(output) + "/" + path)
                .filter(file -> new File(file).isFile())
                .forEach(file -> console()
                        .problem(file
                                + " is from an earlier run, and stays; to take it back, delete it and import again"));
    }
}
