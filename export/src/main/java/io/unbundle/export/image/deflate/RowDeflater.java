package io.unbundle.export.image.deflate;

import io.unbundle.internal.ByteArrays;
import java.io.IOException;
import java.util.Arrays;
import java.util.zip.Adler32;

/**
 * Writes a zlib stream of filtered image rows, about twice as fast as zlib's fastest level and to about its size.
 *
 * <p>Such rows are small numbers, which Huffman codes serve better than short matches do. So it looks for long matches
 * only, in one place each, and ever less often while it finds none.
 */
public final class RowDeflater {
    private static final int WINDOW = 1 << 15;
    private static final int BLOCK = 1 << 17;
    private static final int SHORTEST_MATCH = Long.BYTES;
    private static final int HASH_BITS = 12;

    /** After each run of this many bytes without a match, the search takes steps that are one byte longer. */
    private static final int PATIENCE = 8;

    /** The codes of a block, and what zlib puts around all. */
    private static final int OVERHEAD = 512;

    private final Sink out;
    private final Adler32 checksum = new Adler32();
    private final int[] lastSeen = new int[1 << HASH_BITS];
    private final DeflateBlock block;
    private final BitWriter bits;

    /** The end of what is written, and then what waits. */
    private final byte[] data;

    private int start;
    private int end;

    /** Takes the stream, one block at a time. */
    public interface Sink {
        void write(byte[] data, int offset, int length) throws IOException;
    }

    /** The size is that of all input, which keeps small images cheap. */
    public RowDeflater(Sink out, long size) {
        this.out = out;
        int capacity = (int) Math.min(size, WINDOW + BLOCK);
        data = new byte[capacity];
        block = new DeflateBlock(data, capacity / SHORTEST_MATCH);
        bits = new BitWriter(capacity * DeflateBlock.LONGEST_CODE / Byte.SIZE + OVERHEAD);
        bits.put(0x0178, 16);
    }

    public void write(byte[] bytes, int length) throws IOException {
        checksum.update(bytes, 0, length);
        for (int done = 0; done < length; ) {
            if (end == WINDOW + BLOCK) {
                compress(false);
                bits.drainTo(out);
                slide();
            }
            int count = Math.min(length - done, WINDOW + BLOCK - end);
            System.arraycopy(bytes, done, data, end, count);
            end += count;
            done += count;
        }
    }

    public void finish() throws IOException {
        compress(true);
        bits.padToByte();
        bits.put(Integer.toUnsignedLong(Integer.reverseBytes((int) checksum.getValue())), Integer.SIZE);
        bits.drainTo(out);
    }

    private void slide() {
        System.arraycopy(data, BLOCK, data, 0, WINDOW);
        for (int i = 0; i < lastSeen.length; i++) {
            lastSeen[i] = Math.max(0, lastSeen[i] - BLOCK);
        }
        start = WINDOW;
        end = WINDOW;
    }

    private void compress(boolean last) {
        block.begin(start);
        for (int at = start; at < end; ) {
            at = addNextMatch(at);
        }
        block.write(end, last, bits);
    }

    /** Returns where the match ends, or the block if there is none. */
    private int addNextMatch(int from) {
        for (int at = Math.max(from, 1); at <= end - SHORTEST_MATCH; at += 1 + (at - from) / PATIENCE) {
            long ahead = ByteArrays.i64(data, at);
            int hash = (int) ((ahead * 0x9E37_79B1_85EB_CA87L) >>> (Long.SIZE - HASH_BITS));
            // Most matches are runs of zeros, and the nearest distance has the shortest code.
            int earlier = (ahead << Byte.SIZE | (data[at - 1] & 0xFF)) == ahead ? at - 1 : lastSeen[hash];
            lastSeen[hash] = at;
            if (ByteArrays.i64(data, earlier) == ahead && at - earlier <= WINDOW) {
                return addMatch(from, at, at - earlier);
            }
        }
        return end;
    }

    /** Extends a match both ways. One that is as long as deflate allows is followed by the same again. */
    private int addMatch(int from, int found, int distance) {
        int at = found;
        while (at > from && at > distance && data[at - 1] == data[at - 1 - distance]) {
            at--;
        }
        int known = found + SHORTEST_MATCH;
        int more = Arrays.mismatch(data, known, end, data, known - distance, end - distance);
        int matchEnd = more < 0 ? end : known + more;
        do {
            int length = Math.min(matchEnd - at, DeflateBlock.LONGEST_MATCH);
            block.addMatch(at, length, distance);
            at += length;
        } while (matchEnd - at >= SHORTEST_MATCH);
        return at;
    }
}
