package io.unbundle.container;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import io.unbundle.internal.Splice;
import io.unbundle.io.ByteSource;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Writes a UnityFS bundle of version 6 to 8, from nothing or as a changed copy of an open one. Data of any size is
 * streamed through a few megabytes of memory, and the result does not depend on the number of threads.
 */
public final class UnityFsWriter {
    private static final int ALIGNMENT = 16;
    private static final int HASH_SIZE = 16;
    private static final ByteSource NOTHING = ByteSource.of(new byte[0]);

    private final BundleHeader header;
    private final @Nullable BundleFile original;
    private final List<Item> items = new ArrayList<>();
    private Compression compression = Compression.LZ4HC;
    private Threads threads = (count, action) -> IntStream.range(0, count).forEach(action);
    private boolean paddedHeader;
    private boolean changed;

    /** Runs work in parallel, as {@code Build.forEachIndex} does. */
    @FunctionalInterface
    public interface Threads {
        /** Runs an action for each index below a count, and returns when all are done. */
        void forEachIndex(int count, IntConsumer action);
    }

    /** An entry to write. One of the original has its former self, and the start of the gap before that. */
    private record Item(
            String path,
            int flags,
            ByteSource data,
            @Nullable Entry former,
            long gapStart) {}

    /**
     * Starts an empty bundle. The header's flags say how the tables are compressed and where they go.
     *
     * @throws UnsupportedFormatException if the header is not one of UnityFS version 6 to 8
     */
    public UnityFsWriter(BundleHeader header) {
        this(header, null);
    }

    private UnityFsWriter(BundleHeader header, @Nullable BundleFile original) {
        if (!header.signature().equals("UnityFS") || header.version() < 6 || header.version() > 8) {
            throw new UnsupportedFormatException(header.signature() + " version " + header.version()
                    + " cannot be written; UnityFS versions 6 to 8 can");
        }
        this.header = header;
        this.original = original;
        paddedHeader = header.isAlwaysPadded();
    }

    /**
     * Starts from all that a bundle holds, with its header and compression but without encryption. Blocks that no
     * change touches are copied if they have the compression asked for. The bundle must stay open until it is written.
     *
     * @throws UnsupportedFormatException if the bundle is not UnityFS of version 6 to 8
     */
    public static UnityFsWriter copyOf(BundleFile bundle) {
        BundleHeader header = bundle.header();
        if (bundle.encrypted()) {
            int mark = header.has(BundleHeader.ENCRYPTED) ? BundleHeader.ENCRYPTED : BundleHeader.PADDED_BLOCKS;
            header = header.withFlags(header.flags() & ~mark);
        }
        UnityFsWriter writer = new UnityFsWriter(header, bundle).compression(bundle.compression());
        writer.paddedHeader = bundle.paddedHeader();
        List<Entry> entries = bundle.entries();
        Item[] items = new Item[entries.size()];
        long end = 0;
        for (int index : inDataOrder(entries.stream().map(Entry::offset).toList())) {
            Entry entry = entries.get(index);
            items[index] = new Item(entry.path(), entry.flags(), entry.data(), entry, end);
            end = Math.max(end, entry.offset() + entry.data().size());
        }
        writer.items.addAll(List.of(items));
        return writer;
    }

    /** Sets the compression of the blocks. The default is that of the original, or else LZ4HC. */
    public UnityFsWriter compression(Compression value) {
        compression = value;
        return this;
    }

    /** Sets the threads that compress LZ4 blocks. By default the caller's thread does it alone. */
    public UnityFsWriter threads(Threads value) {
        threads = value;
        return this;
    }

    /** Pads the header of a version 6 bundle, as Unity 2019.4 does from its 15th patch. */
    public UnityFsWriter padHeader() {
        changed |= !paddedHeader;
        paddedHeader = true;
        return this;
    }

    /**
     * Adds an entry after the others. Its flags are {@link Entry#SERIALIZED_FILE}, or 0 for a stream.
     *
     * @throws IllegalArgumentException if the path holds a null character
     */
    public UnityFsWriter add(String path, int flags, ByteSource data) {
        if (path.indexOf('\0') >= 0) {
            throw new UsageException("an entry's path cannot hold a null character");
        }
        items.add(new Item(path, flags, data, null, 0));
        changed = true;
        return this;
    }

    /**
     * Replaces the bytes of an entry.
     *
     * @throws IllegalArgumentException unless exactly one entry has the path
     */
    public UnityFsWriter replace(String path, ByteSource data) {
        int index = indexOf(path);
        Item item = items.get(index);
        items.set(index, new Item(path, item.flags, data, item.former, item.gapStart));
        changed |= data != item.data;
        return this;
    }

    /**
     * Removes an entry.
     *
     * @throws IllegalArgumentException unless exactly one entry has the path
     */
    public UnityFsWriter remove(String path) {
        items.remove(indexOf(path));
        changed = true;
        return this;
    }

    private int indexOf(String path) {
        List<String> paths = items.stream().map(Item::path).toList();
        int index = paths.indexOf(path);
        if (index < 0 || index != paths.lastIndexOf(path)) {
            throw new UsageException((index < 0 ? "no" : "more than one") + " entry is named " + path);
        }
        return index;
    }

