package io.unbundle.export.image.codec.encode;

/**
 * The straight line through colour space that some of a block's pixels lie closest to. Most block formats store its two
 * ends, and for each pixel a place between them.
 */
final class ColourLine {
    static final int RGB = 0x00FFFFFF;
    static final int RGBA = -1;

    private static final float TINY = 1e-6f;

    /** The ends, by channel. Channels that were left out are 0. */
    final float[] from = new float[4];

    final float[] to = new float[4];

    /** The positions in the block of the pixels that the line is for. */
    final int[] members;

    int count;
    int mask;

    private float originR;
    private float originG;
    private float originB;
    private float originA;
    private float stepR;
    private float stepG;
    private float stepB;
    private float stepA;
    private float along;

    ColourLine(int pixels) {
        members = new int[pixels];
    }

    /** Takes all pixels, in the channels whose bytes a mask has. */
    ColourLine overAll(int channels) {
        mask = channels;
        for (count = 0; count < members.length; count++) {
            members[count] = count;
        }
        return this;
    }

    /** Takes the pixels of one subset. */
    ColourLine over(byte[] subsetOf, int subset, int channels) {
        mask = channels;
        count = 0;
        for (int i = 0; i < subsetOf.length; i++) {
            members[count] = i;
            count += subsetOf[i] == subset ? 1 : 0;
        }
        return this;
    }

    /** Finds the direction in which the pixels vary most, and returns the sum of their squared distances from the line. */
    float findDirection(int[] pixels) {
        int r = 0;
        int g = 0;
        int b = 0;
        int a = 0;
        int rr = 0;
        int gg = 0;
        int bb = 0;
        int aa = 0;
        int rg = 0;
        int rb = 0;
        int ra = 0;
        int gb = 0;
        int ga = 0;
        int ba = 0;
        for (int i = 0; i < count; i++) {
            int pixel = pixels[members[i]] & mask;
            int red = pixel & 0xFF;
            int green = pixel >> 8 & 0xFF;
            int blue = pixel >> 16 & 0xFF;
            int alpha = pixel >>> 24;
            r += red;
            g += green;
            b += blue;
            a += alpha;
            rr += red * red;
            gg += green * green;
            bb += blue * blue;
            aa += alpha * alpha;
            rg += red * green;
            rb += red * blue;
            ra += red * alpha;
            gb += green * blue;
            ga += green * alpha;
            ba += blue * alpha;
        }
        int n = Math.max(1, count);
        originR = (float) r / n;
        originG = (float) g / n;
        originB = (float) b / n;
        originA = (float) a / n;
        float spread = iterate(
                n * rr - r * r,
                n * gg - g * g,
                n * bb - b * b,
                n * aa - a * a,
                n * rg - r * g,
                n * rb - r * b,
                n * ra - r * a,
                n * gb - g * b,
                n * ga - g * a,
                n * ba - b * a);
        return spread / n;
    }

    /** Multiplies a vector by the covariances until it points along them, and returns what they leave off it. */
    private float iterate(
            float rr, float gg, float bb, float aa, float rg, float rb, float ra, float gb, float ga, float ba) {
        float widest = Math.max(Math.max(rr, gg), Math.max(bb, aa));
        float r = rr == widest ? 1 : 0;
        float g = gg == widest ? 1 - r : 0;
        float b = bb == widest ? 1 - r - g : 0;
        float a = 1 - r - g - b;
        float scale = 1 / (widest + TINY);
        float before = 1;
        float length = 1;
        for (int round = 0; round < 4; round++) {
            float nextR = (rr * r + rg * g + rb * b + ra * a) * scale;
            float nextG = (rg * r + gg * g + gb * b + ga * a) * scale;
            float nextB = (rb * r + gb * g + bb * b + ba * a) * scale;
            a = (ra * r + ga * g + ba * b + aa * a) * scale;
            r = nextR;
            g = nextG;
            b = nextB;
            before = length;
            length = r * r + g * g + b * b + a * a + TINY;
        }
        // ASTC needs the brighter end last.
        float unit = (r + g + b < 0 ? -1 : 1) / (float) Math.sqrt(length);
        stepR = r * unit;
        stepG = g * unit;
        stepB = b * unit;
        stepA = a * unit;
        along = widest * (float) Math.sqrt(length / before);
        return Math.max(0, rr + gg + bb + aa - along);
    }

    /** Returns the sum of the pixels' squared distances along the line from their mean, after {@link #findDirection}. */
    float spread() {
        return along / Math.max(1, count);
    }

