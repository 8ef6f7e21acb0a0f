package io.unbundle.export.image;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.TableGuards;
import io.unbundle.model.Sprite;
import io.unbundle.model.SpritePlacement;
import io.unbundle.model.VertexAttribute;
import io.unbundle.model.Vertices;
import io.unbundle.serialized.Asset;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A sprite as it was imported, wherever it was packed afterwards.
 *
 * @param pivot where the mesh has its origin, in pixels from the corner of the rectangle
 * @param mesh the struct that holds its vertices and indices
 * @param owner the sprite or atlas that the struct is part of
 */
record SpriteShape(String name, Rectangle rect, Point pivot, double pixelsPerUnit, Value mesh, Asset owner) {
    static SpriteShape of(Sprite sprite, SpritePlacement placement) {
        return embeddedIn(placement)
                .orElseGet(() -> new SpriteShape(
                        sprite.name(),
                        Rectangle.of(sprite.rect()),
                        Point.of(sprite.pivot()),
                        sprite.pixelsPerUnit(),
                        sprite.placement().value(),
                        sprite.asset()));
    }

    /** Returns the sprite itself, which an atlas holds from 6000.6. The star is part of the field's name. */
    static Optional<SpriteShape> embeddedIn(SpritePlacement placement) {
        return placement.value().find("*spriteInstanceData").map(instance -> ofInstance(instance, placement.owner()));
    }

    private static SpriteShape ofInstance(Value instance, Asset owner) {
        Rectangle rect = Rectangle.of(instance.get("rect").asFloats());
        Point share = Point.of(instance.get("pivot").asFloats());
        Point pivot = new Point(rect.width() * share.x(), rect.height() * share.y());
        String name = instance.get("spriteName").asString();
        return new SpriteShape(name, rect, pivot, instance.get("pixelsToUnits").asDouble(), instance, owner);
    }

    /** Returns three corners for each triangle, in pixels from the corner of the rectangle. */
    List<Point> triangles() {
        return corners("pos", VertexAttribute.POSITION).stream()
                .map(corner -> new Point(corner[0] * pixelsPerUnit + pivot.x(), corner[1] * pixelsPerUnit + pivot.y()))
                .toList();
    }

    /** Returns u and v for each of those corners, or nothing. Unity often leaves junk here. */
    List<float[]> uvs() {
        return corners("uv", VertexAttribute.UV0);
    }

    private List<float[]> corners(String field, VertexAttribute attribute) {
        // Before 5.6 a sprite has plain lists, and from then on the buffers of a mesh.
        boolean hasLists = mesh.has("vertices");
        float[] xy = hasLists ? listed(field) : buffered(attribute);
        if (xy.length == 0) {
            return List.of();
        }
        int[] indices = hasLists ? mesh.get("indices").asInts() : bufferedIndices();
        TableGuards.checkCount(indices.length, "corners of its outline", owner.limits());
        List<float[]> corners = new ArrayList<>();
        for (int index : indices) {
            if (index < 0 || index >= xy.length / 2) {
                throw new CorruptDataException("its outline names vertex " + index + " of " + xy.length / 2);
            }
            corners.add(new float[] {xy[2 * index], xy[2 * index + 1]});
        }
        return corners;
    }

    private float[] listed(String field) {
        Value vertices = mesh.get("vertices");
        float[] xy = new float[vertices.size() > 0 && vertices.get(0).has(field) ? 2 * vertices.size() : 0];
        for (int i = 0; i < xy.length; i++) {
            xy[i] = vertices.get(i / 2).get(field).get(i % 2).asFloat();
        }
        return xy;
    }

    private float[] buffered(VertexAttribute attribute) {
        return mesh.has("m_VertexData") ? Vertices.read(owner, mesh).get(attribute, 2) : new float[0];
    }

    private int[] bufferedIndices() {
        boolean wide = mesh.find("m_IndexFormat").map(Value::asBoolean).orElse(false);
        byte[] buffer = mesh.get("m_IndexBuffer").asBytes();
        ByteReader in = new ByteReader(buffer, "its index buffer").order(owner.order());
        int[] indices = new int[buffer.length / (wide ? 4 : 2)];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = wide ? in.i32() : in.u16();
        }
        return indices;
    }
}
