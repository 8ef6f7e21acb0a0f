package io.unbundle.analysis.listing;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Scene;
import io.unbundle.analysis.internal.ScriptNames;
import io.unbundle.model.GameObject;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** The game objects of a build's scenes and prefabs, as the editor shows them. It needs no script's layout. */
public final class Hierarchy {
    private final Build build;
    private final Predicate<Asset> filter;
    private final ScriptNames scripts;

    /**
     * A game object in its place.
     *
     * @param asset the game object
     * @param name its name
     * @param path the names from its root down to itself
     * @param depth 0 for a root
     * @param active whether it is active itself, whatever its parents are
     * @param scene its scene; a prefab has none
     * @param components its components in order, the transform first
     */
    public record Node(
            Asset asset,
            String name,
            String path,
            int depth,
            boolean active,
            Optional<Scene> scene,
            List<Component> components) {}

    /** A component, named by its script's full class name if that is in the build, and else by its type. */
    public record Component(Asset asset, String name) {}

    /** A node without its path, since all paths together grow with the square of the depth. */
    private record Read(Node node, boolean selected) {}

    private Hierarchy(Build build, Predicate<Asset> filter) {
        this.build = build;
        this.filter = filter;
        scripts = new ScriptNames(build);
    }

    /**
     * Hands game objects to the calling thread, depth first: each that passes a filter or has a component that does,
     * with all above and below it. Roots come in stored order. A damaged part joins the build's problems.
     */
    public static void forEach(Build build, Predicate<Asset> filter, Consumer<Node> action) {
        Hierarchy hierarchy = new Hierarchy(build, filter);
        build.mapBundles(hierarchy::nodesOf, (bundle, objects) -> {
            List<String> names = new ArrayList<>();
            for (Node node : objects) {
                names.subList(node.depth, names.size()).clear();
                names.add(node.name);
                String path = String.join("/", names);
                action.accept(
                        new Node(node.asset, node.name, path, node.depth, node.active, node.scene, node.components));
            }
        });
    }

    private List<Node> nodesOf(Bundle bundle) {
        return flatMap(
                bundle,
                bundle.files(),
                file -> flatMap(bundle, GameObject.rootsOf(file), root -> withRelatives(read(root))));
    }

    private <T> List<Node> flatMap(Bundle bundle, List<T> parts, Function<T, List<Node>> nodesOf) {
        List<List<Node>> nodes = new ArrayList<>(Collections.nCopies(parts.size(), List.of()));
        build.forEachIndex(bundle, parts.size(), index -> nodes.set(index, nodesOf.apply(parts.get(index))));
        return nodes.stream().flatMap(List::stream).toList();
    }

    private List<Read> read(GameObject root) {
        List<Read> objects = new ArrayList<>();
        root.walk(objects, (object, all) -> {
            all.add(readOne(object));
            return Optional.of(all);
        });
        return objects;
    }

    private Read readOne(GameObject object) {
        List<Asset> components = object.components();
        Node node = new Node(
                object.asset(),
                object.name(),
                "",
                object.depth(),
                object.isActive(),
                build.sceneOf(object.asset().file()),
                components.stream().map(this::named).toList());
        return new Read(node, filter.test(object.asset()) || components.stream().anyMatch(filter));
    }

    private Component named(Asset component) {
        String script = scripts.ofInstance(component);
        return new Component(component, script.isEmpty() ? component.type() : script);
    }

    private static List<Node> withRelatives(List<Read> objects) {
        BitSet shown = new BitSet();
        int top = Integer.MAX_VALUE;
        for (int i = 0; i < objects.size(); i++) {
            Read object = objects.get(i);
            if (object.node.depth <= top) {
                top = object.selected ? object.node.depth : Integer.MAX_VALUE;
            }
            shown.set(i, object.node.depth >= top);
        }
        // Going backwards, a parent is the next object that is less deep.
        int childDepth = 0;
        for (int i = objects.size() - 1; i >= 0; i--) {
            if (shown.get(i) || objects.get(i).node.depth < childDepth) {
                shown.set(i);
                childDepth = objects.get(i).node.depth;
            }
        }
        return shown.stream().mapToObj(i -> objects.get(i).node).toList();
    }
}
