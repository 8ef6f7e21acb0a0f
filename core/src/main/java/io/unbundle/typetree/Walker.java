package io.unbundle.typetree;

import io.unbundle.error.CorruptDataException;
import io.unbundle.io.Limit;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one walk over an object's bytes. On its own it skips; with a tape it indexes the object for a {@link Value};
 * with a visitor it reports links. It reads only counts and links, and checks each count against the bytes left.
 */
final class Walker {
    private static final TypeTree NO_FIELDS = TypeTree.of(TypeNode.struct("ReferencedObjectData", "Base", List.of()));

    private final Window window;
    private final ValueContext context;
    private final @Nullable Tape tape;
    private final @Nullable LinkVisitor visitor;

    private long position;
    private long emptyElements;
    private @Nullable ManagedType lastManagedType;

    Walker(Window window, ValueContext context, @Nullable Tape tape, @Nullable LinkVisitor visitor) {
        this.window = window;
        this.context = context;
        this.tape = tape;
        this.visitor = visitor;
    }

    /** Returns the step for the data of a managed object. Null references and the end marker have none. */
    static Step stepOf(@Nullable ManagedType type, ValueContext context) {
        TypeTree tree = type == null || type.name().isEmpty() || type.isTerminus() ? NO_FIELDS : context.treeOf(type);
        return tree.referencedStep();
    }

    long position() {
        return position;
    }

    /** Walks a value that lies elsewhere, and returns its mark. */
    int walkFrom(Step step, long start) {
        position = start;
        countEmpty(step, 1);
        return walk(step);
    }

    /** Walks a value that must end where the bytes do, but for padding, and returns its mark. */
    int walkAll(Step step, long start) {
        int mark = walkFrom(step, start);
        if (position != window.size
                && !(window.isZeroFrom(position) && context.acceptsPadding(window.size - position))) {
            throw new CorruptDataException("its fields take " + position + " bytes, but it has " + window.size);
        }
        return mark;
    }

    /** Moves past the value at the current position, and returns its mark if there is a tape. */
    int walk(Step step) {
        int[] sizes = step.sizes;
        if (sizes != null && !visits(step)) {
            position += sizes[(int) position & 3];
            return (int) position;
        }
        if (step instanceof Step.Sequence sequence) {
            return sequence.counted ? walkCounted(sequence) : walkToTerminus(sequence);
        }
        return step instanceof Step.Struct struct ? walkStruct(struct) : walkManaged(step);
    }

    private boolean visits(Step step) {
        return visitor != null && step.hasLinks;
    }

    private int walkStruct(Step.Struct struct) {
        if (visitor != null && struct.hasLinks) {
            visitStruct(struct, visitor);
            return 0;
        }
        long start = position;
        int[] variable = struct.variable;
        int mark = tape == null ? 0 : tape.open(0, variable.length);
        for (int i = 0; i < variable.length; i++) {
            position = struct.offsetOf(variable[i], position);
            keep(mark, i, walk(struct.fields[variable[i]]));
        }
        position = struct.padded(struct.offsetOf(struct.fields.length, position));
        if (struct.role == Step.Role.MANAGED_TYPE) {
            lastManagedType = readManagedType(struct, start);
        }
        return close(mark);
    }

    private void visitStruct(Step.Struct struct, LinkVisitor links) {
        long start = position;
        for (Step field : struct.fields) {
            walk(field);
        }
        position = struct.padded(position);
        if (struct.role == Step.Role.REFERENCE) {
            long pathId = window.bits(((Step.Leaf) struct.fields[1]).scalar, struct.offsetOf(1, start));
            links.reference(start, position, window.i32(start), pathId);
        } else if (struct.role == Step.Role.STREAM) {
            links.stream(start, position, StreamRange.of(Value.load(struct, window.source, start, position, context)));
        }
    }

    private int walkCounted(Step.Sequence sequence) {
        int count = window.i32(position);
        if (count == 0) {
            position = sequence.padded(position + 4);
            return (int) position;
        }
        Step element = sequence.element;
        checkCount(sequence, count);
        position += 4;
        int[] sizes = element.sizes;
        if (sizes != null && !visits(element)) {
            position = sequence.padded(Step.Sequence.offsetOf(sizes, position, count));
            return (int) position;
        }
        int mark = tape == null ? 0 : tape.open(count, count);
        for (int i = 0; i < count; i++) {
            keep(mark, i, walk(element));
        }
        position = sequence.padded(position);
        return close(mark);
    }

    private void checkCount(Step.Sequence sequence, int count) {
        long left = window.size - position - 4;
        if (count < 0 || count * sequence.element.leastSize > left) {
            throw new CorruptDataException("the field " + sequence.node.name() + " declares " + count
                    + " elements with " + left + " bytes left (at offset " + position + ")");
        }
        countEmpty(sequence.element, count);
    }

    /** A value may have an empty part for each of its bytes, since the object's size bounds those. */
    private void countEmpty(Step step, int count) {
        if (step.emptyValues > step.leastSize) {
            emptyElements += count * (step.emptyValues - step.leastSize);
            context.limits().check(Limit.EMPTY_ELEMENTS, emptyElements, "the number of empty elements");
        }
    }

    private int walkToTerminus(Step.Sequence sequence) {
        List<Integer> marks = new ArrayList<>();
        do {
            lastManagedType = null;
            countEmpty(sequence.element, 1);
            marks.add(walk(sequence.element));
        } while (!endsRegistry());
        int mark = tape == null ? 0 : tape.open(marks.size(), marks.size());
        for (int i = 0; i < marks.size(); i++) {
            keep(mark, i, marks.get(i));
        }
        return close(mark);
    }

    private boolean endsRegistry() {
        if (lastManagedType == null) {
            throw new CorruptDataException("an entry of its reference registry names no type");
        }
        return lastManagedType.isTerminus();
    }

    private int walkManaged(Step managed) {
        long start = position;
        if (managed instanceof Step.Framed) {
            RegistryFrame frame = new RegistryFrame(window, start, context);
            // A frame tells its length, so passing over it takes no layouts.
            int mark = tape == null && visitor == null ? 0 : frame.walk(this, tape);
            position = frame.end;
            return mark;
        }
        Step step = stepOf(lastManagedType, context);
        int mark = walkFrom(step, start);
        return tape == null ? 0 : tape.managed(step, start, mark, position);
    }

    private ManagedType readManagedType(Step.Struct struct, long start) {
        String[] parts = new String[3];
        long at = start;
        for (int i = 0; i < parts.length; i++) {
            int length = context.limits().bufferSize(window.i32(at), "a class name");
            parts[i] = new String(window.source.read(at + 4, length), StandardCharsets.UTF_8);
            at = struct.fields[i].padded(at + 4 + length);
        }
        return new ManagedType(parts[2], parts[1], parts[0]);
    }

    private void keep(int mark, int index, int innerMark) {
        if (tape != null) {
            tape.setInner(mark, index, innerMark);
        }
    }

    private int close(int mark) {
        return tape == null ? 0 : tape.close(mark, position);
    }
}
