package io.unbundle.crypto;

import io.unbundle.internal.ByteArrays;
import io.unbundle.io.ByteSource;

/** A view of a source with a repeating key XORed over it. The key's first byte meets the source's first byte. */
public final class XorSource implements ByteSource {
    /** A short key is repeated to about this length, so that it can be applied a word at a time. */
    private static final int LEAST_RUN = 1024;

    private final ByteSource source;
    private final byte[] pad;

    /** Creates the view without reading anything. The key is copied. */
    public XorSource(ByteSource source, byte[] key) {
        if (key.length == 0) {
            throw new IllegalArgumentException("the XOR key is empty");
        }
        this.source = source;
        pad = new byte[key.length * (LEAST_RUN / key.length + 1)];
        for (int at = 0; at < pad.length; at += key.length) {
            System.arraycopy(key, 0, pad, at, key.length);
        }
    }

    @Override
    public long size() {
        return source.size();
    }

    @Override
    public void read(long position, byte[] target, int offset, int length) {
        source.read(position, target, offset, length);
        int end = offset + length;
        int phase = (int) (position % pad.length);
        for (int at = offset; at < end; phase = 0) {
            int run = Math.min(end - at, pad.length - phase);
            xor(target, at, phase, run);
            at += run;
        }
    }

    private void xor(byte[] target, int at, int phase, int length) {
        int i = 0;
        for (; i <= length - Long.BYTES; i += Long.BYTES) {
            ByteArrays.putI64(target, at + i, ByteArrays.i64(target, at + i) ^ ByteArrays.i64(pad, phase + i));
        }
        for (; i < length; i++) {
            target[at + i] ^= pad[phase + i];
        }
    }
}
