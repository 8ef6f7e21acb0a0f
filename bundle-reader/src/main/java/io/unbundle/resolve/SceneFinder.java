package io.unbundle.resolve;

import io.unbundle.Scene;
import io.unbundle.model.AssetBundle;
import io.unbundle.model.ClassIds;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the scenes of a bundle, and the paths that they were built from. */
public final class SceneFinder {
    private static final String LEVEL = "level";
    private static final String SCENE_PREFIX = "BuildPlayer-";
    private static final String MAIN_DATA = "mainData";
    private static final String MANAGERS = "globalgamemanagers";

    private SceneFinder() {}

    public static Map<SerializedFile, Scene> of(OpenBundle bundle) {
        Map<String, String> pathByFile = bundle.context().contents().listsScenes()
                ? declaredBy(bundle)
                : bundle.context()
                        .contentDirectory()
                        .map(directory -> directory.manifest().sceneByFile())
                        .orElse(Map.of());
        Map<SerializedFile, Scene> scenes = new LinkedHashMap<>();
        for (SerializedFile file : bundle.files()) {
            String name = file.name();
            String declared = pathByFile.get(NameIndex.keyOf(name));
            if (declared != null) {
                scenes.put(file, new Scene(bundle.context().owns(declared) ? declared : name, file));
            } else if (name.equals(MAIN_DATA) || name.matches(LEVEL + "\\d{1,6}")) {
                scenes.put(file, new Scene(inBuildSettings(bundle, name).orElse(name), file));
            } else if (name.startsWith(SCENE_PREFIX) && !name.endsWith(".sharedAssets")) {
                scenes.put(file, new Scene(name.substring(SCENE_PREFIX.length()), file));
            } else if (file.holdsScene()) {
                // It was renamed.
                scenes.put(file, new Scene(name + ".unity", file));
            }
        }
        return scenes;
    }

    private static Map<String, String> declaredBy(OpenBundle bundle) {
        Map<String, String> pathByFile = new HashMap<>();
        AssetBundle table = bundle.assetBundle().orElseThrow();
        for (AssetBundle.Entry entry : table.entries()) {
            if (entry.asset().isNull()) {
                String scene = External.baseName(entry.path()).replaceFirst("\\.unity$", "");
                pathByFile.put(NameIndex.keyOf(SCENE_PREFIX + scene), entry.path());
            }
        }
        // From 2017 a scene's file may be named by a hash.
        for (Value pair :
                table.value().find("m_SceneHashes").map(Value::elements).orElse(List.of())) {
            pathByFile.put(
                    NameIndex.keyOf(pair.get("second").asString()),
                    pair.get("first").asString());
        }
        return pathByFile;
    }

    /** Returns the files of the scenes that a player's settings list, and that are not in the build. */
    public static List<String> absentLevels(OpenBundle bundle) {
        List<String> absent = new ArrayList<>();
        for (SerializedFile file : bundle.files()) {
            boolean holdsFirstScene = file.name().equals(MAIN_DATA);
            if (holdsFirstScene || file.name().equals(MANAGERS)) {
                int levels = sceneList(file).map(Value::size).orElse(0) - (holdsFirstScene ? 1 : 0);
                IntStream.range(0, levels)
                        .mapToObj(index -> LEVEL + index)
                        .filter(level -> bundle.context().locate(level).isEmpty())
                        .forEach(absent::add);
            }
        }
        return absent;
    }

    /** Before 5.3 the first scene shares its file with the settings, and the levels count from the second. */
    private static Optional<String> inBuildSettings(OpenBundle bundle, String name) {
        Optional<SerializedFile> managers = bundle.context().findFile(External.of(MANAGERS));
        int index = name.equals(MAIN_DATA)
                ? 0
                : Integer.parseInt(name.substring(LEVEL.length())) + (managers.isPresent() ? 0 : 1);
        return managers.or(() -> bundle.context().findFile(External.of(MAIN_DATA)))
                .flatMap(SceneFinder::sceneList)
                .filter(paths -> index < paths.size())
                .map(paths -> paths.get(index).asString());
    }

    private static Optional<Value> sceneList(SerializedFile managers) {
        return managers.assets().stream()
                .filter(asset -> asset.classId() == ClassIds.BUILD_SETTINGS && asset.hasEngineLayout())
                .findFirst()
                .flatMap(settings -> settings.peek("scenes").or(() -> settings.peek("levels")));
    }
}
