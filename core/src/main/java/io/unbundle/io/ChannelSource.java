package io.unbundle.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.util.concurrent.CancellationException;

/** The bytes of an open channel. */
final class ChannelSource implements ByteSource {
    /** The JDK keeps a native buffer as large as a thread's largest read. */
    private static final int LARGEST_READ = 1 << 18;

    private final SeekableByteChannel channel;
    private final long size;

    ChannelSource(SeekableByteChannel channel) {
        this.channel = channel;
        try {
            size = channel.size();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void read(long position, byte[] target, int offset, int length) {
        checkRange(position, length);
        try {
            readFully(channel, position, ByteBuffer.wrap(target, offset, length));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fills what remains of a buffer, without moving its position. */
    static void readFully(SeekableByteChannel channel, long position, ByteBuffer target) throws IOException {
        int length = target.remaining();
        int done = 0;
        while (done < length) {
            ByteBuffer part = target.slice(target.position() + done, Math.min(length - done, LARGEST_READ));
            int count = readAt(channel, position + done, part);
            if (count < 0) {
                throw new EOFException("the file became shorter while it was being read");
            }
            done += count;
        }
    }

    private static int readAt(SeekableByteChannel channel, long position, ByteBuffer buffer) throws IOException {
        try {
            if (channel instanceof FileChannel file) {
                return file.read(buffer, position);
            }
            synchronized (channel) {
                return channel.position(position).read(buffer);
            }
        } catch (ClosedByInterruptException e) {
            throw new CancellationException("the thread was interrupted");
        }
    }
}
