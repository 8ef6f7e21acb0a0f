package io.unbundle.codec;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;

/**
 * The settings of an LZMA stream.
 *
 * @param lc how many high bits of the previous byte choose the model of a literal
 * @param lp how many low bits of the position choose the model of a literal
 * @param pb how many low bits of the position choose the model of a packet's kind and length
 * @param dictionarySize how far back a match may reach
 */
record LzmaProperties(int lc, int lp, int pb, long dictionarySize) {
    /** The specification reads every smaller size as this one. */
    private static final int SMALLEST_DICTIONARY = 4096;

    static LzmaProperties read(ByteSource source) {
        byte[] bytes = source.read(0, 5);
        int packed = Byte.toUnsignedInt(bytes[0]);
        if (packed >= 9 * 5 * 5) {
            throw new CorruptDataException("the LZMA properties start with the invalid byte " + packed);
        }
        long dictionarySize = Math.max(SMALLEST_DICTIONARY, Integer.toUnsignedLong(ByteArrays.i32(bytes, 1)));
        return new LzmaProperties(packed % 9, packed / 9 % 5, packed / (9 * 5), dictionarySize);
    }
}
