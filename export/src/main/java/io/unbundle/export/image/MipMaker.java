package io.unbundle.export.image;

import io.unbundle.container.UnityFsWriter;
import io.unbundle.export.image.codec.Srgb;
import java.util.Arrays;

/** Makes the next mip level of a picture. Each pixel is the mean of those that it covers in the level above. */
final class MipMaker {
    private static final int LEVELS_OF_A_BYTE = 256;
    private static final Curve LINEAR = new Curve(false);
    private static final Curve SRGB = new Curve(true);

    private MipMaker() {}

    static Image halve(Image above, boolean srgb, UnityFsWriter.Threads threads) {
        Curve colour = srgb ? SRGB : LINEAR;
        Curve[] curves = {colour, colour, colour, LINEAR};
        int columns = Math.max(1, above.width() / 2);
        int rows = Math.max(1, above.height() / 2);
        Image next = new Image(columns, rows, new byte[4 * columns * rows]);
        threads.forEachIndex(rows, y -> halveRow(above, next, y, curves));
        return next;
    }

    private static void halveRow(Image above, Image next, int y, Curve[] curves) {
        byte[] pixels = above.rgba();
        int width = above.width();
        int at = 4 * y * next.width();
        // The last pixel of an odd side covers three.
        int bottom = y == next.height() - 1 ? above.height() : 2 * y + 2;
        for (int x = 0; x < next.width(); x++) {
            int right = x == next.width() - 1 ? width : 2 * x + 2;
            for (int channel = 0; channel < 4; channel++) {
                double sum = 0;
                for (int row = 2 * y; row < bottom; row++) {
                    for (int column = 2 * x; column < right; column++) {
                        sum += curves[channel].light[pixels[4 * (row * width + column) + channel] & 255];
                    }
                }
                next.rgba()[at++] = curves[channel].nearest(sum / ((bottom - 2 * y) * (right - 2 * x)));
            }
        }
    }

    /** Stored bytes to amounts of light and back. */
    private static final class Curve {
        final double[] light = new double[LEVELS_OF_A_BYTE];
        private final double[] halfway = new double[LEVELS_OF_A_BYTE - 1];

        Curve(boolean srgb) {
            Arrays.setAll(light, stored -> srgb ? Srgb.toLinear(stored / 255.0) : stored);
            Arrays.setAll(halfway, stored -> srgb ? Srgb.toLinear((stored + 0.5) / 255) : stored + 0.5);
        }

        byte nearest(double amount) {
            int found = Arrays.binarySearch(halfway, amount);
            return (byte) (found < 0 ? -found - 1 : found + 1);
        }
    }
}
