package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.analysis.duplicates.Duplicate;
import io.unbundle.analysis.duplicates.Duplicates;
import io.unbundle.analysis.duplicates.Fix;
import io.unbundle.analysis.references.Reasons;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.error.UsageException;
import io.unbundle.model.BundleNames;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "dupes", description = "List content that is stored in several bundles, most wasteful first.")
final class DupesCommand extends BuildCommand {
    @Option(names = "--plan", description = "Say how to remove the copies, and what that saves.")
    private boolean plan;

    @Option(names = "--min-bundles", paramLabel = "N", description = "Only content in at least N bundles (default: 2).")
    private int leastBundles = 2;

    @Option(names = "--all", description = "Also list scripts, settings and single components, as --type does.")
    private boolean all;

    @Option(names = "--project", paramLabel = "DIR", description = "The Unity project, for the paths of assets.")
    private @Nullable Path project;

    @Override
    void run(Build build) {
        if (leastBundles < 2) {
            throw new UsageException("--min-bundles must be 2 or more, not " + leastBundles);
        }
        if (plan && all) {
            throw new UsageException("--plan cannot take --all: only assets can be put into a shared bundle");
        }
        Predicate<Asset> filter = filters.of(build);
        ReferenceGraph graph = ReferenceGraph.of(build);
        Duplicates duplicates =
                !plan && (all || filters.namesTypes()) ? Duplicates.ofEveryObject(graph) : Duplicates.of(graph);
        if (!filters.isEmpty()) {
            Set<Asset> selected = new HashSet<>(graph.select(filter));
            duplicates = duplicates.filter(selected::contains);
        }
        if (project != null) {
            duplicates = duplicates.in(readProject(project, build));
        }
        if (!plan) {
            printAll(graph, duplicates);
        } else if (printsData()) {
            printPlanRows(graph, duplicates);
        } else {
            new PlanText(console(), Reasons.of(graph), duplicates, this::shown)
                    .print(build, duplicates.plan(leastBundles));
            jsonRows().complete(duplicates.isComplete()).close();
        }
    }

    private void printAll(ReferenceGraph graph, Duplicates duplicates) {
        RowPrinter table = rows("wasted copies type names sources pulledInBy").total("duplicate", "wasted");
        try (RowPrinter rows = table.complete(duplicates.isComplete())) {
            for (Duplicate duplicate : duplicates.list()) {
                if (duplicate.bundles().size() >= leastBundles) {
                    List<String> roots = duplicates.pulledInBy(duplicate).stream()
                            .map(root -> printsData() ? root.path() : External.baseName(root.label()))
                            .distinct()
                            .toList();
                    rows.print(rowOf(graph, duplicates, duplicate).add("pulledInBy", roots));
                }
            }
        }
    }

    private void printPlanRows(ReferenceGraph graph, Duplicates duplicates) {
        try (RowPrinter rows = jsonRows().complete(duplicates.isComplete())) {
            for (Fix fix : duplicates.plan(leastBundles)) {
                rows.print(new Row()
                        .add("bundle", fix.bundle())
                        .addWord("remedy", fix.remedy())
                        .add("advice", fix.advice(fix.bundle()))
                        .add("saved", fix.saved())
                        .add("downloadSaved", fix.downloadSaved())
                        .add("size", fix.size())
                        .addEach("names", fix.items(), item -> item.duplicate().name())
                        .addEach("usedBy", fix.usedBy(), Bundle::source)
                        .addEach("assets", fix.items(), item -> rowOf(graph, duplicates, item.duplicate())));
            }
        }
    }

    private Row rowOf(ReferenceGraph graph, Duplicates duplicates, Duplicate duplicate) {
        return Row.about(graph, duplicate.copies().get(0))
                .add("names", duplicate.names())
                .add("paths", duplicates.pathsOf(duplicate))
                .add("copies", duplicate.copies().size())
                .add("size", duplicate.size())
                .add("wasted", duplicate.wasted())
                .addEach(
                        "sources",
                        duplicate.bundles(),
                        bundle -> printsData() ? bundle.source() : shown(bundle.source()))
                .addEach("ids", duplicate.copies(), Asset::id);
    }

    /** A content hash at the end of a name would take a third of the line. */
    private String shown(String source) {
        String path = shortPaths().of(source);
        return BundleNames.appendedHash(path)
                .map(hash -> path.replace("_" + hash, "_*"))
                .orElse(path);
    }
}
