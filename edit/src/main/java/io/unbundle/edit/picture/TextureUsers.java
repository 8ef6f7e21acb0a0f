package io.unbundle.edit.picture;

import io.unbundle.Build;
import io.unbundle.export.image.SpriteArea;
import io.unbundle.export.image.Sprites;
import io.unbundle.internal.Lazy;
import io.unbundle.model.Sprite;
import io.unbundle.model.SpriteAtlas;
import io.unbundle.model.SpritePlacement;
import io.unbundle.ondisk.Referrer;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Reference;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the sprites and atlases that name a texture, as they were built. Each file is searched once. */
final class TextureUsers {
    static final String COLOUR = "texture";
    static final String ALPHA = "alphaTexture";

    private final Build build;
    private final Sprites sprites;
    private final Map<SerializedFile, Map<Role, List<Use>>> byFile = new HashMap<>();
    private final Lazy<Map<String, List<Asset>>> spritesByKey = new Lazy<>(this::indexSprites);

    /**
     * The render data of a sprite, or one entry of an atlas.
     *
     * @param key what binds such an entry to its sprite
     */
    record Use(SpritePlacement place, int index, String key) {
        static Use of(Asset sprite) {
            return new Use(sprite.as(Sprite.TYPE).placement(), 0, "");
        }

        Asset owner() {
            return place.owner();
        }

        /** Tells it from all others, however often it is read. */
        List<Object> id() {
            return List.of(owner(), index);
        }
    }

    private record Role(String field, Reference texture) {}

    TextureUsers(Build build) {
        this.build = build;
        sprites = new Sprites(build);
    }

    Sprites sprites() {
        return sprites;
    }

    /** Returns the uses in the opened files that have a texture in some field. */
    List<Use> of(Asset texture, String field) {
        return in(Referrer.allOf(build), texture, field);
    }

    /** Does the same for some files, which may be of another build. */
    List<Use> in(List<Referrer> referrers, Asset texture, String field) {
        List<Use> uses = new ArrayList<>();
        for (Referrer referrer : referrers) {
            SerializedFile file = referrer.file();
            for (Reference name : referrer.referencesTo(texture)) {
                Map<Role, List<Use>> index =
                        referrer.opened() ? byFile.computeIfAbsent(file, TextureUsers::index) : index(file);
                uses.addAll(index.getOrDefault(new Role(field, name), List.of()));
            }
        }
        return uses;
    }

    private static Map<Role, List<Use>> index(SerializedFile file) {
        List<Use> uses = new ArrayList<>();
        for (Asset asset : file.assets()) {
            if (asset.is(Sprite.TYPE)) {
                uses.add(Use.of(asset));
            } else if (asset.is(SpriteAtlas.TYPE)) {
                int index = 0;
                for (Value pair : asset.read().get("m_RenderDataMap")) {
                    SpritePlacement place = new SpritePlacement(asset, pair.get(1));
                    uses.add(new Use(place, index++, pair.get(0).toJson()));
                }
            }
        }
        Map<Role, List<Use>> byRole = new HashMap<>();
        for (Use use : uses) {
            for (String field : List.of(COLOUR, ALPHA)) {
                Optional<Reference> texture = use.place.value().find(field).map(Value::asReference);
                if (texture.isPresent() && !texture.get().isNull()) {
                    byRole.computeIfAbsent(new Role(field, texture.get()), role -> new ArrayList<>())
                            .add(use);
                }
            }
        }
        return byRole;
    }

    /** Returns the opened sprites that take their place from an opened use. An atlas may have none or several. */
    List<Asset> spritesOf(Use use) {
        if (use.owner().is(Sprite.TYPE)) {
            return List.of(use.owner());
        }
        boolean isVariant = use.owner().peek("m_IsVariant").orElseThrow().asBoolean();
        // A sprite that two bundles hold has an atlas in each.
        return spritesByKey.get().getOrDefault(use.key, List.of()).stream()
                .filter(sprite -> sprite.as(Sprite.TYPE).isInAtlas())
                .filter(sprite -> isVariant
                        || sprites.open(sprite).stream()
                                .anyMatch(stored -> stored.sources().contains(use.owner())))
                .toList();
    }

    /** Finds the pixels of one of those, unless it is diced or has none. */
    Optional<SpriteArea> areaOf(Use use, Asset sprite) {
        return sprites.open(sprite)
                .flatMap(stored ->
                        use.owner().equals(sprite) ? sprites.areaOf(sprite) : sprites.areaIn(use.owner(), sprite));
    }

    private Map<String, List<Asset>> indexSprites() {
        Map<String, List<Asset>> byKey = new HashMap<>();
        build.map(
                asset -> asset.is(Sprite.TYPE),
                sprite -> sprite.peek("m_RenderDataKey").map(Value::toJson),
                (sprite, key) -> key.ifPresent(known -> byKey.computeIfAbsent(known, absent -> new ArrayList<>())
                        .add(sprite)));
        return byKey;
    }
}
