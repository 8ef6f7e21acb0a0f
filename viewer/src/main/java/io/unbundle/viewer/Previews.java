package io.unbundle.viewer;

import io.unbundle.Address;
import io.unbundle.analysis.listing.ListedObject;
import io.unbundle.analysis.page.Json;
import io.unbundle.analysis.page.Parts;
import io.unbundle.export.extract.Conversion;
import io.unbundle.export.extract.Converter;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.image.StoredSprite;
import io.unbundle.export.image.StoredTexture;
import io.unbundle.export.image.Textures;
import io.unbundle.export.mesh.Meshes;
import io.unbundle.export.mesh.Prefabs;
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

/** What an object is, and what the page needs to know before it asks for pixels, a model or a file. */
record Previews(Shown shown, Sprites sprites, Converter converter) {
    private static final int MOST_TEXT = 1 << 20;
    private static final int MOST_BYTES = 1 << 14;

    /** This never fails for a damaged object, so that its panel can say what it is. */
    Json facts(Call call) {
        Asset asset = shown.asset(call);
        ListedObject object = shown.listing().withAllDetails().describe(asset);
        return shown.link(asset, Parts.nameOf(object))
                .and("path", object.container())
                .and("script", object.script())
                .and("details", Parts.detailsOf(object))
                .and("size", asset.size() + object.streamSize())
                .and("id", asset.id())
                .and(
                        "address",
                        shown.build().addressOf(asset).map(Address::address).orElse(null));
    }

    Json preview(Call call) {
        Asset asset = shown.asset(call);
        if (Textures.isTexture(asset)) {
            return texture(Textures.open(asset));
        }
        return switch (asset.classId()) {
            case ClassIds.SPRITE ->
                sprites.open(asset).map(this::sprite).orElse(none("the sprite has no texture or no area"));
            case ClassIds.ANIMATION_CLIP ->
                Json.of(
                        "kind",
                        sprites.animationsOf(asset.as(AnimationClip.TYPE)).isEmpty() ? "none" : "flipbook");
            case ClassIds.SPRITE_ATLAS -> atlas(asset.as(SpriteAtlas.TYPE));
            case ClassIds.MATERIAL -> material(asset.as(Material.TYPE));
            case ClassIds.MESH -> Meshes.isEmpty(asset) ? none("the mesh is empty") : Json.of("kind", "model");
            case ClassIds.TERRAIN_DATA -> Json.of("kind", "model");
            case ClassIds.GAME_OBJECT -> gameObject(asset.as(GameObject.TYPE));
            case ClassIds.TEXT_ASSET -> text(asset.as(TextAsset.TYPE));
            case ClassIds.AUDIO_CLIP -> file("audio", asset);
            case ClassIds.FONT -> file("font", asset);
            default -> asset.is(Video.TYPE) ? file("video", asset) : Json.of("kind", "none");
        };
    }

    private static Json none(String reason) {
        return Json.of("kind", "none").and("reason", reason);
    }

    private static Json texture(StoredTexture texture) {
        return texture.isEmpty()
                ? none("the texture is empty")
                : Json.of("kind", "texture")
                        .and("width", texture.width())
                        .and("height", texture.height())
                        .and("mips", texture.mipCount())
                        .and("faces", texture.faceCount())
                        .and("layers", texture.layerCount());
    }

    private Json sprite(StoredSprite sprite) {
        return Json.of("kind", "sprite")
                .and("texture", shown.link(sprite.texture()))
                .and("area", sprite.area());
    }

    private Json atlas(SpriteAtlas atlas) {
        List<Json> pages = atlas.placements().stream()
                .flatMap(place -> atlas.asset().resolve(place.textureSlot()).stream())
                .distinct()
                .map(shown::link)
                .toList();
        return Json.of("kind", "parts").and("textures", pages);
    }

    private Json material(Material material) {
        return Json.of("kind", "parts")
                .and("shader", material.shader().map(shown::link).orElse(null))
                .and("keywords", material.keywords())
                .andEach(
                        "textures",
                        material.textures().entrySet(),
                        slot -> shown.link(slot.getValue()).and("slot", slot.getKey()));
    }

    private Json gameObject(GameObject object) {
        return Json.of("kind", "gameObject")
                .and("draws", !Prefabs.isEmpty(object))
                .and(
                        "parent",
                        object.parent().map(GameObject::asset).map(shown::link).orElse(null))
                .andEach("components", object.components(), this::component);
    }

    private Json component(Asset component) {
        String script = shown.listing().describe(component).script();
        return shown.link(component, script.isEmpty() ? component.type() : script);
    }

    private static Json text(TextAsset text) {
        ByteSource bytes = text.data();
        String start = new String(bytes.head(MOST_TEXT), StandardCharsets.UTF_8);
        return text.isText() && start.indexOf('\0') < 0
                ? Json.of("kind", "text").and("text", start).and("isCut", bytes.size() > MOST_TEXT)
                : Json.of("kind", "bytes")
                        .and("hex", HexFormat.of().formatHex(bytes.head(MOST_BYTES)))
                        .and("isCut", bytes.size() > MOST_BYTES);
    }

    /** A note on a file says why no player can open it. */
    private Json file(String kind, Asset asset) {
        Conversion conversion = converter.convert(asset);
        return conversion.note().isEmpty()
                ? Json.of("kind", kind)
                : none(shown.wording().of(conversion.note(), conversion.remedy()));
    }
}
