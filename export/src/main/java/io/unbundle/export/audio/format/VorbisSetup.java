package io.unbundle.export.audio.format;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import java.util.BitSet;

/** A Vorbis setup header, with the one fact that timing needs from it: which packets are long blocks. Immutable. */
public final class VorbisSetup {
    private static final String SIGNATURE = "\5vorbis";

    /** A mode is a long-block flag, 32 zero bits and an 8-bit mapping. */
    private static final int MODE_BITS = 41;

    private static final int COUNT_BITS = 6;

    private final byte[] packet;
    private final int modeCount;
    private final long longModes;

    /**
     * Finds the modes, which are the last thing before the header's closing bit. Walking back to them spares parsing the
     * codebooks, floors, residues and mappings. A short walk can meet a false count inside a mode, so the longest wins.
     */
    public VorbisSetup(byte[] packet) {
        this.packet = packet;
        BitSet bits = BitSet.valueOf(packet);
        int foundCount = 0;
        long foundFlags = 0;
        long flags = 0;
        int at = bits.length() - 1 - MODE_BITS;
        for (int count = 1; count <= Long.SIZE && at >= COUNT_BITS && field(bits, at + 1, 32) == 0; count++) {
            flags = (flags << 1) | field(bits, at, 1);
            if (field(bits, at - COUNT_BITS, COUNT_BITS) == count - 1) {
                foundCount = count;
                foundFlags = flags;
            }
            at -= MODE_BITS;
        }
        if (!ByteArrays.matches(packet, 0, SIGNATURE) || foundCount == 0) {
            throw new CorruptDataException("the bytes are not a Vorbis setup header");
        }
        modeCount = foundCount;
        longModes = foundFlags;
    }

    /** Returns the number that FSB5 names a header by. */
    public static int crcOf(byte[] packet) {
        return (int) ByteArrays.crcOf(ByteSource.of(packet));
    }

    public byte[] packet() {
        return packet;
    }

    /** Tells from its first byte whether an audio packet is a long block. */
    boolean isLongBlock(int firstByte) {
        int mode = (firstByte >> 1) & (Integer.highestOneBit(2 * modeCount - 1) - 1);
        if ((firstByte & 1) != 0 || mode >= modeCount) {
            throw new CorruptDataException("a Vorbis packet is not audio of a known mode");
        }
        return ((longModes >> mode) & 1) != 0;
    }

    private static long field(BitSet bits, int at, int length) {
        long[] words = bits.get(at, at + length).toLongArray();
        return words.length == 0 ? 0 : words[0];
    }
}
