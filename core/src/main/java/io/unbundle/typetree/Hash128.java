package io.unbundle.typetree;

import io.unbundle.internal.ByteArrays;
import io.unbundle.internal.ByteWriter;
import java.util.HexFormat;
import java.util.function.Consumer;
import org.bouncycastle.crypto.digests.MD4Digest;

/**
 * Sixteen bytes that identify a type or a script.
 *
 * @param low the first eight bytes, little-endian
 * @param high the last eight
 */
public record Hash128(long low, long high) {
    /** What a file holds where it has no hash. */
    public static final Hash128 ZERO = new Hash128(0, 0);

    /** Takes sixteen bytes in the order that files store them. */
    public static Hash128 of(byte[] bytes) {
        return new Hash128(ByteArrays.i64(bytes, 0), ByteArrays.i64(bytes, 8));
    }

    /** Returns the MD4 of some bytes, which is how Unity hashes types, scripts and bundle names. */
    public static Hash128 md4(byte[] data) {
        return md4(digest -> digest.accept(data));
    }

    /** Returns the MD4 of the pieces that a writer hands over. */
    static Hash128 md4(Consumer<Consumer<byte[]>> writer) {
        MD4Digest digest = new MD4Digest();
        writer.accept(piece -> digest.update(piece, 0, piece.length));
        byte[] result = new byte[16];
        digest.doFinal(result, 0);
        return of(result);
    }

    /** Returns the sixteen bytes in the order that files store them. */
    public byte[] toBytes() {
        return new ByteWriter().i64(low).i64(high).toByteArray();
    }

    // Written out because the generated methods are linked at run time, which slows the command's start.
    @Override
    public boolean equals(Object other) {
        return other instanceof Hash128 hash && low == hash.low && high == hash.high;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(low ^ high);
    }

    @Override
    public String toString() {
        return HexFormat.of().formatHex(toBytes());
    }
}
