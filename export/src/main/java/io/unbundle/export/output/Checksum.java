package io.unbundle.export.output;

import io.unbundle.internal.InterruptCheck;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * Sums the bytes that pass through it into 64 bits, to notice changes: their CRC-32C and CRC-32, both of which the
 * processor computes at the speed of memory.
 */
public final class Checksum extends OutputStream {
    /** The system reads into it directly. */
    private static final ThreadLocal<ByteBuffer> BUFFER =
            ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(1 << 16));

    private final CRC32C high = new CRC32C();
    private final CRC32 low = new CRC32();
    private final OutputStream next;

    public Checksum() {
        this(nullOutputStream());
    }

    public Checksum(OutputStream next) {
        this.next = next;
    }

    public static long of(AtomicFile.Content content) throws IOException {
        Checksum sum = new Checksum();
        content.writeTo(sum);
        return sum.value();
    }

    public static long of(byte[] bytes) {
        Checksum sum = new Checksum();
        sum.high.update(bytes);
        sum.low.update(bytes);
        return sum.value();
    }

    /** Gives nothing for what is no regular file, since a link may lead anywhere and a pipe may never end. */
    public static OptionalLong ofFile(Path file) throws IOException {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return OptionalLong.empty();
        }
        Checksum sum = new Checksum();
        ByteBuffer buffer = BUFFER.get();
        try (SeekableByteChannel in = Files.newByteChannel(file)) {
            while (in.read(buffer.clear()) >= 0) {
                sum.high.update(buffer.flip());
                sum.low.update(buffer.rewind());
            }
        } catch (ClosedByInterruptException e) {
            throw InterruptCheck.interrupted();
        }
        return OptionalLong.of(sum.value());
    }

    public long value() {
        return high.getValue() << 32 | low.getValue();
    }

    /** Adds a value to the sum alone, as a line of text. */
    public void add(Object value) {
        byte[] line = (value + "\n").getBytes(StandardCharsets.UTF_8);
        high.update(line);
        low.update(line);
    }

    @Override
    public void write(int b) throws IOException {
        high.update(b);
        low.update(b);
        next.write(b);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        high.update(bytes, offset, length);
        low.update(bytes, offset, length);
        next.write(bytes, offset, length);
    }
}