    /**
     * Writes the bundle into a new array.
     *
     * @throws io.unbundle.error.UnbundleException if the data cannot be read, or the compression needs a missing
     *     library
     */
    public byte[] toByteArray() {
        try (SeekableInMemoryByteChannel memory = new SeekableInMemoryByteChannel()) {
            writeTo(memory);
            return Arrays.copyOf(memory.array(), (int) memory.size());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Writes the bundle into an empty channel, which must be readable too and is left open. All data is decoded on the
     * way, also where its blocks are copied, so a damaged original is refused.
     *
     * @return the CRC of the decompressed data, which Unity writes into a {@code .manifest}
     * @throws IOException if the channel fails
     * @throws io.unbundle.error.UnbundleException if the data cannot be read, or the compression needs a missing
     *     library
     */
    public long writeTo(SeekableByteChannel channel) throws IOException {
        if (original != null && !changed && !original.encrypted() && compression == original.compression()) {
            original.stored().writeTo(Channels.newOutputStream(channel));
            return ByteArrays.crcOf(original.data());
        }
        Splice data = new Splice(original == null ? NOTHING : original.data());
        List<Entry> entries = layOut(data);
        BlockWriter blocks = new BlockWriter(data, compression, threads);
        // The tables come first but are known last, so the blocks are moved if they need other room than was guessed.
        int guess = headOf(encodeTables(blocks.guess(), entries), 0).length;
        OutputStream out = Channels.newOutputStream(channel);
        out.write(new byte[guess]);
        blocks.write(out, original);
        long storedSize = channel.position() - guess;
        Tables tables = encodeTables(blocks.written(), entries);
        byte[] head = headOf(tables, storedSize);
        move(channel, guess, head.length, storedSize);
        channel.position(0);
        out.write(head);
        channel.truncate(head.length + storedSize).position(head.length + storedSize);
        if (header.has(BundleHeader.TABLES_AT_END)) {
            tables.stored.writeTo(out);
        }
        return blocks.crc();
    }

    private List<Entry> layOut(Splice data) {
        if (original != null && !changed) {
            data.keep(0, original.data().size());
            return original.entries();
        }
        // Unity leaves gaps only where it aligns the entries.
        boolean aligned = items.stream().anyMatch(item -> item.former != null && item.former.offset() > item.gapStart);
        int alignment = aligned ? ALIGNMENT : 1;
        Entry[] entries = new Entry[items.size()];
        for (int index : inDataOrder(items.stream()
                .map(item -> item.former == null ? Long.MAX_VALUE : item.former.offset())
                .toList())) {
            Item item = items.get(index);
            Entry former = item.former;
            if (former == null) {
                data.align(alignment).add(item.data);
            } else {
                data.bridge(item.gapStart, former.offset(), alignment);
                data.addInPlaceOf(former.data(), former.offset(), item.data);
            }
            entries[index] = new Entry(item.path, data.size() - item.data.size(), item.flags, item.data);
        }
        if (original != null) {
            long end = original.entries().stream()
                    .mapToLong(entry -> entry.offset() + entry.data().size())
                    .max()
                    .orElse(0);
            data.bridge(end, original.data().size(), alignment);
        }
        return List.of(entries);
    }

    private static List<Integer> inDataOrder(List<Long> offsets) {
        return IntStream.range(0, offsets.size())
                .boxed()
                .sorted(Comparator.comparing(offsets::get))
                .toList();
    }

    private record Tables(int size, ByteSource stored) {}

    private Tables encodeTables(List<Block> blocks, List<Entry> entries) {
        ByteWriter out = new ByteWriter().order(ByteOrder.BIG_ENDIAN);
        out.zeros(HASH_SIZE).i32(blocks.size());
        for (Block block : blocks) {
            out.i32((int) block.size()).i32((int) block.storedSize()).i16(block.flags());
        }
        out.i32(entries.size());
        for (Entry entry : entries) {
            out.i64(entry.offset()).i64(entry.data().size()).i32(entry.flags()).cString(entry.path());
        }
        byte[] stored = BlockCompressor.encode(out.toByteArray(), Compression.ofFlags(header.flags()));
        return new Tables(out.size(), ByteSource.of(stored));
    }

    /** Returns all that comes before the blocks. */
    private byte[] headOf(Tables tables, long blocksSize) {
        int storedSize = (int) tables.stored.size();
        boolean atEnd = header.has(BundleHeader.TABLES_AT_END);
        ByteWriter out = new ByteWriter().order(ByteOrder.BIG_ENDIAN);
        out.cString(header.signature()).i32(header.version());
        out.cString(header.playerVersion()).cString(header.unityVersion());
        int sizeAt = out.size();
        out.i64(0).i32(storedSize).i32(tables.size).i32(header.flags());
        out.align(paddedHeader ? ALIGNMENT : 1).bytes(tables.stored.head(atEnd ? 0 : storedSize));
        out.align(header.has(BundleHeader.PADDED_BLOCKS) ? ALIGNMENT : 1);
        long size = out.size() + blocksSize + (atEnd ? storedSize : 0);
        return out.setI32(sizeAt, (int) (size >> 32))
                .setI32(sizeAt + 4, (int) size)
                .toByteArray();
    }

    private static void move(SeekableByteChannel channel, long from, long to, long size) throws IOException {
        if (to > from) {
            // A channel need not let its position pass its end.
            Channels.newOutputStream(channel).write(new byte[(int) (to - from)]);
        }
        byte[] buffer = new byte[(int) Math.min(size, 1 << 20)];
        for (long done = 0; done < size && from != to; done += buffer.length) {
            int length = (int) Math.min(buffer.length, size - done);
            long at = to > from ? size - done - length : done;
            IOUtils.readFully(channel.position(from + at), ByteBuffer.wrap(buffer, 0, length));
            Channels.newOutputStream(channel.position(to + at)).write(buffer, 0, length);
        }
    }
}
