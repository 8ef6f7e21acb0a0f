package io.unbundle.typetree;

import io.unbundle.internal.TableGuards;
import io.unbundle.io.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Where the variable-size values of one object end, so that any field is found in constant time.
 *
 * <p>Each such value has a <i>mark</i>. A mark that is not negative is the value's end. Otherwise its complement is
 * the index of a record: the end, a number, and the marks of the variable values inside. The number is an array's
 * length, or says which step a managed object was read with; such a record also has the object's start.
 */
final class Tape {
    private static final int HEADER = 2;

    private final int objectSize;
    private final Limits limits;
    private final List<Step> managedSteps = new ArrayList<>(0);
    private int[] cells;
    private int size;

    Tape(int objectSize, Limits limits) {
        this.objectSize = objectSize;
        this.limits = limits;
        cells = new int[8 + Math.min(objectSize / 16, 1 << 16)];
    }

    /** Returns the memory of the object's bytes with this index. */
    long memory() {
        return objectSize + (long) Integer.BYTES * cells.length;
    }

    /** Starts a record with room for some inner marks, and returns its mark. */
    int open(int number, int innerMarks) {
        long needed = (long) size + HEADER + innerMarks;
        if (needed > cells.length) {
            long capacity = Math.max(needed, cells.length * 3L / 2);
            // The old cells are held while they are copied, and a model and an exporter may each read the object.
            long memory = objectSize + 2L * Integer.BYTES * (cells.length + capacity);
            TableGuards.checkMemory(memory, limits, "the object and its index");
            cells = Arrays.copyOf(cells, limits.bufferSize(4 * capacity, "the index of an object") / 4);
        }
        int mark = ~size;
        cells[size + 1] = number;
        size = (int) needed;
        return mark;
    }

    /** Records a value that the tree does not describe, given its own mark, and returns the mark that leads to it. */
    int managed(Step step, long start, int innerMark, long end) {
        managedSteps.add(step);
        return close(record(managedSteps.size() - 1, innerMark, (int) start), end);
    }

    /** Starts a record whose inner marks are known. */
    int record(int number, int... innerMarks) {
        int mark = open(number, innerMarks.length);
        System.arraycopy(innerMarks, 0, cells, ~mark + HEADER, innerMarks.length);
        return mark;
    }

    void setInner(int mark, int index, int innerMark) {
        cells[~mark + HEADER + index] = innerMark;
    }

    int close(int mark, long end) {
        cells[~mark] = (int) end;
        return mark;
    }

    int end(int mark) {
        return mark >= 0 ? mark : cells[~mark];
    }

    int number(int mark) {
        return cells[~mark + 1];
    }

    int inner(int mark, int index) {
        return cells[~mark + HEADER + index];
    }

    /** Finds a field or element of the struct or array with some offset and mark. */
    int offsetOf(Step outer, int offset, int mark, int index) {
        if (outer instanceof Step.Struct struct) {
            int before = struct.variableBefore[index];
            return (int) struct.offsetOf(index, before == 0 ? offset : end(inner(mark, before - 1)));
        }
        Step.Sequence array = (Step.Sequence) outer;
        int first = array.counted ? offset + 4 : offset;
        int[] sizes = array.element.sizes;
        if (sizes != null) {
            return (int) Step.Sequence.offsetOf(sizes, first, index);
        }
        return index == 0 ? first : end(inner(mark, index - 1));
    }

    Step managedStep(int mark) {
        return managedSteps.get(number(mark));
    }

    int managedStart(int mark) {
        return inner(mark, 1);
    }
}
