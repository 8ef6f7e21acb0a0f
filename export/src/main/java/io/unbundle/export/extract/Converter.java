package io.unbundle.export.extract;

import io.unbundle.Build;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.audio.Sound;
import io.unbundle.export.audio.Sounds;
import io.unbundle.export.audio.VorbisHeaders;
import io.unbundle.export.localization.TableCollections;
import io.unbundle.export.mesh.ClipCatalog;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.export.shader.ShaderLab;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.AudioClip;
import io.unbundle.model.ClassIds;
import io.unbundle.model.CubismMoc;
import io.unbundle.model.Model;
import io.unbundle.model.TerrainData;
import io.unbundle.model.Texture;
import io.unbundle.model.Video;
import io.unbundle.serialized.Asset;
import io.unbundle.shader.Shader;
import io.unbundle.typetree.Value;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/**
 * Picks the standard file for an object of any class, to write to a stream. {@link Extractor} writes into a folder.
 *
 * <p>Keep one for a whole job and share it between threads, so that an atlas is decoded once for all its sprites.
 */
public final class Converter {
    static final Conversion NO_STANDARD_FILE =
            Conversion.skipped("its class has no standard file, and is written as JSON only on request");

    private final InputSums inputSums = new InputSums();
    private final PicturePlanner pictures;
    private final ExtractOptions.MeshFormat meshFormat;
    private final ResolvedJson json;
    private final TableCollections collections;
    private final VorbisHeaders vorbisHeaders;
    private final boolean prefabs;
    private final boolean scenes;
    private final boolean matchesClips;
    private final Geometry geometry;
    private final boolean otherClasses;

    /** Makes a converter for the objects of a build, with the default options. */
    public Converter(Build build) {
        this(build, new ExtractOptions());
    }

    /**
     * Makes a converter for the objects of a build.
     *
     * @throws io.unbundle.error.UsageException if raw textures are asked for together with a part of one, or unpacked
     *     normals
     */
    public Converter(Build build, ExtractOptions options) {
        pictures = new PicturePlanner(build, options);
        meshFormat = options.meshFormat;
        json = new ResolvedJson(build);
        collections = new TableCollections(build);
        vorbisHeaders = options.vorbisHeaders;
        prefabs = options.prefabs;
        scenes = options.scenes;
        matchesClips = options.matchClips;
        geometry = new Geometry(build, matchesClips ? ClipCatalog.of(build) : ClipCatalog.NONE);
        otherClasses = options.otherClasses;
    }

    /**
     * Finds what an object becomes. This reads its fields; pixels and samples wait until a file is written.
     *
     * @throws UnbundleException if the object is damaged or of a kind that is not supported
     */
    public Conversion convert(Asset asset) {
        return asset.locating(() -> pick(asset));
    }

    /** Finds what the object of a model becomes, in the same way. */
    public Conversion convert(Model model) {
        return convert(model.asset());
    }

    /**
     * Returns a number that changes with anything that one of an object's files is made from, so that a cache can keep
     * a costly file such as a picture. There is none for a file that is as quick to make again.
     */
    public OptionalLong fingerprintOf(Asset asset, AssetFile file) {
        return PlannedFile.of(file).recipe().stream()
                .mapToLong(recipe -> inputSums.of(asset, recipe))
                .findFirst();
    }

    /** Tells where a conversion has looked, beyond where the object's references lead. */
    Search searchOf(Asset asset, Conversion conversion) {
        List<AssetFile> files = conversion.files();
        return switch (asset.classId()) {
            case ClassIds.TEXTURE_2D -> Search.SPINE_ATLASES;
            case ClassIds.SPRITE -> pictures.isBoundLate(asset) ? Search.SPRITE_ATLASES : Search.NONE;
            case ClassIds.ANIMATION_CLIP -> files.isEmpty() ? Search.NONE : Search.SPRITE_ATLASES;
            case ClassIds.MONO_BEHAVIOUR ->
                files.stream().anyMatch(file -> file.extension().equals("csv")) ? Search.TABLES : Search.NONE;
            case ClassIds.GAME_OBJECT, ClassIds.RENDER_SETTINGS ->
                matchesClips && !files.isEmpty() ? Search.CLIPS : Search.NONE;
            default -> Search.NONE;
        };
    }

