package io.unbundle.export.project;

import io.unbundle.Build;
import io.unbundle.Bundle;
import io.unbundle.Scene;
import io.unbundle.error.UnbundleException;
import io.unbundle.export.extract.AssetFile;
import io.unbundle.export.extract.Converter;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.image.StoredSprite;
import io.unbundle.export.project.Piece.Form;
import io.unbundle.export.yaml.Link;
import io.unbundle.model.AssetBundle;
import io.unbundle.model.ClassIds;
import io.unbundle.model.Font;
import io.unbundle.model.Sprite;
import io.unbundle.model.SpriteAtlas;
import io.unbundle.model.SpritePlacement;
import io.unbundle.model.Texture;
import io.unbundle.model.TextureFormat;
import io.unbundle.model.Video;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Divides the objects of one bundle into pieces. It reads names and a few fields, and no pixels. */
final class ProjectInventory {
    /** What the editor makes again for each build. */
    private static final Set<String> DERIVED = Set.of("""
            AssetBundle AssetBundleManifest PreloadData ResourceManager BuildSettings MonoManager ShaderNameRegistry
            DelayedCallManager RuntimeInitializeOnLoadManager StreamingManager MasterServerInterface AnimationManager
            NotificationManager UnityAdsManager CloudWebServicesManager UnityAnalyticsManager CrashReportManager
            PerformanceReportingManager ContentSummary HaloManager""".split("\\s", -1));

    final List<FilePieces> files = new ArrayList<>();

    /** Objects that lie in the file of another, which may be in another bundle. */
    final List<Part> parts = new ArrayList<>();

    /** The textures that sprites were packed into. */
    final List<Asset> atlasPages = new ArrayList<>();

    final ScriptUses scripts = new ScriptUses();

    private final Build build;
    private final Converter converter;
    private final Sprites sprites;
    private final boolean isPlayer;

    record Part(Asset whole, Asset part) {}

    ProjectInventory(Build build, Converter converter, Sprites sprites, Bundle bundle) {
        this.build = build;
        this.converter = converter;
        this.sprites = sprites;
        isPlayer = bundle.assets().stream().noneMatch(asset -> asset.is(AssetBundle.TYPE));
        for (SerializedFile file : bundle.files()) {
            if (!file.isBuiltIn()) {
                files.add(divide(file, build.sceneOf(file).map(Scene::path)));
            }
        }
    }

    private FilePieces divide(SerializedFile file, Optional<String> scene) {
        FilePieces found = new FilePieces(file);
        List<Asset> wanted = file.assets().stream()
                .filter(asset -> !DERIVED.contains(asset.type()) && isReadable(asset))
                .toList();
        // Before 5.3 the first scene shares its file with the project's settings.
        List<Asset> inScene = wanted.stream()
                .filter(asset ->
                        scene.isPresent() && !SettingsFiles.has(asset) && asset.classId() != ClassIds.MONO_SCRIPT)
                .toList();
        if (inScene.isEmpty()) {
            found.addPrefabs();
        } else {
            found.addScene(scene.orElseThrow(), inScene);
        }
        for (Asset asset : wanted) {
            if (found.pieceOf(asset) == null) {
                build.attempt(asset, () -> pieceOf(asset)).ifPresent(found::add);
            }
            if (asset.classId() == ClassIds.MONO_BEHAVIOUR) {
                scripts.add(asset);
            }
        }
        shareContainers(found.pieces);
        return found;
    }

    /** Asking for the tree of an object without one makes the reason a problem of the build. */
    private boolean isReadable(Asset asset) {
        return asset.hasEngineLayout() || build.attempt(asset, asset::tree).isPresent();
    }

    private Piece pieceOf(Asset asset) {
        Piece piece = new Piece(asset, asset.name(), SettingsFiles.has(asset) ? Form.SETTINGS : Form.TEXT);
        switch (asset.classId()) {
            case ClassIds.MONO_SCRIPT -> piece.form = Form.SCRIPT;
            case ClassIds.SHADER -> piece.form = Form.SHADER;
            case ClassIds.TEXTURE_2D -> piece.form = fitsPng(asset.as(Texture.TYPE)) ? Form.PICTURE : Form.TEXT;
            case ClassIds.SPRITE -> placeSprite(piece);
            case ClassIds.SPRITE_ATLAS -> addPages(asset.as(SpriteAtlas.TYPE));
            case ClassIds.AUDIO_CLIP, ClassIds.TEXT_ASSET -> convert(piece);
            case ClassIds.FONT -> placeFont(piece);
            case ClassIds.ANIMATOR_CONTROLLER -> addParts(asset, "m_StateMachineBehaviours");
            case ClassIds.TERRAIN_DATA -> addParts(asset, "m_SplatDatabase", "m_AlphaTextures");
            case ClassIds.AUDIO_MIXER_GROUP_CONTROLLER, ClassIds.AUDIO_MIXER_SNAPSHOT_CONTROLLER ->
                asset.peek("m_AudioMixer")
                        .flatMap(asset::resolve)
                        .ifPresent(mixer -> parts.add(new Part(mixer, asset)));
            default -> {
                if (asset.is(Video.TYPE)) {
                    convert(piece);
                }
            }
        }
        Optional<Link> builtIn = BuiltIns.copied(asset, piece.name);
        if (builtIn.isPresent()) {
            piece.form = Form.NONE;
            piece.link = builtIn.get();
        }
        return piece;
    }

