package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.typetree.Value;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** Finds the attributes that are plain arrays: all of them before Unity 3.5, and the skin before 2018.2. */
record ListedVertices(Value mesh, int count, Map<VertexAttribute, VertexChannel> channels) {

    /** Picks one number from an element of an array. */
    private interface Component {
        Value of(Value element, int index);
    }

    /** Makes a channel of colours that have red in the lowest byte. */
    static VertexChannel colours(int count, IntUnaryOperator rgba) {
        return new VertexChannel(4, () -> {
            float[] values = new float[4 * count];
            for (int i = 0; i < values.length; i += 4) {
                int colour = rgba.applyAsInt(i / 4);
                for (int component = 0; component < 4; component++) {
                    values[i + component] = ((colour >> (8 * component)) & 0xFF) / 255f;
                }
            }
            return values;
        });
    }

    void addAll() {
        add(VertexAttribute.POSITION, "m_Vertices", 3, Value::get);
        add(VertexAttribute.NORMAL, "m_Normals", 3, Value::get);
        add(VertexAttribute.TANGENT, "m_Tangents", 4, Value::get);
        add(VertexAttribute.UV0, "m_UV", 2, Value::get);
        add(VertexAttribute.UV1, "m_UV1", 2, Value::get);
        add(VertexAttribute.BONE_WEIGHTS, "m_Skin", 4, Value::get);
        add(VertexAttribute.BONE_INDICES, "m_Skin", 4, (skin, i) -> skin.get(4 + i));
        // Before 2.6 normals and tangents share an array.
        add(
                VertexAttribute.NORMAL,
                "m_TangentSpace",
                3,
                (space, i) -> space.get("normal").get(i));
        add(
                VertexAttribute.TANGENT,
                "m_TangentSpace",
                4,
                (space, i) -> i < 3 ? space.get("tangent").get(i) : space.get("handedness"));
        // A colour is declared as an integer, but its bytes are in the same order in every file.
        array("m_Colors")
                .map(array -> colours(
                        count, i -> ByteArrays.i32(array.get(i).encoded().read(0, 4), 0)))
                .ifPresent(channel -> channels.put(VertexAttribute.COLOR, channel));
    }

    private void add(VertexAttribute attribute, String field, int dimension, Component component) {
        array(field)
                .ifPresent(array -> channels.put(attribute, new VertexChannel(dimension, () -> {
                    float[] values = new float[count * dimension];
                    for (int vertex = 0; vertex < count; vertex++) {
                        Value element = array.get(vertex);
                        for (int i = 0; i < dimension; i++) {
                            values[vertex * dimension + i] =
                                    component.of(element, i).asFloat();
                        }
                    }
                    return values;
                })));
    }

    private Optional<Value> array(String field) {
        Optional<Value> array = mesh.find(field).filter(found -> found.size() > 0);
        if (array.isPresent() && array.get().size() != count) {
            throw new CorruptDataException(
                    "its " + field + " has " + array.get().size() + " elements for " + count + " vertices");
        }
        return array;
    }
}
