package io.unbundle.export.json;

import io.unbundle.internal.ByteArrays;
import io.unbundle.serialized.Asset;
import io.unbundle.serialized.External;
import io.unbundle.serialized.SerializedFile;
import io.unbundle.typetree.Value;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/**
 * Makes the {@code checksum} of a JSON row with an object's {@code id} and {@code value}. By it, an edit tells whether
 * the object has changed since the row was written. Keep one for a whole job. Safe to share between threads.
 */
public final class RowChecksums {
    private final Map<SerializedFile, Integer> externals = new ConcurrentHashMap<>();

    /** Starts the rows of a job. */
    public RowChecksums() {}

    /**
     * Returns 16 hexadecimal digits. The first 8 stand for the object's path id and bytes, and the others for its
     * file's table of externals, which says what the file id of a reference means.
     *
     * @param value all fields of the object, as they were read
     */
    public String of(Asset asset, Value value) {
        long table = externals.computeIfAbsent(asset.file(), RowChecksums::ofExternals);
        return HexFormat.of().toHexDigits(ofObject(asset, value) << Integer.SIZE | (table & 0xFFFF_FFFFL));
    }

    private static long ofObject(Asset asset, Value value) {
        CRC32C sum = new CRC32C();
        sum.update(ByteBuffer.allocate(Long.BYTES).putLong(0, asset.pathId()));
        ByteArrays.feed(value.encoded(), new CheckedOutputStream(OutputStream.nullOutputStream(), sum));
        return sum.getValue();
    }

    private static int ofExternals(SerializedFile file) {
        CRC32C sum = new CRC32C();
        for (External external : file.externals()) {
            sum.update((external.path() + "\n").getBytes(StandardCharsets.UTF_8));
        }
        return (int) sum.getValue();
    }
}
