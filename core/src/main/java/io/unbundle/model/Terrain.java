package io.unbundle.model;

import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;

/**
 * The component that draws a {@link TerrainData}. Its corner is at the transform's position in the world, and it takes
 * no rotation or scale from the hierarchy.
 */
public final class Terrain extends Model {
    /** Selects objects of this class. */
    public static final AssetType<Terrain> TYPE = AssetType.of(Terrain::new, ClassIds.TERRAIN);

    private Terrain(Asset asset) {
        super(asset);
    }

    /** Returns the reference to its {@link TerrainData}. */
    public Value dataSlot() {
        return value().get("m_TerrainData");
    }

    /** Tells whether it is enabled and set to draw its ground. */
    public boolean drawsGround() {
        return value().get("m_Enabled").asBoolean()
                && field("m_DrawHeightmap").map(Value::asBoolean).orElse(true);
    }

    /** Tells whether its material is one of URP's or HDRP's, which apply {@link TerrainLayer#tint}. */
    public boolean tintsLayers() {
        return follow("m_MaterialTemplate", Material.TYPE)
                .filter(material -> material.floats().containsKey("_EnableHeightBlend"))
                .isPresent();
    }
}
