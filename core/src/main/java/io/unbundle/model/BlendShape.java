package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.typetree.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * A named deformation of a mesh.
 *
 * @param name what animations call it
 * @param frames the shapes that it passes through as its weight grows; most have one
 */
public record BlendShape(String name, List<Frame> frames) {
    /** Bytes that a moved vertex takes once decoded: an index and three vectors. */
    private static final int VERTEX_BYTES = 40;

    /** Copies the list. */
    public BlendShape {
        frames = List.copyOf(frames);
    }

    /** Returns the values of {@link CurveBinding#attributeId} that mean it: in a Mecanim clip, and in a legacy one. */
    public List<Long> attributeIds() {
        return List.of(NameHash.of(name), NameHash.of(CurveBinding.BLEND_SHAPE_PREFIX + name));
    }

    /** What a blend shape adds to some vertices at one weight. Each call decodes a new array. */
    public static final class Frame {
        private final Mesh mesh;
        private final Value shape;
        private final Value allMoved;
        private final int count;
        private final float weight;

        private Frame(Mesh mesh, Value shape, Value allMoved, float weight) {
            this.mesh = mesh;
            this.shape = shape;
            this.weight = weight;
            this.allMoved = allMoved;
            count = run(allMoved, shape.get("firstVertex"), shape.get("vertexCount"), "vertices")
                    .size();
        }

        /** Returns the weight at which it applies in full, as a rule 100. */
        public float weight() {
            return weight;
        }

        /** Returns the vertices that it moves. */
        public int[] indices() {
            int vertexCount = mesh.vertexCount();
            int[] indices = mesh.asset().locating(() -> moved().integers("index"));
            for (int index : indices) {
                if (index < 0 || index >= vertexCount) {
                    throw new CorruptDataException("a blend shape moves vertex " + index + " of " + vertexCount)
                            .at(mesh.asset().location());
                }
            }
            return indices;
        }

        /** Returns what it adds to x, y and z of each of those vertices. */
        public float[] positions() {
            return deltas("vertex");
        }

        /** Returns what it adds to their normals, or an empty array if it leaves them alone. */
        public float[] normals() {
            return shape.get("hasNormals").asBoolean() ? deltas("normal") : new float[0];
        }

        /** Returns what it adds to x, y and z of their tangents, or an empty array if it leaves them alone. */
        public float[] tangents() {
            return shape.get("hasTangents").asBoolean() ? deltas("tangent") : new float[0];
        }

        private float[] deltas(String field) {
            return mesh.asset().locating(() -> moved().floats(field, 3));
        }

        private StructRun moved() {
            return new StructRun(
                    allMoved,
                    shape.get("firstVertex").asInt(),
                    count,
                    mesh.asset().order());
        }
    }

    static List<BlendShape> allOf(Mesh mesh) {
        Value value = mesh.value();
        List<BlendShape> all = new ArrayList<>();
        if (value.has("m_ShapeVertices")) {
            // Unity 4.1 and 4.2 have one frame for each shape.
            for (Value shape : value.get("m_Shapes")) {
                Frame frame = new Frame(mesh, shape, value.get("m_ShapeVertices"), 100);
                all.add(new BlendShape(shape.get("name").asString(), List.of(frame)));
            }
        } else if (value.has("m_Shapes")) {
            addChannels(mesh, value.get("m_Shapes"), all);
        }
        // Frames may share their vertices, so the object's size does not bound the total.
        long moved = all.stream()
                .flatMap(shape -> shape.frames.stream())
                .mapToLong(frame -> frame.count)
                .sum();
        mesh.asset().limits().bufferSize(moved * VERTEX_BYTES, "its blend shapes");
        return List.copyOf(all);
    }

    private static void addChannels(Mesh mesh, Value data, List<BlendShape> all) {
        int unused = data.get("shapes").size();
        for (Value channel : data.get("channels")) {
            Value first = channel.get("frameIndex");
            List<Frame> frames = new ArrayList<>();
            for (Value shape : run(data.get("shapes"), first, channel.get("frameCount"), "frames")) {
                if (--unused < 0) {
                    throw new CorruptDataException("its blend shapes use more frames than there are");
                }
                Value weight = data.get("fullWeights").get(first.asInt() + frames.size());
                frames.add(new Frame(mesh, shape, data.get("vertices"), weight.asFloat()));
            }
            all.add(new BlendShape(channel.get("name").asString(), frames));
        }
    }

    private static List<Value> run(Value array, Value firstField, Value countField, String what) {
        long first = firstField.asLong();
        long count = countField.asLong();
        if (first < 0 || count < 0 || first > array.size() - count) {
            throw new CorruptDataException(
                    "a blend shape needs " + count + " " + what + " at " + first + ", but there are " + array.size());
        }
        return array.elements().subList((int) first, (int) (first + count));
    }
}
