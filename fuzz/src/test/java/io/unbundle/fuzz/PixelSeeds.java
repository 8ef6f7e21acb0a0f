package io.unbundle.fuzz;

import io.unbundle.export.image.codec.PixelDecoder;
import io.unbundle.export.image.codec.PixelFormat;
import io.unbundle.internal.ByteReader;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Pixel data of every format, after a byte each for width and height. Any bytes are pixels, so none may be refused. */
final class PixelSeeds {
    private static final int LONGEST_SIDE = 40;

    private PixelSeeds() {}

    static List<Seed> astc() {
        return of(PixelSeeds::isAstc);
    }

    static List<Seed> others() {
        return of(format -> !isAstc(format));
    }

    private static boolean isAstc(PixelFormat format) {
        return format.name().startsWith("ASTC");
    }

    private static List<Seed> of(Predicate<PixelFormat> wanted) {
        return Stream.of(PixelFormat.values())
                .filter(wanted)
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
