package io.unbundle.edit.picture;

import io.unbundle.edit.picture.TextureUsers.Use;
import io.unbundle.model.Sprite;
import io.unbundle.model.SpritePlacement;
import io.unbundle.model.Texture;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Scales sprites with their texture, so that they keep their size in the world. Meshes, bones and physics shapes are
 * in units, and texture coordinates in shares of the sides, so they all stay.
 *
 * <p>A sprite's measures hold for all pages and variants of its atlas, and it may lie in any bundle. So there only the
 * page's {@code downscaleMultiplier} changes, as in Unity's own variants. The player takes one above 1 too.
 */
final class SpriteScaler {
    private static final String MULTIPLIER = "downscaleMultiplier";
    private static final String ENTRIES = "m_RenderDataMap";

    /** Rectangles are floats, and those of a variant atlas are scaled too. */
    private static final double SLACK = 0.5;

    /** The factors that have been applied, by {@link Use#id}. */
    private final Map<List<Object>, Factor> applied = new HashMap<>();

    private final Set<Asset> textures = new HashSet<>();
    private final Set<Asset> untrimmed = new HashSet<>();

    /** The factors of the sides differ by rounding, and that of lengths lies between them. */
    private record Factor(double x, double y, double length) {
        static final Factor ONE = new Factor(1, 1, 1);

        /** Sprites are measured in the texture as it was before mip levels were stripped, and a new one has all. */
        static Factor of(Asset texture, PictureSize size) {
            PictureSize old = PictureSize.of(texture);
            double stripped = size.equals(old) ? 1 : Texture.peek(texture).scale();
            return new Factor(
                    stripped * size.width() / old.width(),
                    stripped * size.height() / old.height(),
                    stripped * size.over(old));
        }

        Factor over(Factor other) {
            return new Factor(x / other.x, y / other.y, length / other.length);
        }
    }

    boolean hasScaledFor(Asset texture) {
        return textures.contains(texture);
    }

    /** Tells whether the user has given a sprite a place of their own, which then stays. */
    boolean wasMoved(Use use, Value owner) {
        if (applied.containsKey(use.id()) || untrimmed.contains(use.owner())) {
            return false;
        }
        return !exists(use, owner) || !marksOf(placeIn(owner, use)).equals(marksOf(use.place()));
    }

    /** Tells whether such a place is still on the texture, and reaches over the edge of a new size. */
    static boolean liesOutside(Use use, Value owner, PictureSize size) {
        if (!exists(use, owner)) {
            return false;
        }
        SpritePlacement place = placeIn(owner, use);
        float[] rect = place.rect();
        return place.textureSlot().equals(use.place().textureSlot())
                && (place.scale() * (rect[0] + rect[2]) > size.width() + SLACK
                        || place.scale() * (rect[1] + rect[3]) > size.height() + SLACK);
    }

    private static boolean exists(Use use, Value owner) {
        return use.owner().is(Sprite.TYPE) || use.index() < owner.get(ENTRIES).size();
    }

    private static SpritePlacement placeIn(Value owner, Use use) {
        return new SpritePlacement(
                use.owner(),
                use.owner().is(Sprite.TYPE)
                        ? owner.get("m_RD")
                        : owner.get(ENTRIES).get(use.index()).get(1));
    }

    private static List<Object> marksOf(SpritePlacement place) {
        return List.of(place.textureSlot(), Arrays.toString(place.rect()), place.scale());
    }

    /** Returns the fields of a sprite or atlas with some of its uses fitted to a texture's new size. */
    Value scale(Value owner, List<Use> uses, Asset texture, PictureSize size) {
        Factor wanted = Factor.of(texture, size);
        textures.add(texture);
        Asset asset = uses.get(0).owner();
        if (asset.is(Sprite.TYPE)) {
            Factor factor = advance(uses.get(0), wanted);
            return asset.as(Sprite.TYPE).isInAtlas()
                    ? owner.with("m_RD", multiplied(placeIn(owner, uses.get(0)), factor))
                    : scaled(owner, factor);
        }
        List<Value> pairs = new ArrayList<>(owner.get(ENTRIES).elements());
        for (Use use : uses) {
            Value pair = pairs.get(use.index());
            pairs.set(use.index(), pair.with("second", multiplied(placeIn(owner, use), advance(use, wanted))));
        }
        return owner.with(ENTRIES, pairs);
    }

    private Factor advance(Use use, Factor wanted) {
        Factor rest = wanted.over(applied.getOrDefault(use.id(), Factor.ONE));
        applied.put(use.id(), wanted);
        return rest;
    }

    private static Value multiplied(SpritePlacement place, Factor factor) {
        return place.value().with(MULTIPLIER, (float) (place.scale() * factor.length));
    }

    private static Value scaled(Value sprite, Factor factor) {
        Value data = sprite.get("m_RD");
        Value result = sprite.with(
                "m_PixelsToUnits", (float) (sprite.get("m_PixelsToUnits").asFloat() * factor.length));
        for (String field : List.of("m_Rect", "m_Offset", "m_Border")) {
            result = times(result, field, factor.x, factor.y);
        }
        data = times(times(data, "textureRect", factor.x, factor.y), "textureRectOffset", factor.x, factor.y);
        // It is -1, -1 for a sprite that no packer has placed.
        if (data.find("atlasRectOffset")
                .filter(offset -> offset.get("x").asFloat() != -1)
                .isPresent()) {
            data = times(data, "atlasRectOffset", factor.x, factor.y);
        }
        // From this the player computes a mesh's texture coordinates: a scale and an offset for x, and then for y.
        return result.with("m_RD", times(data, "uvTransform", factor.x, factor.x, factor.y, factor.y));
    }

    /** Multiplies the floats of a field, if the release has it, by factors that repeat. */
    private static Value times(Value struct, String field, double... factors) {
        if (!struct.has(field)) {
            return struct;
        }
        float[] numbers = struct.get(field).asFloats();
        return struct.with(
                field,
                IntStream.range(0, numbers.length)
                        .mapToObj(i -> (float) (numbers[i] * factors[i % factors.length]))
                        .toList());
    }

    boolean hasUntrimmed(Asset sprite) {
        return untrimmed.contains(sprite);
    }

    /** Returns a sprite's fields with its trimmed margin in its texture rectangle again, at whatever scale it has. */
    Value untrim(Asset asset, Value sprite) {
        float[] cut = sprite.at("m_RD.textureRect").asFloats();
        float[] trim = sprite.at("m_RD.textureRectOffset").asFloats();
        float[] whole = sprite.get("m_Rect").asFloats();
        untrimmed.add(asset);
        return sprite.with(
                        "m_RD.textureRect",
                        List.of(Math.max(0, cut[0] - trim[0]), Math.max(0, cut[1] - trim[1]), whole[2], whole[3]))
                .with("m_RD.textureRectOffset", List.of(0, 0));
    }
}
