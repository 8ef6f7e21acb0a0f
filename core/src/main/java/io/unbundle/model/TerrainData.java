package io.unbundle.model;

import io.unbundle.guard.CopyCost;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The ground of a {@link Terrain}: its heights, the layers that are painted on it, and its plants. */
public final class TerrainData extends Model {
    /** Selects objects of this class. */
    public static final AssetType<TerrainData> TYPE = AssetType.of(TerrainData::new, ClassIds.TERRAIN_DATA);

    private TerrainData(Asset asset) {
        super(asset, asset.read());
    }

    /** Returns the number of heights along each side, without decoding them. It is 0 if there are none. */
    public int resolution() {
        return asset().locating(() -> Heightmap.resolutionOf(value().get("m_Heightmap")));
    }

    /**
     * Decodes its heights and holes.
     *
     * @param step 1 for every height, 2 for every second along each side, and so on; it must divide the cells of a side
     * @throws IllegalArgumentException if the step does not divide them
     */
    public Heightmap heightmap(int step) {
        return asset().locating(() -> new Heightmap(asset(), value().get("m_Heightmap"), step));
    }

    /**
     * Reads its layers in the order of their weights. One that the build lacks is empty.
     *
     * @param resolver finds the target of an object's reference, as {@link Asset#resolve(Value)} does
     */
    public List<Optional<TerrainLayer>> layers(BiFunction<Asset, Value, Optional<Asset>> resolver) {
        Value splats = splats();
        if (splats.has("m_Splats")) {
            return splats.get("m_Splats").stream()
                    .map(prototype -> Optional.of(new TerrainLayer(asset(), prototype)))
                    .toList();
        }
        return splats.get("m_TerrainLayers").stream()
                .map(reference -> resolver.apply(asset(), reference)
                        .filter(layer -> layer.classId() == ClassIds.TERRAIN_LAYER)
                        .map(layer -> new TerrainLayer(layer, layer.read())))
                .toList();
    }

    /**
     * Returns the references to the textures that weigh its layers: the first four in red, green, blue and alpha of the
     * first, and so on. U runs along X and V along Z, and the outer pixels have their centres on the terrain's edges.
     */
    public List<Value> alphaMapSlots() {
        return splats().get("m_AlphaTextures").elements();
    }

    /** Returns the number of its trees. */
    public int treeCount() {
        return value().at("m_DetailDatabase.m_TreeInstances").size();
    }

    /** Tells whether grass or other details are painted on it. */
    public boolean hasDetails() {
        return value().at("m_DetailDatabase.m_Patches").stream()
                .anyMatch(patch -> patch.get("layerIndices").size() > 0);
    }

    private Value splats() {
        return CopyCost.check(value().get("m_SplatDatabase"), asset().limits());
    }
}
