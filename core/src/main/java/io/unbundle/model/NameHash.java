package io.unbundle.model;

import io.unbundle.typetree.Value;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.zip.CRC32;

/** The CRC-32 by which animation data names things. */
final class NameHash {
    private static final int POLYNOMIAL = 0xEDB88320;

    private NameHash() {}

    static long of(String name) {
        return of(name.getBytes(StandardCharsets.UTF_8));
    }

    static long of(byte[] name) {
        CRC32 crc = new CRC32();
        crc.update(name);
        return crc.getValue();
    }

    /** Goes on from the hash of a prefix, which the JDK's CRC cannot. */
    static long append(long prefix, byte... text) {
        int crc = ~(int) prefix;
        for (byte next : text) {
            crc ^= next & 0xFF;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                crc = crc >>> 1 ^ (-(crc & 1) & POLYNOMIAL);
            }
        }
        return Integer.toUnsignedLong(~crc);
    }

    /** Reads a hash, which some releases store as a signed number. */
    static long stored(Value hash) {
        return Integer.toUnsignedLong(hash.asInt());
    }

    /** Reads an {@code m_TOS}, the table of the names that an Avatar or a controller hashes. */
    static Map<Long, String> table(Value pairs) {
        return pairs.asMap(NameHash::stored, Value::asString);
    }
}
