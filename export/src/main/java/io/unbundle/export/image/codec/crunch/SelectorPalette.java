package io.unbundle.export.image.codec.crunch;

/**
 * How a palette of selectors is stored. Crunch keeps 16 ranks, from one endpoint to the other, as changes to the ranks
 * of the entry before, two to a symbol. Each block format numbers and places the ranks in its own way.
 */
enum SelectorPalette {
    DXT_COLOR(2, 0x1320),
    DXT_ALPHA(3, 0x17654320),
    ETC_COLOR(2, 0x1023),
    EAC_ALPHA(3, 0x76540123);

    private final int bits;

    /** The block format's index for each rank, as hexadecimal digits from the right. */
    private final int indexes;

    SelectorPalette(int bits, int indexes) {
        this.bits = bits;
        this.indexes = indexes;
    }

    /**
     * Tells the generation from a palette of colour selectors. Unity's symbols are two 2-bit masks, so below 16. The
     * original's are two differences of -3 to 3, and the first entry's, being none of them negative, are 24 or more.
     */
    static boolean isUnityDialect(BitReader colorSelectors) {
        return PrefixCode.peekAlphabet(colorSelectors) <= 16;
    }

    /** Returns the selectors as the high bytes of little-endian blocks. ETC has each twice: unflipped, then flipped. */
    long[] read(BitReader in, int count, boolean unityDialect) {
        int largest = (1 << bits) - 1;
        int radix = unityDialect ? largest + 1 : 2 * largest + 1;
        PrefixCode code = PrefixCode.read(in, radix * radix);
        boolean etc = this == ETC_COLOR || this == EAC_ALPHA;
        long[] selectors = new long[etc ? 2 * count : count];
        int[] ranks = new int[16];
        for (int i = 0; i < count; i++) {
            for (int texel = 0; texel < 16; texel += 2) {
                int symbol = code.next(in);
                if (unityDialect) {
                    ranks[texel] ^= symbol & largest;
                    ranks[texel + 1] ^= symbol >> bits;
                } else {
                    ranks[texel] = (ranks[texel] + symbol % radix - largest) & largest;
                    ranks[texel + 1] = (ranks[texel + 1] + symbol / radix - largest) & largest;
                }
            }
            if (etc) {
                selectors[2 * i] = packEtc(ranks, false);
                selectors[2 * i + 1] = packEtc(ranks, true);
            } else {
                selectors[i] = packDxt(ranks);
            }
        }
        return selectors;
    }

    private long packDxt(int[] ranks) {
        long block = 0;
        for (int rank : ranks) {
            block = (block >>> bits) | (index(rank) << (Long.SIZE - bits));
        }
        return block;
    }

    /** ETC lists texels by column, in a big-endian block. Crunch lists those of a flipped block by row. */
    private long packEtc(int[] ranks, boolean flipped) {
        long block = 0;
        for (int texel = 0; texel < 16; texel++) {
            long index = index(ranks[flipped ? (texel & 3) * 4 + (texel >> 2) : texel]);
            block |= this == EAC_ALPHA ? index << (45 - 3 * texel) : (((index >> 1) << 16) | (index & 1)) << texel;
        }
        return Long.reverseBytes(block);
    }

    private long index(int rank) {
        return (indexes >> (4 * rank)) & 15;
    }
}
