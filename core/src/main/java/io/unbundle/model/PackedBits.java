package io.unbundle.model;

import io.unbundle.error.CorruptDataException;
import io.unbundle.internal.ByteArrays;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.typetree.Value;

/** A {@code PackedBitVector}: numbers of equal width, lowest bit first in files of either byte order. */
final class PackedBits {
    private final String name;
    private final Value vector;
    private final Limits limits;
    private final int count;
    private final int width;
    private final byte[] bits;

    PackedBits(Value owner, String name, Limits limits) {
        this.name = name;
        this.limits = limits;
        vector = owner.get(name);
        count = vector.get("m_NumItems").asInt();
        // Quaternions have no width of their own.
        width = vector.find("m_BitSize").map(Value::asInt).orElse(Integer.SIZE);
        Value data = vector.get("m_Data");
        if (count < 0 || (count > 0 && (width < 0 || width > 32 || (long) count * width > 8L * data.size()))) {
            throw new CorruptDataException("its compressed " + name + " has " + data.size() + " bytes for "
                    + Integer.toUnsignedString(count) + " numbers of " + width + " bits");
        }
        // Spare bytes let every number come from one 64-bit load.
        bits = new byte[data.size() + Long.BYTES];
        data.asSource().read(0, bits, 0, data.size());
    }

    /** Returns how many numbers a vector has, or 0 in releases that lack it. */
    static int count(Value mesh, String name) {
        return mesh.find("m_CompressedMesh")
                .flatMap(compressed -> compressed.find(name))
                .map(vector -> vector.get("m_NumItems").asInt())
                .orElse(0);
    }

    /** Refuses a count that would decide the size of an array, although no bytes back it. */
    PackedBits bounded() {
        if (width == 0) {
            limits.check(Limit.EMPTY_ELEMENTS, count, "the count of numbers without bits in " + name);
        }
        return this;
    }

    int count() {
        return count;
    }

    /** Refuses a vector with fewer numbers than are needed. */
    PackedBits needing(long needed) {
        if (needed > count) {
            throw new CorruptDataException(
                    "its compressed " + name + " has " + count + " numbers, but " + needed + " are needed");
        }
        return this;
    }

    int get(int index) {
        long bit = (long) index * width;
        return (int) (ByteArrays.i64(bits, (int) (bit >>> 3)) >>> (bit & 7) & (1L << width) - 1);
    }

    /** Spreads a run of the numbers over the vector's range. */
    float[] floats(int first, int length) {
        double start = vector.get("m_Start").asDouble();
        double step = width == 0 ? 0 : vector.get("m_Range").asDouble() / ((1L << width) - 1);
        float[] values = new float[length];
        for (int i = 0; i < length; i++) {
            values[i] = (float) (start + step * Integer.toUnsignedLong(get(first + i)));
        }
        return values;
    }
}
