package io.unbundle.export.project;

import io.unbundle.Build;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.project.Piece.Form;
import io.unbundle.export.yaml.Link;
import io.unbundle.export.yaml.Mapping;
import io.unbundle.export.yaml.YamlWriter;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.AnimatorController;
import io.unbundle.model.ClassIds;
import io.unbundle.model.CurveNames;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.serialized.Asset;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** Writes a piece and its guests as a text asset, one object at a time. Threads may share it. */
final class TextAssets {
    private final Build build;
    private final Plan plan;
    private final EditorFields editorFields;
    private final CurveNames curveNames;

    TextAssets(Build build, Plan plan, SettingsFiles settings) {
        this.build = build;
        this.plan = plan;
        editorFields = new EditorFields(plan, settings);
        List<Asset> animations = plan.pieces.stream()
                .flatMap(piece -> piece.members.stream())
                .filter(asset -> asset.is(AnimationClip.TYPE) || asset.is(AnimatorController.TYPE))
                .toList();
        curveNames = CurveNames.find(animations, build.files());
    }

    void write(Piece file, OutputStream out) throws IOException {
        Release release = file.release();
        YamlWriter yaml = new YamlWriter(out).header(release.version().isTuanjie());
        if (file.form == Form.PREFAB && !release.nestsPrefabs()) {
            yaml.object(ClassIds.PREFAB_INSTANCE, IdAllocator.PREFAB, "Prefab", prefabOf(file));
        }
        for (Asset member : file.members) {
            write(file, member, plan.idOf(member, file), yaml);
        }
        for (Piece guest : file.guests) {
            write(file, guest.main, guest.link.fileId(), yaml);
        }
        if (file.form == Form.SCENE && release.listsSceneRoots()) {
            List<Link> roots = plan.fileOf(file.main).sceneRoots.stream()
                    .map(root -> Link.local(plan.idOf(root, file)))
                    .toList();
            Mapping fields = Mapping.of("m_ObjectHideFlags", 0, "m_Roots", roots);
            yaml.object(ClassIds.SCENE_ROOTS, Long.MAX_VALUE, "SceneRoots", fields);
        }
    }

    /** An object that cannot be read is still written, with what is known of it, so that the others can refer to it. */
    private void write(Piece file, Asset asset, long id, YamlWriter yaml) throws IOException {
        Optional<List<Document>> documents = build.attempt(asset, () -> documentsOf(file, asset, id));
        yaml.links(reference -> plan.linkOf(file, asset, reference));
        for (Document document :
                documents.orElseGet(() -> List.of(new Document(asset.classId(), id, asset.type(), headerOf(asset))))) {
            Mapping fields = EditorFields.withHeader(document.fields(), file, isHidden(file, asset, document));
            yaml.object(document.classId(), document.id(), document.className(), fields);
        }
    }

    /** The project window lists neither the states of a controller nor the components of an old prefab. */
    private static boolean isHidden(Piece file, Asset asset, Document document) {
        return (document.classId() != asset.classId()
                        && document.classId() != file.release().avatarMaskClass())
                || (file.form == Form.PREFAB
                        && !file.release().nestsPrefabs()
                        && asset.classId() != ClassIds.GAME_OBJECT);
    }

    private List<Document> documentsOf(Piece file, Asset asset, long id) {
        if (asset.classId() == ClassIds.ANIMATOR_CONTROLLER) {
            return new ControllerGraph(plan, file, asset.as(AnimatorController.TYPE), id, curveNames).documents();
        }
        Mapping fields = asset.is(AnimationClip.TYPE)
                ? new ClipCurves(plan, file, asset.as(AnimationClip.TYPE)).fields(curveNames)
                : editorFields.of(file, asset);
        // The tree has the name that the class had in this release.
        return List.of(new Document(asset.classId(), id, asset.tree().root().type(), fields));
    }

    private static Mapping headerOf(Asset asset) {
        Mapping fields = new Mapping();
        try {
            return fields.copyPresent(
                    asset::peek,
                    asset.is(MonoBehaviour.TYPE) ? "m_GameObject m_Enabled m_Script m_Name" : "m_GameObject m_Name");
        } catch (UnbundleException reportedAlready) {
            return fields;
        }
    }

    private Mapping prefabOf(Piece prefab) {
        Mapping changes = Mapping.of(
                "m_TransformParent", Link.NULL, "m_Modifications", List.of(), "m_RemovedComponents", List.of());
        boolean renamed = prefab.release().namesPrefabSources();
        return Mapping.of("m_ObjectHideFlags", 1, "serializedVersion", 2, "m_Modification", changes)
                .add(renamed ? "m_SourcePrefab" : "m_ParentPrefab", Link.NULL)
                .add("m_RootGameObject", Link.local(plan.idOf(prefab.main, prefab)))
                .add(renamed ? "m_IsPrefabAsset" : "m_IsPrefabParent", 1);
    }
}
