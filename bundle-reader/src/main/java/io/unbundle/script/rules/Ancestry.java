package io.unbundle.script.rules;

import io.unbundle.error.CorruptDataException;
import io.unbundle.script.rules.FieldType.Named;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a type is, as its base classes tell. Neither .NET's own classes nor Unity's base classes need their DLL. */
record Ancestry(ClassSet classes) {
    private static final int LONGEST_ANCESTRY = 64;

    /** Enums of {@code int} that scripts use, so that they read without mscorlib.dll. */
    private static final Set<String> SYSTEM_ENUMS = Set.of(
            "System.ConsoleColor",
            "System.ConsoleKey",
            "System.DateTimeKind",
            "System.DayOfWeek",
            "System.Environment/SpecialFolder",
            "System.Globalization.NumberStyles",
            "System.IO.FileAccess",
            "System.IO.FileMode",
            "System.IO.SearchOption",
            "System.MidpointRounding",
            "System.Reflection.BindingFlags",
            "System.Reflection.MemberTypes",
            "System.StringComparison",
            "System.StringSplitOptions",
            "System.Threading.ThreadPriority",
            "System.TypeCode");

    enum Kind {
        /** Derives from {@code UnityEngine.Object}, so that a field only points to it. */
        ASSET,
        CLASS,
        STRUCT,
        ENUM,
        DELEGATE
    }

    /** Returns a class after its bases. The first is the closest that is {@link #isFoundation}, if any is. */
    Deque<Named> ancestry(Named type) {
        Deque<Named> line = new ArrayDeque<>();
        Named next = type;
        while (next != null) {
            if (line.size() == LONGEST_ANCESTRY) {
                throw new CorruptDataException("the class " + type.name().fullName()
                        + " inherits from itself, or from more than " + LONGEST_ANCESTRY + " classes");
            }
            line.addFirst(next);
            next = isFoundation(next.name()) ? null : classes.get(next.name()).base(next.arguments());
        }
        return line;
    }

    static Kind kind(Deque<Named> ancestry) {
        TypeName first = ancestry.getFirst().name();
        if (isEngineBase(first)) {
            return Kind.ASSET;
        }
        return switch (first.fullName()) {
            case "System.ValueType" -> Kind.STRUCT;
            case "System.Enum" -> Kind.ENUM;
            case "System.MulticastDelegate", "System.Action" -> Kind.DELEGATE;
            default -> Kind.CLASS;
        };
    }

    /** Tells whether a class is known to add no stored field to those that derive from it. */
    static boolean isFoundation(TypeName type) {
        return type.isFramework() || isEngineBase(type);
    }

    private static boolean isEngineBase(TypeName type) {
        return type.is("UnityEngine", "Object")
                || type.is("UnityEngine", "MonoBehaviour")
                || type.is("UnityEngine", "ScriptableObject");
    }

    /** Returns the underlying type of one of .NET's own enums, and null for its structs. */
    @Nullable
    PrimitiveType frameworkEnum(TypeName type) {
        if (SYSTEM_ENUMS.contains(type.fullName())) {
            return PrimitiveType.INT;
        }
        Definition definition = classes.find(type);
        if (definition == null) {
            return null;
        }
        Named base = definition.base(List.of());
        return base != null && base.name().is("System", "Enum") ? definition.content() : null;
    }
}
