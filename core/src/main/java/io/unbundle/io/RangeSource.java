package io.unbundle.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.CancellationException;

/** The bytes that a caller's function fetches. */
record RangeSource(long size, ByteSource.RangeReader reader) implements ByteSource {
    @Override
    public void read(long position, byte[] target, int offset, int length) {
        checkRange(position, length);
        try {
            byte[] bytes = length == 0 ? new byte[0] : reader.read(position, length);
            // A server that ignores the range sends the whole object, whose start would pass for any part of it.
            if (bytes.length != length) {
                throw new IOException(bytes.length + " bytes came for the " + length + " at offset " + position);
            }
            System.arraycopy(bytes, 0, target, offset, length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the thread was interrupted");
        }
    }
}
