package io.unbundle.export.image.codec;

import be.twofold.tinybcdec.BlockDecoder;
import io.unbundle.internal.ByteArrays;

/** BC1 to BC7. The library decodes the blocks; this class widens the results that are not 8-bit RGBA. */
final class Bc extends BlockCodec {
    /** What the library writes for each pixel. */
    enum Output {
        RED(1),
        RED_GREEN(2),
        RGBA(4),
        HALF_RGB(6);

        private final int bytes;

        Output(int bytes) {
            this.bytes = bytes;
        }
    }

    private final BlockDecoder decoder;
    private final Output output;

    Bc(BlockDecoder decoder, Output output) {
        super(4, 4, decoder.byteSize(4, 4));
        this.decoder = decoder;
        this.output = output;
    }

    @Override
    protected BlockReader newReader() {
        if (output == Output.RGBA) {
            return decoder::decodeBlock;
        }
        byte[] block = new byte[16 * output.bytes];
        return (data, at, rgba, first, stride) -> {
            decoder.decodeBlock(data, at, block, 0, 4 * output.bytes);
            for (int i = 0; i < 16; i++) {
                ByteArrays.putI32(rgba, first + (i >> 2) * stride + (i & 3) * 4, widen(block, i) | Rgba.OPAQUE);
            }
        };
    }

    private int widen(byte[] block, int pixel) {
        if (output == Output.HALF_RGB) {
            return Rgba.fromHalf(ByteArrays.u16(block, pixel * 6))
                    | Rgba.fromHalf(ByteArrays.u16(block, pixel * 6 + 2)) << 8
                    | Rgba.fromHalf(ByteArrays.u16(block, pixel * 6 + 4)) << 16;
        }
        return output == Output.RED ? block[pixel] & 0xFF : ByteArrays.u16(block, pixel * 2);
    }
}
