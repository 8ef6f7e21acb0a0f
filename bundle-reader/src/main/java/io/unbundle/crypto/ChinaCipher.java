package io.unbundle.crypto;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import org.bouncycastle.crypto.BlockCipher;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.params.KeyParameter;

/**
 * The bundle encryption of Unity's China editions. Immutable.
 *
 * <p>It hides only the structure of an LZ4 block: tokens, lengths and match offsets. Literals stay as they are. Each
 * half of a hidden byte goes through a substitution and is then shifted by an amount that follows a counter. The tables
 * for both steps are in a header, under the owner's AES key.
 */
public final class ChinaCipher {
    /** The bytes of the encryption header, which follows the bundle's flags and comes before any padding. */
    public static final int HEADER_SIZE = 70;

    /** The flag of an encrypted block in the block table. */
    public static final int BLOCK_FLAG = 0x100;

    /** The bytes of a key. */
    public static final int KEY_SIZE = 16;

    private static final String KEY_PROOF = "#$unity3dchina!@";
    private static final int NIBBLE = 0xF;
    private static final int COUNTER_PERIOD = 256;

    /** For each of the 16 shifts, a row with the plain value of every hidden byte. */
    private final byte[] plainBytes = new byte[16 << 8];

    /** The start of the row that each counter value takes. */
    private final int[] rows = new int[COUNTER_PERIOD];

    /** Takes 32 nibbles: the substitution, then a term of the shift for each value of each base-4 counter digit. */
    private ChinaCipher(byte[] tables) {
        for (int i = 0; i < plainBytes.length; i++) {
            int shift = i >> 8;
            int high = nibble(tables, (i >> 4) & NIBBLE) - shift;
            int low = nibble(tables, i & NIBBLE) - shift;
            plainBytes[i] = (byte) ((high << 4) | (low & NIBBLE));
        }
        for (int counter = 0; counter < COUNTER_PERIOD; counter++) {
            int shift = 0;
            for (int place = 0; place < 4; place++) {
                int digit = (counter >> (2 * place)) & 3;
                shift += nibble(tables, 16 + 4 * digit + place);
            }
            rows[counter] = (shift & NIBBLE) << 8;
        }
    }

    /**
     * Consumes the encryption header and proves the key against it.
     *
     * @throws UnsupportedFormatException if the key is not the bundle's; no message holds any of the key
     */
    public static ChinaCipher read(ByteReader afterBundleHeader, byte[] key) {
        ByteReader header = afterBundleHeader.slice(HEADER_SIZE, "the encryption header");
        if (key.length != KEY_SIZE) {
            throw new UnsupportedFormatException("the bundle has Unity China encryption, which takes a key of "
                    + KEY_SIZE + " bytes, but the given key has " + key.length);
        }
        BlockCipher aes = AESEngine.newInstance();
        aes.init(true, new KeyParameter(key));
        header.skip(Integer.BYTES); // Its meaning is not public, and decryption does not need it.
        byte[] tables = unseal(header, aes);
        if (!ByteArrays.matches(unseal(header, aes), 0, KEY_PROOF)) {
            throw new UnsupportedFormatException("the bundle has Unity China encryption, and the given key is wrong");
        }
        return new ChinaCipher(tables);
    }

    /**
     * Turns a whole encrypted block into plain LZ4, in place.
     *
     * @param blockIndex the block's place in the block table, counting all blocks from 0
     */
    public void decrypt(byte[] block, int blockIndex) {
        Cursor cursor = new Cursor(block);
        for (int sequence = 0; cursor.at < block.length; sequence++) {
            cursor.revealSequence(blockIndex + sequence);
        }
    }

    /** Reads 16 bytes, a nonce and a spare byte. The encrypted nonce is the pad for the 16 bytes. */
    private static byte[] unseal(ByteReader header, BlockCipher aes) {
        byte[] value = header.bytes(aes.getBlockSize());
        byte[] pad = header.bytes(aes.getBlockSize());
        header.skip(1);
        aes.processBlock(pad, 0, pad, 0);
        for (int i = 0; i < value.length; i++) {
            value[i] ^= pad[i];
        }
        return value;
    }

    private static int nibble(byte[] bytes, int index) {
        return (bytes[index / 2] >> (index % 2 == 0 ? 4 : 0)) & NIBBLE;
    }

    /** A walk over the sequences of one block. */
    private final class Cursor {
        private final byte[] block;
        private int at;
        private int counter;

        Cursor(byte[] block) {
            this.block = block;
        }

        void revealSequence(int firstCounter) {
            counter = firstCounter;
            int token = revealByte();
            long literals = revealLength(token >> 4);
            if (literals > block.length - at) {
                throw cutShort();
            }
            at += (int) literals;
            // The last sequence of a block has no match.
            if (at < block.length) {
                revealByte();
                revealByte();
                revealLength(token & NIBBLE);
            }
        }

        private long revealLength(int inToken) {
            long length = inToken;
            boolean more = inToken == NIBBLE;
            while (more) {
                int part = revealByte();
                length += part;
                more = part == 0xFF;
            }
            return length;
        }

        private int revealByte() {
            if (at == block.length) {
                throw cutShort();
            }
            byte plain = plainBytes[rows[counter++ & (COUNTER_PERIOD - 1)] + (block[at] & 0xFF)];
            block[at++] = plain;
            return plain & 0xFF;
        }

        private CorruptDataException cutShort() {
            return new CorruptDataException("an encrypted LZ4 block is damaged: its last sequence runs past its end");
        }
    }
}
