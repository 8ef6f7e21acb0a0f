package io.unbundle.scan;

import io.unbundle.error.NotUnityException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Tells the harmless stretches between and behind Unity files from those that may hold lost data. */
final class GapCheck {
    private static final int CHUNK = 1 << 13;
    private static final int LONGEST_XML = 1 << 20;
    private static final String METADATA_MAGIC = "\u00AF\u001B\u00B1\u00FA";
    private static final int METADATA_HEADER = 512;

    private GapCheck() {}

    /** Reports a stretch of a file that nothing has read, unless it is harmless. */
    static void check(InputFile file, long offset, long size, Reporter problems) {
        ByteSource gap = file.data().slice(offset, size);
        if (!isPadding(gap) && !isRuntimeFiles(gap)) {
            problems.report(
                    file.source(),
                    new NotUnityException("the " + size + " bytes at offset " + offset
                            + " are neither a Unity file nor padding, and were not read"));
        }
    }

    static boolean isPadding(ByteSource gap) {
        for (long position = 0; position < gap.size(); position += CHUNK) {
            if (!isZeros(gap.from(position).head(CHUNK))) {
                return false;
            }
        }
        return true;
    }

    static boolean isZeros(byte[] bytes) {
        return Arrays.equals(bytes, new byte[bytes.length]);
    }

    /** Returns where IL2CPP's metadata starts in a stretch, or -1. */
    static int metadataIn(ByteSource gap) {
        return textOf(gap).indexOf(METADATA_MAGIC);
    }

    /** WebGL builds before 5.6 pack XML settings and IL2CPP's metadata among a player's files. */
    private static boolean isRuntimeFiles(ByteSource gap) {
        int metadata = metadataIn(gap);
        return metadata < 0
                ? isXml(gap)
                : isXml(gap.slice(0, metadata)) && metadata + metadataSize(gap.from(metadata)) == gap.size();
    }

    private static boolean isXml(ByteSource bytes) {
        return bytes.size() <= LONGEST_XML
                && textOf(bytes).matches("(\u00EF\u00BB\u00BF)?(<(\\?xml|linker)[^\0]*>\\s*)?");
    }

    private static String textOf(ByteSource bytes) {
        return new String(bytes.head(LONGEST_XML), StandardCharsets.ISO_8859_1);
    }

    /** After the magic and version come each table's offset and size, up to where the first table starts. */
    private static long metadataSize(ByteSource metadata) {
        byte[] header = metadata.head(METADATA_HEADER);
        long size = 0;
        for (int at = 8; at + 8 <= header.length && at < ByteArrays.i32(header, 8); at += 8) {
            size = Math.max(size, (long) ByteArrays.i32(header, at) + ByteArrays.i32(header, at + 4));
        }
        return size;
    }
}
