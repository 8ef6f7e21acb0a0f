package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.Matrix;
import io.unbundle.internal.TableGuards;
import io.unbundle.internal.Vector3;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.AssetType;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Sprites in the cells of a grid. A TilemapRenderer beside it draws them. */
public final class Tilemap extends Model {
    /** Selects objects of this class. */
    public static final AssetType<Tilemap> TYPE = AssetType.of(Tilemap::new, ClassIds.TILEMAP);

    private static final AssetType<Value> RENDERER = AssetType.of(Asset::read, ClassIds.TILEMAP_RENDERER);

    /** One cell's sprite, as the editor last stored it. A tile's script may choose another when the game runs. */
    public static final class Tile {
        private final Value spriteSlot;
        private final Matrix matrix;
        private final float[] color;

        private Tile(Value spriteSlot, Matrix matrix, float[] color) {
            this.spriteSlot = spriteSlot;
            this.matrix = matrix;
            this.color = color;
        }

        /** Returns the reference to its sprite, which is not null. */
        public Value spriteSlot() {
            return spriteSlot;
        }

        /** Moves points from around the sprite's pivot into the tilemap, in place. Each is x, y and z, in units. */
        public void place(float[] points) {
            matrix.apply(points, 3);
        }

        /** Returns its own tint as r, g, b and a, which {@link Tilemap#color} multiplies. */
        public float[] color() {
            return color.clone();
        }
    }

    private Tilemap(Asset asset) {
        super(asset);
    }

    /** Tells whether no cell has a tile. */
    public boolean isEmpty() {
        return value().get("m_Tiles").size() == 0;
    }

    /** Returns the tint of all tiles as r, g, b and a. */
    public float[] color() {
        return vector(value().get("m_Color"), 4);
    }

    /** Returns the references to the sprites that its tiles share. Some may be null. */
    public List<Value> spriteSlots() {
        return shared("m_TileSpriteArray");
    }

    /** Reads the tiles that have a sprite, in the order that they are drawn in. With no Grid above it, there are none. */
    public List<Tile> tiles() {
        Optional<GameObject> owner = follow("m_GameObject", GameObject.TYPE);
        Optional<GameObject> above = owner;
        while (above.isPresent() && above.get().component(Grid.TYPE).isEmpty()) {
            above = above.get().parent();
        }
        int corner = owner.flatMap(found -> found.component(RENDERER))
                .map(renderer -> renderer.get("m_SortOrder").asInt())
                .orElse(0);
        return above.flatMap(found -> found.component(Grid.TYPE))
                .map(grid -> asset().locating(() -> tilesIn(grid, corner)))
                .orElse(List.of());
    }

    /** Drawing starts in a corner, whose number has a bit for the right and one for the top. */
    private List<Tile> tilesIn(Grid grid, int corner) {
        record Cell(int x, int y, int z, Value fields) {}
        Value stored = value().get("m_Tiles");
        TableGuards.checkCount(2L * stored.size(), "its tiles", asset().limits());
        List<Cell> cells = stored.stream()
                .map(pair -> new Cell(
                        pair.at("first.x").asInt(),
                        pair.at("first.y").asInt(),
                        pair.at("first.z").asInt(),
                        pair.get(1)))
                .sorted(Comparator.comparingInt(Cell::z)
                        .thenComparingInt(cell -> (corner & 2) == 0 ? cell.y : -cell.y)
                        .thenComparingInt(cell -> (corner & 1) == 0 ? cell.x : -cell.x))
                .toList();
        float[] anchor = vector(value().get("m_TileAnchor"), 3);
        Matrix orientation = Matrix.ofRows(vector(value().get("m_TileOrientationMatrix"), 16));
        List<Value> sprites = spriteSlots();
        List<Matrix> matrices = shared("m_TileMatrixArray").stream()
                .map(matrix -> orientation.times(Matrix.ofRows(vector(matrix, 16))))
                .toList();
        List<float[]> colors = shared("m_TileColorArray").stream()
                .map(color -> vector(color, 4))
                .toList();
        List<Tile> tiles = new ArrayList<>();
        for (Cell cell : cells) {
            // A tile without a sprite has the index -1.
            if (cell.fields.get("m_TileSpriteIndex").asInt() != -1) {
                Vector3 at = grid.pointIn(new int[] {cell.x, cell.y, cell.z}, anchor);
                tiles.add(new Tile(
                        pick(sprites, cell.fields.get("m_TileSpriteIndex")),
                        Matrix.translation(at.x(), at.y(), at.z())
                                .times(pick(matrices, cell.fields.get("m_TileMatrixIndex"))),
                        pick(colors, cell.fields.get("m_TileColorIndex"))));
            }
        }
        tiles.removeIf(tile -> tile.spriteSlot.asReference().isNull());
        return List.copyOf(tiles);
    }

    private List<Value> shared(String table) {
        return value().get(table).stream().map(entry -> entry.get("m_Data")).toList();
    }

    private static <T> T pick(List<T> table, Value index) {
        if (index.asLong() < 0 || index.asLong() >= table.size()) {
            throw new CorruptDataException("a tile names entry " + index.asLong() + " of a table of " + table.size());
        }
        return table.get(index.asInt());
    }
}
