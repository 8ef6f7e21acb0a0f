package io.unbundle.export.project;

import io.unbundle.error.CorruptDataException;
import io.unbundle.export.image.StoredSprite;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.yaml.Link;
import io.unbundle.export.yaml.Mapping;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Sprite;
import io.unbundle.model.Texture;
import io.unbundle.model.TextureFormat;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Makes the {@code .meta} files of textures, and of the sprites and secondary textures that are cut from atlases. */
record PictureMetas(Plan plan) {
    // From Unity's TextureImporterType.
    private static final int TYPE_NORMAL_MAP = 1;
    private static final int TYPE_ADVANCED = 5;
    private static final int TYPE_SPRITE = 8;

    AtomicFile.Content of(Piece picture) {
        if (picture.sprites().stream().anyMatch(PictureMetas::hasBones)) {
            plan.omissions.add("the bones and weights of sprites", picture);
        }
        if (picture.main.is(Sprite.TYPE)) {
            StoredSprite cut = plan.sprites.open(picture.main).orElseThrow();
            return of(picture, pageOf(cut), new SpriteSettings(picture, cut.scale(), cutSecondaries(picture, cut)));
        }
        Texture texture = picture.main.as(Texture.TYPE);
        return of(picture, texture, new SpriteSettings(picture, texture.scale(), secondariesOfSheet(picture)));
    }

    /** The cut has the channels of its page, so it is imported as a plain texture, whatever it is for. */
    static AtomicFile.Content ofSecondary(Piece sprite, ProjectAsset file, StoredSprite cut) {
        return MetaFile.of(file.guid(), "TextureImporter", addSettings(new Mapping(), sprite.release(), pageOf(cut)));
    }

    private static AtomicFile.Content of(Piece picture, Texture texture, SpriteSettings sprites) {
        Mapping importer = addSettings(sprites.idTable(), picture.release(), texture);
        if (!sprites.isEmpty()) {
            sprites.addTo(importer.set("textureType", TYPE_SPRITE).set("alphaIsTransparency", true));
        } else if (texture.isNormalMap()) {
            importer.set("textureType", TYPE_NORMAL_MAP);
        }
        return MetaFile.of(picture.link.guid(), "TextureImporter", importer);
    }

    /** Adds the settings that make a texture again as it was built, and leave its channels as they are. */
    private static Mapping addSettings(Mapping importer, Release release, Texture texture) {
        int largest = Math.max(2048, 2 * Integer.highestOneBit(Math.max(texture.width(), texture.height()) - 1));
        boolean compressed =
                texture.format().filter(TextureFormat::isCompressed).isPresent();
        boolean crunched = texture.format().filter(TextureFormat::isCrunched).isPresent();
        Mapping mipmaps = Mapping.of("enableMipMap", texture.mipCount() + texture.strippedMipCount() > 1)
                .add("sRGBTexture", texture.isSrgb(), "linearTexture", !texture.isSrgb());
        importer.add("serializedVersion", release.hasInternalIds() ? 10 : release.hasTextureShapes() ? 4 : 2)
                .add("mipmaps", mipmaps, "isReadable", texture.isReadable());
        texture.value().find("m_StreamingMipmaps").ifPresent(flag -> importer.add("streamingMipmaps", flag));
        importer.add("textureFormat", compressed ? -1 : -3, "maxTextureSize", largest)
                .add("textureSettings", samplerOf(texture.value().get("m_TextureSettings")), "nPOTScale", 0)
                .add("spriteMode", 0, "alphaUsage", 1, "alphaIsTransparency", false)
                .add("textureType", release.hasTextureShapes() ? 0 : TYPE_ADVANCED, "textureShape", 1);
        if (release.hasTextureShapes()) {
            Mapping platform = Mapping.of("buildTarget", "DefaultTexturePlatform", "maxTextureSize", largest)
                    .add("textureFormat", -1, "textureCompression", compressed, "compressionQuality", 50);
            importer.add("platformSettings", List.of(platform.add("crunchedCompression", crunched)));
        }
        return importer;
    }

    private static Mapping samplerOf(Value settings) {
        Mapping sampler = settings.has("m_WrapU") ? Mapping.of("serializedVersion", 2) : new Mapping();
        return sampler.copyPresent(
                MetaFile.settingsIn(settings::find), "filterMode aniso mipBias wrapMode wrapU wrapV wrapW");
    }

    private static boolean hasBones(Piece sprite) {
        return sprite.main.peek("m_Bones").map(Value::size).orElse(0) > 0;
    }

    private static Texture pageOf(StoredSprite cut) {
        Asset page = cut.texture();
        if (!page.is(Texture.TYPE)) {
            throw new CorruptDataException("its texture is of another class");
        }
        return page.as(Texture.TYPE);
    }

    /** All sprites of a sheet have the same ones. */
    private List<Mapping> secondariesOfSheet(Piece sheet) {
        List<Mapping> entries = new ArrayList<>();
        for (Piece sprite : sheet.guests.subList(0, Math.min(1, sheet.guests.size()))) {
            sprite.main.as(Sprite.TYPE).placement().secondaries().forEach((name, place) -> {
                Link link = plan.linkOf(sheet, sprite.main, place.textureSlot(), "Texture2D");
                // A .meta file names even its own texture by GUID.
                entries.add(entry(name, link.equals(Link.local(sheet.link.fileId())) ? sheet.link : link));
            });
        }
        return entries;
    }

    private List<Mapping> cutSecondaries(Piece sprite, StoredSprite cut) {
        Set<String> named = new HashSet<>(
                sprite.main.as(Sprite.TYPE).placement().secondaries().keySet());
        named.addAll(cut.secondaryNames());
        if (!sprite.secondaryFiles.keySet().containsAll(named)) {
            plan.omissions.add("the secondary textures of packed sprites, where the atlas has no page of them", sprite);
        }
        List<Mapping> entries = new ArrayList<>();
        long id = IdAllocator.main(ClassIds.TEXTURE_2D);
        sprite.secondaryFiles.forEach(
                (name, file) -> entries.add(entry(name, new Link(id, file.guid(), Link.IMPORTED))));
        return entries;
    }

    private static Mapping entry(String name, Link texture) {
        return Mapping.of("texture", texture, "name", name);
    }
}
