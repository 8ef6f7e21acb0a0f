package io.unbundle.export.project;

import io.unbundle.export.project.Piece.Form;
import io.unbundle.export.yaml.Link;
import io.unbundle.export.yaml.Mapping;
import io.unbundle.io.ByteSource;
import io.unbundle.model.ClassIds;
import io.unbundle.model.MonoBehaviour;
import io.unbundle.model.Renderer;
import io.unbundle.model.Sprite;
import io.unbundle.model.SpriteAtlas;
import io.unbundle.model.Transform;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.Optional;

/** Turns an object's fields into those that it has in the editor: puts back what a build drops, and undoes what it changes. */
record EditorFields(Plan plan, SettingsFiles settings) {
    /** Adds the fields that every object starts with. */
    static Mapping withHeader(Mapping fields, Piece file, boolean hidden) {
        Release release = file.release();
        // The settings of scenes and projects can be part of no prefab.
        if (fields.has("m_Name") || fields.has("m_GameObject")) {
            if (release.nestsPrefabs()) {
                fields.addFirst("m_PrefabInstance", Link.NULL, "m_PrefabAsset", Link.NULL);
            } else {
                fields.addFirst(
                        "m_PrefabInternal", file.form == Form.PREFAB ? Link.local(IdAllocator.PREFAB) : Link.NULL);
            }
            fields.addFirst(
                    release.namesPrefabSources() ? "m_CorrespondingSourceObject" : "m_PrefabParentObject", Link.NULL);
        }
        return fields.remove("m_ObjectHideFlags").addFirst("m_ObjectHideFlags", hidden ? 1 : 0);
    }

    Mapping of(Piece file, Asset asset) {
        Value object = asset.read();
        Mapping fields = Mapping.fieldsOf(object);
        if (asset.is(Transform.TYPE)) {
            int order = plan.fileOf(asset).siblingIndexOf(asset);
            Mapping angles = eulerAngles(object.get("m_LocalRotation").asFloats());
            fields.addAfter("m_Father", "m_RootOrder", order, "m_LocalEulerAnglesHint", angles);
        } else if (asset.is(Renderer.TYPE)) {
            restoreRenderer(file, asset, fields);
        } else if (!asset.is(MonoBehaviour.TYPE) && object.has("m_StreamData")) {
            inlineStream(asset, object, fields);
        }
        switch (asset.classId()) {
            case ClassIds.GAME_OBJECT -> restoreGameObject(file, object, fields);
            case ClassIds.MONO_BEHAVIOUR ->
                fields.addAfter("m_Enabled", "m_EditorHideFlags", 0).addAfter("m_Name", "m_EditorClassIdentifier", "");
            case ClassIds.MATERIAL -> restoreMaterial(file, object, fields);
            case ClassIds.ANIMATOR -> fields.addAfter("m_ApplyRootMotion", "m_WarningMessage", "");
            case ClassIds.LIGHT -> fields.addAfter("", "m_ShadowRadius", 0, "m_ShadowAngle", 0);
            case ClassIds.SPRITE_ATLAS -> new SpriteAtlases(plan).restore(asset.as(SpriteAtlas.TYPE), fields);
            case ClassIds.LIGHTMAP_SETTINGS -> {
                int lightmaps = object.find("m_Lightmaps").map(Value::size).orElse(0);
                omitIf(lightmaps > 0, "baked lighting, apart from its textures; bake it again", file);
            }
            case ClassIds.COMPUTE_SHADER, ClassIds.RAY_TRACING_SHADER, ClassIds.VISUAL_EFFECT_ASSET ->
                plan.omissions.add("the source of compute shaders and visual effects, which stay compiled", file);
            case ClassIds.AUDIO_MIXER_CONTROLLER ->
                plan.omissions.add("the effects and levels of audio mixers, which stay compiled", file);
            case ClassIds.SPRITE -> {
                Reference texture = asset.as(Sprite.TYPE).placement().textureSlot();
                omitIf(
                        asset.resolve(texture).isEmpty(),
                        "the pixels of sprites whose texture or atlas was not given",
                        file);
            }
            default -> {}
        }
        return fields;
    }

