package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Scene;
import io.unbundle.analysis.diff.AddressChange;
import io.unbundle.analysis.diff.BuildDiff;
import io.unbundle.analysis.diff.BundleChange;
import io.unbundle.analysis.diff.Change;
import io.unbundle.analysis.diff.ObjectChange;
import io.unbundle.analysis.diff.SizeChange;
import io.unbundle.error.UsageException;
import io.unbundle.serialized.Asset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "diff",
        customSynopsis = "unbundle diff [OPTIONS] OLD NEW",
        description = "Compare two builds object by object, and give the download size of the update.")
final class DiffCommand extends BuildCommand {
    @Option(names = "--old", paramLabel = "PATH", description = "A further path of the old build; may be repeated.")
    private List<Path> moreOld = new ArrayList<>();

    @Option(names = "--new", paramLabel = "PATH", description = "A further path of the new build; may be repeated.")
    private List<Path> moreNew = new ArrayList<>();

    @Override
    List<Path> buildPaths() {
        if (paths.size() != 2) {
            throw new UsageException("diff takes two paths, OLD and NEW; add others with --old and --new");
        }
        return Stream.concat(Stream.of(paths.get(0)), moreOld.stream()).toList();
    }

    private List<Path> newPaths() {
        return Stream.concat(Stream.of(paths.get(1)), moreNew.stream()).toList();
    }

    @Override
    void run(Build before) {
        try (Progress progress = new Progress(console(), "new build");
                Build after = open(newPaths(), buildOptions().progress(progress))) {
            // A mistyped path must not look like a build in which everything is new or gone.
            if (!before.bundles().isEmpty() && !after.bundles().isEmpty()) {
                print(before, after);
            }
            after.problems().forEach(before::report);
        }
    }

    private void print(Build before, Build after) {
        Predicate<Asset> inOld = filters.withScenes(before);
        Predicate<Asset> inNew = filters.withScenes(after);
        Set<String> selectedPaths = new HashSet<>();
        if (!filters.isEmpty()) {
            addPaths(before, inOld, selectedPaths);
            addPaths(after, inNew, selectedPaths);
        }
        requireSelection(before, after);
        BuildDiff diff = BuildDiff.of(before, after);
        List<AddressChange> addresses = diff.addresses().stream()
                .filter(change -> filters.isEmpty() || selectedPaths.contains(change.path()))
                .toList();
        List<ObjectChange> objects = diff.objects(inOld, inNew);
        boolean withBundles = filters.isEmpty() && !diff.isEmpty();
        boolean differs = withBundles || !objects.isEmpty() || !addresses.isEmpty();
        console().decide(diff.isComplete(), differs);
        List<SizeChange> types = differs ? diff.types(inOld, inNew) : List.of();
        List<BundleChange> bundles = withBundles ? diff.bundles() : List.of();
        DiffTable table = new DiffTable(console(), new ShortPaths(newPaths()));
        if (!json) {
            table.printSummary(types, bundles);
        }
        try (RowPrinter rows = (json ? jsonRows() : table.rows()).complete(diff.isComplete())) {
            objects.forEach(
                    change -> (json ? List.of(DiffRows.of(change)) : table.linesOf(change)).forEach(rows::print));
            addresses.forEach(change -> rows.print(DiffRows.of(change)));
            if (withBundles) {
                diff.addedCatalogs().forEach(source -> rows.print(DiffRows.start("catalog", Change.ADDED, source)));
                diff.removedCatalogs().forEach(source -> rows.print(DiffRows.start("catalog", Change.REMOVED, source)));
            }
            if (withBundles && json) {
                bundles.forEach(change -> rows.print(DiffRows.of(change)));
                rows.print(DiffRows.ofUpdate(diff.downloadSize(), types));
            }
        }
        if (withBundles && !json) {
            console()
                    .line("Total: " + AmountText.count(objects.size(), "object") + " and "
                            + AmountText.count(bundles.size(), "bundle") + ", " + AmountText.bytes(diff.downloadSize())
                            + " to download");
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
