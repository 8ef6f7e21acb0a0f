package io.unbundle.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Makes sources from paths, and keeps only the most recently read files open. Safe to share between threads.
 *
 * <p>A source gives the file as it was when the source was made. Once that file is changed, replaced or deleted, every
 * read that reaches the disk fails, and {@link ByteSource#view} always reaches it.
 *
 * <p>Closing the pool closes its files. Its sources then throw {@link IllegalStateException}.
 */
public final class FilePool implements AutoCloseable {
    private static final int MOST_OPEN_FILES = 64;
    private static final Set<FilePool> POOLS =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private final Map<PooledFile, SeekableByteChannel> open = new LinkedHashMap<>(16, 0.75f, true);
    private boolean closed;

    /** Creates a pool with no open file. */
    public FilePool() {
        POOLS.add(this);
    }

    /**
     * Closes the files that all pools have open, and so those of all builds. Each is opened again when it is next read.
     * Windows replaces no open file, so call this before other code replaces one that a build may have read.
     */
    public static void releaseAll() {
        List.copyOf(POOLS).forEach(FilePool::release);
    }

    /**
     * Returns a file's bytes. The file is opened when it is first read.
     *
     * @throws UncheckedIOException if the file is absent, or its size cannot be read
     */
    public ByteSource open(Path path) {
        try {
            return new PooledFile(path, Version.of(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        release();
    }

    private synchronized void release() {
        closeOldest(0);
    }

    private synchronized SeekableByteChannel channelOf(PooledFile file) throws IOException {
        if (closed) {
            throw new IllegalStateException(file.path + " was read after its build was closed");
        }
        SeekableByteChannel channel = open.get(file);
        if (channel == null || !channel.isOpen()) {
            closeOldest(MOST_OPEN_FILES - 1);
            channel = Files.newByteChannel(file.path);
            open.put(file, channel);
            file.recent = new RecentPages();
        }
        return channel;
    }

    private void closeOldest(int keep) {
        while (open.size() > keep) {
            PooledFile oldest = open.keySet().iterator().next();
            oldest.recent = null;
            try {
                Objects.requireNonNull(open.remove(oldest)).close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** What tells a file from another at its path, and from itself after a change. */
    private record Version(@Nullable Object key, long size, FileTime modified) {
        static Version of(Path path) throws IOException {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return new Version(attributes.fileKey(), attributes.size(), attributes.lastModifiedTime());
        }

        /** A record's own {@code equals} takes tens of milliseconds to link, which a short command would notice. */
        void check(Path path) throws IOException {
            Version now = of(path);
            if (!Objects.equals(key, now.key) || size != now.size || !modified.equals(now.modified)) {
                throw new IOException(path + " has changed since it was opened");
            }
        }
    }

    private final class PooledFile implements ByteSource {
        private final Path path;
        private final Version version;

        /** Only an open file has them, which bounds their memory. */
        private volatile @Nullable RecentPages recent;

        PooledFile(Path path, Version version) {
            this.path = path;
            this.version = version;
        }

        @Override
        public long size() {
            return version.size;
        }

        @Override
        public void read(long position, byte[] target, int offset, int length) {
            checkRange(position, length);
            RecentPages pages = recent;
            if (pages != null && RecentPages.serves(position, length)) {
                pages.read(this, position, target, offset, length);
            } else {
                view(position, ByteBuffer.wrap(target, offset, length));
            }
        }

        @Override
        public ByteBuffer view(long position, ByteBuffer spare) {
            checkRange(position, spare.remaining());
            while (true) {
                try {
                    ChannelSource.readFully(channelOf(this), position, spare);
                    // Afterwards, so that no change can fall between the check and the read.
                    version.check(path);
                    return spare;
                } catch (ClosedChannelException e) {
                    // The pool let go of the channel, or an interrupt of another thread closed it: open it again.
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
    }
}
