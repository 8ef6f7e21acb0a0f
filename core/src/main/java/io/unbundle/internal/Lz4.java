package io.unbundle.internal;

import io.unbundle.error.CorruptDataException;
import java.nio.ByteBuffer;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;

/** Raw LZ4 blocks, without frames, as bundles and shaders hold them. */
public final class Lz4 {
    /** Each further byte of a match length adds at most 255 bytes of output. */
    private static final int LARGEST_EXPANSION = 255;

    private static final LZ4Factory FACTORY = LZ4Factory.fastestInstance();

    private Lz4() {}

    /** Tells whether any block of some length decodes to some size, which is worth knowing before allocating it. */
    public static boolean canHold(long length, long size) {
        return size >= 0 && size <= length * LARGEST_EXPANSION;
    }

    /** Decodes a block that must give exactly {@code size} bytes. */
    public static byte[] decode(byte[] block, int offset, int length, int size) {
        if (!canHold(length, size)) {
            throw new CorruptDataException("an LZ4 block of " + length + " bytes cannot hold " + size);
        }
        byte[] decoded = new byte[size];
        decode(block, offset, length, decoded, 0, size);
        return decoded;
    }

    /** Decodes a block that must fill a range of {@code target} exactly. */
    public static void decode(byte[] block, int offset, int length, byte[] target, int targetOffset, int size) {
        decode(ByteBuffer.wrap(block, offset, length), target, targetOffset, size);
    }

    /** Decodes what remains of a buffer, which may be direct, into exactly a range of {@code target}. */
    public static void decode(ByteBuffer block, byte[] target, int targetOffset, int size) {
        int actual;
        try {
            actual = FACTORY.safeDecompressor()
                    .decompress(
                            block, block.position(), block.remaining(), ByteBuffer.wrap(target), targetOffset, size);
        } catch (LZ4Exception e) {
            throw new CorruptDataException("an LZ4 block is damaged", e);
        }
        if (actual != size) {
            throw new CorruptDataException("an LZ4 block gives " + actual + " bytes, not the declared " + size);
        }
    }

    /** Encodes a block quickly. */
    public static byte[] encode(byte[] data) {
        return FACTORY.fastCompressor().compress(data);
    }

    /** Encodes a block with LZ4HC at a level from 1 to 17, which is slower and smaller. */
    public static byte[] encodeHigh(byte[] data, int level) {
        return FACTORY.highCompressor(level).compress(data);
    }
}
