package io.unbundle.open;

import io.unbundle.Build;
import io.unbundle.Glob;
import io.unbundle.Select;
import io.unbundle.UsedScript;
import io.unbundle.error.UsageException;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.model.MonoScript;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.serialized.SerializedType;
import io.unbundle.typetree.ManagedType;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Finds the C# classes that a build uses, and their instances. */
final class ScriptFinder {
    private final Build build;
    private final Map<Asset, Optional<ManagedType>> names = new ConcurrentHashMap<>();

    ScriptFinder(Build build) {
        this.build = build;
    }

    List<MonoBehaviour> instancesOf(String className) {
        List<MonoBehaviour> found = new ArrayList<>();
        build.map(Select.script(className), asset -> asset.as(MonoBehaviour.TYPE), (asset, each) -> found.add(each));
        if (found.isEmpty()) {
            checkIsKnown(className);
        }
        return found;
    }

    /** A MonoScript may have no instance, and that of an instance may lie in a file beside the build. */
    private void checkIsKnown(String className) {
        Glob glob = Glob.of(className);
        List<UsedScript> used = used();
        build.select(asset -> asset.is(MonoScript.TYPE)).forEach(this::nameOf);
        if (names.values().stream()
                .flatMap(Optional::stream)
                .noneMatch(type -> glob.test(type.name()) || glob.test(type.fullName()))) {
            long unknown =
                    used.stream().filter(script -> script.type().isEmpty()).count();
            throw new UsageException(className + ": the build has no script of this name"
                    + (unknown == 0 ? "" : ", but " + unknown + " whose MonoScript it lacks or cannot read"));
        }
    }

    List<UsedScript> used() {
        Map<UsedScript, List<Asset>> instances = new LinkedHashMap<>();
        build.skim(
                asset -> asset.is(MonoBehaviour.TYPE),
                this::scriptOf,
                (asset, script) -> instances
                        .computeIfAbsent(script, key -> new ArrayList<>())
                        .add(asset));
        for (SerializedFile file : build.files()) {
            for (SerializedType type : file.referencedTypes()) {
                instances.putIfAbsent(new UsedScript(type.managedType(), type.scriptId(), "", List.of()), List.of());
            }
        }
        List<UsedScript> used = new ArrayList<>();
        instances.forEach((script, assets) ->
                used.add(new UsedScript(script.type(), script.hash(), script.monoScript(), List.copyOf(assets))));
        return used;
    }

    /** Whatever cannot be read, the instance still has a script. */
    private UsedScript scriptOf(Asset behaviour) {
        Reference reference = build.attempt(
                        behaviour, () -> behaviour.peek("m_Script").map(Value::asReference))
                .flatMap(read -> read)
                .orElse(new Reference(0, 0));
        SerializedFile file = behaviour.file();
        String place = file.external(reference.fileId()).map(External::name).orElse(file.name());
        return new UsedScript(
                behaviour
                        .resolve(reference)
                        .filter(script -> script.is(MonoScript.TYPE))
                        .flatMap(this::nameOf),
                behaviour.serializedType().scriptId(),
                reference.isNull() ? "" : place + ":" + reference.pathId(),
                List.of());
    }

    private Optional<ManagedType> nameOf(Asset script) {
        return names.computeIfAbsent(
                script,
                key -> build.attempt(script, () -> script.as(MonoScript.TYPE).managedType()));
    }
}
