package io.unbundle.internal;

import java.util.Arrays;

/** An affine transformation. Immutable. */
public final class Matrix {
    public static final Matrix IDENTITY = new Matrix(new double[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0});

    /** The first three rows. */
    private final double[] cells;

    private interface Cells {
        double at(int row, int column);
    }

    private Matrix(double[] cells) {
        this.cells = cells;
    }

    private static Matrix of(Cells source) {
        double[] cells = new double[12];
        Arrays.setAll(cells, i -> source.at(i / 4, i % 4));
        return new Matrix(cells);
    }

    /** Converts one of Unity's matrices, given row by row, to act on coordinates with X negated. */
    public static Matrix mirrored(float[] rows) {
        return of((row, column) -> (row == 0) == (column == 0) ? rows[4 * row + column] : 0 - rows[4 * row + column]);
    }

    /** Takes one of Unity's matrices, given row by row. */
    public static Matrix ofRows(float[] rows) {
        return of((row, column) -> rows[4 * row + column]);
    }

    public static Matrix translation(double x, double y, double z) {
        return new Matrix(new double[] {1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z});
    }

    public static Matrix scaling(double x, double y, double z) {
        return new Matrix(new double[] {x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0});
    }

    /** Scales, then turns by a quaternion of length 1, then moves. */
    public static Matrix of(float[] translation, float[] rotation, float[] scale) {
        double x = rotation[0];
        double y = rotation[1];
        double z = rotation[2];
        double w = rotation[3];
        double[][] turn = {
            {1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)},
            {2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)},
            {2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)}
        };
        return of((row, column) -> column == 3 ? translation[row] : turn[row][column] * scale[column]);
    }

    public double at(int row, int column) {
        return cells[4 * row + column];
    }

    /** Returns the transformation that applies another first, then this one. */
    public Matrix times(Matrix other) {
        return of((row, column) -> at(row, 0) * other.at(0, column)
                + at(row, 1) * other.at(1, column)
                + at(row, 2) * other.at(2, column)
                + (column == 3 ? at(row, 3) : 0));
    }

    public double determinant() {
        return at(0, 0) * cofactor(0, 0) + at(0, 1) * cofactor(0, 1) + at(0, 2) * cofactor(0, 2);
    }

    /** Returns the inverse, which is not finite if there is none. */
    public Matrix inverse() {
        double determinant = determinant();
        Matrix linear = of((i, j) -> j == 3 ? 0 : cofactor(j, i) / determinant);
        return linear.times(of((row, column) -> column == 3 ? -at(row, 3) : IDENTITY.at(row, column)));
    }

    /** Returns the transformation of normals that goes with this one. */
    public Matrix forNormals() {
        Matrix inverse = inverse();
        return of((i, j) -> j == 3 ? 0 : inverse.at(j, i));
    }

    public Matrix withoutTranslation() {
        return of((row, column) -> column == 3 ? 0 : at(row, column));
    }

    public Matrix onlyTranslation() {
        return of((row, column) -> column == 3 ? at(row, 3) : IDENTITY.at(row, column));
    }

    public boolean isFinite() {
        return Arrays.stream(cells).allMatch(cell -> Float.isFinite((float) cell));
    }

    /** Transforms x, y and z of each vector in place. */
    public void apply(float[] vectors, int dimension) {
        for (int i = 0; i < vectors.length; i += dimension) {
            double x = vectors[i];
            double y = vectors[i + 1];
            double z = vectors[i + 2];
            for (int row = 0; row < 3; row++) {
                vectors[i + row] = (float) (at(row, 0) * x + at(row, 1) * y + at(row, 2) * z + at(row, 3));
            }
        }
    }

    /** Stores all 16 numbers column by column, as glTF has them. */
    public void store(float[] target, int offset) {
        for (int i = 0; i < 12; i++) {
            target[offset + i % 4 * 4 + i / 4] = (float) cells[i];
        }
        target[offset + 15] = 1;
    }

    private double cofactor(int row, int column) {
        int top = (row + 1) % 3;
        int bottom = (row + 2) % 3;
        int left = (column + 1) % 3;
        int right = (column + 2) % 3;
        return at(top, left) * at(bottom, right) - at(top, right) * at(bottom, left);
    }
}
