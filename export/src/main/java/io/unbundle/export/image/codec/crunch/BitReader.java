package io.unbundle.export.image.codec.crunch;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;

/** Reads one section of a Crunch file, from the highest bit of each byte down. */
final class BitReader {
    private final byte[] bytes;
    private final long end;
    private long position;

    /** The next bits, from the top. Keeping them takes a load out of the chain from one symbol to the next. */
    private long window;

    /** The position from which the window may hold too few bits, or the section has ended. */
    private long reloadAt;

    BitReader(byte[] data, CrunchHeader.Section section) {
        // The padding lets every reload take eight bytes.
        bytes = new byte[section.size() + Long.BYTES];
        System.arraycopy(data, section.offset(), bytes, 0, section.size());
        end = 8L * section.size();
        reload();
    }

    /** Returns the next 1 to 16 bits, which are zeros past the end. */
    int peek(int count) {
        return (int) (window >>> -count);
    }

    void skip(int count) {
        window <<= count;
        position += count;
        if (position > reloadAt) {
            reload();
        }
    }

    int read(int count) {
        int value = peek(count);
        skip(count);
        return value;
    }

    private void reload() {
        if (position > end) {
            throw new CorruptDataException("a section of the Crunch data is cut short");
        }
        window = Long.reverseBytes(ByteArrays.i64(bytes, (int) (position >>> 3))) << (position & 7);
        reloadAt = Math.min(end, (position & ~7) + Long.SIZE - 16);
    }
}
