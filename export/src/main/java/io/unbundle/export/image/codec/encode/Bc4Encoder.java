package io.unbundle.export.image.codec.encode;

import io.unbundle.internal.ByteArrays;

/** One channel as BC4, which is also the alpha of BC3 and each half of BC5: two bytes, and three bits a pixel. */
final class Bc4Encoder implements BlockEncoder {
    /** The stored index of each place from the lowest value up, three bits each. The ends come first. */
    private static final int EIGHT_PLACES = 0b000_010_011_100_101_110_111_001;

    private final int shift;

    Bc4Encoder(int channel) {
        shift = 8 * channel;
    }

    @Override
    public void encode(int[] pixels, byte[] out, int at) {
        int least = 255;
        int most = 0;
        for (int pixel : pixels) {
            least = Math.min(least, pixel >>> shift & 0xFF);
            most = Math.max(most, pixel >>> shift & 0xFF);
        }
        long indices = 0;
        if (most > least) {
            int scale = (7 << 16) / (most - least);
            for (int i = 0; i < 16; i++) {
                int place = (((pixels[i] >>> shift & 0xFF) - least) * scale + 0x8000) >> 16;
                indices |= (long) (EIGHT_PLACES >> (3 * place) & 7) << (3 * i);
            }
        }
        ByteArrays.putI64(out, at, indices << 16 | (long) least << 8 | most);
    }
}
