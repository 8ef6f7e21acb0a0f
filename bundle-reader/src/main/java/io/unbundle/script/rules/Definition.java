package io.unbundle.script.rules;

import io.unbundle.internal.Lazy;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class, struct, interface or enum as it was declared. There is one instance for each. */
public final class Definition {
    private final int flags;
    private final Function<List<FieldType>, FieldType> base;
    private final Lazy<List<Field>> instanceFields;

    /** Takes its modifiers (ECMA-335 II.23.1.15), and the means to read its base and its own fields. */
    public Definition(int flags, Function<List<FieldType>, FieldType> base, Supplier<Stream<Field>> fields) {
        this.flags = flags;
        this.base = base;
        instanceFields = new Lazy<>(
                () -> fields.get().filter(field -> !field.isStaticOrConstant()).toList());
    }

    /** Returns the class that it extends, with the given types for its own generic parameters. */
    FieldType.@Nullable Named base(List<FieldType> arguments) {
        return base.apply(arguments) instanceof FieldType.Named named ? named : null;
    }

    /** Returns the fields that are neither static nor constant, in declared order, without inherited ones. */
    List<Field> instanceFields() {
        return instanceFields.get();
    }

    /** Interfaces are abstract too. */
    boolean isAbstract() {
        return (flags & 0x80) != 0;
    }

    boolean isSerializable() {
        return (flags & 0x2000) != 0;
    }

    /** Returns what an enum or a fixed buffer holds, which is the type of its one field. */
    @Nullable
    PrimitiveType content() {
        List<Field> own = instanceFields();
        return !own.isEmpty() && own.get(0).type().apply(List.of()) instanceof PrimitiveType primitive
                ? primitive
                : null;
    }
}
