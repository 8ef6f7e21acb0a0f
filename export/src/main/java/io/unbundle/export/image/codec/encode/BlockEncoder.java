package io.unbundle.export.image.codec.encode;

import io.unbundle.export.image.codec.PixelFormat;
import io.unbundle.internal.ByteArrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Encodes blocks of one format. Each has scratch space, so it serves one thread. */
public interface BlockEncoder {
    /** Writes one block over zeros. Its pixels come row by row, with red in the lowest byte, and may change. */
    void encode(int[] pixels, byte[] out, int at);

    /** Returns what makes the encoders of a format, if it has any. ETC1 is ETC2 without its further modes. */
    static @Nullable Supplier<BlockEncoder> makerOf(PixelFormat format, boolean etc2) {
        boolean signed = format.numbers() == PixelFormat.Numbers.SNORM;
        return switch (format.family()) {
            case PLAIN, PACKED -> {
                BlockEncoder stateless = new PlainEncoder(format);
                yield () -> stateless;
            }
            case BC1 -> () -> new Bc1Encoder(true);
            case BC2 -> () -> both(BlockEncoder::fourBitAlpha, new Bc1Encoder(false));
            case BC3 -> () -> both(new Bc4Encoder(3), new Bc1Encoder(false));
            case BC4 -> () -> new Bc4Encoder(0);
            case BC5 -> () -> both(new Bc4Encoder(0), new Bc4Encoder(1));
            case BC7 -> Bc7Encoder::new;
            case ETC2_RGB -> () -> new EtcEncoder(etc2 ? EtcEncoder.Kind.ETC2 : EtcEncoder.Kind.ETC1);
            case ETC2_RGBA1 -> () -> new EtcEncoder(EtcEncoder.Kind.PUNCH_THROUGH);
            case ETC2_RGBA8 -> () -> both(new EacEncoder(3, false), new EtcEncoder(EtcEncoder.Kind.ETC2));
            case EAC ->
                () -> format.blockBytes() == 8
                        ? new EacEncoder(0, signed)
                        : both(new EacEncoder(0, signed), new EacEncoder(1, signed));
            case ASTC ->
                format.numbers() == PixelFormat.Numbers.UNORM
                        ? () -> new AstcEncoder(AstcTables.of(format.blockWidth()))
                        : null;
            case YUY2, BC6H, PVRTC -> null;
        };
    }

    private static BlockEncoder both(BlockEncoder first, BlockEncoder second) {
        return (pixels, out, at) -> {
            first.encode(pixels, out, at);
            second.encode(pixels, out, at + Long.BYTES);
        };
    }

    private static void fourBitAlpha(int[] pixels, byte[] out, int at) {
        long bits = 0;
        for (int i = 0; i < pixels.length; i++) {
            bits |= (long) (((pixels[i] >>> 24) + 8) / 17) << (4 * i);
        }
        ByteArrays.putI64(out, at, bits);
    }

    static int channel(int pixel, int channel) {
        return pixel >>> (8 * channel) & 0xFF;
    }

    static int clamp(int value, int most) {
        return Math.max(0, Math.min(most, value));
    }

    /** Returns the nearest whole number from 0 to a limit. */
    static int round(float value, int most) {
        return clamp((int) (value + 0.5f), most);
    }

    /** Repeats a value's upper bits below it, as decoders do to widen it to a byte. */
    static int widen(int value, int bits) {
        return value << (8 - bits) | value >> (2 * bits - 8);
    }

    static boolean isUniform(int[] pixels, int mask) {
        int differences = 0;
        for (int pixel : pixels) {
            differences |= pixel ^ pixels[0];
        }
        return (differences & mask) == 0;
    }
}
