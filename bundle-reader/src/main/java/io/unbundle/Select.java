package io.unbundle;

import io.unbundle.error.UsageException;
import io.unbundle.model.ClassIds;
import io.unbundle.model.MonoScript;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.ManagedType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Makes the filters that the commands offer, which combine with {@link Predicate#and}. Filters by type and by id read
 * nothing, so put them first. The others may throw an {@link io.unbundle.error.UnbundleException} for an object that
 * cannot be read, which {@link Build#select} and {@link Build#map} add to the build's problems.
 */
public final class Select {
    @SuppressWarnings("UnnecessaryLambda") // Analyses know this one instance, and then try it on no object.
    private static final Predicate<Asset> ALL = asset -> true;

    private Select() {}

    /** Selects every object. */
    public static Predicate<Asset> all() {
        return ALL;
    }

    /**
     * Selects objects of some classes, as {@link #types(Collection)} does.
     *
     * @throws IllegalArgumentException if Unity has no class of a name
     */
    public static Predicate<Asset> types(String... types) {
        return types(List.of(types));
    }

    /**
     * Selects objects of some classes, each given by its name in any case or by its number.
     *
     * @throws UsageException if Unity has no class of a name, since it would select nothing
     */
    public static Predicate<Asset> types(Collection<String> types) {
        Set<String> wanted = types.stream().map(Select::nameOfClass).collect(Collectors.toSet());
        return asset -> wanted.contains(asset.type());
    }

    private static String nameOfClass(String type) {
        Matcher number = Pattern.compile("(?i)(?:class)?(\\d{1,10})").matcher(type.strip());
        return ClassIds.name(
                number.matches()
                        ? Integer.parseInt(number.group(1))
                        : ClassIds.id(type.strip())
                                .orElseThrow(() -> new UsageException(type + ": Unity has no class of this name")));
    }

    /** Selects the MonoBehaviours whose C# class, with or without its namespace, matches a {@link Glob}. */
    public static Predicate<Asset> script(String glob) {
        Glob pattern = Glob.of(glob);
        Map<Asset, Boolean> matches = new ConcurrentHashMap<>();
        Function<Asset, Boolean> test = script -> {
            ManagedType type = script.as(MonoScript.TYPE).managedType();
            return pattern.test(type.name()) || pattern.test(type.fullName());
        };
        return asset -> MonoScript.assetOf(asset)
                .map(script -> matches.computeIfAbsent(script, test))
                .orElse(false);
    }

    /** Selects objects whose name matches a {@link Glob}. */
    public static Predicate<Asset> name(String glob) {
        Glob pattern = Glob.of(glob);
        return asset -> pattern.test(asset.name());
    }

    /** Selects objects of which a container path, or the address, matches a {@link Glob}. */
    public static Predicate<Asset> container(Build build, String glob) {
        Glob pattern = Glob.of(glob);
        return asset -> asset.containers().stream().anyMatch(pattern)
                || build.addressOf(asset).map(Address::address).filter(pattern).isPresent();
    }

    /** Selects the objects of the bundles that {@link #bundles} gives. */
    public static Predicate<Asset> bundle(Build build, String glob) {
        Set<Bundle> bundles = Set.copyOf(bundles(build, glob));
        return asset -> bundles.contains(build.bundleOf(asset));
    }

    /** Returns the bundles whose source, relative path or name matches a {@link Glob}. */
    public static List<Bundle> bundles(Build build, String glob) {
        Glob pattern = Glob.of(glob);
        return build.bundles().stream()
                .filter(bundle -> pattern.test(bundle.source())
                        || pattern.test(bundle.relativePath())
                        || pattern.test(bundle.name()))
                .toList();
    }

    /** Selects the objects that are stored in the scenes that {@link #scenes} gives. */
    public static Predicate<Asset> scene(Build build, String glob) {
        Set<SerializedFile> files =
                scenes(build, glob).stream().map(Scene::file).collect(Collectors.toSet());
        return asset -> files.contains(asset.file());
    }

    /** Returns the scenes whose path, address, name or file's name, such as {@code level0}, matches a {@link Glob}. */
    public static List<Scene> scenes(Build build, String glob) {
        Glob pattern = Glob.of(glob);
        return build.scenes().stream()
                .filter(scene -> pattern.test(scene.path())
                        || pattern.test(External.baseName(scene.path()).replaceFirst("\\.unity$", ""))
                        || pattern.test(scene.file().name())
                        || build.addressOf(scene)
                                .map(Address::address)
                                .filter(pattern)
                                .isPresent())
                .toList();
    }

    /**
     * Selects the objects that pass a filter and all that they refer to, directly or not. This call reads those. A file
     * that they need and the build lacks becomes a problem, unless it is built into Unity.
     */
    public static Predicate<Asset> withDependencies(Build build, Predicate<Asset> filter) {
        return UsedObjects.from(build, build.select(filter))::contains;
    }

    /** Selects objects by {@link Asset#id}, in its short or its long form, or by path id alone. */
    public static Predicate<Asset> ids(Collection<String> ids) {
        Set<String> wanted = Set.copyOf(ids);
        Set<String> pathIds =
                ids.stream().map(id -> id.substring(id.lastIndexOf(':') + 1)).collect(Collectors.toSet());
        return asset -> {
            String pathId = String.valueOf(asset.pathId());
            SerializedFile file = asset.file();
            return pathIds.contains(pathId)
                    && (wanted.contains(pathId)
                            || wanted.contains(file.name() + ":" + pathId)
                            || wanted.contains(file.source() + "#" + file.name() + ":" + pathId));
        };
    }
}
