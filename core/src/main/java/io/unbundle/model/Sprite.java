package io.unbundle.model;

import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;
import java.util.List;
import java.util.Optional;

/** A part of a texture, with a pivot and an outline. Measures are in pixels from the lower left. */
public final class Sprite extends Model {
    /** Selects objects of this class. */
    public static final AssetType<Sprite> TYPE = AssetType.of(Sprite::new, ClassIds.SPRITE);

    private Sprite(Asset asset) {
        super(asset);
    }

    /** Returns x, y, width and height in the picture that it was imported from. */
    public float[] rect() {
        Value rect = value().get("m_Rect");
        return new float[] {
            rect.get("x").asFloat(),
            rect.get("y").asFloat(),
            rect.get("width").asFloat(),
            rect.get("height").asFloat()
        };
    }

    /** Returns x and y of its origin, from the corner of {@link #rect}. */
    public float[] pivot() {
        // Unlike m_Pivot, the offset from the centre is there in every release.
        Value offset = value().get("m_Offset");
        float[] rect = rect();
        return new float[] {
            rect[2] / 2 + offset.get("x").asFloat(),
            rect[3] / 2 + offset.get("y").asFloat()
        };
    }

    /** Returns the left, bottom, right and top borders, which keep their size when it is sliced. */
    public float[] border() {
        return value().find("m_Border").map(Value::asFloats).orElse(new float[4]);
    }

    /** Returns how many of its pixels make one unit of the world. */
    public float pixelsPerUnit() {
        return value().get("m_PixelsToUnits").asFloat();
    }

    /** Finds the SpriteAtlas that it points at, without reading it. */
    public Optional<Asset> atlas() {
        return target("m_SpriteAtlas").filter(atlas -> atlas.is(SpriteAtlas.TYPE));
    }

    /** Returns the tags by which the game asks for an atlas that is loaded separately. */
    public List<String> atlasTags() {
        return value().find("m_AtlasTags").map(Value::asStrings).orElse(List.of());
    }

    /** Tells whether it takes its place from a SpriteAtlas, whether or not the build has that. */
    public boolean isInAtlas() {
        return !atlasTags().isEmpty()
                || value().find("m_SpriteAtlas")
                        .filter(pointer -> !pointer.asReference().isNull())
                        .isPresent();
    }

    /** Returns its own place in a texture. If an atlas has packed it, {@link SpriteAtlas#placementOf} counts. */
    public SpritePlacement placement() {
        return new SpritePlacement(asset(), value().get("m_RD"));
    }

    /** Tells whether the build lacks the texture that it was imported from, as it was packed into an atlas. */
    public boolean isPacked() {
        return placement().textureSlot().isNull() || placement().isPacked();
    }

    /** Finds the texture that holds its pixels: a page of {@link #atlas}, which this reads, or else its own. */
    public Optional<Asset> texture() {
        return atlas().flatMap(atlas -> atlas.as(SpriteAtlas.TYPE).placementOf(this))
                .flatMap(place -> place.owner().resolve(place.textureSlot()))
                .or(() -> asset().resolve(placement().textureSlot()));
    }
}
