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
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "dump", description = "Print every field of each object.")
final class DumpCommand extends BuildCommand {
    @Option(names = "--curves", description = "Print the curves of animation clips, with their names recovered.")
    private boolean curves;

    @Override
    void run(Build build) {
        if (curves) {
            printCurves(build);
            return;
        }
        ReferenceLabels labels = new ReferenceLabels(build);
        RowChecksums checksums = new RowChecksums();
        try (RowPrinter rows = jsonRows()) {
            build.map(
                    filters.of(build),
                    asset -> rowOf(asset, build, row -> {
                        Value value = asset.read();
                        return row.add("checksum", checksums.of(asset, value)).add("value", value);
                    }),
                    (asset, row) -> attempt(build, asset, () -> {
                        if (printsData()) {
                            rows.print(row);
                        } else {
                            new DumpOutline(console(), labels, asset).print(shortPaths(), row);
                        }
                    }));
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
