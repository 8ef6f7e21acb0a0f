package io.unbundle.scan;

import io.unbundle.container.Block;
import io.unbundle.container.BundleFile;
import io.unbundle.container.BundleHeader;
import io.unbundle.container.Entry;
import io.unbundle.crypto.ChinaCipher;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.Remedy;
import io.unbundle.error.UnbundleException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteReader;
import io.unbundle.internal.TableGuards;
import io.unbundle.io.ByteSource;
import io.unbundle.storage.Storage;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the block table and directory of a UnityFS bundle.
 *
 * <p>Two things in the header depend on the engine version, which may be stripped: whether version 6 is padded, and
 * whether a flag means padding or encryption. So each possible framing is tried, and the one is taken whose blocks end
 * where the bundle does.
 */
final class UnityFsReader {
    static final int NEWEST_VERSION = 9;

    private static final int ALIGNMENT = 16;
    private static final int BLOCK_ROW = 10;
    private static final int SMALLEST_ENTRY_ROW = 21;

    private final ByteSource source;
    private final Storage storage;
    private final BundleHeader header;
    private final long declaredSize;
    private final long storedTablesSize;
    private final long tablesSize;
    private final int headerEnd;

    private record Framing(boolean encrypted, boolean paddedHeader) {}

    /** The block table as one framing finds it, with a cursor at the directory. */
    private record Tables(Framing framing, List<Block> blocks, ByteReader directory, long blocksEnd, long end) {}

    UnityFsReader(ByteSource source, BundleHeader start, ByteReader in, Storage storage) {
        this.source = source;
        this.storage = storage;
        declaredSize = in.i64();
        storedTablesSize = in.u32();
        tablesSize = in.u32();
        header = start.withFlags(in.i32());
        headerEnd = in.position() + (header.signature().equals("UnityFS") ? 0 : 1);
    }

    BundleFile read(byte @Nullable [] key) {
        Tables tables = findTables();
        BundleReader.checkWhole(source, tables.end);
        ChinaCipher cipher = tables.framing.encrypted ? readCipher(key) : null;
        ByteSource data = new BlockJoiner(source, storage, cipher).join(tables.blocks);
        ByteReader in = tables.directory;
        List<Entry> entries = new ArrayList<>();
        for (int left = TableGuards.count(in, SMALLEST_ENTRY_ROW, "entries", storage.limits()); left > 0; left--) {
            long offset = in.i64();
            long size = in.i64();
            int flags = in.i32();
            String path = in.cString();
            entries.add(new Entry(path, offset, flags, BundleReader.entryData(data, path, offset, size)));
        }
        BundleReader.checkOverlap(entries, data);
        return new BundleFile(
                header,
                tables.framing.paddedHeader,
                cipher != null,
                tables.blocks,
                entries,
                source.slice(0, tables.end),
                data);
    }

    private Tables findTables() {
        List<Framing> framings = framings();
        for (Framing framing : framings) {
            try {
                Tables tables = readTables(framing);
                if (fitsExactly(tables)) {
                    return tables;
                }
            } catch (UnbundleException e) {
                // If no framing fits, the likeliest one is read again below and its failure reported.
            }
        }
        try {
            Tables tables = readTables(framings.get(0));
            if (header.has(BundleHeader.TABLES_AT_END)) {
                throw new CorruptDataException("the blocks do not end where the block table starts");
            }
            return tables;
        } catch (CorruptDataException e) {
            BundleReader.checkWhole(source, declaredSize);
            throw e;
        }
    }

    /** Lists what the header allows, the likeliest first. */
    private List<Framing> framings() {
        List<Framing> framings = new ArrayList<>();
        boolean flagged = header.has(BundleHeader.ENCRYPTED);
        for (boolean encrypted : new boolean[] {false, true}) {
            if (encrypted ? flagged || (header.has(BundleHeader.PADDED_BLOCKS) && !hasBlockOffsets()) : !flagged) {
                if (!header.isAlwaysPadded()) {
                    framings.add(new Framing(encrypted, false));
                }
                framings.add(new Framing(encrypted, true));
            }
        }
        return framings;
    }

    private boolean fitsExactly(Tables tables) {
        if (hasBlockOffsets()) {
            // Padding may follow any block, so they need only lie within the bundle, which has been checked.
            return true;
        }
        if (header.has(BundleHeader.TABLES_AT_END)) {
            long gap = tables.end - storedTablesSize - tables.blocksEnd;
            return gap == 0 || (header.isAlwaysPadded() && gap > 0 && gap < ALIGNMENT);
        }
        // WebGL players of 5.4 declare their size before compression.
        return !tables.blocks.isEmpty() && (tables.end == declaredSize || tables.end == source.size());
    }

    private Tables readTables(Framing framing) {
        long position = (long) headerEnd + (framing.encrypted ? ChinaCipher.HEADER_SIZE : 0);
        position = framing.paddedHeader ? ByteArrays.alignUp(position, ALIGNMENT) : position;
        boolean atEnd = header.has(BundleHeader.TABLES_AT_END);
        ByteReader in = decodeTables(atEnd ? declaredSize - storedTablesSize : position);
        position += atEnd ? 0 : storedTablesSize;
        if (header.has(BundleHeader.PADDED_BLOCKS) && (!framing.encrypted || header.has(BundleHeader.ENCRYPTED))) {
            position = ByteArrays.alignUp(position, ALIGNMENT);
        }
        long dataStart = position;
        long dataSize = declaredSize - (atEnd ? storedTablesSize : 0) - dataStart;
        List<Block> blocks = new ArrayList<>();
        for (int left = TableGuards.count(in.skip(16), BLOCK_ROW, "blocks", storage.limits()); left > 0; left--) {
            long size = in.u32();
            long storedSize = in.u32();
            int flags = in.u16();
            long offset = hasBlockOffsets() ? dataStart + readOffset(in, storedSize, dataSize) : position;
            blocks.add(new Block(offset, storedSize, size, flags));
            position += storedSize;
        }
        // Blocks that shared their bytes would let a small file expand without bound.
        if (hasBlockOffsets() && position - dataStart > dataSize) {
            throw in.corrupt("has blocks of " + (position - dataStart) + " bytes in all, with room for " + dataSize);
        }
        return new Tables(framing, blocks, in, position, atEnd || hasBlockOffsets() ? declaredSize : position);
    }

    /** From version 9, each block says where it lies in the data section, and need not touch the one before. */
    private boolean hasBlockOffsets() {
        return header.version() >= 9;
    }

    private static long readOffset(ByteReader in, long storedSize, long dataSize) {
        long offset = in.i64();
        if (offset < 0 || offset > dataSize - storedSize) {
            throw in.corrupt("puts a block of " + storedSize + " bytes at " + offset + ", outside the " + dataSize
                    + " bytes of data");
        }
        return offset;
    }

    private ByteReader decodeTables(long position) {
        Block block = new Block(position, storedTablesSize, tablesSize, header.flags());
        ByteSource decoded = new BlockJoiner(source, storage, null).join(List.of(block));
        return TableGuards.load(decoded, storage.limits(), "the block table").order(ByteOrder.BIG_ENDIAN);
    }

    private ChinaCipher readCipher(byte @Nullable [] key) {
        if (key == null) {
            throw new UnsupportedFormatException("the bundle has Unity China encryption").with(Remedy.KEY);
        }
        byte[] bytes = source.read(headerEnd, ChinaCipher.HEADER_SIZE);
        return ChinaCipher.read(new ByteReader(bytes, "the encryption header"), key);
    }
}
