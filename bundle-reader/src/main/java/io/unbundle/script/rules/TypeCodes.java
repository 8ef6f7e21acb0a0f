package io.unbundle.script.rules;

import java.util.List;

/** The kinds of type beyond {@link PrimitiveType} (ECMA-335 II.23.1.16). IL2CPP numbers them as assemblies do. */
public final class TypeCodes {
    public static final int POINTER = 0x0F;
    public static final int BY_REFERENCE = 0x10;
    public static final int VALUE_TYPE = 0x11;
    public static final int CLASS = 0x12;
    public static final int TYPE_PARAMETER = 0x13;
    public static final int RANKED_ARRAY = 0x14;
    public static final int GENERIC_INSTANCE = 0x15;
    public static final int VECTOR = 0x1D;
    public static final int REQUIRED_MODIFIER = 0x1F;
    public static final int OPTIONAL_MODIFIER = 0x20;

    private static final int OBJECT = 0x1C;

    private TypeCodes() {}

    /** Returns the type that a code stands for by itself. */
    public static FieldType simpleType(int code) {
        if (code == OBJECT) {
            return FieldType.of(new TypeName("mscorlib", "System", "Object"), false, List.of());
        }
        return PrimitiveType.withCode(code);
    }
}
