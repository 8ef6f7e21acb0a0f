package io.unbundle.export.image.codec;

import be.twofold.tinybcdec.BlockDecoder;
import io.unbundle.export.image.codec.PixelFormat.Numbers;
import io.unbundle.export.image.codec.astc.HdrLevels;
import io.unbundle.internal.ByteArrays;

/**
 * Decodes a format that has more than 8 bits in a channel, and loses nothing of it.
 *
 * @param decoder writes each pixel as little-endian floats: red, and then as many of green, blue and alpha as there are
 * @param sampleBytes 2 for halves, or 4
 */
public record DeepPixels(PixelDecoder decoder, int channels, int sampleBytes) {
    /** Tells whether 8 bits cannot hold a format. EAC and BC4 only interpolate more finely. */
    public static boolean areIn(PixelFormat format) {
        return isFloat(format) || format.channels().stream().anyMatch(channel -> channel.bits() > 8);
    }

    public static DeepPixels of(PixelFormat format) {
        if (!areIn(format)) {
            throw new IllegalStateException("its format, " + format + ", has no more than 8 bits in a channel");
        }
        int sampleBytes =
                isFloat(format) && format.channels().stream().allMatch(channel -> channel.bits() < 32) ? 2 : 4;
        PixelDecoder decoder = switch (format.family()) {
            case ASTC -> Astc.toHalves(format.blockWidth(), format.blockHeight());
            case BC6H -> bc6h(BlockDecoder.bc6h(format.numbers() == Numbers.SFLOAT));
            default -> new Plain(format, sampleBytes);
        };
        return new DeepPixels(decoder, format.channelCount(), sampleBytes);
    }

    public int pixelBytes() {
        return channels * sampleBytes;
    }

    private static boolean isFloat(PixelFormat format) {
        return format.numbers() == Numbers.SFLOAT || format.numbers() == Numbers.UFLOAT;
    }

    private static BlockCodec bc6h(BlockDecoder decoder) {
        return new BlockCodec(4, 4, 16, 6) {
            @Override
            protected BlockReader newReader() {
                return decoder::decodeBlock;
            }
        };
    }

    private record Plain(PixelFormat format, int sampleBytes) implements PixelDecoder {
        @Override
        public long storedSize(int width, int height) {
            return format.decoder().storedSize(width, height);
        }

        @Override
        public void decode(byte[] data, int offset, int width, int height, byte[] samples) {
            int storedBytes = format.blockBytes();
            int pixelBytes = format.channelCount() * sampleBytes;
            for (Channel channel : format.channels()) {
                int end = channel.index() == Channel.EXPONENT ? 0 : width * height * pixelBytes;
                int at = offset;
                for (int to = channel.index() * sampleBytes; to < end; to += pixelBytes, at += storedBytes) {
                    int sample = sample(data, at, channel);
                    for (int i = 0; i < sampleBytes; i++) {
                        samples[to + i] = (byte) (sample >> (8 * i));
                    }
                }
            }
        }

        private int sample(byte[] data, int at, Channel channel) {
            int bits = channel.bits();
            int max = -1 >>> (32 - bits);
            int stored = switch (bits) {
                case 32 -> ByteArrays.i32(data, at + channel.offset() / 8);
                case 16 -> ByteArrays.u16(data, at + channel.offset() / 8);
                default -> ByteArrays.i32(data, at) >>> channel.offset() & max;
            };
            return switch (format.numbers()) {
                case SFLOAT -> stored;
                case UNORM -> Float.floatToRawIntBits((float) stored / max);
                case SNORM -> Float.floatToRawIntBits(Math.max(-1, (short) stored / (float) Short.MAX_VALUE));
                case UFLOAT ->
                    format == PixelFormat.E5B9G9R9
                            ? HdrLevels.toHalf(Math.scalb((float) stored, (ByteArrays.i32(data, at) >>> 27) - 15 - 9))
                            : stored << (15 - bits);
            };
        }
    }
}
