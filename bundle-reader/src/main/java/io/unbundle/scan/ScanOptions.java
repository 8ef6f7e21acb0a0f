package io.unbundle.scan;

import io.unbundle.io.ByteSource;
import java.nio.charset.Charset;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What the user knows of files that they do not tell themselves.
 *
 * @param key the key of encrypted files
 * @param xorBytes how many bytes at the start of a file an XOR key covers, or 0 for all
 * @param archiveCharset the charset of the names in archives that declare none
 * @param transform undoes a studio's own encryption
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and the options gave it a copy of the key.
public record ScanOptions(
        byte @Nullable [] key,
        long xorBytes,
        Charset archiveCharset,
        BiFunction<String, ByteSource, ByteSource> transform) {}
