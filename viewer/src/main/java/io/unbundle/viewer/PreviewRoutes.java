package io.unbundle.viewer;

import io.unbundle.analysis.page.PageJson;
import io.unbundle.export.extract.Conversion;
import io.unbundle.export.extract.Converter;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.image.StoredSprite;
import io.unbundle.export.image.StoredTexture;
import io.unbundle.export.image.Textures;
import io.unbundle.export.mesh.Meshes;
import io.unbundle.export.mesh.Prefabs;
import io.unbundle.export.ui.Frames;
import io.unbundle.io.ByteSource;
import io.unbundle.model.AnimationClip;
import io.unbundle.model.ClassIds;
import io.unbundle.model.GameObject;
import io.unbundle.model.Material;
import io.unbundle.model.SpriteAtlas;
import io.unbundle.model.TextAsset;
import io.unbundle.model.Video;
import io.unbundle.serialized.Asset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;

/** What the page needs to know of an object before it asks for pixels, a model or a file. */
record PreviewRoutes(Shown shown, Sprites sprites, Converter converter) {
    private static final int MOST_TEXT = 1 << 20;
    private static final int MOST_BYTES = 1 << 14;

    void addTo(RouteTable routes) {
        routes.get("preview", routes.decoding(RouteTable.json(this::preview)));
    }

    PageJson preview(Call call) {
        Asset asset = shown.asset(call);
        if (Textures.isTexture(asset)) {
            return texture(Textures.open(asset));
        }
        return switch (asset.classId()) {
            case ClassIds.SPRITE ->
                sprites.open(asset).map(this::sprite).orElse(none("the sprite has no texture or no area"));
            case ClassIds.ANIMATION_CLIP ->
                PageJson.of("kind", "clip")
                        .and(
                                "swapsSprites",
                                !sprites.animationsOf(asset.as(AnimationClip.TYPE))
                                        .isEmpty());
            case ClassIds.SPRITE_ATLAS -> atlas(asset.as(SpriteAtlas.TYPE));
            case ClassIds.MATERIAL -> material(asset.as(Material.TYPE));
            case ClassIds.MESH -> Meshes.isEmpty(asset) ? none("the mesh is empty") : PageJson.of("kind", "model");
            case ClassIds.TERRAIN_DATA -> PageJson.of("kind", "model");
            case ClassIds.GAME_OBJECT -> gameObject(asset.as(GameObject.TYPE));
            case ClassIds.TEXT_ASSET -> text(asset.as(TextAsset.TYPE));
            case ClassIds.AUDIO_CLIP -> file("audio", asset);
            case ClassIds.FONT -> file("font", asset);
            default -> asset.is(Video.TYPE) ? file("video", asset) : PageJson.of("kind", "none");
        };
    }

    private static PageJson none(String reason) {
        return PageJson.of("kind", "none").and("reason", reason);
    }

    private static PageJson texture(StoredTexture texture) {
        return texture.isEmpty()
                ? none("the texture is empty")
                : PageJson.of("kind", "texture")
                        .and("width", texture.width())
                        .and("height", texture.height())
                        .and("mips", texture.mipCount())
                        .and("faces", texture.faceCount())
                        .and("layers", texture.layerCount());
    }

    private PageJson sprite(StoredSprite sprite) {
        return PageJson.of("kind", "sprite")
                .and("texture", shown.link(sprite.texture()))
                .and("area", sprite.area());
    }

    private PageJson atlas(SpriteAtlas atlas) {
        List<PageJson> pages = atlas.placements().stream()
                .flatMap(place -> atlas.asset().resolve(place.textureSlot()).stream())
                .distinct()
                .map(shown::link)
                .toList();
        return PageJson.of("kind", "parts").and("textures", pages);
    }

    private PageJson material(Material material) {
        return PageJson.of("kind", "parts")
                .and("shader", material.shader().map(shown::link).orElse(null))
                .and("keywords", material.keywords())
                .andEach(
                        "textures",
                        material.textures().entrySet(),
                        slot -> shown.link(slot.getValue()).and("slot", slot.getKey()));
    }

    private PageJson gameObject(GameObject object) {
        return PageJson.of("kind", "gameObject")
                .and("draws", !Prefabs.isEmpty(object) || Frames.hasUi(object))
                .and(
                        "parent",
                        object.parent().map(GameObject::asset).map(shown::link).orElse(null))
                .andEach("components", object.components(), this::component);
    }

    private PageJson component(Asset component) {
        String script = shown.listing().describe(component).script();
        return shown.link(component, script.isEmpty() ? component.type() : script);
    }

    private static PageJson text(TextAsset text) {
        ByteSource bytes = text.data();
        String start = new String(bytes.head(MOST_TEXT), StandardCharsets.UTF_8);
        return text.isText() && start.indexOf('\0') < 0
                ? PageJson.of("kind", "text").and("text", start).and("isCut", bytes.size() > MOST_TEXT)
                : PageJson.of("kind", "bytes")
                        .and("hex", HexFormat.of().formatHex(bytes.head(MOST_BYTES)))
                        .and("isCut", bytes.size() > MOST_BYTES);
    }

    /** A note on a file says why no player can open it. */
    private PageJson file(String kind, Asset asset) {
        Conversion conversion = converter.convert(asset);
        return conversion.note().isEmpty()
                ? PageJson.of("kind", kind)
                : none(shown.wording().of(conversion.note(), conversion.remedy()));
    }
}
