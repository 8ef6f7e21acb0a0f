package io.unbundle.export.mesh;

import io.unbundle.export.image.codec.Srgb;

/** Loops over vectors that lie one after another in an array. Those that return the array have changed it in place. */
final class FloatArrays {
    private FloatArrays() {}

    static boolean areFinite(float[] values) {
        for (float value : values) {
            if (!Float.isFinite(value)) {
                return false;
            }
        }
        return true;
    }

    /** Puts 0 for what is not a finite number. Importers leave such values where no shader reads them. */
    static float[] finite(float[] values) {
        for (int i = 0; i < values.length; i++) {
            if (!Float.isFinite(values[i])) {
                values[i] = 0;
            }
        }
        return values;
    }

    static float[] mirrored(float[] vectors, int dimension) {
        for (int i = 0; i < vectors.length; i += dimension) {
            // Unlike negation, this makes no -0.
            vectors[i] = 0 - vectors[i];
        }
        return vectors;
    }

    /** Gives x, y and z a length of 1. A vector without a direction becomes the given axis. */
    static float[] normalized(float[] vectors, int dimension, int fallbackAxis) {
        for (int i = 0; i < vectors.length; i += dimension) {
            double x = vectors[i];
            double y = vectors[i + 1];
            double z = vectors[i + 2];
            double square = x * x + y * y + z * z;
            if (Math.abs(square - 1) < 1e-6) {
                continue;
            }
            boolean hasDirection = square > 0 && Double.isFinite(square);
            double factor = 1 / Math.sqrt(square);
            for (int axis = 0; axis < 3; axis++) {
                float fallback = axis == fallbackAxis ? 1 : 0;
                vectors[i + axis] = hasDirection ? (float) (vectors[i + axis] * factor) : fallback;
            }
        }
        return vectors;
    }

    static float[] clamped(float[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = clamped(values[i]);
        }
        return values;
    }

    static float clamped(float value) {
        return value > 1 ? 1 : value >= 0 ? value : 0;
    }

    /** Converts red, green and blue from sRGB, in which Unity stores colours, to glTF's linear values. */
    static float[] linear(float[] colour) {
        for (int i = 0; i < 3; i++) {
            colour[i] = (float) Srgb.toLinear(colour[i]);
        }
        return colour;
    }

    /** Copies the chosen vectors into a new array. An empty array stays empty. */
    static float[] pick(float[] vectors, int dimension, int[] chosen) {
        float[] picked = new float[vectors.length == 0 ? 0 : chosen.length * dimension];
        for (int i = 0; i * dimension < picked.length; i++) {
            System.arraycopy(vectors, chosen[i] * dimension, picked, i * dimension, dimension);
        }
        return picked;
    }

    /** Copies two neighbouring numbers of each vector into a new array. */
    static float[] pairs(float[] vectors, int dimension, int first) {
        float[] pairs = new float[vectors.length / dimension * 2];
        for (int i = 0, at = first; i < pairs.length; i += 2, at += dimension) {
            pairs[i] = vectors[at];
            pairs[i + 1] = vectors[at + 1];
        }
        return pairs;
    }
}
