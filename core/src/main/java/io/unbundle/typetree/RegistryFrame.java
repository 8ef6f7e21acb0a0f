package io.unbundle.typetree;

import io.unbundle.error.CorruptDataException;
import io.unbundle.error.UnsupportedFormatException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A version 3 {@code [SerializeReference]} registry, which no type tree describes. It is stored as its version, the
 * length of the rest, a table of classes, a table of entries (id, class, size), and the entries' data end to end.
 *
 * <p>It is shown with the fields of version 2, whose parts the tape gathers from those tables.
 */
final class RegistryFrame {
    private static final int VERSION = 3;
    private static final int HEADER_SIZE = 8;
    private static final int SMALLEST_CLASS = 12;
    private static final int ENTRY_SIZE = 16;
    private static final int CLASS_IN_ENTRY = 8;
    private static final int SIZE_IN_ENTRY = 12;
    private static final int NULL_CLASS = -1;

    private static final List<TypeNode> NAME_NODES =
            List.of(TypeNode.string("class"), TypeNode.string("ns"), TypeNode.string("asm"));
    private static final List<Step> NAMES =
            NAME_NODES.stream().map(name -> StepCompiler.compile(name, false)).toList();
    private static final Step TYPE = struct(
            "ReferencedManagedType",
            "type",
            NAME_NODES.stream().map(Step.Framed::new).toArray(Step[]::new));
    private static final Step ENTRY = struct(
            "ReferencedObject",
            "data",
            StepCompiler.compile(TypeNode.leaf("SInt64", "rid", 8), false),
            TYPE,
            new Step.Framed(TypeNode.leaf("ReferencedObjectData", "data", 0)));
    private static final Step ENTRIES =
            new Step.Sequence(TypeNode.vector("RefIds", ENTRY.node), Value.Kind.ARRAY, false, ENTRY, true);
    private static final Step REGISTRY = struct(
            "ManagedReferencesRegistry",
            "references",
            StepCompiler.compile(TypeNode.leaf("int", "version", 4), false),
            new Step.Framed(ENTRIES.node));

    /** Stands for the whole frame among an object's fields. */
    static final Step STEP = new Step.Framed(REGISTRY.node);

    final long end;

    private final Window window;
    private final ValueContext context;
    private final long start;
    private long position;

    /** A row of the class table, with its mark and the number of bytes that its names take. */
    private record Named(ManagedType type, int mark, long size) {}

    RegistryFrame(Window window, long start, ValueContext context) {
        this.window = window;
        this.context = context;
        this.start = start;
        int version = window.i32(start);
        if (version != VERSION) {
            throw new UnsupportedFormatException("version " + version + " of the [SerializeReference] registry is not"
                    + " supported before an object's fields; version 3 is (at offset " + start + ")");
        }
        position = start + HEADER_SIZE;
        end = position + window.bits(Scalar.U32, start + 4);
        if (end > window.size) {
            throw corrupt("runs past the object's " + window.size + " bytes");
        }
    }

    private static Step struct(String type, String name, Step... fields) {
        List<TypeNode> nodes = List.of(fields).stream().map(field -> field.node).toList();
        List<String> names = nodes.stream().map(TypeNode::name).toList();
        return new Step.Struct(TypeNode.struct(type, name, nodes), Step.Role.PLAIN, names, fields);
    }

    static UnsupportedFormatException unwritable() {
        return new UnsupportedFormatException("version 3 of the [SerializeReference] registry cannot be written");
    }

    /** Tells whether a step is a part of a frame that has no bytes of its own in one piece. */
    static boolean isScattered(Step step) {
        return step == TYPE || step == ENTRY || step == ENTRIES;
    }

    /** Walks each entry's data, which must use exactly its bytes, and returns the frame's mark if there is a tape. */
    int walk(Walker walker, @Nullable Tape tape) {
        Named[] classes = new Named[count(SMALLEST_CLASS, "classes")];
        for (int i = 0; i < classes.length; i++) {
            classes[i] = readClass(tape);
        }
        long tableStart = position;
        int count = count(ENTRY_SIZE, "entries");
        int entries = tape == null ? 0 : tape.open(count, count);
        long dataStart = position + (long) count * ENTRY_SIZE;
        // The data is far from the table, so each has its own window.
        Window table = tape == null ? new Window(window.source, context.order()) : window;
        long shownNames = 0;
        for (int i = 0; i < count; i++, position += ENTRY_SIZE) {
            int index = table.i32(position + CLASS_IN_ENTRY);
            long size = table.bits(Scalar.U32, position + SIZE_IN_ENTRY);
            if (index < NULL_CLASS || index >= classes.length) {
                throw corrupt("gives an entry the class " + index + " of " + classes.length);
            }
            Named named = index == NULL_CLASS ? nullClass(tape) : classes[index];
            Step step = Walker.stepOf(named.type, context);
            int data = walker.walkFrom(step, dataStart);
            if (walker.position() != dataStart + size) {
                throw corrupt(
                        "has an entry of " + size + " bytes whose fields take " + (walker.position() - dataStart));
            }
            if (tape != null) {
                shownNames += named.size;
                int entry = tape.record(0, named.mark, tape.managed(step, dataStart, data, dataStart + size));
                tape.setInner(entries, i, tape.close(entry, position + ENTRY_SIZE));
            }
            dataStart += size;
        }
        if (dataStart != end) {
            throw corrupt("has " + (end - start) + " bytes, but its entries end after " + (dataStart - start));
        }
        if (tape == null) {
            return 0;
        }
        context.limits().bufferSize(shownNames, "the class names of a registry's entries");
        int registry = tape.record(0, tape.managed(ENTRIES, tableStart, tape.close(entries, end), end));
        return tape.managed(REGISTRY, start, tape.close(registry, end), end);
    }

    private Named readClass(@Nullable Tape tape) {
        long first = position;
        String[] parts = new String[NAMES.size()];
        int[] marks = new int[parts.length];
        for (int i = 0; i < parts.length; i++) {
            long at = position;
            int length = context.limits().bufferSize(count(1, "bytes of a name"), "a class name");
            parts[i] = new String(window.source.read(position, length), StandardCharsets.UTF_8);
            position = NAMES.get(i).padded(position + length);
            marks[i] = markName(tape, i, at, position);
        }
        return new Named(new ManagedType(parts[2], parts[1], parts[0]), markType(tape, marks), position - first);
    }

    /** A null entry stores no names, but its size of zero reads as an empty string. */
    private Named nullClass(@Nullable Tape tape) {
        int[] marks = new int[NAMES.size()];
        for (int i = 0; i < marks.length; i++) {
            marks[i] = markName(tape, i, position + SIZE_IN_ENTRY, position + ENTRY_SIZE);
        }
        return new Named(new ManagedType("", "", ""), markType(tape, marks), 0);
    }

    private static int markName(@Nullable Tape tape, int part, long from, long to) {
        return tape == null ? 0 : tape.managed(NAMES.get(part), from, (int) to, to);
    }

    private int markType(@Nullable Tape tape, int[] names) {
        return tape == null ? 0 : tape.close(tape.record(0, names), position);
    }

    private int count(int leastBytes, String things) {
        int count = window.i32(position);
        position += 4;
        if (count < 0 || (long) count * leastBytes > end - position) {
            throw corrupt("declares " + count + " " + things + " with " + Math.max(0, end - position) + " bytes left");
        }
        return count;
    }

    private CorruptDataException corrupt(String predicate) {
        return new CorruptDataException("its reference registry " + predicate + " (at offset " + position + ")");
    }
}
