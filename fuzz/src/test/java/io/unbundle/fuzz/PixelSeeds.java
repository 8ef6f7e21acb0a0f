package io.unbundle.fuzz;

import io.unbundle.export.image.codec.PixelDecoder;
import io.unbundle.export.image.codec.PixelFormat;
import io.unbundle.internal.ByteReader;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Pixel data of every format, after a byte each for width and height. Any bytes are pixels, so none may be refused. */
final class PixelSeeds {
    private static final int LONGEST_SIDE = 40;

    private PixelSeeds() {}

    static List<Seed> astc() {
        return named("ASTC.*");
    }

    static List<Seed> etc() {
        return named("(ETC|EAC).*");
    }

    static List<Seed> pvrtc() {
        return named("PVRTC.*");
    }

    static List<Seed> others() {
        return named("(?!ASTC|ETC|EAC|PVRTC).*");
    }

    private static List<Seed> named(String pattern) {
        return Stream.of(PixelFormat.values())
                .filter(format -> format.name().matches(pattern))
                .map(PixelSeeds::seed)
                .toList();
    }

    private static Seed seed(PixelFormat format) {
        byte[] bytes = new byte[2 + 4 * format.blockBytes()];
        new Random(format.ordinal()).nextBytes(bytes);
        bytes[0] = (byte) (2 * format.blockWidth() - 1);
        bytes[1] = (byte) (2 * format.blockHeight() - 1);
        return Seed.of(format.name(), bytes, input -> read(format, input));
    }

    private static void read(PixelFormat format, byte[] input) {
        ByteReader in = new ByteReader(input, "the picture");
        int width = in.u8() % LONGEST_SIDE + 1;
        int height = in.u8() % LONGEST_SIDE + 1;
        PixelDecoder decoder = format.decoder();
        byte[] data = Arrays.copyOf(input, 2 + (int) decoder.storedSize(width, height));
        decoder.decode(data, 2, width, height, new byte[4 * width * height]);
    }
}
