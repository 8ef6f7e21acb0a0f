package io.unbundle.scan;

import io.unbundle.container.BundleFile;
import io.unbundle.container.Compression;
import io.unbundle.error.CorruptDataException;
import io.unbundle.io.ByteSource;

/** Refuses a file that an XOR key was taken to cover whole, where the key shows signs of stopping early. */
final class XorCoverage {
    private static final int TELLING_ZEROS = 128;
    private static final int WINDOW = 1 << 13;
    private static final int SAMPLE = 1 << 16;

    private XorCoverage() {}

    /** Compressed data does not decode past the key's end. Stored data decodes under any key, so its zeros tell. */
    static void check(Found found, ByteSource stored, byte[] key) {
        if (found instanceof Found.Bundle bundle && bundle.file().compression() != Compression.NONE) {
            decodeEnds(bundle.file());
        } else if (endsPlain(stored.head(WINDOW), 0, key) || endsPlain(stored, key)) {
            throw new CorruptDataException("part of it is not encrypted");
        }
    }

    private static void decodeEnds(BundleFile file) {
        file.data().head(SAMPLE);
        // The end of a single block would cost the decoding of it all.
        if (file.blocks().size() > 1) {
            file.data().from(Math.max(0, file.data().size() - 1)).head(1);
        }
    }

    private static boolean endsPlain(ByteSource stored, byte[] key) {
        long start = Math.max(0, stored.size() - WINDOW);
        return endsPlain(stored.from(start).head(WINDOW), start, key);
    }

    /** Unity's data is full of zeros, which a key would have turned into its own bytes. */
    private static boolean endsPlain(byte[] bytes, long start, byte[] key) {
        int surplus = 0;
        for (int at = bytes.length - 1; at >= 0 && surplus < TELLING_ZEROS; at--) {
            surplus += (bytes[at] == 0 ? 1 : 0) - (bytes[at] == key[(int) ((start + at) % key.length)] ? 1 : 0);
        }
        return surplus >= TELLING_ZEROS;
    }
}
