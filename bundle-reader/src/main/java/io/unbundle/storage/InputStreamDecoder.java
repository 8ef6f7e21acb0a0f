package io.unbundle.storage;

import io.unbundle.error.CorruptDataException;
import java.io.IOException;
import java.io.InputStream;

/** A library's decompressing stream as a decoder. It reads from a byte source, so its I/O errors mean damaged data. */
final class InputStreamDecoder implements StreamDecoder {
    private final InputStream in;
    private final String codec;
    private final long memory;
    private long left;

    InputStreamDecoder(Storage.Decompressor decompressor, String codec, long size, long memory) {
        this.codec = codec;
        this.memory = memory;
        left = size;
        try {
            in = decompressor.open();
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    @Override
    public void read(byte[] target) {
        try {
            left -= target.length;
            if (in.readNBytes(target, 0, target.length) < target.length || (left == 0 && in.read() >= 0)) {
                throw new CorruptDataException("the " + codec + " data does not have its declared size");
            }
            if (left == 0) {
                in.close();
            }
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    @Override
    public long memory() {
        return memory;
    }

    private CorruptDataException damaged(IOException cause) {
        return new CorruptDataException("the " + codec + " data is damaged or cut short", cause);
    }
}
