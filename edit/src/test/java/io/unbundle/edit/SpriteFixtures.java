package io.unbundle.edit;

import io.unbundle.export.image.Image;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.model.TextureFormat;
import io.unbundle.testdata.Assets;
import io.unbundle.testdata.BundleFixture;
import io.unbundle.testdata.Fields;
import io.unbundle.testdata.Handle;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/** Sprites with their pivot at the lower left and 10 pixels a unit, and the pictures under them. */
public final class SpriteFixtures {
    static final int PACKED = 1;
    static final int AS_RECTANGLE = 2;
    static final int TIGHT_MESH = 64;

    private SpriteFixtures() {}

    /** @param colour gives a pixel from the bottom left, with red in the lowest byte */
    public static Image image(int width, int height, IntBinaryOperator colour) {
        byte[] rgba = new byte[4 * width * height];
        for (int i = 0; i < width * height; i++) {
            ByteArrays.putI32(rgba, 4 * i, colour.applyAsInt(i % width, height - 1 - i / width));
        }
        return new Image(width, height, rgba);
    }

    /** Repeats each pixel. */
    static Image enlarged(Image image, int times) {
        return image(
                times * image.width(),
                times * image.height(),
                (x, y) -> ByteArrays.i32(
                        image.rgba(), 4 * ((image.height() - 1 - y / times) * image.width() + x / times)));
    }

    public static Handle texture(BundleFixture bundle, String name, Image image) {
        return Assets.texture(
                bundle,
                name,
                TextureFormat.RGBA32,
                image.width(),
                image.height(),
                image.flipped().rgba());
    }

    public static Map<String, Object> placement(Handle texture, int settings, Number... rect) {
        return Fields.of(
                "texture", texture, "textureRect", List.of(rect), "settingsRaw", settings, "downscaleMultiplier", 1);
    }

    /** @param corners x and y in pixels for each corner of its triangles */
    public static Handle sprite(
            BundleFixture bundle, String name, int width, int height, Map<String, Object> data, int... corners) {
        ByteWriter positions = new ByteWriter();
        ByteWriter indices = new ByteWriter();
        for (int i = 0; i < corners.length; i += 2) {
            positions.f32(corners[i] / 10f).f32(corners[i + 1] / 10f).f32(0);
            indices.i16(i / 2);
        }
        Map<String, Object> vertices =
                Fields.of("m_VertexCount", corners.length / 2, "m_DataSize", positions.toByteArray());
        vertices.put("m_Channels", List.of(List.of(0, 0, 0, 3)));
        data.putAll(Fields.of(
                "m_SubMeshes", List.of(Map.of()), "m_IndexBuffer", indices.toByteArray(), "m_VertexData", vertices));
        Map<String, Object> fields = Fields.of("m_Name", name, "m_Rect", List.of(0, 0, width, height), "m_RD", data);
        fields.putAll(Fields.of("m_Offset", List.of(-width / 2.0, -height / 2.0), "m_PixelsToUnits", 10));
        return bundle.add("Sprite", fields);
    }

    /** Adds a sprite that names the atlas with the tag {@code UI}. */
    static Handle tagged(BundleFixture bundle, String name, int width, int height, int... corners) {
        Handle sprite = sprite(bundle, name, width, height, Fields.of(), corners);
        sprite.fields().put("m_AtlasTags", List.of("UI"));
        return sprite;
    }

    static void atlas(BundleFixture bundle, String name, boolean isVariant, Map<String, Object> placement) {
        Map<String, Object> fields = Fields.of("m_Name", name, "m_Tag", "UI", "m_IsVariant", isVariant);
        fields.put("m_RenderDataMap", List.of(Fields.pair(Fields.of(), placement)));
        bundle.add("SpriteAtlas", fields);
    }
}
