package io.unbundle.scan;

import io.unbundle.container.Block;
import io.unbundle.container.BundleFile;
import io.unbundle.container.BundleHeader;
import io.unbundle.container.Compression;
import io.unbundle.container.Entry;
import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.TableGuards;
import io.unbundle.io.ByteSource;
import io.unbundle.storage.Storage;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Reads UnityWeb and UnityRaw bundles from before Unity 5.3: one block, which opens with the directory. */
final class LegacyBundleReader {
    private static final int HASH_AND_CRC_FROM = 4;
    private static final int LZMA_HEADER = BlockJoiner.LZMA_PROPERTIES + Long.BYTES;
    private static final int SMALLEST_ENTRY_ROW = 9;
    private static final int LARGEST_ENTRY_ROW = 512;

    private LegacyBundleReader() {}

    static BundleFile read(ByteSource source, BundleHeader header, ByteReader in, Storage storage) {
        long headerSize =
                in.skip(header.version() >= HASH_AND_CRC_FROM ? 24 : 4).u32();
        // A web player could start on the first levels, so each has the sizes up to its end. The last covers all.
        int levels = in.skip(4).count(8, "levels");
        if (levels == 0) {
            throw in.corrupt("has no levels");
        }
        long storedSize = in.skip(8L * (levels - 1)).u32();
        long size = in.u32();
        BundleReader.checkWhole(source, headerSize + storedSize);
        ByteSource stored = source.slice(headerSize, storedSize);
        boolean compressed = header.signature().equals("UnityWeb");
        ByteSource data = compressed ? BlockJoiner.lzma(stored, LZMA_HEADER, size, storage) : stored;
        Block block = new Block(
                headerSize, storedSize, data.size(), (compressed ? Compression.LZMA : Compression.NONE).applyTo(0));
        return new BundleFile(
                header,
                false,
                false,
                List.of(block),
                readDirectory(data, storage),
                source.slice(0, headerSize + storedSize),
                data);
    }

    private static List<Entry> readDirectory(ByteSource data, Storage storage) {
        long count = new ByteReader(data.head(4), "the directory")
                .order(ByteOrder.BIG_ENDIAN)
                .u32();
        if (count > data.size() / SMALLEST_ENTRY_ROW) {
            throw new CorruptDataException("the directory declares " + count + " entries in " + data.size() + " bytes");
        }
        TableGuards.checkCount(count, "entries", storage.limits());
        int length = storage.limits().bufferSize(Math.min(data.size(), 4 + count * LARGEST_ENTRY_ROW), "the directory");
        ByteReader in = new ByteReader(data.head(length), "the directory")
                .order(ByteOrder.BIG_ENDIAN)
                .skip(4);
        List<Entry> entries = new ArrayList<>();
        while (entries.size() < count) {
            String path = in.cString();
            long offset = in.u32();
            entries.add(new Entry(path, offset, 0, BundleReader.entryData(data, path, offset, in.u32())));
        }
        BundleReader.checkOverlap(entries, data);
        return entries;
    }
}
