package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Scene;
import io.unbundle.analysis.listing.Hierarchy;
import io.unbundle.serialized.Asset;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;

@Command(name = "tree", description = "Show scenes and prefabs as hierarchies, with their components and scripts.")
final class TreeCommand extends BuildCommand {
    private String heading = "";
    private long count;

    @Override
    void run(Build build) {
        if (printsData()) {
            try (RowPrinter rows = jsonRows()) {
                rows.printAll(
                        build,
                        each -> Hierarchy.forEach(build, filters.withScenes(build), each),
                        TreeCommand::rowOf,
                        node -> node.path().length());
            }
        } else {
            Hierarchy.forEach(build, filters.withScenes(build), this::print);
            if (!build.bundles().isEmpty()) {
                console().line(AmountText.count(count, "game object"));
            }
        }
    }

    private static Row rowOf(Hierarchy.Node node) {
        return Row.of(node.asset())
                .add("name", node.name())
                .add("path", node.path())
                .add("depth", node.depth())
                .add("active", node.active())
                .add("scene", node.scene().map(Scene::path).orElse(null))
                .addOrNull("container", node.asset().container())
                .addEach("components", node.components(), Hierarchy.Component::name);
    }

    private void print(Hierarchy.Node node) {
        if (node.depth() == 0) {
            printHeading(node);
        }
        // Every game object has a transform, and namespaces are long.
        String components = node.components().stream()
                .skip(1)
                .map(component -> ReferenceLabels.shortName(component.name()))
                .collect(Collectors.joining(", "));
        console()
                .line(
                        "  ".repeat(node.depth() + 1),
                        node.name(),
                        node.active() ? "" : " (inactive)",
                        components.isEmpty() ? "" : "  [" + components + "]");
        count++;
    }

    private void printHeading(Hierarchy.Node root) {
        Asset asset = root.asset();
        String path = root.scene().map(Scene::path).orElseGet(asset::container);
        String next = (path.isEmpty() ? "Prefabs of " + asset.file().name() : path) + " in "
                + shortPaths().of(asset.source());
        if (!next.equals(heading)) {
            if (count > 0) {
                console().line();
            }
            console().line(next);
            heading = next;
        }
    }
}
