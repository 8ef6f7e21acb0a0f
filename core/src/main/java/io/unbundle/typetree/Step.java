package io.unbundle.typetree;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.internal.ByteArrays;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A type tree node, compiled for walking.
 *
 * <p>Padding makes a size depend on where a value starts, but only on that position modulo 4, its <i>phase</i>. So
 * sizes and offsets are tables of four, and any run of fixed-size fields is crossed in one addition.
 */
abstract sealed class Step {
    private static final int LARGEST_FIXED_SIZE = 1 << 30;

    final TypeNode node;
    final Value.Kind kind;
    final boolean aligned;

    /** The size by starting phase, padding included, or null if it depends on the data. */
    int @Nullable [] sizes;

    /** A lower bound of the size, which bounds an array's count. */
    long leastSize;

    /** How many values at or below this step take no bytes, leaving out the elements of arrays. */
    long emptyValues;

    /** Whether a reference or a pointer into a stream can occur at or below this step. */
    boolean hasLinks;

    /** Whether a {@link Framed} step is at or below this one, so that its values cannot be written field by field. */
    boolean hasFrame;

    private Step(TypeNode node, Value.Kind kind, boolean aligned) {
        this.node = node;
        this.kind = kind;
        this.aligned = aligned;
    }

    final long padded(long end) {
        return aligned ? (end + 3) & ~3L : end;
    }

    final int checkFixed(long size) {
        if (size > LARGEST_FIXED_SIZE) {
            throw new UnsupportedFormatException("the type " + node.type() + " has over 1 GB of fixed fields");
        }
        return (int) size;
    }

    /** A number or a boolean. */
    static final class Leaf extends Step {
        /** Half of all steps are leaves, and they have only these few tables of sizes. */
        private static final int[][] SIZES = new int[2 * (Long.BYTES + 1)][];

        static {
            for (int size = 1; size <= Long.BYTES; size++) {
                SIZES[2 * size] = new int[] {size, size, size, size};
                SIZES[2 * size + 1] = new int[4];
                for (int phase = 0; phase < 4; phase++) {
                    SIZES[2 * size + 1][phase] = (int) ByteArrays.alignUp(phase + (long) size, 4) - phase;
                }
            }
        }

        final Scalar scalar;

        Leaf(TypeNode node, Scalar scalar, boolean aligned) {
            super(node, scalar.kind(), aligned);
            this.scalar = scalar;
            leastSize = scalar.size;
            sizes = SIZES[2 * scalar.size + (aligned ? 1 : 0)];
        }
    }

    /** Repeated elements: an array, a string or a run of bytes. */
    static final class Sequence extends Step {
        final Step element;

        /** False for a version 1 registry, which has no count and ends with a marker entry. */
        final boolean counted;

        Sequence(TypeNode node, Value.Kind kind, boolean aligned, Step element, boolean counted) {
            super(node, kind, aligned);
            this.element = element;
            this.counted = counted;
            leastSize = 4;
            hasLinks = element.hasLinks;
            hasFrame = element.hasFrame;
        }

        /** Finds a fixed-size element. Once one has been padded, all later ones start in the same phase. */
        static long offsetOf(int[] elementSizes, long first, long index) {
            if (index == 0) {
                return first;
            }
            long second = first + elementSizes[(int) first & 3];
            return second + (index - 1) * elementSizes[(int) second & 3];
        }
    }

    /**
     * The data of a {@code [SerializeReference]} object, whose type is named just before it. The step that it is read
     * with, and where, is known only from the tape.
     */
    static sealed class Managed extends Step {
        Managed(TypeNode node) {
            super(node, Value.Kind.STRUCT, false);
            hasLinks = true;
            emptyValues = 1;
        }
    }

    /** A version 3 registry, or a part of one that is stored away from its siblings. See {@link RegistryFrame}. */
    static final class Framed extends Managed {
        Framed(TypeNode node) {
            super(node);
            hasFrame = true;
        }
    }

    /** What a struct means to the walker. */
    enum Role {
        PLAIN,
        REFERENCE,
        STREAM,
        MANAGED_TYPE
    }

    /** Named fields. A field lies at a known distance from its anchor: the end of the last variable field before it. */
    static final class Struct extends Step {
        final Role role;
        final Step[] fields;
        final FieldNames names;

        /** The indices of the fields whose size depends on the data. */
        final int[] variable;

        /** For each field, how many variable ones precede it. */
        final int[] variableBefore;

        /** At {@code 4 * field + phase}, the field's distance from its anchor. One more row is for the end. */
        final int[] distances;

        Struct(TypeNode node, Role role, List<String> names, Step[] fields) {
            super(node, Value.Kind.STRUCT, node.isAligned());
            this.role = role;
            this.names = new FieldNames(names);
            this.fields = fields;
            variableBefore = new int[fields.length];
            distances = new int[4 * (fields.length + 1)];
            hasLinks = role == Role.REFERENCE || role == Role.STREAM;
            int[] found = new int[fields.length];
            int count = 0;
            for (int i = 0; i < fields.length; i++) {
                hasLinks |= fields[i].hasLinks;
                hasFrame |= fields[i].hasFrame;
                leastSize = checkFixed(leastSize + fields[i].leastSize);
                emptyValues = Math.min(emptyValues + fields[i].emptyValues, Integer.MAX_VALUE);
                variableBefore[i] = count;
                int[] fieldSizes = fields[i].sizes;
                if (fieldSizes == null) {
                    found[count++] = i;
                    continue;
                }
                for (int phase = 0; phase < 4; phase++) {
                    long distance = distances[4 * i + phase];
                    distances[4 * i + 4 + phase] = checkFixed(distance + fieldSizes[(int) (phase + distance) & 3]);
                }
            }
            emptyValues += leastSize == 0 ? 1 : 0;
            variable = Arrays.copyOf(found, count);
            if (count == 0) {
                int[] byPhase = new int[4];
                for (int phase = 0; phase < 4; phase++) {
                    byPhase[phase] = (int) padded(offsetOf(fields.length, phase)) - phase;
                }
                sizes = byPhase;
            }
        }

        long offsetOf(int field, long anchor) {
            return anchor + distances[4 * field + ((int) anchor & 3)];
        }

        /** Returns a field's index, or -1. */
        int indexOf(String name) {
            return names.indexOf(name);
        }
    }
}
