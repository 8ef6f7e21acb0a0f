package io.unbundle.export.extract;

import io.unbundle.Build;
import io.unbundle.error.Remedy;
import io.unbundle.error.UsageException;
import io.unbundle.export.image.SpinePages;
import io.unbundle.export.image.SpriteAnimation;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.image.StoredSprite;
import io.unbundle.export.image.StoredTexture;
import io.unbundle.export.image.Textures;
import io.unbundle.export.output.FileNames;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.Sprite;
import io.unbundle.serialized.Asset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Chooses the files of textures and sprites. */
final class PicturePlanner {
    private final Sprites sprites;
    private final Sprites.Size spriteSize;
    private final Optional<SpinePages> spinePages;
    private final boolean raw;
    private final boolean unpacksNormals;
    private final int mip;
    private final int face;
    private final int layer;

    /** The mips, faces or layers of one texture, and which of them is wanted. */
    private record Axis(String name, int wanted, int count) {
        int[] numbers() {
            return wanted == ExtractOptions.ALL ? IntStream.range(0, count).toArray() : new int[] {wanted};
        }

        /** The first has the plain name under all options, so that runs with different ones agree on every file. */
        void label(int number, StringJoiner part) {
            if (number > 0) {
                part.add(name + number);
            }
        }
    }

    PicturePlanner(Build build, ExtractOptions options) {
        sprites = new Sprites(build);
        spriteSize = options.spriteSize;
        spinePages = options.spinePages ? Optional.of(new SpinePages(build)) : Optional.empty();
        raw = options.rawTextures;
        unpacksNormals = options.unpackNormals;
        mip = options.mip;
        face = options.face;
        layer = options.layer;
        if (raw && (mip > 0 || face > 0 || layer > 0)) {
            throw new UsageException("a raw texture holds every mip, face and layer, so none can be picked");
        }
        if (raw && unpacksNormals) {
            throw new UsageException("a raw texture holds its original data, so its normals stay packed");
        }
    }

    Conversion texture(Asset asset) {
        StoredTexture texture = Textures.open(asset);
        if (texture.isEmpty()) {
            return Conversion.skipped("the texture is empty");
        }
        PlannedFile.Recipe recipe = PlannedFile.Recipe.of(asset);
        if (raw) {
            return Conversion.of(new PlannedFile("ktx2", "", texture::writeKtx2, recipe));
        }
        if (!texture.isPackedNormalMap()) {
            Conversion images = images(texture, recipe, "");
            return spinePages
                    .filter(pages -> mip <= 0 && !images.files().isEmpty())
                    .flatMap(pages -> pages.resizedPageOf(asset))
                    .map(page -> withPage(images, asset, page, recipe))
                    .orElse(images);
        }
        if (unpacksNormals) {
            return images(texture.unpackNormals(), new PlannedFile.Recipe("unpacked", recipe.sources()), "");
        }
        Conversion packed = images(texture, recipe, "it is a packed normal map");
        return packed.files().isEmpty() ? packed : new Conversion(packed.files(), packed.note(), Remedy.UNPACK_NORMALS);
    }

    /** Spine finds a page by its name, so that goes to the resized picture. The first file has the exact pixels. */
    private static Conversion withPage(
            Conversion images, Asset texture, SpinePages.Page page, PlannedFile.Recipe recipe) {
        String size = page.width() + " by " + page.height();
        List<AssetFile> files = new ArrayList<>(images.files());
        files.set(0, new PlannedFile("png", SpinePages.STORED, recipe, files.get(0)::writeTo));
        PlannedFile.Recipe scaled = new PlannedFile.Recipe(size, recipe.sources());
        files.add(
                1,
                new PlannedFile(
                        "png", "", out -> SpinePages.pictureOf(texture, page).writePng(out), scaled));
        return new Conversion(files, "its Spine page is scaled to " + size + ", as the atlas says");
    }