    private Conversion pick(Asset asset) {
        if (asset.is(Texture.TYPE)) {
            return pictures.texture(asset);
        }
        return switch (asset.classId()) {
            case ClassIds.SPRITE -> pictures.sprite(asset);
            case ClassIds.SPRITE_ATLAS -> pictures.embeddedSprites(asset).orElseGet(() -> other(asset));
            case ClassIds.MESH -> Geometry.mesh(asset, meshFormat);
            case ClassIds.GAME_OBJECT -> prefabs ? geometry.prefab(asset) : other(asset);
            case ClassIds.RENDER_SETTINGS -> scenes ? geometry.scene(asset) : other(asset);
            case ClassIds.TERRAIN_DATA -> terrain(asset);
            case ClassIds.ANIMATION_CLIP -> clip(asset);
            case ClassIds.AUDIO_CLIP -> sound(asset.as(AudioClip.TYPE));
            case ClassIds.TEXT_ASSET -> ImportedFile.text(asset);
            case ClassIds.FONT -> ImportedFile.font(asset);
            case ClassIds.SHADER -> shader(asset.as(Shader.TYPE));
            case ClassIds.MONO_BEHAVIOUR -> script(asset);
            case ClassIds.MATERIAL -> json.convert(asset);
            default -> asset.is(Video.TYPE) ? ImportedFile.video(asset.as(Video.TYPE)) : other(asset);
        };
    }

    private Conversion other(Asset asset) {
        return otherClasses ? json.convert(asset) : NO_STANDARD_FILE;
    }

    private Conversion script(Asset asset) {
        Value value = asset.read();
        AssetFile fields = json.fileOf(asset, value);
        if (!TableCollections.holdsKeys(value)) {
            return CubismMoc.fileIn(value)
                    .map(moc -> new Conversion(List.of(fields, new PlannedFile(CubismMoc.EXTENSION, moc::writeTo)), ""))
                    .orElseGet(() -> Conversion.of(fields));
        }
        List<Asset> tables = collections.tablesOf(asset);
        AssetFile csv = new PlannedFile("csv", out -> TableCollections.writeCsv(value, tables, out));
        return new Conversion(
                List.of(fields, csv), tables.isEmpty() ? "the tables of its locales are not in the build" : "");
    }

    /** Where other classes are written as JSON, so is a terrain, since its model has neither plants nor layers. */
    private Conversion terrain(Asset asset) {
        List<AssetFile> files = new ArrayList<>(other(asset).files());
        geometry.terrain(asset.as(TerrainData.TYPE)).ifPresent(files::add);
        return new Conversion(files, files.isEmpty() ? "the terrain has no heights" : "");
    }

    /** Where other classes are written as JSON, so is a clip, whether or not its pictures can be made. */
    private Conversion clip(Asset asset) {
        if (!otherClasses) {
            return pictures.animations(asset.as(AnimationClip.TYPE));
        }
        List<AssetFile> files = new ArrayList<>(json.convert(asset).files());
        try {
            Conversion animations = pictures.animations(asset.as(AnimationClip.TYPE));
            files.addAll(animations.files());
            return new Conversion(files, animations.files().isEmpty() ? "" : animations.note());
        } catch (UnbundleException e) {
            return new Conversion(files, "it has no animated PNG: " + e.reason());
        }
    }

    private Conversion sound(AudioClip clip) {
        if (clip.data().size() == 0) {
            return Conversion.skipped("the clip has no samples");
        }
        Sound sound = Sounds.of(clip, vorbisHeaders);
        return new Conversion(
                List.of(new PlannedFile(sound.extension(), sound::writeTo)),
                sound.note().orElse(""),
                sound.remedy());
    }

    private static Conversion shader(Shader shader) {
        AtomicFile.Content content = out -> {
            Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
            ShaderLab.write(shader, text);
            text.flush();
        };
        return Conversion.of(new PlannedFile("shader", "", content, PlannedFile.Recipe.of(shader.asset())));
    }
}
