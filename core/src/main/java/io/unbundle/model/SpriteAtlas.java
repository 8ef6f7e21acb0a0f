package io.unbundle.model;

import io.unbundle.internal.Lazy;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Textures that sprites were packed into, and the place of each sprite in them. */
public final class SpriteAtlas extends Model {
    /** Selects objects of this class. */
    public static final AssetType<SpriteAtlas> TYPE = AssetType.of(SpriteAtlas::new, ClassIds.SPRITE_ATLAS);

    private final Lazy<Map<Key, Value>> byKey = new Lazy<>(this::index);

    /** The GUID of a sprite's source file, and its id in that file. */
    private record Key(List<Integer> guid, long id) {
        static Key of(Value pair) {
            return new Key(
                    Arrays.stream(pair.get(0).asInts()).boxed().toList(),
                    pair.get(1).asLong());
        }
    }

    private SpriteAtlas(Asset asset) {
        super(asset);
    }

    /** Returns the name that is among the {@link Sprite#atlasTags} of its sprites. */
    public String tag() {
        return value().get("m_Tag").asString();
    }

    /** Tells whether it is a scaled copy of a master atlas. */
    public boolean isVariant() {
        return value().get("m_IsVariant").asBoolean();
    }

    /** Returns the references to its sprites. From Unity 6000.6 it may hold its sprites itself, and has none. */
    public Optional<Value> spriteSlots() {
        return field("m_PackedSprites");
    }

    /** Returns the place of each packed sprite, in stored order. */
    public List<SpritePlacement> placements() {
        return value().get("m_RenderDataMap").stream()
                .map(pair -> new SpritePlacement(asset(), pair.get(1)))
                .toList();
    }

    /** Returns the place of one sprite, if it is packed here. */
    public Optional<SpritePlacement> placementOf(Sprite sprite) {
        return Optional.ofNullable(byKey.get().get(Key.of(sprite.value().get("m_RenderDataKey"))))
                .map(data -> new SpritePlacement(asset(), data));
    }

    private Map<Key, Value> index() {
        Map<Key, Value> entries = new HashMap<>();
        for (Value pair : value().get("m_RenderDataMap")) {
            entries.putIfAbsent(Key.of(pair.get(0)), pair.get(1));
        }
        return entries;
    }
}
