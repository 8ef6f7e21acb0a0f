package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Dependencies;
import io.unbundle.Select;
import io.unbundle.analysis.references.Closure;
import io.unbundle.analysis.references.Crossing;
import io.unbundle.analysis.references.Diagram;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.error.UsageException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "deps", description = "Show which bundles each bundle needs, and which are missing.")
final class DepsCommand extends BuildCommand {
    @Option(names = "--transitive", description = "Add all that each bundle needs, and the download size.")
    private boolean transitive;

    @Option(names = "--order", description = "List the bundles and all that they need in an order to load them in.")
    private boolean order;

    @Option(names = "--cycles", description = "List the groups of bundles that need each other.")
    private boolean cycles;

    @Option(names = "--references", description = "List the references that lead into other bundles.")
    private boolean references;

    @Option(names = "--to", paramLabel = "GLOB", description = "List the references that lead into these bundles.")
    private @Nullable String to;

    @Option(names = "--dot", description = "Draw the dependencies for Graphviz.")
    private boolean dot;

    @Option(names = "--mermaid", description = "Draw the dependencies for Mermaid.")
    private boolean mermaid;

    @Override
    void run(Build build) {
        boolean crossings = references || to != null;
        if (Collections.frequency(List.of(transitive || order, cycles, crossings, dot, mermaid), true) > 1) {
            throw new UsageException(
                    "choose one of --transitive or --order, --cycles, --references, --dot and --mermaid");
        }
        if (printsData() && (dot || mermaid)) {
            throw new UsageException("a drawing cannot be printed as --json or --csv");
        }
        Predicate<Bundle> targets = matching(build, "--to", to);
        matching(build, "--bundle", filters.bundle);
        List<Bundle> bundles = filters.bundles(build);
        if (dot || mermaid) {
            (dot ? Diagram.DOT : Diagram.MERMAID).lines(build, bundles).forEach(console()::line);
        } else if (crossings) {
            printReferences(build, Set.copyOf(bundles), targets);
        } else if (cycles) {
            printCycles(build, Set.copyOf(bundles));
        } else {
            printBundles(build, order ? build.dependencies().loadOrder(bundles) : bundles);
        }
    }

    /** A misspelt name would select nothing, which looks like an answer. */
    private static Predicate<Bundle> matching(Build build, String option, @Nullable String glob) {
        if (glob == null) {
            return bundle -> true;
        }
        Set<Bundle> matches = Set.copyOf(Select.bundles(build, glob));
        if (matches.isEmpty() && !build.bundles().isEmpty()) {
            throw new UsageException(option + " " + glob + ": no bundle has such a name or path");
        }
        return matches::contains;
    }

    private void printBundles(Build build, List<Bundle> bundles) {
        Dependencies dependencies = build.dependencies();
        RowPrinter table = transitive
                ? rows("source downloadSize transitive transitiveMissing")
                : rows("source dependsOn onlyDeclared missing").unlessEmpty("onlyDeclared");
        boolean complete = !(transitive || order) || build.problems().isEmpty();
        try (RowPrinter rows = table.total("bundle").complete(complete)) {
            for (Bundle bundle : bundles) {
                Row row = new Row()
                        .add("source", bundle.source())
                        .add("dependsOn", sortedSources(dependencies.referencedBy(bundle)))
                        .add("declared", sortedSources(dependencies.declaredBy(bundle)))
                        .addEach("missing", dependencies.missing(bundle), Dependencies.Missing::name);
                if (!printsData()) {
                    Set<Bundle> declared = new HashSet<>(dependencies.declaredBy(bundle));
                    dependencies.referencedBy(bundle).forEach(declared::remove);
                    row.add("onlyDeclared", sortedSources(declared));
                }
                if (transitive) {
                    Closure closure = Closure.of(build, bundle);
                    row.addEach("transitive", closure.needs(), Bundle::source)
                            .add("transitiveMissing", closure.missing())
                            .add("downloadSize", closure.downloadSize());
                }
                rows.print(row);
            }
        }
    }

    private void printCycles(Build build, Set<Bundle> selected) {
        List<List<Bundle>> groups = build.dependencies().cycles();
        RowPrinter table = rows("size cycle").whole("cycle").total("cycle", "size");
        try (RowPrinter rows = table.complete(build.problems().isEmpty())) {
            for (List<Bundle> group : groups) {
                if (!Collections.disjoint(selected, group)) {
                    long size = group.stream().mapToLong(Bundle::downloadSize).sum();
                    rows.print(new Row().add("cycle", sortedSources(group)).add("size", size));
                }
            }
        }
    }

    private void printReferences(Build build, Set<Bundle> selected, Predicate<Bundle> targets) {
        ReferenceGraph graph = ReferenceGraph.of(build);
        RowPrinter table = rows("source from field to targetSource")
                .fold("source", "to", "targetSource")
                .total("reference");
        try (RowPrinter rows = table.complete(graph.isComplete())) {
            build.mapBundles(
                    bundle -> selected.contains(bundle) ? Crossing.of(graph, bundle, targets) : List.<Crossing>of(),
                    (bundle, crossings) -> crossings.forEach(crossing -> rows.print(rowOf(graph, crossing))));
        }
    }

    private static Row rowOf(ReferenceGraph graph, Crossing crossing) {
        return Row.about(graph, crossing.from())
                .addOrNull("field", crossing.field())
                .add("target", Row.about(graph, crossing.to()))
                .add("targetSource", crossing.to().file().source())
                .add("from", ReferenceLabels.of(graph, crossing.from()))
                .add("to", ReferenceLabels.of(graph, crossing.to()));
    }

    private static List<String> sortedSources(Collection<Bundle> bundles) {
        return bundles.stream().map(Bundle::source).sorted().toList();
    }
}
