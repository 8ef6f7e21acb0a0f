package io.unbundle.export.mesh;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.Matrix;
import io.unbundle.internal.Quaternion;
import io.unbundle.model.Bone;
import io.unbundle.model.Transform;
import io.unbundle.serialized.Asset;
import java.util.Arrays;
import java.util.Optional;

/** Where a node is relative to its parent, in glTF's coordinates. */
final class Pose {
    static final Pose IDENTITY = new Pose(new float[3], new double[] {0, 0, 0, 1}, new float[] {1, 1, 1});

    private static final double SHEAR_TOLERANCE = 1e-4;

    final float[] translation;
    final float[] rotation;
    final float[] scale;

    private Pose(float[] translation, double[] quaternion, float[] scale) {
        this.translation = translation;
        this.scale = scale;
        double length = Math.hypot(Math.hypot(quaternion[0], quaternion[1]), Math.hypot(quaternion[2], quaternion[3]));
        rotation = new float[] {0, 0, 0, 1};
        for (int i = 0; i < 4 && length > 0; i++) {
            rotation[i] = (float) (quaternion[i] / length);
        }
    }

    static Pose of(Transform transform) {
        return of(transform.position(), transform.rotation(), transform.scale(), transform.asset());
    }

    static Pose of(Bone bone, Asset avatar) {
        return of(bone.position(), bone.rotation(), bone.scale(), avatar);
    }

    private static Pose of(float[] position, float[] rotation, float[] scale, Asset owner) {
        Quaternion turn = Quaternion.of(checked(rotation, 4, owner)).mirrored();
        return new Pose(
                FloatArrays.mirrored(checked(position, 3, owner), 3),
                new double[] {turn.x(), turn.y(), turn.z(), turn.w()},
                checked(scale, 3, owner));
    }

    /** Takes a matrix apart, unless it shears or flattens, which no node can do. */
    static Optional<Pose> of(Matrix matrix) {
        float[] translation = new float[3];
        float[] scale = new float[3];
        double[][] axes = new double[3][3];
        for (int axis = 0; axis < 3; axis++) {
            double length = Math.hypot(Math.hypot(matrix.at(0, axis), matrix.at(1, axis)), matrix.at(2, axis));
            translation[axis] = (float) matrix.at(axis, 3);
            scale[axis] = (float) (axis == 0 && matrix.determinant() < 0 ? -length : length);
            for (int row = 0; row < 3; row++) {
                axes[row][axis] = matrix.at(row, axis) / scale[axis];
            }
        }
        Pose pose = new Pose(translation, quaternion(axes), scale);
        Matrix rebuilt = pose.matrix();
        boolean same = rebuilt.isFinite();
        for (int i = 0; i < 9; i++) {
            same &= Math.abs(rebuilt.at(i / 3, i % 3) / scale[i % 3] - axes[i / 3][i % 3]) < SHEAR_TOLERANCE;
        }
        return same ? Optional.of(pose) : Optional.empty();
    }

    Matrix matrix() {
        return Matrix.of(translation, rotation, scale);
    }

    /** Returns this pose with 1 for each scale of 0. It can be undone, and agrees on what was flattened already. */
    Pose unflattened() {
        float[] solid = scale.clone();
        for (int axis = 0; axis < 3; axis++) {
            solid[axis] = solid[axis] == 0 ? 1 : solid[axis];
        }
        return new Pose(translation, new double[] {rotation[0], rotation[1], rotation[2], rotation[3]}, solid);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Pose pose
                && Arrays.equals(translation, pose.translation)
                && Arrays.equals(rotation, pose.rotation)
                && Arrays.equals(scale, pose.scale);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(new float[][] {translation, rotation, scale});
    }

    /** Each row is a multiple of the quaternion. That with the largest diagonal cell loses least precision. */
    private static double[] quaternion(double[][] m) {
        double[][] multiples = {
            {1 + m[0][0] - m[1][1] - m[2][2], m[0][1] + m[1][0], m[0][2] + m[2][0], m[2][1] - m[1][2]},
            {m[0][1] + m[1][0], 1 - m[0][0] + m[1][1] - m[2][2], m[1][2] + m[2][1], m[0][2] - m[2][0]},
            {m[0][2] + m[2][0], m[1][2] + m[2][1], 1 - m[0][0] - m[1][1] + m[2][2], m[1][0] - m[0][1]},
            {m[2][1] - m[1][2], m[0][2] - m[2][0], m[1][0] - m[0][1], 1 + m[0][0] + m[1][1] + m[2][2]}
        };
        int best = 0;
        for (int i = 1; i < 4; i++) {
            best = multiples[i][i] > multiples[best][best] ? i : best;
        }
        return multiples[best];
    }

    private static float[] checked(float[] numbers, int count, Asset owner) {
        if (numbers.length != count || !FloatArrays.areFinite(numbers)) {
            throw new CorruptDataException("its position, rotation or scale is not made of finite numbers")
                    .at(owner.location());
        }
        return numbers;
    }
}
