package io.unbundle.model;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.io.ByteSource;
import io.unbundle.typetree.Value;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Reads one field from a long run of structs of equal size in bulk. The first struct shows where the field lies. */
final class StructRun {
    private final List<Value> elements;
    private final ByteBuffer bytes;
    private final int stride;

    StructRun(Value array, int first, int count, ByteOrder order) {
        elements = array.elements().subList(first, first + count);
        stride = count == 0 ? 0 : (int) elements.get(0).encoded().size();
        if (count > 0 && array.encoded().size() != Integer.BYTES + (long) stride * array.size()) {
            throw unknownLayout();
        }
        bytes = ByteBuffer.wrap(array.encoded().read(Integer.BYTES + (long) stride * first, stride * count))
                .order(order);
    }

    /** Returns a 32-bit integer from each struct. */
    int[] integers(String field) {
        return unsigned(field, Integer.BYTES);
    }

    /** Returns an unsigned integer of one, two or four bytes from each struct. */
    int[] unsigned(String field, int size) {
        int offset = offsetOf(field, size);
        int[] values = new int[elements.size()];
        for (int i = 0, at = offset; i < values.length; i++, at += stride) {
            values[i] = size == 1 ? bytes.get(at) & 0xFF : size == 2 ? bytes.getChar(at) : bytes.getInt(at);
        }
        return values;
    }

    /** Returns a float, or a vector of them, from each struct. */
    float[] floats(String field, int dimension) {
        int offset = offsetOf(field, dimension * Float.BYTES);
        return VertexFormat.FLOAT.read(bytes, offset, stride, elements.size(), dimension);
    }

    /** Returns the elements of an array of 32-bit numbers as they are stored. */
    static ByteBuffer words(Value array, ByteOrder order) {
        ByteSource stored = array.encoded();
        if (stored.size() != Integer.BYTES * (1L + array.size())) {
            throw new UnsupportedFormatException("an array has other elements than the 32-bit numbers that are known");
        }
        return ByteBuffer.wrap(stored.read(Integer.BYTES, Integer.BYTES * array.size()))
                .order(order);
    }

    float floatAt(int element, int offset) {
        return bytes.getFloat(element * stride + offset);
    }

    /** Returns where a field of a known size lies in each struct. */
    int offsetOf(String field, int size) {
        if (elements.isEmpty()) {
            return 0;
        }
        Value sample = elements.get(0);
        long padding = sample.get(field).encoded().size() - size;
        if (padding < 0 || padding >= Integer.BYTES) {
            throw unknownLayout();
        }
        int offset = 0;
        for (int i = sample.fieldNames().indexOf(field) - 1; i >= 0; i--) {
            offset += (int) sample.get(i).encoded().size();
        }
        return offset;
    }

    private UnsupportedFormatException unknownLayout() {
        return new UnsupportedFormatException("the layout of " + elements.get(0).type() + " is not known");
    }
}
