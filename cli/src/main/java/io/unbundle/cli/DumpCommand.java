package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Problem;
import io.unbundle.Select;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.json.RowChecksums;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.CurveNames;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "dump", description = "Print every field of each object.")
final class DumpCommand extends BuildCommand {
    @Option(names = "--curves", description = "Print the curves of animation clips, with their names recovered.")
    private boolean curves;

    private record Dumped(Asset asset, Row row) {}

    @Override
    void run(Build build) {
        if (curves) {
            printCurves(build);
            return;
        }
        RowChecksums checksums = new RowChecksums();
        Consumer<Consumer<Dumped>> pass = each -> build.skim(
                filters.of(build),
                asset -> rowOf(asset, build, row -> {
                    Value value = asset.read();
                    return row.add("checksum", checksums.of(asset, value)).add("value", value);
                }),
                (asset, row) -> each.accept(new Dumped(asset, row)));
        if (printsData()) {
            try (RowPrinter rows = jsonRows()) {
                rows.printAll(build, pass, Dumped::row, dumped -> dumped.asset.size());
            }
        } else {
            printOutlines(build, pass);
        }
    }

    private void printOutlines(Build build, Consumer<Consumer<Dumped>> pass) {
        ReferenceLabels labels = new ReferenceLabels(build);
        ShortPaths paths = shortPaths();
        try (PrintQueue<Dumped> queue = new PrintQueue<>(console(), build.threads(), (objects, part) -> {
            for (Dumped dumped : objects) {
                attempt(
                        build,
                        dumped.asset,
                        () -> new DumpOutline(part, labels, dumped.asset).print(paths, dumped.row));
            }
        })) {
            pass.accept(dumped -> queue.add(dumped, dumped.asset.size()));
        }
    }

    private void printCurves(Build build) {
        List<Asset> clips = build.select(Select.types("AnimationClip").and(filters.of(build)));
        CurveNames names = CurveNames.find(clips, build.files());
        try (RowPrinter rows = rows("clip path type attribute keys first last")) {
            build.map(
                    Set.copyOf(clips)::contains,
                    clip -> printsData()
                            ? List.of(rowOf(
                                    clip, build, row -> CurveRows.describe(row, clip.as(AnimationClip.TYPE), names)))
                            : CurveRows.summarize(clip.as(AnimationClip.TYPE), names),
                    (clip, found) -> attempt(build, clip, () -> found.forEach(rows::print)));
        }
    }

    private static Row rowOf(Asset asset, Build build, UnaryOperator<Row> describe) {
        Row row = Row.of(asset).add("type", asset.type());
        try {
            return describe.apply(row);
        } catch (UnbundleException | UncheckedIOException e) {
            Problem problem = Problem.of(asset.location(), e);
            build.report(problem);
            return row.add("error", problem.explain(RemedyOptions::nameOf));
        }
    }
}
