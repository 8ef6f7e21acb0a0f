package io.unbundle.testdata;

import io.unbundle.model.TextureFormat;
import io.unbundle.typetree.TypeNode;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Adds sprites, cameras and the parts of a UI to a fixture. Colours are {@code 0xRRGGBBAA}. */
public final class UiFixture {
    private static final List<TypeNode> POINTER =
            List.of(TypeNode.leaf("int", "m_FileID", 4), TypeNode.leaf("SInt64", "m_PathID", 8));

    private final FileFixture file;

    /** Adds to this file. */
    public UiFixture(FileFixture file) {
        this.file = file;
    }

    /** Returns the value of a colour field. */
    public static List<Float> colour(int rgba) {
        return IntStream.of(24, 16, 8, 0)
                .mapToObj(shift -> (rgba >> shift & 255) / 255f)
                .toList();
    }

    /** Returns a reference to nothing. */
    public Handle none() {
        return new Handle(file, 0);
    }

    /** Adds a sprite with hard pixels, in rows from the bottom up, that has its pivot in the middle. */
    public Handle sprite(String name, float pixelsPerUnit, int width, int... pixels) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * pixels.length);
        bytes.asIntBuffer().put(pixels);
        int height = pixels.length / width;
        Handle texture = texture(name, TextureFormat.RGBA32, width, height, bytes.array());
        List<Integer> rect = List.of(0, 0, width, height);
        Map<String, Object> data = Fields.of("texture", texture, "textureRect", rect, "settingsRaw", 2);
        return file.add(
                "Sprite", Fields.of("m_Name", name, "m_Rect", rect, "m_PixelsToUnits", pixelsPerUnit, "m_RD", data));
    }

    /** Its pixels are in the object, so that a file needs no stream beside it. */
    private Handle texture(String name, TextureFormat format, int width, int height, byte[] pixels) {
        return with(
                Assets.texture(file, name, format, width, height, pixels),
                "image data",
                pixels,
                "m_StreamData",
                Fields.of());
    }

    /** Adds a game object at a place in the world. */
    public Handle object(String name, double x, double y, double z) {
        Handle object = Assets.gameObject(file, name);
        Assets.transformOf(object).fields().put("m_LocalPosition", List.of(x, y, z));
        return object;
    }

    /** Gives a game object an enabled component of the engine's, with fields as names and values. */
    public Handle component(Handle owner, String type, Object... fields) {
        Handle component = Assets.attach(owner, file.add(type, Fields.of(fields)));
        component.fields().putIfAbsent("m_Enabled", true);
        return component;
    }

    /** Gives a game object a white SpriteRenderer, with further fields. */
    public Handle renderer(Handle owner, Handle sprite, Object... fields) {
        return with(component(owner, "SpriteRenderer", "m_Sprite", sprite, "m_Color", colour(-1)), fields);
    }

    /** Adds an orthographic camera that looks at the origin. */
    public Handle camera(double halfHeight, int background) {
        Handle camera = component(
                object("Main Camera", 0, 0, -10), "Camera", "orthographic", true, "orthographic size", halfHeight);
        with(
                camera,
                "m_ClearFlags",
                2,
                "m_BackGroundColor",
                colour(background),
                "m_CullingMask",
                Fields.of("m_Bits", 0xFFFF_FFFFL));
        return with(
                camera, "near clip plane", 0.3, "far clip plane", 100, "m_NormalizedViewPortRect", List.of(0, 0, 1, 1));
    }

    /** Adds a game object with a RectTransform, whose upper left corner is so far right of and below its parent's. */
    public Handle rectangle(String name, double x, double y, double width, double height) {
        Handle object = file.add("GameObject", Fields.of("m_Name", name, "m_IsActive", true));
        Handle rect = file.add(
                "RectTransform", Fields.of("m_LocalRotation", List.of(0, 0, 0, 1), "m_LocalScale", List.of(1, 1, 1)));
        with(rect, "m_AnchorMin", List.of(0, 1), "m_AnchorMax", List.of(0, 1), "m_Pivot", List.of(0, 1));
        Assets.attach(object, with(rect, "m_AnchoredPosition", List.of(x, -y), "m_SizeDelta", List.of(width, height)));
        return object;
    }

    /** Adds such a game object below another. */
    public Handle child(Handle parent, String name, double x, double y, double width, double height) {
        Handle object = rectangle(name, x, y, width, height);
        Assets.parent(object, parent);
        return object;
    }

    /** Adds the game object of an overlay canvas. */
    public Handle canvas(String name, Object... fields) {
        Handle object = rectangle(name, 0, 0, 0, 0);
        component(object, "Canvas", fields);
        return object;
    }

    /** Gives a game object a simple Image, with further fields. */
    public Handle image(Handle owner, Handle sprite, int colour, Object... more) {
        Map<String, Object> fields = graphic(colour);
        fields.putAll(Fields.of("m_Sprite", sprite, "m_Type", 0, "m_FillAmount", 1, "m_FillCenter", 1));
        return script(owner, "Image", fields, more);
    }

    /** Gives a game object a UI Text, with further fields of its {@code m_FontData}. */
    public Handle text(Handle owner, String text, Handle font, int size, Object... more) {
        Map<String, Object> data = Fields.of("m_Font", font, "m_FontSize", size, "m_RichText", 1);
        data.putAll(Fields.of(more));
        return script(owner, "Text", graphic(-1), "m_FontData", data, "m_Text", text);
    }

    /** Gives a game object a TextMeshPro text that wraps, with further fields. */
    public Handle textMeshPro(Handle owner, String text, Handle font, double size, Object... more) {
        Map<String, Object> fields = graphic(-1);
        fields.putAll(Fields.of("m_text", text, "m_fontAsset", font, "m_fontSize", size, "m_isRichText", 1));
        fields.put("m_enableWordWrapping", 1);
        return script(owner, "TextMeshProUGUI", fields, more);
    }

    /**
     * Adds a font asset in which each of some characters is a block that stands on the baseline: half an em wide and
     * high, in an advance of 0.6. Its lines reach 0.8 up and 0.2 down.
     */
    public Handle blockFont(String characters, Object... more) {
        byte[] field = new byte[9 * 9];
        IntStream.range(0, 25).forEach(i -> field[9 * (2 + i / 5) + 2 + i % 5] = -1);
        Handle atlas = texture("Blocks Atlas", TextureFormat.ALPHA8, 9, 9, field);
        Object metrics = Fields.of("m_HorizontalBearingX", 0, "m_HorizontalBearingY", 5, "m_HorizontalAdvance", 6);
        Object place = Fields.of("m_X", 2, "m_Y", 2, "m_Width", 5, "m_Height", 5);
        Object glyph =
                Fields.of("m_Index", 1, "m_Metrics", metrics, "m_GlyphRect", place, "m_Scale", 1, "m_AtlasIndex", 0);
        Map<String, Object> fields = Fields.of("m_AtlasPopulationMode", 0, "m_GlyphTable", List.of(glyph));
        fields.put(
                "m_FaceInfo",
                Fields.of("m_PointSize", 10, "m_Scale", 1, "m_AscentLine", 8, "m_DescentLine", -2, "m_LineHeight", 10));
        fields.put(
                "m_CharacterTable",
                characters
                        .codePoints()
                        .mapToObj(code -> Fields.of("m_Unicode", code, "m_GlyphIndex", 1, "m_Scale", 1))
                        .toList());
        fields.putAll(Fields.of(
                "m_AtlasTextures", List.of(atlas), "m_AtlasPadding", 1, "m_AtlasWidth", 9, "m_AtlasHeight", 9));
        fields.putAll(Fields.of(more));
        return with(behaviour("TMP_FontAsset", fields), "m_Name", "Blocks");
    }

    /** Gives a game object a layout group with a padding on all sides, and further fields. */
    public Handle group(Handle owner, String className, int padding, Object... more) {
        Map<String, Object> fields = className.startsWith("Grid")
                ? Fields.of("m_StartCorner", 0)
                : Fields.of("m_ChildForceExpandWidth", 0, "m_ChildControlWidth", 0, "m_ChildControlHeight", 0);
        fields.put(
                "m_Padding", Fields.of("m_Left", padding, "m_Right", padding, "m_Top", padding, "m_Bottom", padding));
        return script(owner, className, fields, more);
    }

    /** Returns the fields that every script has which draws. */
    public Map<String, Object> graphic(int colour) {
        return Fields.of("m_Material", none(), "m_Color", colour(colour));
    }

    /** Gives a game object a script, whose layout follows from the values of its fields. */
    public Handle script(Handle owner, String className, Map<String, Object> fields, Object... more) {
        fields.putAll(Fields.of(more));
        return Assets.attach(owner, behaviour(className, fields));
    }

    /** Adds an instance of a script of its own, whose layout follows from the values of its fields. */
    public Handle behaviour(String className, Map<String, Object> fields) {
        return file.addBehaviour(Assets.script(file, className), nodesOf(fields), fields);
    }

    /** Sets fields of an object, and returns it. */
    public static Handle with(Handle object, Object... fields) {
        object.fields().putAll(Fields.of(fields));
        return object;
    }

    private static List<TypeNode> nodesOf(Map<?, ?> fields) {
        return fields.entrySet().stream()
                .map(field -> nodeOf(field.getKey().toString(), field.getValue()))
                .toList();
    }

    /** A list of numbers is a vector or a colour. */
    private static TypeNode nodeOf(String name, Object value) {
        if (value instanceof Map<?, ?> struct) {
            return TypeNode.struct("Settings", name, nodesOf(struct));
        } else if (value instanceof List<?> list) {
            return list.get(0) instanceof Number
                    ? TypeNode.struct(
                            "Vector",
                            name,
                            IntStream.range(0, list.size())
                                    .mapToObj(i -> nodeOf("xyzw".substring(i, i + 1), 0f))
                                    .toList())
                    : TypeNode.vector(name, nodeOf("data", list.get(0)));
        } else if (value instanceof Number) {
            return TypeNode.leaf(value instanceof Integer ? "int" : "float", name, 4);
        }
        return value instanceof Handle ? TypeNode.struct("PPtr<$Object>", name, POINTER) : TypeNode.string(name);
    }
}
