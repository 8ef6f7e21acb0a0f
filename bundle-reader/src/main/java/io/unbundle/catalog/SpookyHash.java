package io.unbundle.catalog;

import io.unbundle.internal.ByteArrays;
import io.unbundle.typetree.Hash128;
import java.util.Arrays;

/** The short-message form of Bob Jenkins's SpookyHash V2 with zero seeds, as in Unity's {@code Hash128.Append}. */
final class SpookyHash {
    /** Longer messages take another algorithm. Addressables names a bundle by a hash, which is far shorter. */
    static final int LONGEST_MESSAGE = 191;

    private static final long FILLER = 0xDEAD_BEEF_DEAD_BEEFL;
    private static final int CHUNK = 16;
    private static final int[] MIX_ROTATIONS = {50, 52, 30, 41, 54, 48, 38, 37, 62, 34, 5, 36};
    private static final int[] END_ROTATIONS = {15, 52, 26, 51, 28, 9, 47, 54, 32, 25, 63};

    private SpookyHash() {}

    static Hash128 of(byte[] message) {
        long[] state = {0, 0, FILLER, FILLER};
        int chunks = message.length / CHUNK;
        for (int chunk = 0; chunk < chunks; chunk++) {
            boolean even = chunk % 2 == 0;
            absorb(state, even ? 2 : 0, message, chunk * CHUNK);
            if (even) {
                mix(state);
            }
        }
        if (message.length % CHUNK == 0) {
            state[2] += FILLER;
            state[3] += FILLER;
        }
        byte[] tail = Arrays.copyOfRange(message, chunks * CHUNK, (chunks + 1) * CHUNK);
        tail[CHUNK - 1] = (byte) message.length;
        absorb(state, 2, tail, 0);
        end(state);
        return new Hash128(state[0], state[1]);
    }

    private static void absorb(long[] state, int word, byte[] bytes, int at) {
        state[word] += ByteArrays.i64(bytes, at);
        state[word + 1] += ByteArrays.i64(bytes, at + Long.BYTES);
    }

    private static void mix(long[] state) {
        for (int step = 0; step < MIX_ROTATIONS.length; step++) {
            int rotated = (step + 2) & 3;
            state[rotated] = Long.rotateLeft(state[rotated], MIX_ROTATIONS[step]) + state[(step + 3) & 3];
            state[step & 3] ^= state[rotated];
        }
    }

    private static void end(long[] state) {
        for (int step = 0; step < END_ROTATIONS.length; step++) {
            int rotated = (step + 2) & 3;
            int next = (step + 3) & 3;
            state[next] ^= state[rotated];
            state[rotated] = Long.rotateLeft(state[rotated], END_ROTATIONS[step]);
            state[next] += state[rotated];
        }
    }
}
