package io.unbundle.scan;

import io.unbundle.codec.LzmaDecoder;
import io.unbundle.container.Block;
import io.unbundle.container.Compression;
import io.unbundle.crypto.ChinaCipher;
import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.Lz4;
import io.unbundle.io.ByteSource;
import io.unbundle.storage.Storage;
import io.unbundle.storage.StreamDecoder;
import io.unbundle.storage.Zstandard;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a bundle's blocks into one source that decodes them as it is read. */
record BlockJoiner(
        ByteSource bundle, Storage storage, @Nullable ChinaCipher cipher) {
    static final int LZMA_PROPERTIES = 5;

    ByteSource join(List<Block> blocks) {
        List<ByteSource> parts = new ArrayList<>(blocks.size());
        boolean independent = blocks.size() > 1;
        for (Block block : blocks) {
            parts.add(decoded(block, parts.size()));
            independent &= block.compression() != Compression.LZMA;
        }
        return independent ? storage.parallel(ByteSource.concat(parts)) : ByteSource.concat(parts);
    }

    private ByteSource decoded(Block block, int index) {
        ByteSource stored = bundle.slice(block.offset(), block.storedSize());
        Compression compression = block.compression();
        ChinaCipher blockCipher = (block.flags() & ChinaCipher.BLOCK_FLAG) != 0 ? cipher : null;
        if (blockCipher != null && (compression == Compression.LZMA || compression == Compression.ZSTD)) {
            throw new UnsupportedFormatException(
                    "Unity China encryption of " + compression.name() + " blocks is not supported");
        }
        if (compression == Compression.ZSTD) {
            storage.limits().checkExpansion(stored.size(), block.size());
            return storage.block(
                    block.size(),
                    (target, offset) ->
                            Zstandard.decode(stored.readAll(storage.limits()), target, offset, (int) block.size()));
        }
        if (compression == Compression.LZMA) {
            return lzma(stored, LZMA_PROPERTIES, block.size(), storage);
        }
        boolean fits = compression == Compression.NONE
                ? block.size() == stored.size()
                : Lz4.canHold(stored.size(), block.size());
        if (!fits) {
            throw new CorruptDataException(
                    "block " + index + " cannot hold " + block.size() + " bytes in " + stored.size());
        }
        if (compression == Compression.NONE) {
            return stored;
        }
        int size = (int) block.size();
        if (blockCipher == null) {
            return storage.block(
                    block.size(),
                    (target, offset) -> storage.lend(stored, bytes -> Lz4.decode(bytes, target, offset, size)));
        }
        return storage.block(block.size(), (target, offset) -> {
            byte[] bytes = stored.readAll(storage.limits());
            blockCipher.decrypt(bytes, index);
            Lz4.decode(bytes, 0, bytes.length, target, offset, size);
        });
    }

    /** Decodes an LZMA stream whose coded data follows a header that starts with the properties. */
    static ByteSource lzma(ByteSource stored, int headerSize, long size, Storage storage) {
        storage.limits().checkExpansion(stored.size(), size);
        ByteSource properties = stored.slice(0, LZMA_PROPERTIES);
        ByteSource coded = stored.from(headerSize);
        return storage.stream(size, () -> new Lzma(new LzmaDecoder(properties, coded, size, storage.limits())));
    }

    private record Lzma(LzmaDecoder decoder) implements StreamDecoder {
        @Override
        public void read(byte[] target) {
            decoder.read(target, 0, target.length);
        }

        @Override
        public long memory() {
            // The window grows with the output, so a decoder that has only passed a file's tables is small.
            return Math.min(decoder.memory(), 2 * decoder.position() + (1 << 17));
        }
    }
}