    private Conversion images(StoredTexture texture, PlannedFile.Recipe recipe, String note) {
        Axis layers = new Axis("layer", layer, texture.layerCount());
        Axis faces = new Axis("face", face, texture.faceCount());
        Axis mips = new Axis("mip", mip, texture.mipCount());
        for (Axis axis : List.of(layers, faces, mips)) {
            if (axis.wanted >= axis.count) {
                return Conversion.skipped("the texture has no " + axis.name + " " + axis.wanted);
            }
        }
        List<AssetFile> files = new ArrayList<>();
        boolean isDeep = texture.isDeep();
        for (int eachLayer : layers.numbers()) {
            for (int eachFace : faces.numbers()) {
                for (int eachMip : mips.numbers()) {
                    if (eachLayer >= texture.layerCount(eachMip)) {
                        continue;
                    }
                    StringJoiner part = new StringJoiner(".");
                    layers.label(eachLayer, part);
                    faces.label(eachFace, part);
                    mips.label(eachMip, part);
                    String name = part.toString();
                    files.add(new PlannedFile(
                            "png", name, out -> texture.writePng(eachMip, eachFace, eachLayer, out), recipe));
                    if (isDeep) {
                        files.add(new PlannedFile(
                                "exr", name, out -> texture.writeExr(eachMip, eachFace, eachLayer, out), recipe));
                    }
                }
            }
        }
        return files.isEmpty()
                ? Conversion.skipped("mip " + mip + " of the texture has no layer " + layer)
                : new Conversion(files, Outcome.join(note, leftOut(layers, faces)));
    }

    /** Smaller mips repeat the picture, but other faces and layers do not, so leaving those out is worth a note. */
    private static String leftOut(Axis... axes) {
        StringJoiner note = new StringJoiner(" and ", "only ", "").setEmptyValue("");
        for (Axis axis : axes) {
            if (axis.wanted != ExtractOptions.ALL && axis.count > 1) {
                note.add(axis.name + " " + axis.wanted + " of its " + axis.count + " " + axis.name + "s");
            }
        }
        return note.toString();
    }

    boolean isBoundLate(Asset sprite) {
        return sprites.isBoundLate(sprite.as(Sprite.TYPE));
    }

    Conversion sprite(Asset asset) {
        return sprites.open(asset)
                .map(sprite -> Conversion.of(png(sprite, "")))
                .orElseGet(() -> Conversion.skipped("the sprite has no texture or no area"));
    }

    /** From Unity 6000.6 an atlas holds sprites that are no objects of their own. */
    Optional<Conversion> embeddedSprites(Asset atlas) {
        FileNames parts = new FileNames();
        List<AssetFile> files = new ArrayList<>();
        for (StoredSprite sprite : sprites.embeddedIn(atlas)) {
            files.add(png(sprite, parts.reserve(FileNames.flatten(sprite.name()))));
        }
        return files.isEmpty() ? Optional.empty() : Optional.of(new Conversion(files, ""));
    }

    /** Gives an animated PNG for each curve of a clip that swaps sprites. */
    Conversion animations(AnimationClip clip) {
        List<AssetFile> files = new ArrayList<>();
        long missing = 0;
        for (SpriteAnimation animation : sprites.animationsOf(clip)) {
            List<Asset> sources = animation.sources();
            // A missing stream file shows now, while the clip's other files can still be written.
            sources.forEach(Asset::stream);
            // The plain name would often be that of the sprite sheet beside it.
            String part = files.isEmpty() ? "anim" : "anim" + (files.size() + 1);
            files.add(new PlannedFile("png", part, animation::writePng, new PlannedFile.Recipe("", () -> sources)));
            missing += animation.missingFrames();
        }
        if (files.isEmpty()) {
            return Conversion.skipped("it swaps no sprites of the build; other clips are written with their prefabs");
        }
        return new Conversion(
                files, missing == 0 ? "" : "the sprites of " + missing + " of its frames are not in the build");
    }

    private AssetFile png(StoredSprite sprite, String part) {
        PlannedFile.Recipe recipe = new PlannedFile.Recipe(spriteSize.name(), sprite::sources);
        return new PlannedFile("png", part, out -> sprite.writePng(spriteSize, out), recipe);
    }
}
