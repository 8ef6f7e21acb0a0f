package io.unbundle.container;

import java.util.List;

/**
 * The data file of a WebGL build, which packs a player's files.
 *
 * @param source its path
 * @param relativePath its path below the folder that was opened
 * @param compression {@code none}, {@code gzip} or {@code brotli}
 * @param size the bytes of the file
 * @param uncompressedSize its bytes when decoded
 * @param entries the files inside
 */
public record WebData(
        String source, String relativePath, String compression, long size, long uncompressedSize, List<Entry> entries) {
    /** Creates a data file with a copy of the entries. */
    public WebData {
        entries = List.copyOf(entries);
    }
}
