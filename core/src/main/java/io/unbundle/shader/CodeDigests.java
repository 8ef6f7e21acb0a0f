package io.unbundle.shader;

import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/** The size and hash of each code array of a table, by entry. The low half of a hash is the code's CRC-32. */
final class CodeDigests {
    final int[] sizes;
    final long[] hashes;

    CodeDigests(int entries) {
        sizes = new int[entries];
        hashes = new long[entries];
    }

    void take(int entry, byte[] bytes, int offset, int size) {
        sizes[entry] = size;
        hashes[entry] = hashOf(bytes, offset, size);
    }

    static long hashOf(byte[] bytes, int offset, int size) {
        CRC32 low = new CRC32();
        CRC32C high = new CRC32C();
        low.update(bytes, offset, size);
        high.update(bytes, offset, size);
        return high.getValue() << 32 | low.getValue();
    }

    void copy(int from, int to) {
        sizes[to] = sizes[from];
        hashes[to] = hashes[from];
    }

    long totalSize() {
        return Arrays.stream(sizes).asLongStream().sum();
    }
}
