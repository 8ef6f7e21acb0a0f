package io.unbundle.export.image.codec.encode;

import io.unbundle.export.image.codec.Channel;
import io.unbundle.export.image.codec.PixelFormat;
import io.unbundle.internal.ByteArrays;
import java.util.Arrays;

/** Any format whose pixels stand alone. Signed channels run from -1 for 0 to 1 for 255, as they are decoded. */
final class PlainEncoder implements BlockEncoder {
    private final boolean sharedExponent;
    private final int pixelBytes;
    private final Channel[] channels;

    /** For each channel, the bits that each byte is stored as. */
    private final int[][] stored;

    PlainEncoder(PixelFormat format) {
        sharedExponent = format == PixelFormat.E5B9G9R9;
        pixelBytes = format.blockBytes();
        channels = format.channels().toArray(Channel[]::new);
        stored = new int[channels.length][256];
        for (int i = 0; i < channels.length; i++) {
            int bits = channels[i].bits();
            Arrays.setAll(stored[i], value -> bitsOf(value / 255f, format.numbers(), bits));
        }
    }

    private static int bitsOf(float value, PixelFormat.Numbers numbers, int bits) {
        int most = (int) ((1L << bits) - 1);
        return switch (numbers) {
            case UNORM -> Math.round(value * most);
            case SNORM -> Math.round((2 * value - 1) * (most >> 1)) & most;
            // The least value that is not zero is well above the subnormal halves.
            case SFLOAT, UFLOAT ->
                bits == Float.SIZE || value == 0
                        ? Float.floatToIntBits(value)
                        : (Float.floatToIntBits(value) - ((127 - 15) << 23) + (1 << 12)) >> 13;
        };
    }

    @Override
    public void encode(int[] pixels, byte[] out, int at) {
        if (sharedExponent) {
            ByteArrays.putI32(out, at, withSharedExponent(pixels[0]));
            return;
        }
        for (int i = 0; i < channels.length; i++) {
            Channel channel = channels[i];
            int bits = stored[i][BlockEncoder.channel(pixels[0], channel.index())] << (channel.offset() % 8);
            for (int to = channel.offset() / 8; bits != 0 && to < pixelBytes; to++, bits >>>= 8) {
                out[at + to] |= (byte) bits;
            }
        }
    }

    /** With an exponent of 16, nine bits count in steps of 1/256, which is about what a byte does. */
    private static int withSharedExponent(int pixel) {
        int bits = 16 << 27;
        for (int channel = 0; channel < 3; channel++) {
            bits |= Math.round(BlockEncoder.channel(pixel, channel) * 256 / 255f) << (9 * channel);
        }
        return bits;
    }
}
