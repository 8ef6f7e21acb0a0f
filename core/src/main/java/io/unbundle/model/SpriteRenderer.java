package io.unbundle.model;

import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;

/** How a component draws one sprite. The same object as a {@link Renderer} has its materials and its sorting. */
public final class SpriteRenderer extends Model {
    /** Selects objects of this class. */
    public static final AssetType<SpriteRenderer> TYPE = AssetType.of(SpriteRenderer::new, ClassIds.SPRITE_RENDERER);

    /** How the sprite is brought to the renderer's size. Its borders keep their width. */
    public enum DrawMode {
        /** It keeps its own size. */
        SIMPLE,
        /** Its middle is stretched. */
        SLICED,
        /** Its middle is repeated, and the last tile is cut off. */
        TILED,
        /** Its middle is repeated, and stretched so that all tiles are whole. */
        ADAPTIVE
    }

    private SpriteRenderer(Asset asset) {
        super(asset);
    }

    /** Returns the reference to its sprite, which may be null. */
    public Value spriteSlot() {
        return value().get("m_Sprite");
    }

    /** Returns its tint as r, g, b and a. */
    public float[] color() {
        return vector(value().get("m_Color"), 4);
    }

    /** Tells whether left and right are swapped, about the pivot. */
    public boolean flipsX() {
        return flag("m_FlipX");
    }

    /** Tells whether top and bottom are swapped, about the pivot. */
    public boolean flipsY() {
        return flag("m_FlipY");
    }

    /** Returns how it fills its size. */
    public DrawMode drawMode() {
        return switch (integer("m_DrawMode", 0)) {
            case 1 -> DrawMode.SLICED;
            case 2 -> integer("m_SpriteTileMode", 0) == 0 ? DrawMode.TILED : DrawMode.ADAPTIVE;
            default -> DrawMode.SIMPLE;
        };
    }

    /** Returns its width and height in units, unless it is {@link DrawMode#SIMPLE}. */
    public float[] size() {
        return field("m_Size").map(size -> vector(size, 2)).orElse(new float[] {1, 1});
    }

    /** Returns how far {@link DrawMode#ADAPTIVE} stretches its tiles before it adds one, from 0 to 1. */
    public float stretchLimit() {
        return number("m_AdaptiveModeThreshold", 0.5f);
    }
}
