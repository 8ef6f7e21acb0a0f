package io.unbundle.export.image.deflate;

import io.unbundle.internal.ByteArrays;
import java.util.Arrays;

/** One deflate block with codes of its own (RFC 1951, 3.2.7): it counts symbols as matches are found, then writes them. */
final class DeflateBlock {
    static final int LONGEST_MATCH = 258;

    /** Deflate allows 15, but four codes of 14 bits go out at once. */
    static final int LONGEST_CODE = 14;

    private static final int END = 256;
    private static final int LETTERS = 286;
    private static final int DISTANCES = 30;
    private static final int DYNAMIC = 2;

    private static final int ZEROS = 18;
    private static final int FEWEST_ZEROS = 11;
    private static final int MOST_ZEROS = 138;
    private static final int[] LENGTH_ORDER = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};

    private final byte[] data;
    private final int[] letterCounts = new int[LETTERS];
    private final int[] distanceCounts = new int[DISTANCES];

    /** Four tables, since neighbours are often equal, and each count would wait for the one before. */
    private final int[] literalCounts = new int[4 * END];

    /** The position, length and distance of each match. All bytes between them are literals. */
    private final int[] matches;

    private int matchesEnd;
    private int start;
    private int counted;

    DeflateBlock(byte[] data, int mostMatches) {
        this.data = data;
        matches = new int[3 * mostMatches];
    }

    void begin(int position) {
        Arrays.fill(literalCounts, 0);
        Arrays.fill(letterCounts, 0);
        Arrays.fill(distanceCounts, 0);
        letterCounts[END] = 1;
        matchesEnd = 0;
        start = position;
        counted = position;
    }

    void addMatch(int position, int length, int distance) {
        countLiterals(position);
        letterCounts[lengthSymbol(length)]++;
        distanceCounts[symbolOf(distance - 1, 1)]++;
        matches[matchesEnd] = position;
        matches[matchesEnd + 1] = length;
        matches[matchesEnd + 2] = distance;
        matchesEnd += 3;
        counted = position + length;
    }

    private void countLiterals(int end) {
        int at = counted;
        for (; at < end - 3; at += 4) {
            int four = ByteArrays.i32(data, at);
            literalCounts[four & 0xFF]++;
            literalCounts[0x100 + (four >>> 8 & 0xFF)]++;
            literalCounts[0x200 + (four >>> 16 & 0xFF)]++;
            literalCounts[0x300 + (four >>> 24)]++;
        }
        for (; at < end; at++) {
            literalCounts[data[at] & 0xFF]++;
        }
    }

    void write(int end, boolean last, BitWriter out) {
        countLiterals(end);
        for (int i = 0; i < literalCounts.length; i++) {
            letterCounts[i & 0xFF] += literalCounts[i];
        }
        HuffmanCode letters = new HuffmanCode(letterCounts, LONGEST_CODE);
        HuffmanCode distances = new HuffmanCode(distanceCounts, LONGEST_CODE);
        out.put(DYNAMIC << 1 | (last ? 1 : 0), 3);
        writeCodes(letters, distances, out);
        int at = start;
        for (int i = 0; i < matchesEnd; i += 3) {
            letters.putAll(data, at, matches[i], out);
            writeMatch(matches[i + 1], matches[i + 2], letters, distances, out);
            at = matches[i] + matches[i + 1];
        }
        letters.putAll(data, at, end, out);
        letters.put(END, out);
    }

    private static void writeMatch(
            int length, int distance, HuffmanCode letters, HuffmanCode distances, BitWriter out) {
        int letter = lengthSymbol(length);
        int lengthExtra = length == LONGEST_MATCH ? 0 : extraBits(length - 3, 2);
        long first = letters.bits(letter) | lowBits(length - 3, lengthExtra) << letters.length(letter);
        int firstCount = letters.length(letter) + lengthExtra;
        int symbol = symbolOf(distance - 1, 1);
        int distanceExtra = extraBits(distance - 1, 1);
        long second = distances.bits(symbol) | lowBits(distance - 1, distanceExtra) << distances.length(symbol);
        out.put(first | second << firstCount, firstCount + distances.length(symbol) + distanceExtra);
    }

    private static int lengthSymbol(int length) {
        return length == LONGEST_MATCH ? LETTERS - 1 : END + 1 + symbolOf(length - 3, 2);
    }

    /** Lengths and distances are sent like floats: a symbol tells the top bit and a few after it, and the rest follows. */
    private static int symbolOf(int value, int precision) {
        int extra = extraBits(value, precision);
        return (extra << precision) + (value >>> extra);
    }

    private static int extraBits(int value, int precision) {
        return 31 - precision - Integer.numberOfLeadingZeros(value | 1 << precision);
    }

    private static long lowBits(int value, int count) {
        return value & ((1L << count) - 1);
    }

    /** Sends the lengths of both codes, themselves in a code, and long runs of zeros by their length. */
    private static void writeCodes(HuffmanCode letters, HuffmanCode distances, BitWriter out) {
        int[] lengths = new int[LETTERS + DISTANCES];
        Arrays.setAll(lengths, i -> i < LETTERS ? letters.length(i) : distances.length(i - LETTERS));
        int[] counts = new int[LENGTH_ORDER.length];
        for (int i = 0, run; i < lengths.length; i += run) {
            run = runAt(lengths, i);
            counts[run > 1 ? ZEROS : lengths[i]]++;
        }
        HuffmanCode code = new HuffmanCode(counts, 7);
        out.put(LETTERS - 257, 5);
        out.put(DISTANCES - 1, 5);
        out.put(LENGTH_ORDER.length - 4, 4);
        for (int symbol : LENGTH_ORDER) {
            out.put(code.length(symbol), 3);
        }
        for (int i = 0, run; i < lengths.length; i += run) {
            run = runAt(lengths, i);
            code.put(run > 1 ? ZEROS : lengths[i], out);
            if (run > 1) {
                out.put(run - FEWEST_ZEROS, 7);
            }
        }
    }

    private static int runAt(int[] lengths, int from) {
        int zeros = 0;
        while (zeros < MOST_ZEROS && from + zeros < lengths.length && lengths[from + zeros] == 0) {
            zeros++;
        }
        return zeros < FEWEST_ZEROS ? 1 : zeros;
    }
}
