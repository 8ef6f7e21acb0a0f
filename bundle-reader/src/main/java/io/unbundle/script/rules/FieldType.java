package io.unbundle.script.rules;

import io.unbundle.error.UnsupportedFormatException;
import java.util.List;

/** The type of a field, with every generic parameter filled in. Making one looks up no class. */
public sealed interface FieldType permits PrimitiveType, FieldType.Named, FieldType.Sequence, FieldType.Other {
    /** Far above real code. A class such as {@code A<T> : B<Pair<T, T>>} doubles the size at each step. */
    int MOST_PARTS = 256;

    /** Counts the names in this type as source code would spell it. */
    default int parts() {
        return 1;
    }

    /** Returns the type with a name, which may be a list or, as stub assemblies have it, a primitive. */
    static FieldType of(TypeName name, boolean isValueType, List<FieldType> arguments) {
        if (name.is("System.Collections.Generic", "List`1") && arguments.size() == 1) {
            return sequenceOf(arguments.get(0));
        }
        PrimitiveType primitive = PrimitiveType.called(name);
        if (primitive != null) {
            return primitive;
        }
        int parts = 1;
        for (FieldType argument : arguments) {
            parts += argument.parts();
        }
        return new Named(name, isValueType, arguments, checkParts(parts));
    }

    static FieldType sequenceOf(FieldType element) {
        return new Sequence(element, checkParts(element.parts() + 1));
    }

    static int checkParts(int parts) {
        if (parts > MOST_PARTS) {
            throw new UnsupportedFormatException("a script uses a type made of more than " + MOST_PARTS + " others");
        }
        return parts;
    }

    /** A class, struct, interface or enum. */
    record Named(TypeName name, boolean isValueType, List<FieldType> arguments, int parts) implements FieldType {}

    /** A one-dimensional array or a {@code List}, which Unity stores alike. */
    record Sequence(FieldType element, int parts) implements FieldType {}

    /** What Unity never stores: pointers, arrays of several dimensions and open generic parameters. */
    enum Other implements FieldType {
        UNSTORED
    }
}
