package io.unbundle.storage;

import io.unbundle.io.ByteSource;

/** Splits a large read over threads, for a source whose parts decode independently. */
record ParallelSource(ByteSource whole, WorkerPool workers) implements ByteSource {
    /** A multiple of Unity's block size, so that a part seldom shares a block with the next. */
    private static final int PART_SIZE = 1 << 19;

    @Override
    public long size() {
        return whole.size();
    }

    @Override
    public void read(long position, byte[] target, int offset, int length) {
        if (length < 2 * PART_SIZE || workers.threads() == 1) {
            whole.read(position, target, offset, length);
            return;
        }
        checkRange(position, length);
        long first = position / PART_SIZE;
        workers.forEachIndex((int) ((position + length - 1) / PART_SIZE - first + 1), part -> {
            long from = Math.max(position, (first + part) * PART_SIZE);
            long to = Math.min(position + length, (first + part + 1) * PART_SIZE);
            whole.read(from, target, offset + (int) (from - position), (int) (to - from));
        });
    }
}
