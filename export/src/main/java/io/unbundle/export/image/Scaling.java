package io.unbundle.export.image;

import io.unbundle.internal.ByteArrays;
import java.util.Arrays;

/** Resizes pictures. */
final class Scaling {
    private static final int MOST_SAMPLES = 6;
    private static final double UNDER_HALF = Math.nextDown(0.5);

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

    /** A triangle filter interpolates to enlarge, and takes in every pixel to shrink. */
    static Image scale(Image source, int width, int height) {
        Image result = new Image(width, height, new byte[Math.toIntExact(4L * width * height)]);
        Window[] columns = new Window[width];
        Arrays.setAll(columns, x -> new Window(x, source.width(), width));
        double[] row = new double[4 * source.width()];
        for (int y = 0; y < height; y++) {
            mixRows(source.rgba(), new Window(y, source.height(), height), row);
            for (int x = 0; x < width; x++) {
                ByteArrays.putI32(result.rgba(), 4 * (width * y + x), mixPixels(row, columns[x]));
            }
        }
        return result;
    }

    private static int mixPixels(double[] row, Window pixels) {
        double red = 0;
        double green = 0;
        double blue = 0;
        double alpha = 0;
        int at = 4 * pixels.first;
        for (double weight : pixels.weights) {
            red += weight * row[at];
            green += weight * row[at + 1];
            blue += weight * row[at + 2];
            alpha += weight * row[at + 3];
            at += 4;
        }
        return round(red) | round(green) << 8 | round(blue) << 16 | round(alpha) << 24;
    }

    /** Gives what {@link Math#round} does for a value that is not negative, and is quicker. */
    private static int round(double value) {
        return (int) (value + UNDER_HALF);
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

    /** Averages a few samples for each pixel, so that a large picture costs little beyond decoding. */
    static Image thumbnail(Image image, int most) {
        int side = Math.max(image.width(), image.height());
        int width = Math.max(1, (int) ((long) image.width() * most / side));
        int height = Math.max(1, (int) ((long) image.height() * most / side));
        int samples = Math.min(MOST_SAMPLES, (side + most - 1) / most);
        byte[] rgba = new byte[4 * width * height];
        for (int pixel = 0; pixel < width * height; pixel++) {
            int[] sums = new int[4];
            for (int sample = 0; sample < samples * samples; sample++) {
                int x = place(pixel % width * samples + sample % samples, width * samples, image.width());
                int y = place(pixel / width * samples + sample / samples, height * samples, image.height());
                add(image.argb(x, y), sums);
            }
            for (int channel = 0; channel < 3; channel++) {
                rgba[4 * pixel + channel] = (byte) (sums[channel] / Math.max(1, sums[3]));
            }
            rgba[4 * pixel + 3] = (byte) (sums[3] / (samples * samples));
        }
        return new Image(width, height, rgba);
    }

    /** Returns the pixel under the middle of one of some equal parts of a side. */
    private static int place(int part, int parts, int side) {
        return (int) ((2L * part + 1) * side / (2L * parts));
    }

    /** Colour counts by its alpha, since what lies under transparent pixels is often junk. */
    private static void add(int argb, int[] sums) {
        int alpha = argb >>> 24;
        for (int channel = 0; channel < 3; channel++) {
            sums[channel] += alpha * ((argb >> (16 - 8 * channel)) & 0xFF);
        }
        sums[3] += alpha;
    }
}
