package io.unbundle.export.image.codec;

import io.unbundle.internal.ByteArrays;

/** Pairs of pixels that share their chroma, stored as Y, U, Y, V in the studio range of BT.601. */
final class Yuy2 extends BlockCodec {
    Yuy2() {
        super(2, 1, 4);
    }

    @Override
    protected BlockReader newReader() {
        return (data, at, rgba, first, stride) -> {
            int u = (data[at + 1] & 0xFF) - 128;
            int v = (data[at + 3] & 0xFF) - 128;
            ByteArrays.putI32(rgba, first, colour(data[at] & 0xFF, u, v));
            ByteArrays.putI32(rgba, first + 4, colour(data[at + 2] & 0xFF, u, v));
        };
    }

    private static int colour(int y, int u, int v) {
        int luma = 298 * (y - 16) + 128;
        return Rgba.clamped((luma + 409 * v) >> 8, (luma - 100 * u - 208 * v) >> 8, (luma + 516 * u) >> 8);
    }
}
