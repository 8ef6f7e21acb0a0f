package io.unbundle.storage;

import io.unbundle.error.UnbundleException;
import io.unbundle.internal.Cache;
import io.unbundle.internal.InterruptCheck;
import io.unbundle.internal.TableQuota;
import io.unbundle.io.ByteSource;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Random access to data that decodes only forwards, as LZMA and deflate do.
 *
 * <p>It is decoded only as far as it is read, into pages in the cache, where the decoder waits too. Going back to an
 * evicted page starts over. If that loses much work, the second pass writes its pages to a temporary file, and its
 * decoder waits where no page can push it out. Only many such streams can; each further pass then goes twice as far.
 */
final class StreamSource implements ByteSource {
    static final int PAGE_SIZE = 1 << 14;

    /** A page's entry stays when its bytes have gone. */
    private static final int PAGE_MEMORY = 64;

    private final Storage storage;
    private final Cache cache;
    private final long size;
    private final Supplier<StreamDecoder> decoders;

    private final Cache.Slot<StreamDecoder> waitingDecoder = new Cache.Slot<>();

    /** The pages reached so far. Guarded by itself, so that a hit need not wait for a thread that is decoding. */
    private final List<Page> pages = new ArrayList<>(1);

    private final Cache.Slot<StreamDecoder> spillingDecoder = new Cache.Slot<>();

    private int nextPage;
    private boolean spillsEarly;
    private boolean spilling;
    private int damagedPage = Integer.MAX_VALUE;
    private @Nullable UnbundleException damage;

    static final class Page {
        private final Cache.Slot<byte[]> slot = new Cache.Slot<>();
        private long spillPosition = -1;

        static Page cached(byte[] bytes, Cache cache, TableQuota tables) {
            tables.keep(PAGE_MEMORY);
            Page page = new Page();
            cache.put(page.slot, bytes, bytes.length);
            return page;
        }
    }

    StreamSource(Storage storage, long size, Supplier<StreamDecoder> decoders) {
        this.storage = storage;
        cache = storage.cache;
        this.size = size;
        this.decoders = decoders;
    }

    /** Takes the pages of a first pass, before anything is read. */
    StreamSource startWith(List<Page> decoded) {
        pages.addAll(decoded);
        nextPage = decoded.size();
        return this;
    }

    /** Makes the first pass write to the temporary file, if a second is sure to come and the cache is too small. */
    StreamSource spillingEarly() {
        spillsEarly = size > cache.budget() / 2;
        return this;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void read(long position, byte[] target, int offset, int length) {
        checkRange(position, length);
        int done = 0;
        while (done < length) {
            int index = (int) Math.min((position + done) / PAGE_SIZE, Integer.MAX_VALUE);
            int inPage = (int) ((position + done) % PAGE_SIZE);
            int count = Math.min(length - done, PAGE_SIZE - inPage);
            byte[] bytes = cached(index);
            System.arraycopy(bytes != null ? bytes : load(index), inPage, target, offset + done, count);
            done += count;
        }
    }

    /** A pass over data that nothing else has read keeps no pages: the collector would move them all, to no use. */
    @Override
    public void writeTo(OutputStream out) throws IOException {
        if (hasPages()) {
            ByteSource.super.writeTo(out);
            return;
        }
        StreamDecoder decoder = decoders.get();
        byte[] page = new byte[0];
        for (int index = 0; (long) index * PAGE_SIZE < size; index++) {
            InterruptCheck.check();
            page = page.length == lengthOf(index) ? page : new byte[lengthOf(index)];
            decoder.read(page);
            storage.decodedBytes.add(page.length);
            out.write(page);
        }
    }

    private boolean hasPages() {
        synchronized (pages) {
            return !pages.isEmpty();
        }
    }

    private byte @Nullable [] cached(int index) {
        synchronized (pages) {
            return index < pages.size() ? pages.get(index).slot.get() : null;
        }
    }

    private Page page(int index) {
        synchronized (pages) {
            if (index == pages.size()) {
                pages.add(new Page());
            }
            return pages.get(index);
        }
    }

    private synchronized byte[] load(int index) {
        byte[] bytes = cached(index);
        if (bytes != null) {
            return bytes;
        }
        if (damage != null && index >= damagedPage) {
            throw damage;
        }
        if (index < pages.size() && page(index).spillPosition >= 0) {
            bytes = storage.spill.read(page(index).spillPosition, lengthOf(index));
            cache.put(page(index).slot, bytes, bytes.length);
            return bytes;
        }
        return decodeThrough(index);
    }

    private byte[] decodeThrough(int index) {
        StreamDecoder decoder = spilling ? spillingDecoder.get() : waitingDecoder.get();
        long reach = decoder == null && spilling ? 2L * nextPage : 0;
        // Taken out while in use, so that after any failure the next read starts afresh.
        putAside(null);
        if (decoder == null || index < nextPage) {
            spilling |= hasComeFar();
            nextPage = 0;
            decoder = decoders.get();
        }
        byte[] bytes;
        do {
            bytes = decodeNextPage(decoder);
        } while (nextPage <= index);
        try {
            while (nextPage < reach && hasMore()) {
                decodeNextPage(decoder);
            }
        } catch (UnbundleException e) {
            // It lies past this read, and fails the one that gets there.
            return bytes;
        }
        if (hasMore()) {
            putAside(decoder);
        }
        return bytes;
    }

    private boolean hasComeFar() {
        return (long) nextPage * PAGE_SIZE > cache.budget() / 4;
    }

    private void startSpilling() {
        spilling = true;
        for (int index = 0; index < nextPage; index++) {
            byte[] bytes = cached(index);
            if (bytes != null) {
                page(index).spillPosition = storage.spill.append(bytes);
            }
        }
    }

    private boolean hasMore() {
        return (long) nextPage * PAGE_SIZE < size;
    }

    private void putAside(@Nullable StreamDecoder decoder) {
        (spilling ? storage.spillingDecoders : cache)
                .put(spilling ? spillingDecoder : waitingDecoder, decoder, decoder == null ? 0 : decoder.memory());
    }

    private byte[] decodeNextPage(StreamDecoder decoder) {
        InterruptCheck.check();
        if (nextPage == pages.size()) {
            storage.tables().keep(PAGE_MEMORY);
        }
        if (spillsEarly && !spilling && hasComeFar()) {
            startSpilling();
        }
        byte[] bytes = new byte[lengthOf(nextPage)];
        try {
            decoder.read(bytes);
        } catch (UnbundleException e) {
            damage = e;
            damagedPage = nextPage;
            throw e;
        }
        storage.decodedBytes.add(bytes.length);
        Page page = page(nextPage++);
        if (spilling && page.spillPosition < 0) {
            page.spillPosition = storage.spill.append(bytes);
        }
        cache.put(page.slot, bytes, bytes.length);
        return bytes;
    }

    private int lengthOf(int index) {
        return (int) Math.min(PAGE_SIZE, size - (long) index * PAGE_SIZE);
    }
}
