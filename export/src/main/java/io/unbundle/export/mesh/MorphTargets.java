package io.unbundle.export.mesh;

import io.unbundle.model.BlendShape;
import io.unbundle.model.BlendShape.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Blend shapes as glTF's morph targets, one for each frame. Like Unity's, they hold only the vertices that move. */
final class MorphTargets {
    final List<BlendShape> shapes;
    final List<JsonObject> json = new ArrayList<>();
    final List<String> names = new ArrayList<>();
    private final Map<Long, Integer> byAttribute = new HashMap<>();

    MorphTargets(List<BlendShape> shapes, Surface surface, AccessorWriter accessors) {
        this.shapes = shapes;
        for (int index = 0; index < shapes.size(); index++) {
            BlendShape shape = shapes.get(index);
            for (long attribute : shape.attributeIds()) {
                byAttribute.putIfAbsent(attribute, index);
            }
            List<Frame> frames = shape.frames();
            for (int i = 0; i < frames.size(); i++) {
                Frame frame = frames.get(i);
                names.add(i == frames.size() - 1 ? shape.name() : shape.name() + "@" + frame.weight());
                json.add(store(frame, surface, accessors));
            }
        }
    }

    /** Finds the shape that a curve animates. */
    Optional<Integer> shapeOf(long attributeId) {
        return Optional.ofNullable(byAttribute.get(attributeId)).filter(shape -> !json.isEmpty());
    }

    /** Converts a renderer's weight for each shape to a weight for each target. */
    float[] weights(float[] shapeWeights) {
        float[] weights = new float[json.size()];
        int first = 0;
        for (int i = 0; i < Math.min(shapes.size(), shapeWeights.length); i++) {
            List<Frame> frames = shapes.get(i).frames();
            if (!frames.isEmpty()) {
                blend(frames, shapeWeights[i], weights, first);
            }
            first += frames.size();
        }
        return FloatArrays.finite(weights);
    }

    /** Shares a weight between the frames on either side of it. Before the first lies the mesh itself. */
    private static void blend(List<Frame> frames, float weight, float[] weights, int first) {
        int next = 0;
        while (next < frames.size() - 1 && frames.get(next).weight() < weight) {
            next++;
        }
        float from = next == 0 ? 0 : frames.get(next - 1).weight();
        float share = (weight - from) / (frames.get(next).weight() - from);
        weights[first + next] = share;
        if (next > 0) {
            weights[first + next - 1] = 1 - share;
        }
    }

    private static JsonObject store(Frame frame, Surface surface, AccessorWriter accessors) {
        int[] vertices = frame.indices();
        int count = surface.vertexCount;
        if (vertices.length == 0) {
            // A sparse accessor cannot be empty, and the shape must keep its place.
            JsonObject one = accessors.sparseIndices(new int[1], count);
            return new JsonObject().put("POSITION", accessors.sparse(one, new float[3], count));
        }
        int[] rising = GltfPrimitive.rising(vertices);
        JsonObject indices = accessors.sparseIndices(rising, count);
        JsonObject target = new JsonObject()
                .put("POSITION", accessors.sparse(indices, arrange(frame.positions(), vertices, rising), count));
        float[] normals = surface.normals.length > 0 ? frame.normals() : new float[0];
        if (normals.length > 0) {
            target.put("NORMAL", accessors.sparse(indices, arrange(normals, vertices, rising), count));
        }
        float[] tangents = surface.tangents.length > 0 ? frame.tangents() : new float[0];
        if (tangents.length > 0) {
            target.put("TANGENT", accessors.sparse(indices, arrange(tangents, vertices, rising), count));
        }
        return target;
    }

    /** Mirrors deltas and puts them in the order of rising vertices. Those of a repeated vertex add up. */
    private static float[] arrange(float[] deltas, int[] vertices, int[] rising) {
        float[] arranged = deltas;
        if (!Arrays.equals(vertices, rising)) {
            arranged = new float[3 * rising.length];
            for (int i = 0; i < deltas.length; i++) {
                arranged[3 * Arrays.binarySearch(rising, vertices[i / 3]) + i % 3] += deltas[i];
            }
        }
        return FloatArrays.mirrored(FloatArrays.finite(arranged), 3);
    }
}
