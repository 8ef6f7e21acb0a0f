package io.unbundle.storage;

import io.unbundle.internal.Cache;
import io.unbundle.internal.InterruptCheck;
import io.unbundle.internal.TableQuota;
import io.unbundle.io.ByteSource;
import io.unbundle.io.FilePool;
import io.unbundle.io.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What all containers of one build share: open files, one cache, one temporary file and threads. */
public final class Storage implements AutoCloseable {
    /** Unity's LZ4 blocks hold 128 KB. */
    private static final int SPARE_SIZE = 1 << 17;

    /** A network carries about this much in the time that one request takes to be answered. */
    private static final int REQUEST_SIZE = 1 << 20;

    /** One for each thread that has decoded at once. Builds share them, as only a collection frees a direct buffer. */
    private static final Deque<ByteBuffer> SPARE_BUFFERS = new ConcurrentLinkedDeque<>();

    private final Limits limits;
    private final TableQuota tables;
    private final WorkerPool workers;
    final Cache cache;

    /**
     * An eighth of the budget, for Unity's LZ4 blocks. Decoding one again takes microseconds, while keeping all that a
     * pass has left behind makes the garbage collector move them, which takes longer.
     */
    private final Cache smallBlocks;

    /** For the decoders of streams that are too long for the cache. They are no decoded bytes, so they come on top. */
    final Cache spillingDecoders;

    final SpillFile spill;

    private final FilePool files = new FilePool();
    final LongAdder decodedBytes = new LongAdder();

    /** Opens a library's decompressing stream. */
    @FunctionalInterface
    public interface Decompressor {
        InputStream open() throws IOException;
    }

    public Storage(Limits limits, long cacheBytes, int threads, @Nullable Executor executor) {
        tables = new TableQuota(limits);
        this.limits = limits;
        workers = new WorkerPool(threads, executor, limits);
        smallBlocks = new Cache(cacheBytes / 8);
        cache = new Cache(cacheBytes - cacheBytes / 8);
        spillingDecoders = new Cache(cacheBytes / 4);
        spill = new SpillFile(limits);
    }

    public Limits limits() {
        return limits;
    }

    public TableQuota tables() {
        return tables;
    }

    public WorkerPool workers() {
        return workers;
    }

    public long decodedBytes() {
        return decodedBytes.sum();
    }

    public ByteSource file(Path path) {
        return files.open(path);
    }

    /** Reads a caller's source, for which each read may be a request over a network, in large pages that are cached. */
    public ByteSource paged(ByteSource source) {
        List<ByteSource> pages = new ArrayList<>();
        LongAdder fetchedBytes = new LongAdder();
        long size = source.size();
        for (long position = 0; position < size; position += REQUEST_SIZE) {
            long start = position;
            int length = (int) Math.min(REQUEST_SIZE, size - start);
            pages.add(new BlockSource(
                    cache, fetchedBytes, length, (target, offset) -> source.read(start, target, offset, length)));
        }
        return ByteSource.concat(pages);
    }

    /** Lends a block's stored bytes to a native decoder, in a buffer that is used again afterwards. */
    public void lend(ByteSource stored, Consumer<ByteBuffer> decoder) {
        if (stored.size() > SPARE_SIZE) {
            decoder.accept(ByteBuffer.wrap(stored.readAll(limits)));
            return;
        }
        ByteBuffer buffer =
                Objects.requireNonNullElseGet(SPARE_BUFFERS.poll(), () -> ByteBuffer.allocateDirect(SPARE_SIZE));
        try {
            decoder.accept(stored.view(0, buffer.clear().limit((int) stored.size())));
        } finally {
            SPARE_BUFFERS.push(buffer);
        }
    }

    public ByteSource block(long size, BlockDecoder decoder) {
        return new BlockSource(
                size <= SPARE_SIZE ? smallBlocks : cache, decodedBytes, limits.bufferSize(size, "a block"), decoder);
    }

    public ByteSource stream(long size, Supplier<StreamDecoder> decoders) {
        return new StreamSource(this, size, decoders);
    }

    /** Gives random access to a library's stream, which holds about {@code memory} bytes while it is open. */
    public ByteSource stream(long size, String codec, long memory, Decompressor decompressor) {
        return new StreamSource(this, size, () -> new InputStreamDecoder(decompressor, codec, size, memory));
    }

    /** Does the same for a player's files end to end, which are passed for their tables and again for their objects. */
    public ByteSource playerStream(long size, String codec, long memory, Decompressor decompressor) {
        return new StreamSource(this, size, () -> new InputStreamDecoder(decompressor, codec, size, memory))
                .spillingEarly();
    }

    /** Gives random access to a stream of unknown size, which it decodes into the cache now, checking as it grows. */
    public ByteSource streamToEnd(String codec, long memory, Decompressor decompressor, LongConsumer sizeCheck)
            throws IOException {
        List<StreamSource.Page> pages = new ArrayList<>();
        long size = 0;
        try (InputStream in = decompressor.open()) {
            for (byte[] bytes = nextPage(in); bytes.length > 0; bytes = nextPage(in)) {
                size += bytes.length;
                sizeCheck.accept(size);
                pages.add(StreamSource.Page.cached(bytes, cache, tables));
            }
        }
        decodedBytes.add(size);
        long total = size;
        return new StreamSource(this, total, () -> new InputStreamDecoder(decompressor, codec, total, memory))
                .startWith(pages);
    }

    private static byte[] nextPage(InputStream in) throws IOException {
        InterruptCheck.check();
        return in.readNBytes(StreamSource.PAGE_SIZE);
    }

    /** Tells whether some bytes are the whole of a stream, and so are decoded when they are read. */
    public static boolean isStream(ByteSource bytes) {
        return bytes instanceof StreamSource;
    }

    public ByteSource parallel(ByteSource independentBlocks) {
        return new ParallelSource(independentBlocks, workers);
    }

    @Override
    public void close() {
        try (files;
                spill) {
            workers.close();
            cache.clear();

            smallBlocks.clear();
            spillingDecoders.clear();
        }
    }
}
