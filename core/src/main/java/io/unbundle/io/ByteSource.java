package io.unbundle.io;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.LimitExceededException;
import io.unbundle.error.ProblemKind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.List;

/**
 * Bytes that are read by position: a file, an array, or a part of a compressed bundle.
 *
 * <p>A source has no cursor, so threads may share it. A read past its end is a {@link CorruptDataException}, since
 * positions come from the data itself, and a read that the disk fails is an {@link java.io.UncheckedIOException}.
 * {@link FilePool} makes sources from paths.
 */
public interface ByteSource {
    /** Fetches ranges of a remote object, or of any other bytes. Several threads may call it at once. */
    @FunctionalInterface
    interface RangeReader {
        /** Returns exactly {@code length} bytes. The range is never empty, and never passes the end. */
        byte[] read(long position, int length) throws IOException, InterruptedException;
    }

    /** Returns the number of bytes. */
    long size();

    /** Copies exactly {@code length} bytes into {@code target}. */
    void read(long position, byte[] target, int offset, int length);

    /**
     * Returns as many bytes as remain in a spare buffer, with the fewest copies: an array gives a view of itself, and a
     * file fills the spare one, which is quickest if that is direct. Do not change the result.
     */
    default ByteBuffer view(long position, ByteBuffer spare) {
        return ByteBuffer.wrap(read(position, spare.remaining()));
    }

    /** Tells whether a read costs no more than a copy. A build reads other sources in large pages, and caches them. */
    default boolean isInMemory() {
        return false;
    }

    /** Returns exactly {@code length} bytes in a new array. */
    default byte[] read(long position, int length) {
        checkRange(position, length);
        byte[] bytes = new byte[length];
        read(position, bytes, 0, length);
        return bytes;
    }

    /**
     * Returns all bytes in a new array.
     *
     * @throws LimitExceededException if they are more than {@link Limit#BUFFER_BYTES}
     */
    default byte[] readAll(Limits limits) {
        return read(0, limits.bufferSize(size(), "the data"));
    }

    /** Returns the first {@code length} bytes, or all of them if there are fewer. */
    default byte[] head(int length) {
        return read(0, (int) Math.min(length, size()));
    }

    /** Returns a view of a range, without reading it. */
    default ByteSource slice(long position, long length) {
        checkRange(position, length);
        return new SliceSource(this, position, length);
    }

    /** Returns a view of everything from a position on. */
    default ByteSource from(long position) {
        return position == 0 ? this : slice(position, Math.max(0, size() - position));
    }

    /** Returns an unbuffered stream over the bytes. It needs no closing. */
    default InputStream stream() {
        return new SourceStream(this);
    }

    /** Writes all bytes to a stream, piece by piece. */
    default void writeTo(OutputStream out) throws IOException {
        // One of Unity's blocks stays in the processor's cache. Only large data repays pieces that threads can share.
        byte[] buffer = new byte[(int) Math.min(size(), size() < 1 << 25 ? 1 << 17 : 1 << 21)];
        for (long position = 0; position < size(); position += buffer.length) {
            int length = (int) Math.min(buffer.length, size() - position);
            read(position, buffer, 0, length);
            out.write(buffer, 0, length);
        }
    }

    /** Throws a {@link CorruptDataException} unless a range lies within this source. */
    default void checkRange(long position, long length) {
        if (position < 0 || length < 0 || position > size() - length) {
            throw new CorruptDataException("the data is cut short: " + length + " bytes are needed at offset "
                            + position + ", but it ends at " + size())
                    .as(ProblemKind.CUT_SHORT);
        }
    }

    /**
     * Throws a {@link CorruptDataException} if this source has fewer bytes than a header or a pointer declares.
     *
     * @param subject starts the message, as "the bundle" does
     */
    default void checkWhole(long neededSize, String subject) {
        if (neededSize > size()) {
            throw new CorruptDataException(
                            subject + " is cut short: it has " + size() + " of the " + neededSize + " bytes needed")
                    .as(ProblemKind.CUT_SHORT);
        }
    }

    /** Returns a source over an array, which is not copied. */
    static ByteSource of(byte[] bytes) {
        return new ArraySource(bytes);
    }

    /**
     * Reads a stream to its end into memory, and leaves it open.
     *
     * @throws LimitExceededException if it has more than {@code maxBytes}, of which only one more is read
     * @throws UncheckedIOException if the stream fails
     */
    static ByteSource of(InputStream in, int maxBytes) {
        try {
            byte[] bytes = in.readNBytes(maxBytes);
            if (bytes.length == maxBytes && in.read() >= 0) {
                throw new LimitExceededException("the stream is longer than the limit of " + maxBytes + " bytes");
            }
            return of(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a source of a known size whose bytes a function fetches. */
    static ByteSource of(long size, RangeReader reader) {
        return new RangeSource(size, reader);
    }

    /**
     * Returns a source over a channel, which the caller closes and must not move meanwhile. The JDK closes a file's
     * channel when a thread is interrupted in a read; a {@link FilePool} opens its files again.
     */
    static ByteSource of(SeekableByteChannel channel) {
        return new ChannelSource(channel);
    }

    /** Returns a view of several sources, end to end. */
    static ByteSource concat(List<? extends ByteSource> parts) {
        return parts.size() == 1 ? parts.get(0) : new JoinedSource(parts);
    }
}
