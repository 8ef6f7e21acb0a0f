package io.unbundle.export.project;

import io.unbundle.Build;
import io.unbundle.export.project.Piece.Form;
import io.unbundle.export.yaml.Link;
import io.unbundle.export.yaml.Mapping;
import io.unbundle.export.yaml.YamlWriter;
import io.unbundle.model.ClassIds;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The files under {@code ProjectSettings}, and the tags that they name. */
final class SettingsFiles {
    private static final String FOLDER = "ProjectSettings/";
    private static final int EDITOR_BUILD_SETTINGS = 1045;
    private static final int FIRST_OWN_TAG = 20_000;
    private static final List<String> TAGS =
            List.of("Untagged", "Respawn", "Finish", "EditorOnly", "", "MainCamera", "Player", "GameController");

    private static final Map<String, String> RENAMED = Map.of(
            "PlayerSettings",
            "ProjectSettings",
            "PhysicsManager",
            "DynamicsManager",
            "NavMeshProjectSettings",
            "NavMeshAreas");
    private static final Set<String> OTHERS = Set.of("""
            TimeManager AudioManager InputManager Physics2DSettings GraphicsSettings QualitySettings TagManager
            NetworkManager ClusterInputManager UnityConnectSettings VFXManager MemorySettings MultiplayerManager
            PhysicsCoreProjectSettings2D""".split("\\s", -1));

    private final Plan plan;
    private List<String> ownTags = List.of();

    /** Gives the settings their paths. A project has one of each, so those of further players are left out. */
    SettingsFiles(Build build, Plan plan) {
        this.plan = plan;
        Set<String> taken = new HashSet<>();
        for (Piece piece : plan.pieces) {
            if (piece.form != Form.SETTINGS) {
                continue;
            }
            String type = piece.main.type();
            piece.path = FOLDER + RENAMED.getOrDefault(type, type) + ".asset";
            if (!taken.add(type)) {
                piece.form = Form.NONE;
                plan.omissions.add("the settings of all players but the first", piece);
                continue;
            }
            piece.link = Link.local(1);
            if (piece.main.classId() == ClassIds.TAG_MANAGER) {
                build.attempt(piece.main, () -> piece.main.peek("tags").map(Value::asStrings))
                        .flatMap(tags -> tags)
                        .ifPresent(tags -> ownTags = tags);
            }
        }
    }

    static boolean has(Asset asset) {
        return RENAMED.containsKey(asset.type()) || OTHERS.contains(asset.type());
    }

    Optional<String> tagOf(int number) {
        List<String> names = number < FIRST_OWN_TAG ? TAGS : ownTags;
        int index = number < FIRST_OWN_TAG ? number : number - FIRST_OWN_TAG;
        return index >= 0 && index < names.size()
                ? Optional.of(names.get(index)).filter(name -> !name.isEmpty())
                : Optional.empty();
    }

    /** Writes the files that stand for no object. */
    void write(ProjectFolder folder) {
        folder.write(
                FOLDER + "ProjectVersion.txt", ProjectFolder.text("m_EditorVersion: " + plan.release.version() + "\n"));
        List<Mapping> scenes = plan.pieces.stream()
                .filter(piece -> piece.form == Form.SCENE && levelOf(piece) >= -1)
                .sorted(Comparator.comparing(SettingsFiles::levelOf))
                .map(scene -> Mapping.of("enabled", 1, "path", scene.path, "guid", scene.link.guid()))
                .toList();
        if (!scenes.isEmpty()) {
            Mapping fields = Mapping.of("m_ObjectHideFlags", 0, "serializedVersion", 2, "m_Scenes", scenes);
            folder.write(
                    FOLDER + "EditorBuildSettings.asset",
                    out -> new YamlWriter(out)
                            .header(plan.release.version().isTuanjie())
                            .object(EDITOR_BUILD_SETTINGS, 1, "EditorBuildSettings", fields));
        }
    }

    /** Returns a player's scene's number, where an old player's first scene has -1. That of a bundle's is less. */
    private static int levelOf(Piece scene) {
        String file = scene.main.file().name();
        return file.matches("level\\d{1,6}")
                ? Integer.parseInt(file.substring("level".length()))
                : file.equals("mainData") ? -1 : -2;
    }
}