    private void restoreGameObject(Piece file, Value object, Mapping fields) {
        if (object.has("m_Tag")) {
            Optional<String> tag = settings.tagOf(object.get("m_Tag").asInt());
            omitIf(tag.isEmpty(), "the project's own tags, whose names only the player has", file);
            fields.addAfter("m_Tag", "m_TagString", tag.orElse("Untagged")).remove("m_Tag");
        }
        fields.addAfter("m_TagString", "m_Icon", Link.NULL, "m_NavMeshLayer", 0, "m_StaticEditorFlags", 0);
    }

    private static void restoreMaterial(Piece file, Value material, Mapping fields) {
        if (file.release().listsMapEntries()) {
            return;
        }
        Value sheet = material.get("m_SavedProperties");
        Mapping maps = Mapping.fieldsOf(sheet);
        for (String name : sheet.fieldNames()) {
            Mapping entries = new Mapping();
            sheet.get(name).forEach(pair -> entries.add("data", pair));
            maps.set(name, entries);
        }
        fields.set("m_SavedProperties", maps);
    }

    private void restoreRenderer(Piece file, Asset renderer, Mapping fields) {
        int[] batched = renderer.as(Renderer.TYPE).batchedSubMeshes();
        omitIf(batched.length > 0, "the separate meshes of static batches, which stay combined", file);
        Mapping lighting = Mapping.of("m_ScaleInLightmap", 1, "m_ReceiveGI", 1, "m_PreserveUVs", 0)
                .add("m_IgnoreNormalsForChartDetection", 0, "m_ImportantGI", 0, "m_StitchLightmapSeams", 1)
                .add("m_SelectedEditorRenderState", renderer.is(Renderer.OF_MESH) ? 3 : 0, "m_MinimumChartSize", 4)
                .add("m_AutoUVMaxDistance", 0.5f, "m_AutoUVMaxAngle", 89, "m_LightmapParameters", Link.NULL);
        fields.addAfter("m_LightProbeVolumeOverride", lighting);
    }

    private static void inlineStream(Asset asset, Value object, Mapping fields) {
        ByteSource data = asset.stream();
        if (data.size() == 0) {
            return;
        }
        if (object.has("m_VertexData")) {
            Mapping vertices = Mapping.fieldsOf(object.get("m_VertexData"));
            fields.set("m_VertexData", vertices.set("m_DataSize", data.size()).set("_typelessdata", data));
        } else {
            fields.set("image data", data.size()).set("_typelessdata", data);
        }
        Mapping stream = Mapping.fieldsOf(object.get("m_StreamData"));
        fields.set("m_StreamData", stream.set("offset", 0).set("size", 0).set("path", ""));
    }

    /** Returns the angles that the inspector shows for a rotation, in degrees around z, then x, then y. */
    private static Mapping eulerAngles(float[] q) {
        double x = q[0];
        double y = q[1];
        double z = q[2];
        double w = q[3];
        double sine = 2 * (w * x - y * z) / Math.max(Double.MIN_NORMAL, x * x + y * y + z * z + w * w);
        if (Math.abs(sine) > 0.999_999) {
            return degrees(
                    Math.copySign(Math.PI / 2, sine),
                    Math.atan2(2 * (w * y - x * z), w * w + x * x - y * y - z * z),
                    0);
        }
        return degrees(
                Math.asin(sine),
                Math.atan2(2 * (w * y + x * z), w * w - x * x - y * y + z * z),
                Math.atan2(2 * (w * z + x * y), w * w - x * x + y * y - z * z));
    }

    private static Mapping degrees(double... radians) {
        Mapping angles = Mapping.inline();
        for (int i = 0; i < radians.length; i++) {
            angles.add("xyz".substring(i, i + 1), Math.round(Math.toDegrees(radians[i]) * 1000) / 1000f);
        }
        return angles;
    }

    private void omitIf(boolean lost, String what, Piece file) {
        if (lost) {
            plan.omissions.add(what, file);
        }
    }
}
