package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.Scene;
import io.unbundle.Select;
import io.unbundle.analysis.diff.AddressChange;
import io.unbundle.analysis.diff.BuildDiff;
import io.unbundle.analysis.diff.Change;
import io.unbundle.analysis.diff.ObjectChange;
import io.unbundle.analysis.diff.SizeChange;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.sqlite.IndexedBuild;
import io.unbundle.error.UsageException;
import io.unbundle.internal.SlashPath;
import io.unbundle.serialized.Asset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "diff",
        customSynopsis = "unbundle diff [OPTIONS] OLD NEW",
        description = "Compare a build with an old one or its index, and tell what players must fetch and why.")
final class DiffCommand extends BuildCommand {
    @Option(names = "--old", paramLabel = "PATH", description = "A further path of the old build; may be repeated.")
    private List<Path> moreOld = new ArrayList<>();

    @Option(names = "--new", paramLabel = "PATH", description = "A further path of the new build; may be repeated.")
    private List<Path> moreNew = new ArrayList<>();

    @Mixin
    private MarkdownOption format;

    @Override
    boolean printsMarkdown() {
        return format.markdown;
    }

    @Override
    List<Path> buildPaths() {
        if (paths.size() != 2) {
            throw new UsageException("diff takes two paths, OLD and NEW; add others with --old and --new");
        }
        if (IndexedBuild.isIndex(paths.get(1))) {
            throw new UsageException(
                    SlashPath.of(paths.get(1)) + " is an index, which can stand only for the old build");
        }
        return Stream.concat(Stream.of(paths.get(1)), moreNew.stream()).toList();
    }

    @Override
    void run(Build after) {
        List<Path> oldPaths =
                Stream.concat(Stream.of(paths.get(0)), moreOld.stream()).toList();
        try (Progress progress = new Progress(console(), "old build");
                OldBuild before =
                        new OldBuild(this, oldPaths, after, buildOptions().progress(progress))) {
            if (before.isComparable()) {
                compare(before, after);
            }
            before.reportProblems();
        }
    }

    private void compare(OldBuild before, Build after) {
        if (!filters.isEmpty() && before.build().isEmpty()) {
            throw new UsageException("a filter needs the old build itself, and not its index");
        }
        Predicate<Asset> inOld = before.build().map(filters::withScenes).orElse(Select.all());
        Predicate<Asset> inNew = filters.withScenes(after);
        Set<String> selectedPaths = new HashSet<>();
        if (!filters.isEmpty()) {
            addPaths(before.build().orElseThrow(), inOld, selectedPaths);
            addPaths(after, inNew, selectedPaths);
        }
        requireSelection(before.build().orElse(after), after);
        BuildDiff diff =
                before.apply(old -> BuildDiff.of(old, after), index -> BuildDiff.of(index, ReferenceGraph.of(after)));
        List<AddressChange> addresses = diff.addresses().stream()
                .filter(change -> filters.isEmpty() || selectedPaths.contains(change.path()))
                .toList();
        List<ObjectChange> objects = diff.objects(inOld, inNew);
        boolean differs = filters.isEmpty() ? !diff.isEmpty() : !objects.isEmpty() || !addresses.isEmpty();
        console().decide(diff.isComplete(), differs);
        if (differs) {
            print(diff, diff.types(inOld, inNew), objects, addresses);
            return;
        }
        // Closing it says if the answer is incomplete.
        jsonRows().complete(diff.isComplete()).close();
        if (printsMarkdown() && diff.isComplete()) {
            say("No differences.");
        }
        if (filters.isEmpty() && diff.downloadSize() > 0) {
            long files = diff.causes().stream()
                    .mapToLong(cause -> cause.files().size())
                    .sum();
            note(new Problem(
                    "",
                    "no content differs, but a player would fetch " + AmountText.count(files, "file")
                            + " with other bytes or names: " + AmountText.bytes(diff.downloadSize())));
        }
    }

    private void print(
            BuildDiff diff, List<SizeChange> types, List<ObjectChange> objects, List<AddressChange> addresses) {
        boolean whole = filters.isEmpty();
        DiffTable table = new DiffTable(this);
        if (!printsData()) {
            table.printSummary(
                    whole ? diff.causes() : List.of(),
                    types,
                    whole ? diff.bundles() : List.of(),
                    whole ? diff.files() : List.of());
        }
        try (RowPrinter rows = table.rows().complete(diff.isComplete())) {
            objects.forEach(change ->
                    (printsData() ? List.of(DiffRows.of(change)) : table.linesOf(change)).forEach(rows::print));
            addresses.forEach(change -> rows.print(DiffRows.of(change)));
            if (whole) {
                diff.addedCatalogs().forEach(source -> rows.print(DiffRows.start("catalog", Change.ADDED, source)));
                diff.removedCatalogs().forEach(source -> rows.print(DiffRows.start("catalog", Change.REMOVED, source)));
            }
            if (whole && printsData()) {
                diff.bundles().forEach(change -> rows.print(DiffRows.of(change)));
                diff.files().forEach(change -> rows.print(DiffRows.of(change)));
                rows.print(DiffRows.ofUpdate(diff, types));
            }
        }
        if (whole && !printsData()) {
            table.printTotals(diff);
        }
    }

    /** Adds the paths that load the selected objects, by which catalogs know them. */
    private static void addPaths(Build build, Predicate<Asset> filter, Set<String> found) {
        build.map(filter, Asset::containers, (asset, containers) -> {
            found.addAll(containers);
            build.sceneOf(asset.file()).map(Scene::path).ifPresent(found::add);
        });
    }
}
