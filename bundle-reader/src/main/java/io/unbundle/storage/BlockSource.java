package io.unbundle.storage;

import io.unbundle.internal.Cache;
import io.unbundle.internal.InterruptCheck;
import io.unbundle.io.ByteSource;
import java.util.concurrent.atomic.LongAdder;

/** A block that can only be decoded whole, as LZ4 blocks are. */
final class BlockSource implements ByteSource {
    private final Cache cache;
    private final LongAdder decodedBytes;
    private final int size;
    private final BlockDecoder decoder;
    private final Cache.Slot<byte[]> slot = new Cache.Slot<>();

    BlockSource(Cache cache, LongAdder decodedBytes, int size, BlockDecoder decoder) {
        this.cache = cache;
        this.decodedBytes = decodedBytes;
        this.size = size;
        this.decoder = decoder;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void read(long position, byte[] target, int offset, int length) {
        checkRange(position, length);
        byte[] block = slot.get();
        if (block == null && length == size) {
            // Whoever reads a block whole has what it wanted, and caching it would only cost a copy.
            decode(target, offset);
        } else {
            System.arraycopy(block != null ? block : load(), (int) position, target, offset, length);
        }
    }

    private synchronized byte[] load() {
        byte[] block = slot.get();
        if (block == null) {
            block = new byte[size];
            decode(block, 0);
            cache.put(slot, block, size);
        }
        return block;
    }

    private void decode(byte[] target, int offset) {
        InterruptCheck.check();
        decoder.decode(target, offset);
        decodedBytes.add(size);
    }
}
