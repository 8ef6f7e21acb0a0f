package io.unbundle.benchmarks;

import io.unbundle.export.image.codec.PixelDecoder;
import io.unbundle.export.image.codec.PixelFormat;
import io.unbundle.internal.ByteArrays;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Decodes an image of random blocks in each pixel format, on one thread. */
@State(Scope.Benchmark)
public class PixelBenchmark {
    static final int SIDE = 512;

    private static final int ASTC_ERROR_COLOUR = 0xFFFF00FF;

    @Param
    PixelFormat format;

    private final byte[] rgba = new byte[4 * SIDE * SIDE];
    private PixelDecoder decoder;
    private byte[] data;

    @Setup
    public void generate() {
        decoder = format.decoder();
        data = new byte[(int) decoder.storedSize(SIDE, SIDE)];
        Random random = new Random(1);
        random.nextBytes(data);
        byte[] block = new byte[format.blockBytes()];
        for (int at = 0; format.name().startsWith("ASTC") && at < data.length; at += block.length) {
            // Most random ASTC blocks are illegal, and those cost nothing to decode.
            do {
                random.nextBytes(block);
                decoder.decode(block, 0, format.blockWidth(), format.blockHeight(), rgba);
            } while (ByteArrays.i32(rgba, 0) == ASTC_ERROR_COLOUR);
            System.arraycopy(block, 0, data, at, block.length);
        }
    }

    @Benchmark
    public byte[] decode() {
        decoder.decode(data, 0, SIDE, SIDE, rgba);
        return rgba;
    }
}
