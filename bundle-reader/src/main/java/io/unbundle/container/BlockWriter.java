package io.unbundle.container;

import io.unbundle.internal.Splice;
import io.unbundle.io.ByteSource;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.apache.commons.io.output.CountingOutputStream;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.LZMAOutputStream;

/** Cuts a bundle's data into blocks and writes them, once. */
final class BlockWriter {
    private static final int CHUNK_SIZE = 1 << 17;
    private static final int CHUNKS_AT_ONCE = 32;

    /** So far below the table's 32 bits that even data which LZMA expands fits. */
    private static final long LARGEST_STREAM = Integer.MAX_VALUE;

    private static final int STREAMED = 0x40;

    private final List<Splice.Piece> pieces;
    private final ByteSource data;
    private final Compression compression;
    private final UnityFsWriter.Threads threads;
    private final List<Block> written = new ArrayList<>();
    private final CRC32 crc = new CRC32();

    /** A range of the data that becomes one block, and the original's block if that holds just these bytes. */
    private record Chunk(long position, int size, @Nullable Stored kept) {}

    private record Stored(ByteSource bytes, int flags) {}

    BlockWriter(Splice data, Compression compression, UnityFsWriter.Threads threads) {
        pieces = data.pieces();
        this.data = data.toSource();
        this.compression = compression;
        this.threads = threads;
    }

    /** Returns the table as it will be if nothing is compressed. */
    List<Block> guess() {
        List<Block> blocks = new ArrayList<>();
        for (long at = 0; at < data.size(); at += LARGEST_STREAM) {
            long size = Math.min(LARGEST_STREAM, data.size() - at);
            blocks.add(new Block(at, size, size, compression.applyTo(STREAMED)));
        }
        return blocks;
    }

    List<Block> written() {
        return written;
    }

    long crc() {
        return crc.getValue();
    }

    void write(OutputStream target, @Nullable BundleFile original) throws IOException {
        CountingOutputStream out = new CountingOutputStream(new BufferedOutputStream(target, 1 << 16));
        if (compression != Compression.NONE && compression != Compression.LZMA) {
            writeChunks(cut(original), out);
        } else {
            for (Block block : guess()) {
                writeStream(data.slice(block.offset(), block.size()), block.flags(), out);
            }
        }
        out.flush();
    }

    private void writeStream(ByteSource plain, int flags, CountingOutputStream out) throws IOException {
        long start = out.getByteCount();
        if (compression == Compression.LZMA) {
            LZMAOutputStream coder = BlockCompressor.lzma(out);
            plain.writeTo(new CheckedOutputStream(coder, crc));
            coder.finish();
        } else {
            plain.writeTo(new CheckedOutputStream(out, crc));
        }
        written.add(new Block(start, out.getByteCount() - start, plain.size(), flags));
    }

    /** Keeps each block that lies whole in a kept range. The rest is cut anew, and so may end in a short block. */
    private List<Chunk> cut(@Nullable BundleFile original) {
        List<Chunk> chunks = new ArrayList<>();
        NavigableMap<Long, Chunk> reusable = reusableBlocks(original);
        long position = 0;
        long covered = 0;
        for (Splice.Piece piece : pieces) {
            long end = piece.end();
            Map<Long, Chunk> within = piece.isKept() ? reusable.subMap(piece.origin(), end) : Map.of();
            for (Chunk block : within.values()) {
                if (block.position + block.size <= end) {
                    long moved = position + block.position - piece.origin();
                    cutEvenly(covered, moved, chunks);
                    chunks.add(new Chunk(moved, block.size, block.kept));
                    covered = moved + block.size;
                }
            }
            position += piece.bytes().size();
        }
        cutEvenly(covered, data.size(), chunks);
        return chunks;
    }

    private NavigableMap<Long, Chunk> reusableBlocks(@Nullable BundleFile original) {
        NavigableMap<Long, Chunk> byPosition = new TreeMap<>();
        if (original == null || original.encrypted() || original.compression() != compression) {
            return byPosition;
        }
        long position = 0;
        for (Block block : original.blocks()) {
            if (block.size() > 0 && Math.max(block.size(), block.storedSize() / 2) <= CHUNK_SIZE) {
                Stored stored = new Stored(original.stored().slice(block.offset(), block.storedSize()), block.flags());
                byPosition.put(position, new Chunk(position, (int) block.size(), stored));
            }
            position += block.size();
        }
        return byPosition;
    }

    private static void cutEvenly(long from, long to, List<Chunk> chunks) {
        for (long at = from; at < to; at += CHUNK_SIZE) {
            chunks.add(new Chunk(at, (int) Math.min(CHUNK_SIZE, to - at), null));
        }
    }

    /** One task reads the next batch while the others compress this one: LZMA can only be read in order. */
    private void writeChunks(List<Chunk> chunks, CountingOutputStream out) throws IOException {
        List<byte[]> plain = new ArrayList<>();
        read(batch(chunks, 0), plain);
        for (int first = 0; first < chunks.size(); first += CHUNKS_AT_ONCE) {
            List<Chunk> batch = batch(chunks, first);
            List<Chunk> next = batch(chunks, first + CHUNKS_AT_ONCE);
            List<byte[]> current = List.copyOf(plain);
            plain.clear();
            Stored[] stored = new Stored[batch.size()];
            threads.forEachIndex(1 + batch.size(), task -> {
                if (task == 0) {
                    read(next, plain);
                } else {
                    Stored kept = batch.get(task - 1).kept;
                    stored[task - 1] = kept != null ? kept : compress(current.get(task - 1));
                }
            });
            for (int i = 0; i < stored.length; i++) {
                written.add(new Block(out.getByteCount(), stored[i].bytes.size(), batch.get(i).size, stored[i].flags));
                stored[i].bytes.writeTo(out);
            }
        }
    }

    private static List<Chunk> batch(List<Chunk> chunks, int first) {
        return chunks.subList(Math.min(first, chunks.size()), Math.min(first + CHUNKS_AT_ONCE, chunks.size()));
    }

    private void read(List<Chunk> batch, List<byte[]> plain) {
        for (Chunk chunk : batch) {
            byte[] bytes = data.read(chunk.position, chunk.size);
            crc.update(bytes);
            plain.add(bytes);
        }
    }

    private Stored compress(byte[] plain) {
        byte[] packed = BlockCompressor.encode(plain, compression);
        return packed.length < plain.length
                ? new Stored(ByteSource.of(packed), compression.applyTo(0))
                : new Stored(ByteSource.of(plain), 0);
    }
}
