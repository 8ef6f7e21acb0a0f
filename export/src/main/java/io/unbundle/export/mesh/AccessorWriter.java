package io.unbundle.export.mesh;

import io.unbundle.export.mesh.Glb.Target;
import io.unbundle.export.output.AtomicFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Stores typed arrays in a glTF file. Each method returns the index of a new accessor. */
record AccessorWriter(Glb glb) {
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int FLOAT = 5126;

    int attribute(float[] vectors, int dimension) {
        return add(dense(vectors, "VEC" + dimension, dimension, Target.VERTICES));
    }

    int positions(float[] vectors) {
        return add(bounded(dense(vectors, "VEC3", 3, Target.VERTICES), vectors, false));
    }

    int matrices(float[] cells) {
        return add(dense(cells, "MAT4", 16, Target.OTHER));
    }

    /** Stores the rising times of an animation's keys. */
    int times(float[] seconds) {
        return add(dense(seconds, "SCALAR", 1, Target.OTHER)
                .put("min", new float[] {seconds[0]})
                .put("max", new float[] {seconds[seconds.length - 1]}));
    }

    int keys(float[] values, int dimension) {
        return add(dense(values, dimension == 1 ? "SCALAR" : "VEC" + dimension, dimension, Target.OTHER));
    }

    int joints(int[] joints) {
        return add(describe(UNSIGNED_SHORT, joints.length / 4, "VEC4")
                .put("bufferView", integerView(joints, UNSIGNED_SHORT, Target.VERTICES)));
    }

    int indices(int[] indices, int vertexCount) {
        int type = indexType(vertexCount);
        return add(
                describe(type, indices.length, "SCALAR").put("bufferView", integerView(indices, type, Target.INDICES)));
    }

    /** Stores vectors of floats that are made as the file is written. Positions need the corners of their bounds. */
    int attribute(int count, int dimension, AtomicFile.Content floats, float... corners) {
        int view = glb.addView((long) Float.BYTES * dimension * count, floats, Target.VERTICES);
        JsonObject accessor = describe(FLOAT, count, "VEC" + dimension).put("bufferView", view);
        return add(corners.length == 0 ? accessor : bounded(accessor, corners, false));
    }

    /** Stores 32-bit indices that are made as the file is written. */
    int indices(int count, AtomicFile.Content integers) {
        int view = glb.addView((long) Integer.BYTES * count, integers, Target.INDICES);
        return add(describe(UNSIGNED_INT, count, "SCALAR").put("bufferView", view));
    }

    /** Stores rising vertex numbers for {@link #sparse}. */
    JsonObject sparseIndices(int[] vertices, int vertexCount) {
        int type = indexType(vertexCount);
        return new JsonObject()
                .put("bufferView", integerView(vertices, type, Target.OTHER))
                .put("componentType", type);
    }

    /** Stores vectors for some vertices. All others have 0. */
    int sparse(JsonObject indices, float[] vectors, int vertexCount) {
        JsonObject sparse = new JsonObject()
                .put("count", vectors.length / 3)
                .put("indices", indices)
                .put("values", new JsonObject().put("bufferView", floatView(vectors, Target.OTHER)));
        JsonObject accessor = describe(FLOAT, vertexCount, "VEC3").put("sparse", sparse);
        return add(bounded(accessor, vectors, vectors.length / 3 < vertexCount));
    }

    /** The largest 16-bit number is kept for restarting strips. */
    private static int indexType(int vertexCount) {
        return vertexCount <= 0xFFFF ? UNSIGNED_SHORT : UNSIGNED_INT;
    }

    private JsonObject dense(float[] values, String type, int dimension, Target target) {
        return describe(FLOAT, values.length / dimension, type).put("bufferView", floatView(values, target));
    }

    private static JsonObject describe(int componentType, int count, String type) {
        return new JsonObject()
                .put("componentType", componentType)
                .put("count", count)
                .put("type", type);
    }

    private static JsonObject bounded(JsonObject accessor, float[] vectors, boolean withZero) {
        float[] min = withZero ? new float[3] : Arrays.copyOf(vectors, 3);
        float[] max = min.clone();
        for (int i = 0; i < vectors.length; i += 3) {
            for (int axis = 0; axis < 3; axis++) {
                float value = vectors[i + axis];
                if (value < min[axis]) {
                    min[axis] = value;
                } else if (value > max[axis]) {
                    max[axis] = value;
                }
            }
        }
        return accessor.put("min", min).put("max", max);
    }

    private int floatView(float[] values, Target target) {
        byte[] bytes = glb.allocate((long) Float.BYTES * values.length);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(values);
        return glb.addView(bytes, target);
    }

    private int integerView(int[] values, int type, Target target) {
        byte[] bytes = glb.allocate((type == UNSIGNED_INT ? 4L : 2L) * values.length);
        if (type == UNSIGNED_INT) {
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().put(values);
        } else {
            for (int i = 0; i < values.length; i++) {
                bytes[2 * i] = (byte) values[i];
                bytes[2 * i + 1] = (byte) (values[i] >> 8);
            }
        }
        return glb.addView(bytes, target);
    }

    private int add(JsonObject accessor) {
        return glb.add("accessors", accessor);
    }
}
