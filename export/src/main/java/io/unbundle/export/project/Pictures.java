package io.unbundle.export.project;

import io.unbundle.export.yaml.Mapping;
import io.unbundle.model.Sprite;
import io.unbundle.model.Texture;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.List;

/** Gives textures and sprites the importer settings that make them again as they were built. */
final class Pictures {

    // From Unity's TextureImporterType.
    private static final int TYPE_NORMAL_MAP = 1;
    private static final int TYPE_ADVANCED = 5;
    private static final int TYPE_SPRITE = 8;

    private Pictures() {}

    /** A texture with no pixels, or with more than 8 bits a channel, stays a text asset. */
    static boolean fitsPng(Asset asset) {
        Texture texture = asset.as(Texture.TYPE);
        return !texture.isEmpty()
                && texture.format().map(TextureFormat::fitsBytes).orElse(true);
    }

    /** Tells whether a picture is one sprite, which then takes the name of the file. */
    static boolean isSingle(Piece picture) {
        if (picture.guests.size() != 1 || !picture.guests.get(0).name.equals(picture.name)) {
            return false;
        }
        float[] rect = picture.guests.get(0).main.as(Sprite.TYPE).rect();
        Texture texture = Texture.peek(picture.main);
        return rect[2] == texture.width() && rect[3] == texture.height();
    }

    /** Returns the settings of a texture with its sprites, or of a sprite that was cut from an atlas page. */
    static Mapping importerOf(Release release, Texture texture, SpriteSettings sprites) {
        Mapping importer = addSettings(sprites.idTable(), release, texture);
        if (!sprites.isEmpty()) {
            sprites.addTo(importer.set("textureType", TYPE_SPRITE).set("alphaIsTransparency", true));
        } else if (texture.isNormalMap()) {
            importer.set("textureType", TYPE_NORMAL_MAP);
        }
        return importer;
    }

    /** Returns settings that leave the channels of a picture as they are. */
    static Mapping plainImporterOf(Release release, Texture texture) {
        return addSettings(new Mapping(), release, texture);
    }

    private static Mapping addSettings(Mapping importer, Release release, Texture texture) {
        int largest = Math.max(2048, 2 * Integer.highestOneBit(Math.max(texture.width(), texture.height()) - 1));
        boolean compressed =
                texture.format().filter(TextureFormat::isCompressed).isPresent();
        boolean crunched = texture.format().filter(TextureFormat::isCrunched).isPresent();
        importer.add("serializedVersion", release.hasInternalIds() ? 10 : release.hasTextureShapes() ? 4 : 2)
                .add(
                        "mipmaps",
                        Mapping.of("enableMipMap", texture.mipCount() + texture.strippedMipCount() > 1)
                                .add("sRGBTexture", texture.isSrgb(), "linearTexture", !texture.isSrgb()))
                .add("isReadable", texture.isReadable());
        texture.value().find("m_StreamingMipmaps").ifPresent(flag -> importer.add("streamingMipmaps", flag));
        importer.add("textureFormat", compressed ? -1 : -3, "maxTextureSize", largest)
                .add("textureSettings", samplerOf(texture.value().get("m_TextureSettings")), "nPOTScale", 0)
                .add("spriteMode", 0, "alphaUsage", 1, "alphaIsTransparency", false)
                .add("textureType", release.hasTextureShapes() ? 0 : TYPE_ADVANCED, "textureShape", 1);
        if (release.hasTextureShapes()) {
            importer.add(
                    "platformSettings",
                    List.of(Mapping.of("buildTarget", "DefaultTexturePlatform", "maxTextureSize", largest)
                            .add("textureFormat", -1, "textureCompression", compressed, "compressionQuality", 50)
                            .add("crunchedCompression", crunched)));
        }
        return importer;
    }

    private static Mapping samplerOf(Value settings) {
        Mapping sampler = settings.has("m_WrapU") ? Mapping.of("serializedVersion", 2) : new Mapping();
        return sampler.copyPresent(
                Metas.settingsIn(settings::find), "filterMode aniso mipBias wrapMode wrapU wrapV wrapW");
    }
}
