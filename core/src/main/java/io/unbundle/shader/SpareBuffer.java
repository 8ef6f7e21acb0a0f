package io.unbundle.shader;

import java.lang.ref.SoftReference;

/** A thread's buffer for decoded segments. They are 16 MiB each, and clearing a new one costs as much as filling it. */
final class SpareBuffer {
    private static final int WORTH_KEEPING = 1 << 20;

    /** Full segments differ a little in size, and the slack lets one buffer serve them all. */
    private static final int SLACK = 1 << 18;

    private static final ThreadLocal<SoftReference<byte[]>> SPARE = new ThreadLocal<>();

    private SpareBuffer() {}

    /** Returns at least so many bytes, with any content, which are the caller's until its thread asks again. */
    static byte[] of(int size) {
        if (size < WORTH_KEEPING) {
            return new byte[size];
        }
        SoftReference<byte[]> spare = SPARE.get();
        byte[] bytes = spare == null ? null : spare.get();
        if (bytes == null || bytes.length < size) {
            bytes = new byte[Math.max(size, size + SLACK)];
            SPARE.set(new SoftReference<>(bytes));
        }
        return bytes;
    }
}
