package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Scene;
import io.unbundle.Select;
import io.unbundle.analysis.references.Reasons;
import io.unbundle.analysis.references.ReferenceGraph;
import io.unbundle.analysis.references.Root;
import io.unbundle.model.GameObject;
import io.unbundle.model.MonoScript;
import io.unbundle.model.Transform;
import io.unbundle.serialized.Asset;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "why",
        description = {
            "Show why objects are in the build, or all that they pull in.",
            "With --scene, list all that those scenes pull in."
        })
final class WhyCommand extends BuildCommand {
    @Option(
            names = {"--reverse", "--pulls-in"},
            description = "List all that the selected objects pull in (default: every loadable asset and scene).")
    private boolean reverse;

    private final SectionPrinter sections = new SectionPrinter(this);
    private @Nullable String scenes;

    @Override
    void run(Build build) {
        scenes = filters.takeScene();
        Predicate<Asset> filter = filters.of(build);
        ReferenceGraph graph = ReferenceGraph.of(build);
        Reasons reasons = Reasons.of(graph);
        boolean answered = (reverse || scenes != null)
                ? printPulledIn(graph, reasons, filter)
                : printChains(graph, reasons, filter);
        if (!answered && !filters.matchedNothing() && !build.bundles().isEmpty()) {
            console().problem("nothing is selected");
        }
    }

    private boolean printChains(ReferenceGraph graph, Reasons reasons, Predicate<Asset> filter) {
        List<Asset> selected = filters.isEmpty() ? reasons.assets() : graph.select(filter);
        RowPrinter table = rows("type name source root via").total("chain");
        try (RowPrinter rows = table.complete(graph.isComplete())) {
            for (Asset asset : selected) {
                attempt(graph.build(), asset, () -> printChainsTo(rows, graph, asset, reasons.chainsTo(asset)));
            }
        }
        return !selected.isEmpty();
    }

    private void printChainsTo(RowPrinter rows, ReferenceGraph graph, Asset asset, List<Reasons.Chain> chains) {
        chains.forEach(chain -> rows.print(rowOf(graph, asset, chain)));
        if (chains.isEmpty()) {
            String verdict = graph.isComplete() ? "no asset or scene leads to it" : "nothing that was read leads to it";
            rows.print(Row.about(graph, asset)
                    .add("root", null)
                    .add("chain", List.of())
                    .add("via", verdict));
        }
    }

    private Row rowOf(ReferenceGraph graph, Asset asset, Reasons.Chain chain) {
        Root root = chain.root();
        List<Reasons.Step> shown = printsData() ? chain.steps() : mainSteps(chain.steps());
        String via = shown.stream()
                .map(step -> labelOf(graph, step.asset()) + (step.field().isEmpty() ? "" : " ." + step.field()))
                .collect(Collectors.joining(" -> "));
        return Row.about(graph, asset)
                .add("root", root.path())
                .addWord("rootKind", root.kind())
                .add("rootSource", root.bundle().source())
                .addOrNull("address", root.address())
                .addEach(
                        "chain",
                        chain.steps(),
                        step -> Row.about(graph, step.asset()).addOrNull("field", step.field()))
                .add("via", via);
    }

    /** Leaves out the object itself, and the way through a hierarchy, which a component's path tells. */
    private static List<Reasons.Step> mainSteps(List<Reasons.Step> steps) {
        return steps.stream()
                .limit(steps.size() - 1)
                .filter(step ->
                        !step.asset().is(GameObject.TYPE) && !step.asset().is(Transform.TYPE))
                .toList();
    }

    private String labelOf(ReferenceGraph graph, Asset asset) {
        if (printsData() || graph.owner(asset).equals(asset)) {
            return ReferenceLabels.of(graph, asset);
        }
        return asset.type() + " "
                + graph.build().attempt(asset, () -> GameObject.pathOf(asset)).orElse("");
    }

    private boolean printPulledIn(ReferenceGraph graph, Reasons reasons, Predicate<Asset> filter) {
        boolean everything = filters.isEmpty() && scenes == null;
        List<Asset> objects = everything ? reasons.loadable() : filters.isEmpty() ? List.of() : graph.select(filter);
        List<Scene> chosen =
                scenes != null ? Select.scenes(graph.build(), scenes) : everything ? reasons.scenes() : List.of();
        try (RowPrinter rows = jsonRows().complete(graph.isComplete())) {
            for (Asset asset : objects) {
                String name = asset.container();
                if (name.isEmpty()) {
                    name = everything ? reasons.nearestRoots(asset).get(0).path() : ReferenceLabels.of(graph, asset);
                }
                printAll(rows, graph, name, asset.id(), reasons.pulledInBy(asset));
            }
            chosen.forEach(scene -> printAll(rows, graph, scene.path(), null, reasons.pulledInBy(scene)));
        }
        return !objects.isEmpty() || !chosen.isEmpty();
    }

    private void printAll(
            RowPrinter rows, ReferenceGraph graph, String root, @Nullable String rootId, List<Asset> objects) {
        if (!printsData()) {
            printTable(graph, root, objects);
            return;
        }
        long total = objects.stream()
                .mapToLong(asset -> asset.size() + graph.streamSize(asset))
                .sum();
        for (Asset asset : objects) {
            rows.print(Row.about(graph, asset)
                    .add("size", asset.size())
                    .add("streamSize", graph.streamSize(asset))
                    .add("root", root)
                    .add("rootId", rootId)
                    .add("totalSize", total));
        }
    }

    /** The largest go first, and the game objects and components of one class make one line. */
    private void printTable(ReferenceGraph graph, String root, List<Asset> objects) {
        ToLongFunction<Asset> size = asset -> asset.size() + graph.streamSize(asset);
        Function<Asset, Object> line =
                asset -> graph.owner(asset).is(GameObject.TYPE) || asset.is(MonoScript.TYPE) ? asset.type() : asset;
        Map<Object, Long> totals = objects.stream().collect(Collectors.groupingBy(line, Collectors.summingLong(size)));
        sections.print(
                root,
                objects.stream()
                        .sorted(Comparator.comparingLong(asset -> -totals.getOrDefault(line.apply(asset), 0L)))
                        .toList(),
                asset -> Row.of(asset)
                        .add("type", asset.type())
                        .add("name", graph.name(graph.owner(asset)))
                        .add("size", size.applyAsLong(asset))
                        .add("line", line.apply(asset)),
                rows("size count type name source").fold("line").total("object", "size"));
    }
}
