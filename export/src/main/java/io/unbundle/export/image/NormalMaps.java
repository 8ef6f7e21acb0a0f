package io.unbundle.export.image;

import io.unbundle.internal.ByteArrays;
import io.unbundle.model.Texture;

/** Turns normal maps that store only X and Y into the blue pictures that other programs expect. */
final class NormalMaps {
    /** Z by Y in the high byte and X in the low one. */
    private static final byte[] DEPTHS = new byte[1 << 16];

    static {
        for (int both = 0; both < DEPTHS.length; both++) {
            double x = (both & 0xFF) / 127.5 - 1;
            double y = (both >> 8) / 127.5 - 1;
            DEPTHS[both] = (byte) (Math.sqrt(Math.max(0, 1 - x * x - y * y)) * 127.5 + 128);
        }
    }

    private NormalMaps() {}

    static StripImage unpack(StripImage packed, Texture texture) {
        int channelOfX = texture.hasSwizzledNormals()
                        && PixelStorage.of(texture).format().channelCount() == 4
                ? 3
                : 0;
        return packed.withDecoder(index -> {
            byte[] rgba = packed.decoder().apply(index);
            for (int at = 0; at < rgba.length; at += 4) {
                rgba[at] = rgba[at + channelOfX];
                rgba[at + 2] = DEPTHS[ByteArrays.u16(rgba, at)];
                rgba[at + 3] = -1;
            }
            return rgba;
        });
    }
}
