package io.unbundle.testdata;

import io.unbundle.internal.ByteWriter;
import io.unbundle.model.TextureFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Adds common assets to a fixture, with the fields that make them valid. */
public final class Assets {
    private Assets() {}

    /** Adds a TextAsset from a String or a byte array. */
    public static Handle text(FileFixture file, String name, Object content) {
        return file.add("TextAsset", Fields.of("m_Name", name, "m_Script", content));
    }

    /** Adds a texture with one mip level, whose data is in the file's stream. Rows go from the bottom up. */
    public static Handle texture(
            FileFixture file, String name, TextureFormat format, int width, int height, byte[] data) {
        Map<String, Object> fields = Fields.of("m_Name", name, "m_Width", width, "m_Height", height);
        fields.putAll(Fields.of("m_TextureFormat", format.id(), "m_CompleteImageSize", data.length, "m_MipCount", 1));
        fields.putAll(Fields.of("m_ImageCount", 1, "m_TextureDimension", 2, "m_StreamData", file.stream(data)));
        return file.add("Texture2D", fields);
    }

    /** Adds a square RGBA32 texture with a pattern that follows from a seed. */
    public static Handle texture(FileFixture file, String name, int size, int seed) {
        byte[] pixels = new byte[4 * size * size];
        for (int i = 0; i < size * size; i++) {
            int x = i % size;
            int y = i / size;
            pixels[4 * i] = (byte) (255 * x / size);
            pixels[4 * i + 1] = (byte) (255 * y / size);
            pixels[4 * i + 2] = (byte) ((x / 4 + y / 4) % 2 * 127 + seed);
            pixels[4 * i + 3] = -1;
        }
        return texture(file, name, TextureFormat.RGBA32, size, size, pixels);
    }

    /** Adds a material with textures by property name. */
    public static Handle material(
            FileFixture file, String name, Handle shader, List<String> keywords, Map<String, Handle> textures) {
        List<Object> slots = new ArrayList<>();
        new TreeMap<>(textures)
                .forEach((property, texture) ->
                        slots.add(Fields.pair(property, Fields.of("m_Texture", texture, "m_Scale", List.of(1, 1)))));
        Map<String, Object> fields = Fields.of("m_Name", name, "m_Shader", shader, "m_CustomRenderQueue", -1);
        fields.put("m_SavedProperties", Fields.of("m_TexEnvs", slots));
        if (file.engine().version().isAtLeast(2021, 2, 18)) {
            fields.put("m_ValidKeywords", keywords);
        } else {
            fields.put("m_ShaderKeywords", String.join(" ", keywords));
        }
        return file.add("Material", fields);
    }

    /** Adds a sprite of 4 by 4 that is trimmed to one pixel of a texture. */
    public static Handle sprite(FileFixture file, String name, Handle texture) {
        Map<String, Object> data = Fields.of("texture", texture, "textureRect", List.of(0, 0, 1, 1), "settingsRaw", 2);
        return file.add(
                "Sprite", Fields.of("m_Name", name, "m_Rect", List.of(0, 0, 4, 4), "m_PixelsToUnits", 1, "m_RD", data));
    }

    /** Adds a mesh of one triangle with sides of a length. */
    public static Handle triangle(FileFixture file, float side) {
        ByteWriter positions = new ByteWriter();
        for (float coordinate : new float[] {0, 0, 0, side, 0, 0, 0, side, 0}) {
            positions.i32(Float.floatToIntBits(coordinate));
        }
        List<Object> channels = new ArrayList<>(Collections.nCopies(14, Fields.of()));
        channels.set(0, Fields.of("dimension", 3));
        Map<String, Object> mesh = Fields.of("m_Name", "Triangle", "m_IndexBuffer", new byte[] {0, 0, 1, 0, 2, 0});
        mesh.put("m_SubMeshes", List.of(Fields.of("indexCount", 3, "vertexCount", 3)));
        mesh.put(
                "m_VertexData",
                Fields.of("m_VertexCount", 3, "m_Channels", channels, "m_DataSize", positions.toByteArray()));
        return file.add("Mesh", mesh);
    }

    /** Adds a mono clip of 44,100 Hz that claims to be Vorbis, and whose stored bytes are zeros. */
    public static Handle sound(FileFixture file, float seconds, int loadType, int storedSize) {
        Map<String, Object> clip = Fields.of("m_Name", "Sound", "m_Length", seconds, "m_LoadType", loadType);
        clip.putAll(Fields.of("m_Channels", 1, "m_Frequency", 44_100, "m_CompressionFormat", 1));
        clip.put("m_Resource", resource(file, new byte[storedSize]));
        return file.add("AudioClip", clip);
    }

    /** Returns the value of a {@code StreamedResource} field. */
    public static Map<String, Object> resource(FileFixture file, byte[] bytes) {
        Map<String, Object> range = file.stream(bytes);
        Map<String, Object> resource = Fields.of("m_Size", bytes.length);
        resource.put("m_Source", range.get("path"));
        resource.put("m_Offset", range.get("offset"));
        return resource;
    }

    /** Adds the MonoScript of a class in Assembly-CSharp. */
    public static Handle script(FileFixture file, String className) {
        return file.add(
                "MonoScript",
                Fields.of("m_Name", className, "m_ClassName", className, "m_AssemblyName", "Assembly-CSharp.dll"));
    }

    /** Adds a game object with a transform, which takes the next path id. */
    public static Handle gameObject(FileFixture file, String name) {
        Handle object = file.add("GameObject", Fields.of("m_Name", name, "m_IsActive", true));
        Map<String, Object> pose = Fields.of("m_LocalRotation", List.of(0, 0, 0, 1), "m_LocalScale", List.of(1, 1, 1));
        attach(object, file.add("Transform", pose));
        return object;
    }

    /** Makes a component part of a game object, and returns it. */
    public static Handle attach(Handle gameObject, Handle component) {
        component.fields().put("m_GameObject", gameObject);
        append(gameObject, "m_Component", Fields.of("component", component));
        return component;
    }

    /** Returns the transform of a game object from {@link #gameObject}. */
    public static Handle transformOf(Handle gameObject) {
        return new Handle(gameObject.file(), gameObject.pathId() + 1);
    }

    /** Makes one game object the child of another. */
    public static void parent(Handle child, Handle parent) {
        transformOf(child).fields().put("m_Father", transformOf(parent));
        append(transformOf(parent), "m_Children", transformOf(child));
    }

    /** Makes the bundle that lists a build's other bundles. */
    public static BundleFixture manifest(String name, List<BundleFixture> bundles) {
        List<String> names = bundles.stream().map(BundleFixture::name).toList();
        List<Object> numbered = new ArrayList<>();
        List<Object> infos = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            List<Integer> needs =
                    bundles.get(i).dependencies().stream().map(names::indexOf).toList();
            numbered.add(Fields.pair(i, names.get(i)));
            infos.add(Fields.pair(i, Fields.of("AssetBundleDependencies", needs)));
        }
        BundleFixture manifest = new BundleFixture(name);
        Map<String, Object> fields =
                Fields.of("m_Name", "AssetBundleManifest", "AssetBundleNames", numbered, "AssetBundleInfos", infos);
        manifest.publish("assetbundlemanifest", manifest.add("AssetBundleManifest", fields));
        return manifest;
    }

    private static void append(Handle object, String field, Object element) {
        List<Object> elements = new ArrayList<>((List<?>) object.fields().getOrDefault(field, List.of()));
        elements.add(element);
        object.fields().put(field, elements);
    }
}
