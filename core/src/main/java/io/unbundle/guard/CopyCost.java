package io.unbundle.guard;

import io.unbundle.internal.TableGuards;
import io.unbundle.io.Limit;
import io.unbundle.io.Limits;
import io.unbundle.typetree.Value;

/** Refuses an object whose strings and lists, once they are Java objects, would take many times its bytes. */
public final class CopyCost {
    /** No stored byte weighs more, so a small object needs no closer look. */
    private static final int MOST_PER_BYTE = 128;

    private static final int STRING = 192;
    private static final int NUMBER = 16;
    private static final int ELEMENT = 128;
    private static final int SHORT_LIST = 256;

    private CopyCost() {}

    /** Returns a value, if what a model may copy out of it fits in a buffer. */
    public static Value check(Value value, Limits limits) {
        if (MOST_PER_BYTE * value.encoded().size() > limits.get(Limit.BUFFER_BYTES)) {
            TableGuards.checkMemory(of(value), limits, "a copy of its fields");
        }
        return value;
    }

    /** Leaves out byte arrays, which are read in place. */
    private static long of(Value value) {
        return switch (value.kind()) {
            case STRING -> STRING + (long) TableGuards.CHARACTER * value.size();
            case STRUCT -> ofParts(value);
            case ARRAY -> value.size() == 0 ? 0 : ofArray(value);
            default -> 0;
        };
    }

    private static long ofArray(Value array) {
        long count = array.size();
        Value first = array.get(0);
        if (!holdsOnlyNumbers(first)) {
            return count * ELEMENT + ofParts(array);
        }
        // A shader has millions of records of numbers in short lists, and only those of one variant are ever objects.
        return count <= SHORT_LIST
                ? 0
                : count * NUMBER * (first.kind() == Value.Kind.STRUCT ? 2 + first.size() / 4 : 1);
    }

    private static boolean holdsOnlyNumbers(Value value) {
        return switch (value.kind()) {
            case STRING, BYTES, ARRAY -> false;
            case STRUCT -> !value.isReference() && value.stream().allMatch(CopyCost::holdsOnlyNumbers);
            default -> true;
        };
    }

    private static long ofParts(Value value) {
        long sum = 0;
        for (int i = 0, size = value.size(); i < size; i++) {
            sum += of(value.get(i));
        }
        return sum;
    }
}
