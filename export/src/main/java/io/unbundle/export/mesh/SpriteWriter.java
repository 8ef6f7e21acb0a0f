package io.unbundle.export.mesh;

import io.unbundle.error.CorruptDataException;
import io.unbundle.export.draw.Box;
import io.unbundle.export.draw.SpriteGeometry;
import io.unbundle.export.draw.SpriteShelf;
import io.unbundle.export.draw.Triangles;
import io.unbundle.export.image.Image;
import io.unbundle.export.image.Sprites;
import io.unbundle.export.output.AtomicFile;
import io.unbundle.model.SpriteRenderer;
import io.unbundle.model.Tilemap;
import io.unbundle.typetree.Reference;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Stores what SpriteRenderers and tilemaps draw as unlit meshes. Each sprite is cut out of its texture. */
final class SpriteWriter {
    private static final float[] WHITE = {1, 1, 1, 1};

    /** A position, u and v, and a colour. */
    private static final int BYTES_A_CORNER = 9 * Float.BYTES;

    private final Glb glb;
    private final SpriteShelf shelf;

    // Each by all that it is made from. A buffer of floats is equal to another by its content.
    private final Map<List<Object>, Optional<Integer>> textures = new HashMap<>();
    private final Map<List<Object>, Integer> materials = new HashMap<>();
    private final Map<List<Object>, Integer> meshes = new HashMap<>();

    /** A sprite that tiles show, and its number in their sheet. */
    private record Piece(int number, Triangles mesh, boolean isSharp) {}

    SpriteWriter(Glb glb, SpriteShelf shelf) {
        this.glb = glb;
        this.shelf = shelf;
    }

    /** Returns the index of a renderer's mesh, unless it draws nothing or its sprite cannot be read. */
    Optional<Integer> meshOf(SpriteRenderer renderer) {
        return shelf.follow(renderer.asset(), renderer.spriteSlot()).flatMap(sprite -> {
            Triangles triangles = sprite.drawnBy(renderer);
            float[] positions = positionsOf(triangles, renderer.flipsX() ? -1 : 1, renderer.flipsY() ? -1 : 1);
            float[] uvs = new float[2 * triangles.corners()];
            putUvs(triangles, Box.UNIT, FloatBuffer.wrap(uvs));
            String name = sprite.stored().name();
            return Optional.of(triangles)
                    .filter(drawn -> drawn.corners() > 0)
                    .flatMap(drawn -> textureOf(sprite, drawn.repeats()))
                    .map(texture -> materialOf(name, texture, renderer.color()))
                    .map(material -> meshes.computeIfAbsent(
                            List.of(material, FloatBuffer.wrap(positions), FloatBuffer.wrap(uvs)),
                            absent -> addMesh(name, attributesOf(positions.clone(), uvs), material)));
        });
    }

    /** Returns the index of a mesh with all tiles whose sprites can be read, if there are any. */
    Optional<Integer> meshOf(Tilemap tilemap, String name) {
        List<Image> images = new ArrayList<>();
        Map<Reference, Optional<Piece>> known = new HashMap<>();
        List<Tilemap.Tile> tiles = new ArrayList<>();
        List<Piece> pieces = new ArrayList<>();
        for (Tilemap.Tile tile : tilemap.tiles()) {
            Optional<Piece> piece = known.computeIfAbsent(
                    tile.spriteSlot().asReference(),
                    absent -> shelf.follow(tilemap.asset(), tile.spriteSlot()).flatMap(sprite -> cut(sprite, images)));
            if (piece.isPresent()) {
                tiles.add(tile);
                pieces.add(piece.get());
            }
        }
        if (tiles.isEmpty()) {
            return Optional.empty();
        }
        TileSheet sheet = new TileSheet(images, tilemap.asset().limits());
        int texture = glb.textures.ofSprite(name, sheet.picture().toPng(), pieces.get(0).isSharp, false);
        return Optional.of(
                addMesh(name, attributesOf(tiles, pieces, sheet), materialOf(name, texture, tilemap.color())));
    }

    /** Adds a sprite's image to those of a sheet. */
    private Optional<Piece> cut(SpriteGeometry sprite, List<Image> images) {
        return glb.omissions
                .attempt(sprite.asset(), () -> sprite.stored().image(Sprites.Size.ORIGINAL))
                .map(image -> {
                    glb.reserve(image.rgba().length);
                    images.add(image);
                    return new Piece(images.size() - 1, sprite.mesh(), sprite.isSharp());
                });
    }

