package io.unbundle.export.project;

import io.unbundle.internal.SlashPath;
import java.util.List;
import java.util.Locale;

/** Knows which source files the objects of each class come from. */
final class AssetKinds {
    private static final String IMAGES = "png psd psb jpg jpeg tga tif tiff bmp gif exr hdr iff pict dds ktx pvr astc";
    private static final String MODELS = "fbx obj blend dae 3ds dxf max ma mb c4d skp gltf glb";

    private AssetKinds() {}

    /** Tells whether a path has an extension that the objects of a class come from. */
    static boolean fits(String type, String path) {
        return extensionsOf(type).stream().anyMatch(extensionOf(path)::equalsIgnoreCase);
    }

    /** Returns the extension of an object's text asset, given the path that it was built from. */
    static String textExtension(String type, String container) {
        if (type.equals("MonoBehaviour") && extensionOf(container).matches("guiskin|playable|signal")) {
            return extensionOf(container);
        }
        String usual = extensionsOf(type).get(0);
        return usual.matches("png|wav|mp4|txt") ? "asset" : usual;
    }

    private static List<String> extensionsOf(String type) {
        String list = switch (type) {
            case "Texture2D", "Sprite" -> IMAGES + " asset texture2d";
            case "Cubemap" -> "cubemap " + IMAGES;
            case "Mesh", "Avatar" -> "asset mesh " + MODELS;
            case "GameObject" -> "prefab " + MODELS;
            case "Material" -> "mat";
            case "Shader" -> "shader shadergraph";
            case "ComputeShader" -> "asset compute";
            case "ShaderVariantCollection" -> "shadervariants";
            case "AudioClip" -> "wav ogg mp3 aif aiff flac mod it s3m xm";
            case "VideoClip", "MovieTexture" -> "mp4 mov webm avi m4v mpg mpeg ogv wmv asf dv vp8";
            case "Font" -> "fontsettings ttf otf ttc dfont";
            case "TextAsset" -> "txt bytes json xml csv html htm yaml fnt md";
            case "MonoScript" -> "cs";
            case "PluginImporter" -> "dll";
            case "SceneAsset" -> "unity";
            case "MonoBehaviour" -> "asset guiskin playable signal inputactions uss uxml tss";
            case "AnimationClip" -> "anim " + MODELS;
            case "AnimatorController" -> "controller";
            case "AnimatorOverrideController" -> "overrideController";
            case "AvatarMask" -> "mask";
            case "AudioMixerController", "AudioMixer" -> "mixer";
            case "PhysicsMaterial" -> "physicMaterial physicsmaterial";
            case "PhysicsMaterial2D" -> "physicsMaterial2D";
            case "RenderTexture" -> "renderTexture";
            case "SpriteAtlas" -> "spriteatlas spriteatlasv2";
            case "Flare" -> "flare";
            case "TerrainLayer" -> "terrainlayer";
            case "LightingSettings" -> "lighting";
            default -> "asset";
        };
        return List.of(list.split(" ", -1));
    }

    /** Returns a path's extension in lower case, or an empty string. */
    static String extensionOf(String path) {
        String suffix = SlashPath.suffixOf(path);
        return suffix.isEmpty() ? "" : suffix.substring(1).toLowerCase(Locale.ROOT);
    }

    /** Returns the name of a path's file without its extension. */
    static String stemOf(String path) {
        return SlashPath.withoutSuffix(SlashPath.nameOf(path));
    }
}
