package io.unbundle.analysis.internal;

import io.unbundle.io.ByteSource;
import java.nio.charset.StandardCharsets;
import net.jpountz.xxhash.XXHash64;
import net.jpountz.xxhash.XXHashFactory;

/** Hashes bytes to 64 bits, however they are cut into pieces, and combines hashes. One thread uses an instance. */
public final class Digest {
    private static final XXHash64 XXH64 = XXHashFactory.fastestInstance().hash64();
    private static final int BLOCK = 1 << 14;

    private final byte[] block = new byte[BLOCK];
    private int filled;
    private long state;

    /** Appends a range of a source. */
    public void add(ByteSource source, long start, long end) {
        for (long at = start; at < end; ) {
            int count = (int) Math.min(BLOCK - filled, end - at);
            source.read(at, block, filled, count);
            at += count;
            filled += count;
            if (filled == BLOCK) {
                state = XXH64.hash(block, 0, BLOCK, state);
                filled = 0;
            }
        }
    }

    /** Returns the hash of all that was appended, and starts afresh. */
    public long finish() {
        long hash = XXH64.hash(block, 0, filled, state);
        reset();
        return hash;
    }

    public void reset() {
        filled = 0;
        state = 0;
    }

    public static long of(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return of(bytes, 0, bytes.length);
    }

    public static long of(byte[] bytes, int start, int length) {
        return length == 0 ? 0 : XXH64.hash(bytes, start, length, 0);
    }

    /** Adds a number to a hash. Order matters, and for one hash no two numbers give the same result. */
    public static long mix(long hash, long value) {
        return scramble(scramble(hash + 0x9E3779B97F4A7C15L) ^ value);
    }

    /** The finalizer of SplitMix64. */
    private static long scramble(long value) {
        long bits = (value ^ value >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }
}
