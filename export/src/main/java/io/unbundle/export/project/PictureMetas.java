package io.unbundle.export.project;

import io.unbundle.error.CorruptDataException;
import io.unbundle.export.image.StoredSprite;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.yaml.Link;
import io.unbundle.export.yaml.Mapping;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Sprite;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Makes the {@code .meta} files of textures, and of the sprites and secondary textures that are cut from atlases. */
record PictureMetas(Plan plan) {
    AtomicFile.Content of(Piece picture) {
        if (picture.sprites().stream()
                .anyMatch(sprite -> sprite.main
                        .peek("m_Bones")
                        .filter(bones -> bones.size() > 0)
                        .isPresent())) {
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
        return Metas.of(file.guid(), "TextureImporter", Pictures.plainImporterOf(sprite.release(), pageOf(cut)));
    }

    private static AtomicFile.Content of(Piece picture, Texture texture, SpriteSettings sprites) {
        return Metas.of(
                picture.link.guid(), "TextureImporter", Pictures.importerOf(picture.release(), texture, sprites));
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
        return sprite.secondaryFiles.entrySet().stream()
                .map(file -> entry(
                        file.getKey(),
                        new Link(Ids.main(ClassIds.TEXTURE_2D), file.getValue().guid(), Link.IMPORTED)))
                .toList();
    }

    private static Mapping entry(String name, Link texture) {
        return Mapping.of("texture", texture, "name", name);
    }
}
