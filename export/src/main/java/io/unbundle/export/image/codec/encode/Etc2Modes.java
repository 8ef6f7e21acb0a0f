package io.unbundle.export.image.codec.encode;

import io.unbundle.export.image.codec.Etc;
import java.util.Arrays;

/** The modes that ETC2 adds. A block says which it has by a channel whose base and difference overflow. */
final class Etc2Modes {
    private static final int RED = 56;
    private static final int GREEN = 48;
    private static final int BLUE = 40;

    /** The last that was made. */
    long block;

    private final ColourLine line = new ColourLine(16);
    private final int[] weights = new int[16];
    private final int[] palette = new int[4];
    private long indices;

    /** Makes a block that is a smooth slope in each channel, and returns its error. */
    int planar(int[] pixels) {
        long bits = 0;
        int error = 0;
        for (int channel = 0; channel < 3; channel++) {
            int sum = 0;
            int across = 0;
            int down = 0;
            for (int i = 0; i < 16; i++) {
                int value = BlockEncoder.channel(pixels[i], channel);
                sum += value;
                across += value * (2 * (i & 3) - 3);
                down += value * (2 * (i >> 2) - 3);
            }
            int width = channel == 1 ? 7 : 6;
            int most = (1 << width) - 1;
            float start = sum / 16f - 1.5f * (across + down) / 40;
            int origin = BlockEncoder.round(start * most / 255, most);
            int right = BlockEncoder.round((start + across / 10f) * most / 255, most);
            int bottom = BlockEncoder.round((start + down / 10f) * most / 255, most);
            error += errorOfSlope(
                    pixels,
                    channel,
                    BlockEncoder.widen(origin, width),
                    BlockEncoder.widen(right, width),
                    BlockEncoder.widen(bottom, width));
            bits |= switch (channel) {
                case 0 -> at(origin, 57) | at(right >> 1, 34) | at(right & 1, 32) | at(bottom, 13);
                case 1 -> at(origin >> 6, 56) | at(origin & 63, 49) | at(right, 25) | at(bottom, 6);
                default -> at(origin >> 5, 48) | at(origin >> 3 & 3, 43) | at(origin & 7, 39) | at(right, 19) | bottom;
            };
        }
        block = overflowing(inRange(inRange(bits, RED), GREEN), BLUE) | EtcEncoder.DIFFERENTIAL;
        return error;
    }

    private static int errorOfSlope(int[] pixels, int channel, int origin, int right, int bottom) {
        int error = 0;
        for (int i = 0; i < 16; i++) {
            int value = origin + (((i & 3) * (right - origin) + (i >> 2) * (bottom - origin) + 2) >> 2);
            int miss = BlockEncoder.clamp(value, 255) - BlockEncoder.channel(pixels[i], channel);
            error += miss * miss;
        }
        return error;
    }

    /** Makes a block of the T mode, in which one colour stands alone and the other has three shades. Returns its error. */
    int twoColours(int[] pixels) {
        line.overAll(ColourLine.RGB).fit(pixels);
        line.aim(ColourLine.colourOf(line.from), ColourLine.colourOf(line.to), 2);
        Arrays.setAll(weights, i -> line.placeOf(pixels[i]) > 1 ? 64 : 0);
        line.refit(pixels, weights);
        int[] colours = {fourBitsEach(line.from), fourBitsEach(line.to)};
        int[] spreads = new int[2];
        for (int i = 0; i < 16; i++) {
            int side = weights[i] >> 6;
            spreads[side] = Math.max(
                    spreads[side],
                    Math.abs(EtcEncoder.brightnessOf(pixels[i]) - EtcEncoder.brightnessOf(17 * colours[side])));
        }
        int shaded = spreads[1] > spreads[0] ? 1 : 0;
        int distance = 0;
        while (distance < 7 && 4 * Etc.distance(distance) < spreads[shaded]) {
            distance++;
        }
        int alone = colours[1 - shaded];
        int middle = colours[shaded];
        int error = quantize(pixels, 17 * alone, 17 * middle, Etc.distance(distance));
        long bits = at((alone & 15) >> 2, 59)
                | at(alone & 3, 56)
                | at(alone >> 8 & 15, 52)
                | at(alone >> 16, 48)
                | at(middle & 15, 44)
                | at(middle >> 8 & 15, 40)
                | at(middle >> 16, 36)
                | at(distance >> 1, 34)
                | at(distance & 1, 32);
        block = overflowing(bits, RED) | EtcEncoder.DIFFERENTIAL | indices;
        return error;
    }

    private int quantize(int[] pixels, int alone, int middle, int distance) {
        palette[0] = alone;
        palette[1] = Etc.lighten(middle, distance) & ColourLine.RGB;
        palette[2] = middle;
        palette[3] = Etc.darken(middle, distance) & ColourLine.RGB;
        int error = 0;
        indices = 0;
        for (int i = 0; i < 16; i++) {
            int best = Integer.MAX_VALUE;
            for (int index = 0; index < 4; index++) {
                best = Math.min(best, ColourLine.distance(pixels[i], palette[index]) << 2 | index);
            }
            error += best >> 2;
            indices |= EtcEncoder.indexBits(i, best & 3);
        }
        return error;
    }

    private static int fourBitsEach(float[] colour) {
        return BlockEncoder.round(colour[0] / 17, 15)
                | BlockEncoder.round(colour[1] / 17, 15) << 8
                | BlockEncoder.round(colour[2] / 17, 15) << 16;
    }

    /** Sets the free top bit of a channel's byte, if its difference is negative, which keeps the sum within 0 to 31. */
    private static long inRange(long bits, int channel) {
        return bits | (bits >> (channel + 2) & 1) << (channel + 7);
    }

    /** Sets a byte's four free bits such that the sum falls below 0 or rises above 31, whichever its other bits allow. */
    private static long overflowing(long bits, int channel) {
        long sum = (bits >> (channel + 3) & 3) + (bits >> channel & 3);
        return bits | at(sum < 4 ? 0b100 : 0b1110_0000, channel);
    }

    private static long at(int value, int bit) {
        return (long) value << bit;
    }
}
