package io.unbundle.export.image.codec;

import io.unbundle.export.image.codec.PixelFormat.Numbers;
import io.unbundle.internal.ByteArrays;
import java.util.List;

/** Any format whose pixels stand alone. Channels that it lacks are 0, and a lacking alpha is opaque. */
final class Uncompressed implements PixelDecoder {
    /** Pixels converted in one go, few enough to stay in the processor's cache from channel to channel. */
    private static final int RUN = 1024;

    private final PixelFormat format;
    private final List<Channel> channels;
    private final int pixelBytes;
    private final int background;

    /** For each channel of up to 16 bits, the byte that each value gives. */
    private final byte[][] scales;

    /** For pixels of up to 16 bits, the colour that each value gives. */
    private final int[] colours;

    Uncompressed(PixelFormat format) {
        this.format = format;
        channels = format.channels();
        pixelBytes = format.blockBytes();
        scales = new byte[channels.size()][];
        int lacking = Rgba.OPAQUE;
        for (int i = 0; i < scales.length; i++) {
            scales[i] = scale(format.numbers(), channels.get(i).bits());
            lacking = channels.get(i).index() == Channel.ALPHA ? 0 : lacking;
        }
        background = lacking;
        colours = new int[pixelBytes <= 2 ? 1 << (8 * pixelBytes) : 0];
        for (int i = 0; i < scales.length; i++) {
            Channel channel = channels.get(i);
            for (int value = 0; value < colours.length; value++) {
                int level = scales[i][value >> channel.offset() & (scales[i].length - 1)] & 0xFF;
                colours[value] |= level << (8 * channel.index()) | background;
            }
        }
    }

    private static byte[] scale(Numbers numbers, int bits) {
        byte[] scale = new byte[bits <= 16 ? 1 << bits : 0];
        int max = scale.length - 1;
        for (int value = 0; value <= max; value++) {
            scale[value] = (byte)
                    switch (numbers) {
                        case UNORM -> Rgba.scale(value, max);
                        case SNORM -> Rgba.scale(Math.max(0, (value ^ 1 << (bits - 1)) - 1), max - 1);
                        case SFLOAT -> Rgba.fromHalf(value);
                        // A small unsigned float is a half without its sign and its lowest bits.
                        case UFLOAT -> Rgba.fromHalf(value << (15 - bits));
                    };
        }
        return scale;
    }

    @Override
    public long storedSize(int width, int height) {
        return (long) width * height * pixelBytes;
    }

    @Override
    public void decode(byte[] data, int offset, int width, int height, byte[] rgba) {
        int pixels = width * height;
        for (int done = 0; done < pixels; done += RUN) {
            int from = offset + done * pixelBytes;
            int start = done * 4;
            int end = Math.min(pixels, done + RUN) * 4;
            switch (format) {
                case R8G8B8A8 -> System.arraycopy(data, from, rgba, start, end - start);
                case R8G8B8 -> addAlpha(data, from, rgba, start, end);
                case A8R8G8B8, B8G8R8A8 -> reorder(data, from, rgba, start, end);
                case E5B9G9R9 -> sharedExponent(data, from, rgba, start, end);
                default -> {
                    if (pixelBytes <= 2) {
                        lookUp(data, from, rgba, start, end);
                    } else {
                        byChannel(data, from, rgba, start, end);
                    }
                }
            }
        }
    }

    private static void addAlpha(byte[] data, int from, byte[] rgba, int start, int end) {
        int at = from;
        for (int to = start; to < end - 4; to += 4, at += 3) {
            ByteArrays.putI32(rgba, to, ByteArrays.i32(data, at) | Rgba.OPAQUE);
        }
        // The last pixel may have no fourth byte after it.
        ByteArrays.putI32(rgba, end - 4, ByteArrays.u16(data, at) | data[at + 2] << 16 | Rgba.OPAQUE);
    }

    private void reorder(byte[] data, int from, byte[] rgba, int start, int end) {
        boolean blueFirst = format == PixelFormat.B8G8R8A8;
        for (int to = start, at = from; to < end; to += 4, at += 4) {
            int stored = ByteArrays.i32(data, at);
            ByteArrays.putI32(rgba, to, Integer.rotateRight(blueFirst ? Integer.reverseBytes(stored) : stored, 8));
        }
    }

    private static void sharedExponent(byte[] data, int from, byte[] rgba, int start, int end) {
        for (int to = start, at = from; to < end; to += 4, at += 4) {
            int stored = ByteArrays.i32(data, at);
            float unit = Float.intBitsToFloat(((stored >>> 27) + 127 - 15 - 9) << 23);
            int red = Rgba.fromFloat((stored & 511) * unit);
            int green = Rgba.fromFloat((stored >> 9 & 511) * unit);
            int blue = Rgba.fromFloat((stored >> 18 & 511) * unit);
            ByteArrays.putI32(rgba, to, red | green << 8 | blue << 16 | Rgba.OPAQUE);
        }
    }

    private void lookUp(byte[] data, int from, byte[] rgba, int start, int end) {
        for (int to = start, at = from; to < end; to += 4, at += pixelBytes) {
            ByteArrays.putI32(rgba, to, colours[pixelBytes == 1 ? data[at] & 0xFF : ByteArrays.u16(data, at)]);
        }
    }

    private void byChannel(byte[] data, int from, byte[] rgba, int start, int end) {
        for (int to = start; to < end; to += 4) {
            ByteArrays.putI32(rgba, to, background);
        }
        for (int i = 0; i < scales.length; i++) {
            Channel channel = channels.get(i);
            byte[] scale = scales[i];
            int bits = channel.bits();
            int shift = channel.offset();
            int skip = shift / 8;
            for (int to = start + channel.index(), at = from; to < end; to += 4, at += pixelBytes) {
                if (bits == 32) {
                    rgba[to] = (byte) Rgba.fromFloat(Float.intBitsToFloat(ByteArrays.i32(data, at + skip)));
                } else if (pixelBytes == 4) {
                    rgba[to] = scale[ByteArrays.i32(data, at) >>> shift & (scale.length - 1)];
                } else {
                    rgba[to] = scale[bits == 8 ? data[at + skip] & 0xFF : ByteArrays.u16(data, at + skip)];
                }
            }
        }
    }
}
