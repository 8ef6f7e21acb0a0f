package io.unbundle.io;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Serves a file's small reads from a few pages, since a system call per object's name costs more than the rest. */
final class RecentPages {
    private static final int PAGE_SIZE = 1 << 13;
    private static final int LARGEST_READ = PAGE_SIZE / 4;

    /** Unsynchronized: a page is immutable, and a lost one is only read again. */
    private final @Nullable Page[] pages = new Page[8];

    @SuppressWarnings("ArrayRecordComponent")
    private record Page(long start, byte[] bytes) {}

    static boolean serves(long position, int length) {
        return length <= LARGEST_READ && position % PAGE_SIZE + length <= PAGE_SIZE;
    }

    void read(ByteSource file, long position, byte[] target, int offset, int length) {
        long start = position - position % PAGE_SIZE;
        int slot = (int) (position / PAGE_SIZE % pages.length);
        Page page = pages[slot];
        if (page == null || page.start != start) {
            ByteBuffer bytes = ByteBuffer.allocate((int) Math.min(PAGE_SIZE, file.size() - start));
            page = new Page(start, file.view(start, bytes).array());
            pages[slot] = page;
        }
        System.arraycopy(page.bytes, (int) (position - start), target, offset, length);
    }
}
