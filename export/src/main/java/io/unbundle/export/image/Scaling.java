package io.unbundle.export.image;

import java.util.Arrays;

/** Resizes pictures with a triangle filter: it interpolates to enlarge, and takes in every pixel to shrink. */
final class Scaling {
    private Scaling() {}

    /** The pixels of a row or column from {@code first} on that make one of the result. */
    private static final class Window {
        final int first;
        final double[] weights;

        Window(int pixel, int from, int to) {
            double centre = (pixel + 0.5) * from / to - 0.5;
            double radius = Math.max(1, (double) from / to);
            first = Math.max(0, (int) Math.floor(centre - radius) + 1);
            weights = new double[Math.min(from, (int) Math.ceil(centre + radius)) - first];
            Arrays.setAll(weights, i -> 1 - Math.abs(first + i - centre) / radius);
            double total = Arrays.stream(weights).sum();
            Arrays.setAll(weights, i -> weights[i] / total);
        }
    }

    static Image scale(Image source, int width, int height) {
        Image result = new Image(width, height, new byte[Math.toIntExact(4L * width * height)]);
        Window[] columns = new Window[width];
        Arrays.setAll(columns, x -> new Window(x, source.width(), width));
        double[] row = new double[4 * source.width()];
        for (int y = 0; y < height; y++) {
            mixRows(source.rgba(), new Window(y, source.height(), height), row);
            for (int at = 0; at < 4 * width; at++) {
                Window column = columns[at / 4];
                double sum = 0;
                for (int i = 0; i < column.weights.length; i++) {
                    sum += column.weights[i] * row[4 * (column.first + i) + at % 4];
                }
                result.rgba()[4 * width * y + at] = (byte) Math.round(sum);
            }
        }
        return result;
    }

    private static void mixRows(byte[] rgba, Window rows, double[] mixed) {
        Arrays.fill(mixed, 0);
        for (int i = 0; i < rows.weights.length; i++) {
            int start = (rows.first + i) * mixed.length;
            for (int at = 0; at < mixed.length; at++) {
                mixed[at] += rows.weights[i] * (rgba[start + at] & 0xFF);
            }
        }
    }
}