    private JsonObject attributesOf(List<Tilemap.Tile> tiles, List<Piece> pieces, TileSheet sheet) {
        long corners = pieces.stream().mapToLong(piece -> piece.mesh.corners()).sum();
        glb.reserve(BYTES_A_CORNER * corners);
        FloatBuffer positions = FloatBuffer.allocate(3 * (int) corners);
        FloatBuffer uvs = FloatBuffer.allocate(2 * (int) corners);
        FloatBuffer colours = FloatBuffer.allocate(4 * (int) corners);
        for (int i = 0; i < tiles.size(); i++) {
            Triangles mesh = pieces.get(i).mesh;
            float[] points = positionsOf(mesh, 1, 1);
            tiles.get(i).place(points);
            positions.put(points);
            putUvs(mesh, sheet.placeOf(pieces.get(i).number), uvs);
            float[] colour = linear(tiles.get(i).color());
            for (int corner = 0; corner < mesh.corners(); corner++) {
                colours.put(colour);
            }
        }
        JsonObject attributes = attributesOf(positions.array(), uvs.array());
        return tiles.stream().allMatch(tile -> Arrays.equals(tile.color(), WHITE))
                ? attributes
                : attributes.put("COLOR_0", glb.accessors.attribute(colours.array(), 4));
    }

    private Optional<Integer> textureOf(SpriteGeometry sprite, boolean repeats) {
        return textures.computeIfAbsent(
                List.of(sprite.asset(), repeats),
                absent -> glb.omissions
                        .attempt(
                                sprite.asset(),
                                () -> AtomicFile.bytesOf(out -> sprite.stored().writePng(Sprites.Size.ORIGINAL, out)))
                        .map(png -> glb.textures.ofSprite(sprite.stored().name(), png, sprite.isSharp(), repeats)));
    }

    private int materialOf(String name, int texture, float[] tint) {
        return materials.computeIfAbsent(List.of(texture, FloatBuffer.wrap(tint)), absent -> {
            JsonObject surface = new JsonObject()
                    .put("baseColorFactor", linear(tint))
                    .put("baseColorTexture", new JsonObject().put("index", texture))
                    .put("metallicFactor", 0);
            JsonObject json = new JsonObject()
                    .put("name", name)
                    .put("pbrMetallicRoughness", surface)
                    .put("alphaMode", "BLEND")
                    .put("doubleSided", true);
            return glb.add("materials", glb.extend(json, "KHR_materials_unlit", new JsonObject()));
        });
    }

    private static float[] linear(float[] colour) {
        return FloatArrays.linear(FloatArrays.clamped(colour.clone()));
    }

    private static float[] positionsOf(Triangles triangles, int signX, int signY) {
        float[] positions = new float[3 * triangles.corners()];
        for (int corner = 0; corner < triangles.corners(); corner++) {
            positions[3 * corner] = signX * triangles.x(corner);
            positions[3 * corner + 1] = signY * triangles.y(corner);
        }
        return positions;
    }

    private static void putUvs(Triangles triangles, Box inTexture, FloatBuffer uvs) {
        for (int corner = 0; corner < triangles.corners(); corner++) {
            uvs.put((float) inTexture.x(triangles.u(corner))).put(1 - (float) inTexture.y(triangles.v(corner)));
        }
    }

    private JsonObject attributesOf(float[] positions, float[] uvs) {
        if (!FloatArrays.areFinite(positions) || !FloatArrays.areFinite(uvs)) {
            throw new CorruptDataException("the corner of a sprite is not a finite number");
        }
        return new JsonObject()
                .put("POSITION", glb.accessors.positions(FloatArrays.mirrored(positions, 3)))
                .put("TEXCOORD_0", glb.accessors.attribute(uvs, 2));
    }

    private int addMesh(String name, JsonObject attributes, int material) {
        JsonObject mesh = new JsonObject().put("name", name);
        glb.add(
                mesh,
                "primitives",
                new JsonObject().put("attributes", attributes).put("material", material));
        return glb.add("meshes", mesh);
    }
}
