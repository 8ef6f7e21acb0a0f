package io.unbundle.export.image.deflate;

import io.unbundle.internal.ByteArrays;
import java.util.Arrays;

/** A canonical Huffman code for symbols of known frequencies, with its bits in the order that deflate sends them. */
final class HuffmanCode {
    private static final int SYMBOL_BITS = 9;

    /** A symbol's bits, above eight that hold their number. One load gives both. */
    private final long[] entries;

    HuffmanCode(int[] frequencies, int longest) {
        entries = new long[frequencies.length];
        long[] leaves = rarestFirst(frequencies);
        // Flatter frequencies give a lower tree.
        for (int shift = 0; assignLengths(leaves, shift) > longest; shift++) {}
        assignBits(longest);
    }

    int length(int symbol) {
        return (int) entries[symbol] & 0xFF;
    }

    long bits(int symbol) {
        return entries[symbol] >>> 8;
    }

    void put(int symbol, BitWriter out) {
        out.put(bits(symbol), length(symbol));
    }

    /** Writes the codes of some bytes, which must have at most 14 bits each. */
    void putAll(byte[] data, int from, int to, BitWriter out) {
        int at = from;
        for (; at < to - 3; at += 4) {
            int four = ByteArrays.i32(data, at);
            long a = entries[four & 0xFF];
            long b = entries[four >>> 8 & 0xFF];
            long c = entries[four >>> 16 & 0xFF];
            long d = entries[four >>> 24];
            // A shift ignores all but the lowest bits of its count, which are the lengths.
            long low = a >>> 8 | b >>> 8 << a;
            long high = c >>> 8 | d >>> 8 << c;
            out.put(low | high << (a + b), (int) (a + b + c + d) & 0xFF);
        }
        for (; at < to; at++) {
            put(data[at] & 0xFF, out);
        }
    }

    /** Returns frequency and symbol in one number. Decoders want a complete code, so the first two are always there. */
    private static long[] rarestFirst(int[] frequencies) {
        long[] leaves = new long[frequencies.length];
        int count = 0;
        for (int symbol = 0; symbol < frequencies.length; symbol++) {
            if (frequencies[symbol] > 0 || symbol < 2) {
                leaves[count++] = (long) frequencies[symbol] << SYMBOL_BITS | symbol;
            }
        }
        Arrays.sort(leaves, 0, count);
        return Arrays.copyOf(leaves, count);
    }

    /** Joins the two lightest nodes until one is left, and returns the height. Joined nodes arise in order of weight. */
    private int assignLengths(long[] leaves, int shift) {
        int count = leaves.length;
        long[] weights = new long[2 * count - 1];
        int[] parents = new int[weights.length];
        for (int i = 0; i < count; i++) {
            weights[i] = Math.max(1, leaves[i] >>> SYMBOL_BITS >>> shift);
        }
        for (int node = count, leaf = 0, joined = count; node < weights.length; node++) {
            for (int child = 0; child < 2; child++) {
                int lightest = leaf < count && (joined == node || weights[leaf] <= weights[joined]) ? leaf++ : joined++;
                weights[node] += weights[lightest];
                parents[lightest] = node;
            }
        }
        int[] depths = new int[weights.length];
        for (int node = weights.length - 2; node >= 0; node--) {
            depths[node] = depths[parents[node]] + 1;
        }
        for (int i = 0; i < count; i++) {
            entries[(int) leaves[i] & ((1 << SYMBOL_BITS) - 1)] = depths[i];
        }
        return depths[0];
    }

    private void assignBits(int longest) {
        int[] counts = new int[longest + 1];
        for (int symbol = 0; symbol < entries.length; symbol++) {
            counts[length(symbol)]++;
        }
        int[] next = new int[longest + 1];
        for (int length = 2; length <= longest; length++) {
            next[length] = (next[length - 1] + counts[length - 1]) << 1;
        }
        for (int symbol = 0; symbol < entries.length; symbol++) {
            int length = length(symbol);
            if (length > 0) {
                entries[symbol] |= Long.reverse(next[length]++) >>> -length << 8;
            }
        }
    }
}
