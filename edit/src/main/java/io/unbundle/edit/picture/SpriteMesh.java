package io.unbundle.edit.picture;

import io.unbundle.edit.draft.ValueMerger;
import io.unbundle.error.UsageException;
import io.unbundle.export.image.SpriteArea;
import io.unbundle.internal.ByteWriter;
import io.unbundle.model.Sprite;
import io.unbundle.typetree.Value;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Gives a sprite a mesh of rectangles that draws some pixels. Unity derives texture coordinates from the positions. */
final class SpriteMesh {
    private static final int[] QUAD = {0, 1, 2, 2, 1, 3};
    private static final int MOST_VERTICES = 0xFFFF;
    private static final int STREAM_ALIGNMENT = 16;

    /** From 2018.1 there are 14 channels, and the tangent comes before the texture coordinates. */
    private static final int OLD_CHANNELS = 8;

    // A channel's stream, offset, format and dimension.
    private static final List<Integer> POSITIONS = List.of(0, 0, 0, 3);
    private static final List<Integer> UVS = List.of(1, 0, 0, 2);
    private static final List<Integer> UNUSED = List.of(0, 0, 0, 0);

    private final SpriteArea area;
    private final List<List<Float>> positions = new ArrayList<>();

    SpriteMesh(SpriteArea area, BitSet pixels) {
        this.area = area;
        // Rows that are alike become one band.
        for (int top = 0, bottom = 1; top < area.height(); bottom++) {
            BitSet row = rowOf(pixels, top);
            if (bottom == area.height() || !rowOf(pixels, bottom).equals(row)) {
                addBand(row, top, bottom);
                top = bottom;
            }
        }
        if (positions.size() > MOST_VERTICES) {
            throw new UsageException("the picture's outline needs more vertices than a sprite can have");
        }
    }

    private BitSet rowOf(BitSet pixels, int row) {
        return pixels.get(row * area.width(), (row + 1) * area.width());
    }

    private void addBand(BitSet row, int top, int bottom) {
        for (int left = row.nextSetBit(0); left >= 0; ) {
            int right = row.nextClearBit(left);
            positions.addAll(List.of(at(left, top), at(right, top), at(left, bottom), at(right, bottom)));
            left = row.nextSetBit(right);
        }
    }

    private List<Float> at(int column, int row) {
        SpriteArea.Grid grid = area.mesh();
        return List.of(
                (float) (grid.left() + column * grid.step()),
                (float) (grid.bottom() + (area.height() - row) * grid.step()),
                0f);
    }

    Value putInto(Value sprite, ByteOrder order) {
        if (!area.mesh().owner().is(Sprite.TYPE)) {
            throw new UsageException("the picture reaches beyond the sprite's outline, which its atlas holds");
        }
        Value mesh = sprite.get("m_RD");
        if (mesh.find("m_Bindpose").map(Value::size).orElse(0) > 0) {
            throw new UsageException("the picture reaches beyond the sprite's outline, which is bound to bones");
        }
        int[] indices = IntStream.range(0, positions.size() / 4 * QUAD.length)
                .map(i -> i / QUAD.length * 4 + QUAD[i % QUAD.length])
                .toArray();
        // Before 5.6 a sprite has plain lists.
        if (mesh.has("vertices")) {
            Value like = mesh.get("vertices").get(0);
            List<Value> corners = positions.stream()
                    .map(position -> like.with("pos", position))
                    .toList();
            return sprite.with("m_RD.vertices", corners).with("m_RD.indices", indices);
        }
        ByteWriter indexBuffer = new ByteWriter().order(order);
        IntStream.of(indices).forEach(indexBuffer::i16);
        Value part = ValueMerger.withFields(mesh.get("m_SubMeshes").get(0), Map.of("baseVertex", 0))
                .with("firstByte", 0)
                .with("indexCount", indices.length)
                .with("firstVertex", 0)
                .with("vertexCount", positions.size());
        List<List<Integer>> channels = plainChannels(mesh.at("m_VertexData.m_Channels"));
        Value vertices = mesh.get("m_VertexData")
                .with("m_VertexCount", positions.size())
                .with("m_Channels", channels)
                .with("m_DataSize", vertexBytes(channels, order));
        Value replaced = ValueMerger.withFields(mesh, Map.of("m_IndexFormat", 0))
                .with("m_SubMeshes", List.of(part))
                .with("m_IndexBuffer", indexBuffer.toByteArray())
                .with("m_VertexData", vertices);
        return sprite.with("m_RD", replaced);
    }

    /** Keeps the position and the room for texture coordinates. All else, such as weights, has no value here. */
    private static List<List<Integer>> plainChannels(Value old) {
        int uv = old.size() > OLD_CHANNELS ? 4 : 3;
        List<List<Integer>> channels = new ArrayList<>(Collections.nCopies(old.size(), UNUSED));
        channels.set(0, POSITIONS);
        if (uv < old.size() && old.get(uv).get("dimension").asInt() > 0) {
            channels.set(uv, UVS);
        }
        return channels;
    }

    private byte[] vertexBytes(List<List<Integer>> channels, ByteOrder order) {
        ByteWriter out = new ByteWriter().order(order);
        positions.forEach(position -> position.forEach(out::f32));
        if (channels.contains(UVS)) {
            out.align(STREAM_ALIGNMENT).zeros(2 * Float.BYTES * positions.size());
        }
        return out.toByteArray();
    }
}
