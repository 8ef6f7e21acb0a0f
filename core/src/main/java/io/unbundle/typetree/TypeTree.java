package io.unbundle.typetree;

import io.unbundle.error.UnsupportedFormatException;
import io.unbundle.error.UsageException;
import io.unbundle.internal.Lazy;
import io.unbundle.io.ByteSource;
import java.util.Arrays;
import java.util.Optional;

/**
 * The layout of a class, compiled on first use, which reads and writes that class's objects. Threads and files may
 * share it.
 *
 * <p>A read of bytes that do not fit the layout throws a {@link io.unbundle.error.CorruptDataException}, and one that
 * passes a limit throws a {@link io.unbundle.error.LimitExceededException}.
 */
public final class TypeTree {
    private final TypeNode root;
    private final Lazy<Step> step;
    private final Lazy<Step> referencedStep;

    private TypeTree(TypeNode root) {
        this.root = root;
        step = new Lazy<>(() -> StepCompiler.compile(root, false));
        referencedStep = new Lazy<>(() -> StepCompiler.compile(root, true));
    }

    /** Wraps the root node of a class. */
    public static TypeTree of(TypeNode root) {
        return new TypeTree(root);
    }

    /** Returns the node of the whole class, whose children are its fields. */
    public TypeNode root() {
        return root;
    }

    /** Reads an object, which must use exactly its bytes. It is held in memory whole, with an index of its fields. */
    public Value read(ByteSource object, ValueContext context) {
        return Value.load(step.get(), object, 0, object.size(), context);
    }

    /**
     * Reads one field, given as the names that lead to it through structs, or nothing if there is no such field.
     * Later fields are not looked at, and arrays on the way are skipped without being loaded.
     */
    public Optional<Value> peek(ByteSource object, ValueContext context, String... path) {
        Step current = step.get();
        for (int i = 0; i < path.length; i++) {
            if (current instanceof Step.Framed) {
                return peekInFrame(object, context, path, i);
            }
            if (!(current instanceof Step.Struct struct) || struct.indexOf(path[i]) < 0) {
                return Optional.empty();
            }
            current = struct.fields[struct.indexOf(path[i])];
        }
        Walker walker = walkerAt(object, context, path);
        long start = walker.position();
        walker.walk(current);
        return Optional.of(Value.load(current, object, start, walker.position(), context));
    }

    /** Returns how many bytes a field takes with its padding, without loading it, or 0 if there is no such field. */
    public long sizeOf(ByteSource object, ValueContext context, String... path) {
        Step current = step.get();
        for (String name : path) {
            if (!(current instanceof Step.Struct struct) || struct.indexOf(name) < 0) {
                return 0;
            }
            current = struct.fields[struct.indexOf(name)];
        }
        Walker walker = walkerAt(object, context, path);
        long start = walker.position();
        walker.walk(current);
        return walker.position() - start;
    }

    private Walker walkerAt(ByteSource object, ValueContext context, String... path) {
        Walker walker = new Walker(new Window(object, context.order()), context, null, null);
        Step outer = step.get();
        for (String name : path) {
            Step.Struct struct = (Step.Struct) outer;
            int index = struct.indexOf(name);
            for (int i = 0; i < index; i++) {
                walker.walk(struct.fields[i]);
            }
            outer = struct.fields[index];
        }
        return walker;
    }

    /** A frame's fields are known only once it has been read whole. */
    private Optional<Value> peekInFrame(ByteSource object, ValueContext context, String[] path, int namesToFrame) {
        Optional<Value> found = peek(object, context, Arrays.copyOf(path, namesToFrame));
        for (String name : Arrays.copyOfRange(path, namesToFrame, path.length)) {
            found = found.flatMap(value -> value.find(name));
        }
        return found;
    }

    /** Reads where an object keeps its streamed data. It costs nothing for classes that have none. */
    public StreamRange peekStream(ByteSource object, ValueContext context) {
        if (step.get() instanceof Step.Struct struct && struct.hasLinks) {
            for (int i : struct.variable) {
                if (struct.fields[i] instanceof Step.Struct field && field.role == Step.Role.STREAM) {
                    return StreamRange.of(
                            peek(object, context, struct.names.get(i)).orElseThrow());
                }
            }
        }
        return StreamRange.NONE;
    }

    /** Reports an object's links without building a value, and checks that it uses exactly its bytes. */
    public void scan(ByteSource object, ValueContext context, LinkVisitor visitor) {
        new Walker(new Window(object, context.order()), context, null, visitor).walkAll(step.get(), 0);
    }

    /**
     * Encodes an object from plain Java data, of the forms that {@link Value#toPlain} gives. Any part may be a
     * {@link Value}, a {@link Reference} or an {@code int[]} or {@code float[]}. Fields left out are zero or empty.
     *
     * @throws UsageException with the field's path, if a field is unknown or its value does not fit
     * @throws UnsupportedFormatException if the object has a version 3 {@code [SerializeReference]} registry
     */
    public byte[] encode(Object data, ValueContext context) {
        if (step.get().hasFrame) {
            throw RegistryFrame.unwritable();
        }
        return Encoder.encode(step.get(), data, context, false);
    }

    Step referencedStep() {
        return referencedStep.get();
    }
}