    /** Sets the ends to the outermost pixels, after {@link #findDirection}. */
    private void spanPixels(int[] pixels) {
        float least = 0;
        float most = 0;
        for (int i = 0; i < count; i++) {
            float place = placeOf(pixels[members[i]]);
            least = Math.min(least, place);
            most = Math.max(most, place);
        }
        set(from, originR + least * stepR, originG + least * stepG, originB + least * stepB, originA + least * stepA);
        set(to, originR + most * stepR, originG + most * stepG, originB + most * stepB, originA + most * stepA);
    }

    /** Lays the line through the pixels, and returns the sum of their squared distances from it. */
    float fit(int[] pixels) {
        float distances = findDirection(pixels);
        spanPixels(pixels);
        return distances;
    }

    /** Moves the ends to where they suit pixels with these weights best, from 0 to 64 by position in the block. */
    void refit(int[] pixels, int[] weights) {
        int w = 0;
        int ww = 0;
        long sums = 0;
        long redGreen = 0;
        long blueAlpha = 0;
        for (int i = 0; i < count; i++) {
            long pixel = Integer.toUnsignedLong(pixels[members[i]] & mask);
            int weight = weights[members[i]];
            w += weight;
            ww += weight * weight;
            sums += (pixel & 0xFF00FF) | (pixel & 0xFF00FF00L) << 24;
            redGreen += weight * ((pixel & 0xFF) | (pixel & 0xFF00) << 24);
            blueAlpha += weight * ((pixel >> 16 & 0xFF) | (pixel >> 24) << 32);
        }
        float determinant = (float) ((long) count * ww - (long) w * w);
        float inverse = determinant > 0 ? 1 / determinant : 0;
        for (int channel = 0; channel < 4; channel++) {
            long sum = sums >>> (16 * (channel >> 1) + 32 * (channel & 1)) & 0xFFFF;
            long weighted = (int) ((channel < 2 ? redGreen : blueAlpha) >>> (32 * (channel & 1)));
            float slope = (count * weighted - w * sum) * inverse;
            float start = (sum - slope * w) / Math.max(1, count);
            from[channel] = Math.max(0, Math.min(255, start));
            to[channel] = Math.max(0, Math.min(255, start + 64 * slope));
        }
    }

    /** Makes {@link #placeOf} run from 0 at one colour to a limit at another, and returns their squared distance. */
    int aim(int first, int last, int limit) {
        originR = first & mask & 0xFF;
        originG = (first & mask) >> 8 & 0xFF;
        originB = (first & mask) >> 16 & 0xFF;
        originA = (first & mask) >>> 24;
        int distance = distance(first & mask, last & mask);
        float scale = limit / (distance + TINY);
        stepR = ((last & mask & 0xFF) - originR) * scale;
        stepG = (((last & mask) >> 8 & 0xFF) - originG) * scale;
        stepB = (((last & mask) >> 16 & 0xFF) - originB) * scale;
        stepA = (((last & mask) >>> 24) - originA) * scale;
        return distance;
    }

    /** Returns how far along the line a pixel lies. */
    float placeOf(int pixel) {
        return ((pixel & 0xFF) - originR) * stepR
                + ((pixel >> 8 & 0xFF) - originG) * stepG
                + ((pixel >> 16 & 0xFF) - originB) * stepB
                + ((pixel >>> 24) - originA) * stepA;
    }

    /** Returns the squared error of the pixels, when their weights mix two colours. */
    int errorOf(int[] pixels, int[] weights, int first, int last) {
        int error = 0;
        for (int i = 0; i < count; i++) {
            error += distance(pixels[members[i]] & mask, mix(first, last, weights[members[i]]) & mask);
        }
        return error;
    }

    static int mix(int first, int last, int weight) {
        int even = (first & 0xFF00FF) * (64 - weight) + (last & 0xFF00FF) * weight + 0x200020;
        int odd = (first >>> 8 & 0xFF00FF) * (64 - weight) + (last >>> 8 & 0xFF00FF) * weight + 0x200020;
        return (even >> 6 & 0xFF00FF) | (odd >> 6 & 0xFF00FF) << 8;
    }

    /** Returns the squared distance of two colours. */
    static int distance(int one, int other) {
        int r = (one & 0xFF) - (other & 0xFF);
        int g = (one >> 8 & 0xFF) - (other >> 8 & 0xFF);
        int b = (one >> 16 & 0xFF) - (other >> 16 & 0xFF);
        int a = (one >>> 24) - (other >>> 24);
        return r * r + g * g + b * b + a * a;
    }

    static int colourOf(float[] end) {
        int colour = 0;
        for (int channel = 0; channel < 4; channel++) {
            colour |= BlockEncoder.round(end[channel], 255) << (8 * channel);
        }
        return colour;
    }

    private static void set(float[] end, float r, float g, float b, float a) {
        end[0] = r;
        end[1] = g;
        end[2] = b;
        end[3] = a;
    }
}
