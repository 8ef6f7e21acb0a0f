package io.unbundle.cli;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.CatalogEntry;
import io.unbundle.Glob;
import io.unbundle.Select;
import io.unbundle.error.UsageException;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that select objects. */
final class FilterOptions {
    @Option(
            names = "--type",
            split = ",",
            paramLabel = "TYPE",
            description = "Only these classes, such as Texture2D,Mesh.")
    private List<String> types = new ArrayList<>();

    @Option(names = "--name", paramLabel = "GLOB", description = "Only objects whose name matches.")
    private @Nullable String name;

    @Option(names = "--container", paramLabel = "GLOB", description = "Only objects whose path or address matches.")
    private @Nullable String container;

    @Option(
            names = "--id",
            paramLabel = "ID",
            description = "Only the object with this id or path id; may be repeated.")
    List<String> ids = new ArrayList<>();

    @Option(names = "--script", paramLabel = "GLOB", description = "Only MonoBehaviours whose C# class matches.")
    private @Nullable String script;

    @Option(
            names = "--bundle",
            paramLabel = "GLOB",
            description = "Only what is in bundles whose name or path matches.")
    @Nullable
    String bundle;

    @Option(
            names = "--scene",
            paramLabel = "GLOB",
            description = "Only what is in scenes whose name, path or address matches.")
    private @Nullable String scene;

    @Option(
            names = "--with-dependencies",
            description = "Also all that the selected objects refer to, directly or not.")
    private boolean withDependencies;

    private final Set<String> matchedIds = ConcurrentHashMap.newKeySet();
    private volatile boolean matched;

    boolean isEmpty() {
        return container == null && bundle == null && !asksOfObjects();
    }

    private boolean asksOfObjects() {
        return !types.isEmpty() || !ids.isEmpty() || name != null || script != null || scene != null;
    }

    /** Tells whether {@code --type} names the class of every selected object. */
    boolean namesTypes() {
        return !types.isEmpty() && !withDependencies;
    }

    boolean lacksDependencies() {
        return !isEmpty() && !withDependencies;
    }

    /** Takes {@code --scene} out of the filters, for a command that asks about a scene as a whole. */
    @Nullable
    String takeScene() {
        String taken = scene;
        scene = null;
        return taken;
    }

    /** Combines the filters, with those that read nothing first. */
    Predicate<Asset> of(Build build) {
        return combined(build, container == null ? Select.all() : Select.container(build, container));
    }

    /** Also selects the objects of the scenes that {@code --container} names, which have no path of their own. */
    Predicate<Asset> withScenes(Build build) {
        return container == null
                ? of(build)
                : combined(build, Select.container(build, container).or(Select.scene(build, container)));
    }

    private Predicate<Asset> combined(Build build, Predicate<Asset> byPath) {
        if (isEmpty()) {
            return Select.all();
        }
        Predicate<Asset> filter = types.isEmpty() ? Select.all() : Select.types(types);
        filter = ids.isEmpty() ? filter : filter.and(Select.ids(ids));
        filter = bundle == null ? filter : filter.and(Select.bundle(build, bundle));
        filter = (scene == null ? filter : filter.and(Select.scene(build, scene))).and(byPath);
        filter = script == null ? filter : filter.and(Select.script(script));
        filter = (name == null ? filter : filter.and(Select.name(name))).and(this::noteMatch);
        return withDependencies ? Select.withDependencies(build, filter) : filter;
    }

    /** Returns the filters that apply to what a catalog lists. */
    Predicate<CatalogEntry> ofEntries() {
        if (asksOfObjects() || withDependencies) {
            throw new UsageException("of the filters, a catalog takes only --container and --bundle");
        }
        Glob path = Glob.of(Objects.requireNonNullElse(container, "*"));
        Glob file = Glob.of(Objects.requireNonNullElse(bundle, "*"));
        return entry -> (path.test(entry.container()) || path.test(entry.address()))
                && file.test(entry.bundle())
                && noteMatch();
    }

    private boolean noteMatch(Asset asset) {
        for (String id : ids) {
            if (id.endsWith(String.valueOf(asset.pathId()))
                    && Select.ids(List.of(id)).test(asset)) {
                matchedIds.add(id);
            }
        }
        return noteMatch();
    }

    /** Returns an {@code --id} that no selected object has. */
    Optional<String> unmatchedId() {
        return ids.stream().filter(id -> !matchedIds.contains(id)).findFirst();
    }

    private boolean noteMatch() {
        if (!matched) {
            matched = true;
        }
        return true;
    }

    /** Tells whether filters were given, and no object that was tried has passed them. */
    boolean matchedNothing() {
        return !isEmpty() && !matched;
    }

    /** Returns the options as they were given. */
    String options() {
        StringJoiner text = new StringJoiner(" ");
        if (!types.isEmpty()) {
            text.add("--type " + String.join(",", types));
        }
        Optional.ofNullable(name).ifPresent(glob -> text.add("--name " + glob));
        Optional.ofNullable(container).ifPresent(glob -> text.add("--container " + glob));
        Optional.ofNullable(script).ifPresent(glob -> text.add("--script " + glob));
        Optional.ofNullable(bundle).ifPresent(glob -> text.add("--bundle " + glob));
        Optional.ofNullable(scene).ifPresent(glob -> text.add("--scene " + glob));
        ids.forEach(id -> text.add("--id " + id));
        return text.toString();
    }

    /** Returns the same for a page's readers, who must also know whether dependencies were added. */
    String description() {
        return options() + (withDependencies ? " --with-dependencies" : "");
    }

    /** Returns all bundles, or with a filter those that hold a selected object. */
    List<Bundle> bundles(Build build) {
        if (isEmpty()) {
            return build.bundles();
        }
        if (bundle != null && container == null && !asksOfObjects() && !withDependencies) {
            return Select.bundles(build, bundle).stream()
                    .filter(found -> noteMatch())
                    .toList();
        }
        Set<Bundle> bundles = new LinkedHashSet<>();
        build.map(of(build), asset -> build.bundleOf(asset.file()), (asset, holder) -> bundles.add(holder));
        return List.copyOf(bundles);
    }
}
