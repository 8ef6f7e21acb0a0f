package io.unbundle.typetree;

import io.unbundle.internal.MemoryBudget;

/** Estimates the memory that a value's strings and lists take once they are Java objects, and on their way out. */
final class CopyCost {
    /** No stored byte weighs more, so a small value needs no closer look. */
    static final int MOST_PER_BYTE = 128;

    /** The string, and its entries in a map or two. */
    private static final int STRING = 192;

    private static final int NUMBER = 16;
    private static final int RECORD = 32;
    private static final int ELEMENT = 128;
    private static final int SHORT_LIST = 256;

    private CopyCost() {}

    /** Leaves out byte arrays, which are read in place. */
    static long of(Value value) {
        return switch (value.kind()) {
            case STRING -> STRING + MemoryBudget.ofPrintedText(value.size());
            case STRUCT -> value.step.sizes != null ? 0 : ofParts(value);
            case ARRAY -> ofArray(value, ((Step.Sequence) value.step).element);
            default -> 0;
        };
    }

    private static long ofArray(Value array, Step element) {
        long count = array.size();
        if (element instanceof Step.Leaf) {
            return count * NUMBER;
        }
        if (element.sizes == null) {
            return count * ELEMENT + ofParts(array);
        }
        if (element.hasLinks) {
            return count * ELEMENT;
        }
        // A shader has millions of records of numbers in short lists, and only those of one variant are ever objects.
        return count <= SHORT_LIST ? 0 : count * (RECORD + element.leastSize);
    }

    private static long ofParts(Value value) {
        long sum = 0;
        for (int i = 0, size = value.size(); i < size; i++) {
            sum += of(value.get(i));
        }
        return sum;
    }
}