    /** A texture with no pixels, or with more than 8 bits a channel, stays a text asset. */
    private static boolean fitsPng(Texture texture) {
        return !texture.isEmpty()
                && texture.format().map(TextureFormat::fitsBytes).orElse(true);
    }

    private void placeSprite(Piece piece) {
        Sprite sprite = piece.main.as(Sprite.TYPE);
        if (!sprite.isPacked()) {
            piece.main
                    .resolve(sprite.placement().textureSlot())
                    .ifPresent(sheet -> parts.add(new Part(sheet, piece.main)));
        } else {
            cutOf(piece.main).ifPresent(cut -> {
                piece.form = Form.PICTURE;
                piece.secondaryNames = cut.secondaryNames().stream()
                        .filter(name -> cut.secondary(name).isPresent())
                        .toList();
                addPages(sprite.placement());
            });
        }
    }

    /** A sprite whose atlas is not among the files stays a text asset. */
    private Optional<StoredSprite> cutOf(Asset sprite) {
        try {
            return sprites.open(sprite);
        } catch (UnbundleException e) {
            return Optional.empty();
        }
    }

    /** An atlas that holds its sprites itself keeps its pages, as no other object has their pixels. */
    private void addPages(SpriteAtlas atlas) {
        if (atlas.spriteSlots().isPresent()) {
            for (SpritePlacement place : atlas.placements()) {
                addPages(place);
                place.secondaries().values().forEach(this::addPages);
            }
        }
    }

    private void addPages(SpritePlacement place) {
        place.owner().resolve(place.textureSlot()).ifPresent(atlasPages::add);
        place.alphaSlot().flatMap(place.owner()::resolve).ifPresent(atlasPages::add);
    }

    private void placeFont(Piece piece) {
        convert(piece);
        if (piece.form == Form.IMPORTED) {
            Font font = piece.main.as(Font.TYPE);
            font.material().ifPresent(material -> parts.add(new Part(piece.main, material)));
            font.texture().ifPresent(texture -> parts.add(new Part(piece.main, texture)));
        }
    }

    /** An object without data has no standard file, and stays a text asset. */
    private void convert(Piece piece) {
        for (AssetFile file : converter.convert(piece.main).files()) {
            piece.form = Form.IMPORTED;
            piece.extension = file.extension();
        }
    }

    private void addParts(Asset whole, String... list) {
        for (Value reference : whole.peek(list).map(Value::elements).orElse(List.of())) {
            whole.resolve(reference).ifPresent(part -> parts.add(new Part(whole, part)));
        }
    }

    private void shareContainers(List<Piece> pieces) {
        Map<String, List<Piece>> byPath = new LinkedHashMap<>();
        for (Piece piece : pieces) {
            if (piece.form != Form.SCENE && !piece.main.container().isEmpty()) {
                piece.container = piece.main.container();
                piece.isResource = isPlayer;
                byPath.computeIfAbsent(piece.container.toLowerCase(Locale.ROOT), path -> new ArrayList<>())
                        .add(piece);
            }
        }
        for (List<Piece> sharers : byPath.values()) {
            sharers.sort(Comparator.comparing((Piece piece) -> piece.main.isSubAsset())
                    .thenComparing(piece -> !ProjectPaths.isNamedAsItsFile(piece)));
            Piece first = sharers.get(0);
            // A sprite with a file of its own takes that file's name, so it cannot stand for its sheet.
            first.isSubAsset = first.main.is(Sprite.TYPE) && !ProjectPaths.isNamedAsItsFile(first);
            for (Piece other : sharers.subList(1, sharers.size())) {
                // Resources have no extensions, so files of several kinds can share a path.
                other.isSubAsset = !(other.isResource && ProjectPaths.isNamedAsItsFile(other));
                if (other.isSubAsset && holdsSubAssets(first)) {
                    parts.add(new Part(first.main, other.main));
                }
            }
        }
    }

    private static boolean holdsSubAssets(Piece piece) {
        String extension = AssetKinds.textExtension(piece.main.type(), piece.container);
        return piece.form == Form.TEXT
                && (piece.main.classId() == ClassIds.MONO_BEHAVIOUR
                        || extension.equalsIgnoreCase(AssetKinds.extensionOf(piece.container)));
    }
}
