package io.unbundle.export.project;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** Makes up names for hashes. Mecanim binds by hash, so such a name works in place of the lost one. */
final class StandInNames {
    private static final int POLYNOMIAL = 0xEDB88320;

    private StandInNames() {}

    /** Makes one for a file, and notes that it has such names. */
    static String of(String kind, long crc, Piece file, OmissionLog omissions) {
        omissions.add("the names of some animated objects and fields; names with the same hash stand in", file);
        return nameWith(kind, crc);
    }

    /** Returns a name that starts with a word and has a CRC-32. */
    static String nameWith(String word, long crc) {
        // Running the register back by four bytes gives what those must turn it into.
        int wanted = ~(int) crc;
        for (int bit = 0; bit < Integer.SIZE; bit++) {
            wanted = wanted < 0 ? (wanted ^ POLYNOMIAL) << 1 | 1 : wanted << 1;
        }
        for (int attempt = 0; ; attempt++) {
            String start = word + "_" + HexFormat.of().toHexDigits((int) crc) + "_" + Integer.toString(attempt, 36);
            CRC32 sum = new CRC32();
            sum.update(start.getBytes(StandardCharsets.US_ASCII));
            int ending = wanted ^ ~(int) sum.getValue();
            StringBuilder name = new StringBuilder(start);
            for (int i = 0; i < 4 && isPlain(ending >> (8 * i) & 255); i++) {
                name.append((char) (ending >> (8 * i) & 255));
            }
            if (name.length() == start.length() + 4) {
                return name.toString();
            }
        }
    }

    private static boolean isPlain(int c) {
        return c < 128 && Character.isLetterOrDigit(c);
    }
}
