package io.unbundle.scan;

import io.unbundle.container.BundleFile;
import io.unbundle.container.BundleHeader;
import io.unbundle.container.Entry;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.TableGuards;
import io.unbundle.io.ByteSource;
import io.unbundle.storage.Storage;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognizes a bundle by the header that all its formats start with, and passes it to that format's reader. */
final class BundleReader {
    private static final List<String> SIGNATURES = List.of("UnityFS\0", "UnityWeb\0", "UnityRaw\0", "UnityArchive\0");
    private static final int LARGEST_HEADER = 4096;
    private static final int SMALLEST_HEADER = 20;

    private BundleReader() {}

    static boolean looksLike(byte[] head) {
        return signatureAt(head, 0) > 0;
    }

    /** Returns where a bundle starts in some bytes, or -1. */
    static int search(byte[] bytes, int from) {
        for (int at = from; at < bytes.length; at++) {
            if (startsAt(bytes, at)) {
                return at;
            }
        }
        return -1;
    }

    /** A bundle that does not start where it should must show a plausible version as well. */
    static boolean startsAt(byte[] bytes, int at) {
        if (bytes[at] != 'U' || at > bytes.length - SMALLEST_HEADER) {
            return false;
        }
        int version = at + signatureAt(bytes, at);
        return version > at
                && ByteArrays.matches(bytes, version, "\0\0\0")
                && bytes[version + 3] > 0
                && Character.isDigit(bytes[version + 4])
                && bytes[version + 5] == '.';
    }

    private static int signatureAt(byte[] bytes, int at) {
        for (String signature : SIGNATURES) {
            if (ByteArrays.matches(bytes, at, signature)) {
                return signature.length();
            }
        }
        return 0;
    }

    /** Reads the bundle at the start of a source, which may go on past it. */
    static BundleFile read(ByteSource source, Storage storage, byte @Nullable [] key) {
        ByteReader in = new ByteReader(source.head(LARGEST_HEADER), "the bundle's header").order(ByteOrder.BIG_ENDIAN);
        String signature = in.cString();
        int version = in.i32();
        int newest = signature.equals("UnityFS") ? UnityFsReader.NEWEST_VERSION : 6;
        int oldest = signature.equals("UnityFS") ? 6 : 1;
        if (signature.equals("UnityArchive") || version < oldest || version > newest) {
            throw new UnsupportedFormatException(signature + " version " + version + " is not supported");
        }
        BundleHeader header = new BundleHeader(signature, version, in.cString(), in.cString(), 0);
        return header.hasBlockTable()
                ? new UnityFsReader(source, header, in, storage).read(key)
                : LegacyBundleReader.read(source, header, in, storage);
    }

    static void checkWhole(ByteSource source, long declaredSize) {
        source.checkWhole(declaredSize, "the bundle");
    }

    static void checkOverlap(List<Entry> entries, ByteSource data) {
        TableGuards.checkOverlap(sizeOf(entries), data.size(), "entries");
    }

    /** Sums in floating point, which stops at the largest long instead of wrapping. */
    static long sizeOf(List<Entry> entries) {
        double sum = 0;
        for (Entry entry : entries) {
            sum += Math.max(0, entry.data().size());
        }
        return (long) sum;
    }

    static ByteSource entryData(ByteSource data, String path, long offset, long size) {
        if (offset < 0 || size < 0 || offset > data.size() - size) {
            throw new CorruptDataException("the entry " + path + " (" + size + " bytes at offset " + offset
                    + ") lies outside the " + data.size() + " bytes of data");
        }
        return data.slice(offset, size);
    }
}
