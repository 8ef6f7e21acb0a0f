package io.unbundle.export.mesh;

import io.unbundle.model.Heightmap;
import io.unbundle.model.Terrain;
import io.unbundle.model.TerrainData;
import io.unbundle.serialized.Asset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Stores terrains as meshes with one texture each. The more a file has, the coarser each may get. */
final class TerrainWriter {
    private static final int LARGEST_PICTURE = 2048;
    private static final int SMALLEST_PICTURE = 256;
    private static final int PIXELS_A_FILE = 4 * LARGEST_PICTURE * LARGEST_PICTURE;

    private final Glb glb;
    private final long cellsEach;
    private final int pictureSide;
    private final Map<List<Object>, Optional<Integer>> meshes = new HashMap<>();

    /** Makes room for a number of terrains, which share a number of cells. */
    TerrainWriter(Glb glb, int count, int cells) {
        this.glb = glb;
        cellsEach = cells / Math.max(1, count);
        int share = (int) Math.sqrt((double) PIXELS_A_FILE / Math.max(1, count));
        pictureSide = Math.max(SMALLEST_PICTURE, Math.min(LARGEST_PICTURE, Integer.highestOneBit(share)));
    }

    /** Returns the index of a component's mesh, unless it has no ground or that cannot be read. */
    Optional<Integer> meshOf(Terrain terrain) {
        boolean tinted =
                glb.omissions.attempt(terrain.asset(), terrain::tintsLayers).orElse(false);
        return glb.omissions
                .follow(terrain.asset(), terrain.dataSlot(), "TerrainData")
                .filter(data -> data.is(TerrainData.TYPE))
                .flatMap(data -> meshes.computeIfAbsent(List.of(data, tinted), absent -> read(data, tinted)));
    }

    private Optional<Integer> read(Asset data, boolean tinted) {
        return glb.omissions
                .attempt(data, () -> store(data.as(TerrainData.TYPE), tinted))
                .flatMap(mesh -> mesh);
    }

    Optional<Integer> store(TerrainData data, boolean tinted) {
        if (data.resolution() == 0) {
            return Optional.empty();
        }
        Heightmap map = data.heightmap(stepFor(data));
        notePlants(data);
        if (map.solidCells() == 0) {
            return Optional.empty();
        }
        int cells = map.resolution() - 1;
        JsonObject surface = new JsonObject().put("metallicFactor", 0);
        new TerrainPaint(glb, data, cells * map.spacingX(), cells * map.spacingZ())
                .blend(pictureSide, tinted)
                .ifPresent(picture -> surface.put(
                        "baseColorTexture", new JsonObject().put("index", glb.textures.clamped(data.name(), picture))));
        JsonObject material = new JsonObject().put("name", data.name()).put("pbrMetallicRoughness", surface);
        JsonObject mesh = new JsonObject().put("name", data.name());
        mesh.append("primitives", new TerrainGrid(map).store(glb).put("material", glb.add("materials", material)));
        return Optional.of(glb.add("meshes", mesh));
    }

    private int stepFor(TerrainData data) {
        long all = data.resolution() - 1L;
        long kept = all;
        while (kept * kept > cellsEach && kept % 2 == 0) {
            kept /= 2;
        }
        if (kept < all) {
            glb.omissions.add(
                    "terrain " + data.name() + " has " + (kept + 1) + " of its " + (all + 1) + " heights a side");
        }
        return (int) (all / kept);
    }

    private void notePlants(TerrainData data) {
        if (data.treeCount() > 0) {
            glb.omissions.add("the trees of terrain " + data.name() + " are left out: " + data.treeCount());
        }
        if (data.hasDetails()) {
            glb.omissions.add("the grass and details of terrain " + data.name() + " are left out");
        }
    }
}
